add_executable(gpu_verify_test
  command_line_test.cpp
  folder_case_test.cpp
  formats_test.cpp
  history_test.cpp
  process_test.cpp
  proof_test.cpp
  reproducers_test.cpp
  speedup_test.cpp
  stand_in_machine.cpp
  toolchain_test.cpp
  verified_checks_test.cpp)
target_link_libraries(gpu_verify_test PRIVATE gpu_verify_core GTest::gtest_main)
target_precompile_headers(gpu_verify_test PRIVATE <filesystem> <gtest/gtest.h>)
target_compile_definitions(gpu_verify_test PRIVATE
  CMAKE_PROGRAM="${CMAKE_COMMAND}"
  LAST_RESULT="${PROJECT_SOURCE_DIR}/last-result.json"
  VERIFIED_CHECKS_MODULE="${PROJECT_SOURCE_DIR}/verified_checks.cmake")
add_test(NAME gpu_verify_test COMMAND gpu_verify_test)

if(GPU_VERIFY_STATIC)
  add_test(NAME gpu_verify_is_static COMMAND ldd $<TARGET_FILE:gpu_verify>)
  set_tests_properties(gpu_verify_is_static PROPERTIES
    ENVIRONMENT LC_ALL=C PASS_REGULAR_EXPRESSION "not a dynamic executable")
endif()
