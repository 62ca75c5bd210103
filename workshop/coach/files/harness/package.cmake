# For package.sh: writes what pkg-config would say about a CMake package.
cmake_minimum_required(VERSION 3.20)
project(package LANGUAGES CXX)

# pkg-config's cpp-httplib is CMake's httplib.
string(REGEX REPLACE "^cpp-" "" name "${package}")
find_package(${name} CONFIG REQUIRED)
set(target ${name}::${name})

# A property of the library, with that flag before each of its items.
function(flags_from property flag result)
  set(items "$<TARGET_PROPERTY:${target},${property}>")
  set(${result} "$<$<BOOL:${items}>:${flag}$<JOIN:${items}, ${flag}>>" PARENT_SCOPE)
endfunction()
flags_from(INTERFACE_INCLUDE_DIRECTORIES -I folders)
flags_from(INTERFACE_COMPILE_DEFINITIONS -D definitions)
file(GENERATE OUTPUT answer--cflags CONTENT "${folders} ${definitions}")
file(GENERATE OUTPUT answer--modversion CONTENT "${${name}_VERSION}")

# Appends the files of a library, and of all that it needs, to `files`.
function(collect library)
  if(NOT TARGET "${library}")
    if(library MATCHES "^-") # Such as a Mac's "-framework Security".
      set(files "${files} ${library}" PARENT_SCOPE)
    endif()
    return()
  endif()
  get_target_property(type ${library} TYPE)
  if(NOT type STREQUAL INTERFACE_LIBRARY)
    string(APPEND files " $<TARGET_FILE:${library}> -Wl,-rpath,$<TARGET_FILE_DIR:${library}>")
  endif()
  get_target_property(needs ${library} INTERFACE_LINK_LIBRARIES)
  foreach(need IN LISTS needs)
    # httplib asks for its frameworks on a Mac alone, in a condition that only CMake can work out.
    if(need MATCHES "-framework ")
      string(APPEND files " ${need}")
      continue()
    endif()
    string(REGEX REPLACE "^\\$<\\$<BOOL:(ON|TRUE|1)>:(.*)>$" "\\2" need "${need}")
    collect("${need}")
  endforeach()
  set(files "${files}" PARENT_SCOPE)
endfunction()
collect(${target})
file(GENERATE OUTPUT answer--libs CONTENT "${files}")
