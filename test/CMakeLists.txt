find_package(GTest REQUIRED)

file(GLOB project_tests CONFIGURE_DEPENDS project/*.cpp)
add_executable(project_test ${project_tests} scratch_folder.cpp)
target_link_libraries(project_test PRIVATE cudalint_project GTest::gmock_main)
add_test(NAME project COMMAND project_test)
