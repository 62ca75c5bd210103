# How our own code is compiled.
option(KATA_STRICT "Make warnings and missing dependencies errors, as CI does" OFF)
option(KATA_FUZZ "Build the libFuzzer targets; needs clang" OFF)
set(KATA_SANITIZERS "" CACHE STRING "For -fsanitize=, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(programs_folder "${PROJECT_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra)
if(KATA_SANITIZERS)
  add_compile_options(-g1 -fsanitize=${KATA_SANITIZERS} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${KATA_SANITIZERS})
endif()
if(KATA_STRICT)
  add_compile_options(-Werror)
endif()

# With no build type, only what gains from it is optimized: the coach spends its time waiting for the compiler,
# and people wait for the coach to be built.
function(optimize)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CXX_FLAGS MATCHES "--coverage")
    foreach(target IN LISTS ARGN)
      target_compile_options(${target} PRIVATE -O2)
    endforeach()
  endif()
endfunction()

function(glob variable)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  list(FILTER files EXCLUDE REGEX "/[.#][^/]*$")
  set(${variable} ${files} PARENT_SCOPE)
endfunction()
