# Builds all later targets for scripts/lcov-report.sh.
# clang's own counters know which branches were written. gcov also counts the way out after each call that could throw,
# which no test can be expected to take, so with g++ only lines are reported.
function(add_coverage_flags language)
  if(NOT CMAKE_${language}_COMPILER_ID MATCHES Clang)
    add_compile_options(--coverage -fprofile-update=atomic -O0)
    add_link_options(--coverage)
    return()
  endif()
  add_compile_options("-fprofile-instr-generate=${CMAKE_BINARY_DIR}/counters-%m.profraw" -fcoverage-mapping -O0)
  add_link_options(-fprofile-instr-generate)
  file(WRITE "${CMAKE_BINARY_DIR}/coverage-clang" "${CMAKE_${language}_COMPILER}")
endfunction()
