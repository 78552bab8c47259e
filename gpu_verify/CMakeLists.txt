# Builds by itself, without LLVM, into one file that can be copied to a GPU machine.
cmake_minimum_required(VERSION 3.20)
project(gpu_verify LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
# A parent's choice could put the program where this directory's build folder, of the same name, is.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
# It only waits for nvcc and the GPU, so optimising it would just slow the build.
add_compile_options(-Wall -Wextra -O0)

option(GPU_VERIFY_STATIC "Link gpu_verify statically, unless a sanitizer rules that out" ON)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  set(GPU_VERIFY_STATIC OFF)
endif()

find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(MD_INCLUDE_DIR sha2.h REQUIRED)
find_library(MD_LIBRARY NAMES libmd.a md REQUIRED)

add_library(gpu_verify_core STATIC
  cli/command.cpp
  cli/options.cpp
  cli/reproducers.cpp
  corpus/case.cpp
  corpus/selection.cpp
  corpus/source.cpp
  corpus/symptom.cpp
  proof/build.cpp
  proof/prover.cpp
  proof/run.cpp
  proof/sanitizer.cpp
  proof/speedup.cpp
  proof/timer.cpp
  proof/toolchain.cpp
  record/history.cpp
  record/reproduction.cpp
  record/result_file.cpp
  record/timing.cpp
  report/console.cpp
  report/junit.cpp
  report/markdown.cpp
  report/reproduction_tally.cpp
  report/reproductions.cpp
  report/tally.cpp
  reproduce/corpus_targets.cpp
  reproduce/cudalint_call.cpp
  reproduce/findings_file.cpp
  system/files.cpp
  system/process.cpp
  system/sha256.cpp)
target_include_directories(gpu_verify_core PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(gpu_verify_core SYSTEM PUBLIC "${MD_INCLUDE_DIR}" PRIVATE "${UTFCPP_INCLUDE_DIR}")
target_link_libraries(gpu_verify_core
  PUBLIC Threads::Threads
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json "${MD_LIBRARY}")
target_precompile_headers(gpu_verify_core PRIVATE <algorithm> <filesystem> <fstream> <functional> <map> <set> <sstream>)

add_executable(gpu_verify main.cpp)
target_link_libraries(gpu_verify PRIVATE gpu_verify_core)
if(GPU_VERIFY_STATIC)
  target_link_options(gpu_verify PRIVATE -static)
endif()

if(NOT DEFINED BUILD_TESTING OR BUILD_TESTING)
  find_package(GTest QUIET)
  if(GTest_FOUND)
    enable_testing()
    add_subdirectory(test)
  endif()
endif()
