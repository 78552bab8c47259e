find_package(GTest REQUIRED)

file(GLOB project_tests CONFIGURE_DEPENDS project/*.cpp)
add_executable(project_test ${project_tests} scratch_folder.cpp)
target_link_libraries(project_test PRIVATE cudalint_platform cudalint_project GTest::gmock_main)
add_test(NAME project COMMAND project_test)

file(GLOB analysis_tests CONFIGURE_DEPENDS analysis/*.cpp editing/*.cpp)
add_executable(analysis_test ${analysis_tests} scratch_folder.cpp)
target_link_libraries(analysis_test PRIVATE ${cudalint_parts} GTest::gmock_main)
target_compile_definitions(analysis_test PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_precompile_headers(analysis_test REUSE_FROM cudalint_checks)
add_test(NAME analysis COMMAND analysis_test)

# What runs the program only waits for it, so optimising it would just slow the build.
add_library(program_runner STATIC lint_report.cpp markdown_table.cpp process.cpp program.cpp scratch_folder.cpp)
target_include_directories(program_runner PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(program_runner PUBLIC nlohmann_json::nlohmann_json)
target_compile_options(program_runner PUBLIC -O0)
target_compile_definitions(program_runner PRIVATE
  BUILT_PROGRAM="$<TARGET_FILE:cudalint>" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

# The suite of every source in a folder. Its tests stay in one process, where they share runs and a cache.
function(add_suite folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_test ${sources})
  target_link_libraries(${folder}_test PRIVATE program_runner GTest::gmock_main ${ARGN})
  if(folder STREQUAL corpus)
    target_precompile_headers(corpus_test PRIVATE <filesystem> <gmock/gmock.h>)
  else()
    target_precompile_headers(${folder}_test REUSE_FROM corpus_test)
  endif()
  add_test(NAME ${folder} COMMAND ${folder}_test)
endfunction()

add_suite(corpus)
add_suite(cache)
add_suite(cli)
add_suite(faults ${cudalint_parts})
add_suite(fixits cudalint_fixits)
add_suite(formats ${cudalint_parts})
add_suite(lsp)
add_suite(install)
# The longest starts first.
set_tests_properties(corpus PROPERTIES COST 1000)

if(IS_ABSOLUTE "$ENV{XDG_CACHE_HOME}")
  set(user_cache "$ENV{XDG_CACHE_HOME}")
else()
  set(user_cache "$ENV{HOME}/.cache")
endif()
add_test(NAME corpus_compiles
  COMMAND gpu_verify --corpus ${PROJECT_SOURCE_DIR}/corpus --compile-only
          --changed-since ${PROJECT_SOURCE_DIR}/gpu_verify/last-result.json
          --passed-cache ${user_cache}/cudalint-dev/gpu-verify)
set_tests_properties(corpus_compiles PROPERTIES TIMEOUT 3600)

foreach(tool survey benchmark)
  file(GLOB sources CONFIGURE_DEPENDS ${tool}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${tool}_parts OBJECT ${sources})
  target_link_libraries(${tool}_parts PUBLIC program_runner)
  add_executable(${tool} ${tool}/main.cpp)
  target_link_libraries(${tool} PRIVATE ${tool}_parts)
endforeach()
target_link_libraries(benchmark PRIVATE CLI11::CLI11)
add_suite(mutation survey_parts)

file(GLOB context_sources CONFIGURE_DEPENDS contexts/*.cpp)
list(FILTER context_sources EXCLUDE REGEX "/main\\.cpp$|_test\\.cpp$")
add_library(context_parts OBJECT ${context_sources} corpus/corpus_case.cpp corpus/corpus_copy.cpp)
target_link_libraries(context_parts PUBLIC program_runner)
add_executable(fix-contexts contexts/main.cpp)
target_link_libraries(fix-contexts PRIVATE context_parts CLI11::CLI11)
file(GLOB context_tests CONFIGURE_DEPENDS contexts/*_test.cpp)
add_executable(contexts_test ${context_tests})
target_link_libraries(contexts_test PRIVATE context_parts GTest::gtest_main)
add_test(NAME contexts COMMAND contexts_test)
add_suite(disguises context_parts)
