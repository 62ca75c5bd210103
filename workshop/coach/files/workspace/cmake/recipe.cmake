# Reads recipe.toml into recipe_compilers, recipe_flags and so on, and chooses a compiler. Include it before project().
set(recipe "${CMAKE_CURRENT_LIST_DIR}/recipe.toml")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${recipe}")
file(STRINGS "${recipe}" settings REGEX "^[ \t]*[a-z_]+[ \t]*=[ \t]*[\"']")
foreach(setting IN LISTS settings)
  string(REGEX MATCH "([a-z_]+)[ \t]*=[ \t]*[\"']([^\"']*)" found "${setting}")
  set(name ${CMAKE_MATCH_1})
  separate_arguments(recipe_${name} UNIX_COMMAND "${CMAKE_MATCH_2}")
endforeach()

# AddressSanitizer from before clang 18 crashes at random on kernels that load a program at widely varying addresses.
set(link_for_checks "")
if(CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
  set(link_for_checks -no-pie)
endif()

# Sets `works` to whether the compiler can build and run a small program with those flags.
function(try compiler)
  set(trial "${CMAKE_BINARY_DIR}/trial")
  file(WRITE "${trial}.cpp" "#include <string>\nint main() { return std::stoi(\"0\"); }\n")
  execute_process(COMMAND ${compiler} -Werror ${recipe_flags} ${ARGN} "${trial}.cpp" ${link_for_checks} -o "${trial}"
                  RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(NOT failed)
    execute_process(COMMAND "${CMAKE_COMMAND}" -E env --unset=ASAN_OPTIONS --unset=UBSAN_OPTIONS "${trial}"
                    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  endif()
  string(COMPARE EQUAL "${failed}" 0 works)
  set(works ${works} PARENT_SCOPE)
endfunction()

if(NOT CMAKE_CXX_COMPILER AND NOT "$ENV{KATA_CXX}" STREQUAL "")
  set(CMAKE_CXX_COMPILER "$ENV{KATA_CXX}")
endif()
# On Windows the IDE chooses the compiler, and so does a toolchain file.
if(NOT CMAKE_HOST_WIN32 AND NOT CMAKE_TOOLCHAIN_FILE)
  foreach(wanted IN ITEMS "${recipe_checks}" -O0)
    foreach(compiler IN LISTS recipe_compilers)
      if(NOT CMAKE_CXX_COMPILER)
        try(${compiler} ${wanted})
        if(works)
          set(CMAKE_CXX_COMPILER ${compiler})
        endif()
      endif()
    endforeach()
  endforeach()
endif()

# Sets `checks` to those that work with the chosen compiler.
function(find_checks)
  if(WIN32) # MinGW has no sanitizers, and clang's do not work with a debug build there.
    return()
  endif()
  try("${CMAKE_CXX_COMPILER}" ${recipe_checks})
  if(NOT works)
    message(NOTICE "The memory checks cannot run here, so some mistakes may pass. To learn why: ./kata doctor")
    return()
  endif()
  set(checks ${recipe_checks})
  foreach(flag IN LISTS recipe_checks_where_known)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -Werror ${checks} ${flag} -fsyntax-only -x c++ /dev/null
                    RESULT_VARIABLE unknown OUTPUT_QUIET ERROR_QUIET)
    if(NOT unknown)
      list(APPEND checks ${flag})
    endif()
  endforeach()
  set(checks ${checks} PARENT_SCOPE)
endfunction()
