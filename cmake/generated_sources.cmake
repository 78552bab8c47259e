# Compiles the files of a folder into the driver, as the result of `function`. See embed_files.cmake for `more`.
function(embed folder header function more)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
  add_custom_command(
    OUTPUT ${function}.cpp
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} -DHEADER=${header} -DFUNCTION=${function}
            -DMORE=${more} -DOUTPUT=${function}.cpp -P ${PROJECT_SOURCE_DIR}/cmake/embed_files.cmake
    DEPENDS ${files} cmake/embed_files.cmake cmake/forwarding_headers.cmake
    VERBATIM)
  target_sources(cudalint_driver PRIVATE ${function}.cpp)
endfunction()

embed(driver/frontend/builtin driver/frontend/builtin_files.h builtinFiles forwarding_headers.cmake)
embed(driver/report/html/page driver/report/html/page_files.h pageFiles "")
embed(driver/reproduce/program driver/reproduce/support_files.h supportFiles "")

file(GLOB_RECURSE corpus_files CONFIGURE_DEPENDS corpus/* gpu_verify/last-result.json)
add_custom_command(
  OUTPUT verified_checks.cpp
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=verified_checks.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/list_verified_checks.cmake
  DEPENDS ${corpus_files} cmake/list_verified_checks.cmake
  VERBATIM)
target_sources(cudalint_driver PRIVATE verified_checks.cpp)
