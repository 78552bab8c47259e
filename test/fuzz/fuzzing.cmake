# The sources that the fuzz targets need, and no more, since instrumenting is slow.
set(fuzzed_parts
  toolkit/pytorch
  architecture build_command build_script builtin_files builtinFiles channel columns command_line command_paths
  compile_database dialect dialect_repairs disk_view documents edit edit_set file_contents file_kind folder_tree header_finder
  header_index ignore_rules include_scanner installed_headers message msbuild option_table option_values own_program
  paths shown_text source_scan source_tree suppression_comments tokens uri utf8 visual_studio_project yaml)
list(APPEND fuzzed_parts "scripts/(cmake|evaluation|language|make|meson|python)/[a-z_]+" header_template
  file_memo msbuild_condition msbuild_properties project_macros toolkit_version msbuild_wildcards wsl_paths)
list(JOIN fuzzed_parts | fuzzed_pattern)
set(fuzzed_pattern "/(${fuzzed_pattern})\\.cpp")

cudalint_library(fuzz_targets test/fuzz/targets)
target_sources(fuzz_targets PRIVATE test/fuzz/fuzz_target.cpp test/fuzz/main.cpp)
target_link_libraries(fuzz_targets PUBLIC pugixml::pugixml)

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=[a-z,]*fuzzer")
  file(GLOB_RECURSE fuzzed_sources CONFIGURE_DEPENDS analysis/*.cpp driver/*.cpp fixits/*.cpp)
  list(FILTER fuzzed_sources INCLUDE REGEX "${fuzzed_pattern}")
  add_executable(fuzzer ${fuzzed_sources} builtinFiles.cpp test/scratch_folder.cpp)
  target_link_libraries(fuzzer PRIVATE fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
  # It links just those parts, so the ordinary build fails when the list lacks one.
  find_package(GTest REQUIRED)
  add_executable(fuzz_test test/fuzz/seeds_test.cpp)
  foreach(library cudalint_syntax cudalint_driver cudalint_fixits cudalint_platform cudalint_project)
    target_sources(fuzz_test PRIVATE "$<FILTER:$<TARGET_OBJECTS:${library}>,INCLUDE,${fuzzed_pattern}>")
  endforeach()
  target_compile_options(fuzz_targets PRIVATE -O0)
  target_link_libraries(fuzz_test PRIVATE fuzz_targets program_runner GTest::gtest_main)
  set_target_properties(fuzz_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY test)
  add_test(NAME fuzz COMMAND fuzz_test)
endif()
