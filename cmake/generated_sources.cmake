set(builtin_folder ${PROJECT_SOURCE_DIR}/driver/frontend/builtin)
file(GLOB_RECURSE builtin_headers CONFIGURE_DEPENDS ${builtin_folder}/*)
add_custom_command(
  OUTPUT builtin_headers.cpp
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${builtin_folder} -DHEADER=driver/frontend/builtin_files.h -DFUNCTION=builtinFiles
          -DMORE=forwarding_headers.cmake -DOUTPUT=builtin_headers.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_files.cmake
  DEPENDS ${builtin_headers} cmake/embed_files.cmake cmake/forwarding_headers.cmake
  VERBATIM)

set(page_folder ${PROJECT_SOURCE_DIR}/driver/report/html/page)
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS ${page_folder}/*)
add_custom_command(
  OUTPUT page_files.cpp
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${page_folder} -DHEADER=driver/report/html/page_files.h -DFUNCTION=pageFiles
          -DOUTPUT=page_files.cpp -P ${PROJECT_SOURCE_DIR}/cmake/embed_files.cmake
  DEPENDS ${page_files} cmake/embed_files.cmake
  VERBATIM)
target_sources(cudalint_driver PRIVATE page_files.cpp)

file(GLOB_RECURSE corpus_files CONFIGURE_DEPENDS corpus/* gpu_verify/last-result.json)
add_custom_command(
  OUTPUT verified_checks.cpp
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=verified_checks.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/list_verified_checks.cmake
  DEPENDS ${corpus_files} cmake/list_verified_checks.cmake
  VERBATIM)
