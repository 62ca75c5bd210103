# CMake reads this before an adopted project, and after the project's preset and options. They may have a file to
# include too, which inject.cmake then reads.
set(KATA_OWN_INCLUDE "${CMAKE_PROJECT_INCLUDE}" CACHE INTERNAL "")
set(CMAKE_PROJECT_INCLUDE "${CMAKE_CURRENT_LIST_DIR}/inject.cmake" CACHE FILEPATH "" FORCE)
