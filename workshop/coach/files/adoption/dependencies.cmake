# Has FetchContent take what a project declares from this laptop's cache, so that it is downloaded only once.
# Each build gets a copy of its own. In a CMake that works otherwise, nothing happens here, and CMake downloads.

# `details` are the arguments of the declaration.
function(kata_copy_from_the_cache name details)
  cmake_parse_arguments(arg "" "GIT_REPOSITORY;URL;SOURCE_DIR" "" ${details})
  string(FIND "${details}" "DOWNLOAD_COMMAND" own_command)
  string(FIND "${arg_GIT_REPOSITORY}${arg_URL}" "${CMAKE_SOURCE_DIR}/" own_file)
  if(NOT "${arg_GIT_REPOSITORY}${arg_URL}" MATCHES "^/|:" OR own_command GREATER -1 OR own_file GREATER -1)
    return()
  endif()

  string(TOLOWER "${name}" name)
  execute_process(COMMAND "${KATA_PROGRAM}" download ${KATA_DOWNLOAD_FLAGS} -- "${name}" "${details}"
                  RESULT_VARIABLE failed OUTPUT_VARIABLE cached ERROR_VARIABLE trouble OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(failed)
    file(WRITE "${CMAKE_BINARY_DIR}/kata-trouble" "${trouble}")
    message(FATAL_ERROR "${trouble}")
  endif()
  file(APPEND "${CMAKE_BINARY_DIR}/kata-downloads" "${cached}\n")

  if(NOT arg_SOURCE_DIR)
    set(arg_SOURCE_DIR "${FETCHCONTENT_BASE_DIR}/${name}-src")
  endif()
  file(COPY "${cached}/" DESTINATION "${arg_SOURCE_DIR}")
  cmake_parse_arguments(archive "" "DOWNLOAD_DIR;DOWNLOAD_NO_EXTRACT" "" ${details})
  if(archive_DOWNLOAD_DIR AND archive_DOWNLOAD_NO_EXTRACT)
    file(COPY "${cached}/" DESTINATION "${archive_DOWNLOAD_DIR}")
  endif()
  set(kata_details_without_download ${arg_UNPARSED_ARGUMENTS} SOURCE_DIR "${arg_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

# FetchContent reads this variable when it is about to download, and this macro then runs inside its function.
macro(kata_before_a_download variable access value)
  if("${access}" MATCHES READ AND NOT "${value}" AND CMAKE_CURRENT_FUNCTION MATCHES "FetchContent_Populate$")
    unset(kata_details_without_download)
    kata_copy_from_the_cache("${contentName}" "${contentDetails}")
    if(kata_details_without_download MATCHES PATCH_COMMAND)
      set(contentDetails "${kata_details_without_download}") # CMake still has to patch the copy.
    elseif(kata_details_without_download)
      set(FETCHCONTENT_FULLY_DISCONNECTED ON)
    endif()
  endif()
endmacro()
variable_watch(FETCHCONTENT_FULLY_DISCONNECTED kata_before_a_download)
