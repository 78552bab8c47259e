# Builds by itself, since a GPU machine often has nothing but the toolkit.
cmake_minimum_required(VERSION 3.20)
project(gpu_verify LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
# A parent's choice could put the program where this directory's build folder, of the same name, is.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_compile_options(-Wall -Wextra)

find_package(Threads REQUIRED)

add_library(gpu_verify_core STATIC
  cli/command.cpp
  cli/options.cpp
  corpus/case.cpp
  corpus/selection.cpp
  corpus/source.cpp
  corpus/symptom.cpp
  proof/build.cpp
  proof/prover.cpp
  proof/run.cpp
  proof/sanitizer.cpp
  proof/toolchain.cpp
  record/history.cpp
  record/json.cpp
  record/result_file.cpp
  record/utf8.cpp
  report/console.cpp
  report/junit.cpp
  report/markdown.cpp
  report/tally.cpp
  system/files.cpp
  system/process.cpp
  system/sha256.cpp)
target_include_directories(gpu_verify_core PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(gpu_verify_core PUBLIC Threads::Threads)

add_executable(gpu_verify main.cpp)
target_link_libraries(gpu_verify PRIVATE gpu_verify_core)

if(NOT DEFINED BUILD_TESTING OR BUILD_TESTING)
  find_package(GTest QUIET)
  if(GTest_FOUND)
    enable_testing()
    add_subdirectory(test)
  endif()
endif()
