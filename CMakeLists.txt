cmake_minimum_required(VERSION 3.25)
project(cudalint VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

include(CTest)
include(cmake/dependencies.cmake)
include(cmake/python_grammar.cmake)

# A library of every source in the given folders, so that adding a file touches no list.
function(cudalint_library name)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${name} OBJECT ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC cudalint_llvm)
endfunction()

cudalint_library(cudalint_fixits fixits)
cudalint_library(cudalint_platform driver/platform)
cudalint_library(cudalint_project driver/project)
target_link_libraries(cudalint_project PRIVATE pugixml::pugixml)

cudalint_library(cudalint_checks checks)
target_precompile_headers(cudalint_checks PRIVATE cmake/clang_headers.h)

# test/analysis/layers_test.cpp says which of these may include which.
set(analysis_layers terms ir syntax lowering program trace engine models queries)
foreach(layer ${analysis_layers})
  cudalint_library(cudalint_${layer} analysis/${layer})
endforeach()
list(TRANSFORM analysis_layers PREPEND cudalint_)
target_precompile_headers(cudalint_engine PRIVATE cmake/library_headers.h)
foreach(layer terms ir program trace models queries project)
  target_precompile_headers(cudalint_${layer} REUSE_FROM cudalint_engine)
endforeach()
foreach(layer syntax lowering)
  target_precompile_headers(cudalint_${layer} REUSE_FROM cudalint_checks)
endforeach()

cudalint_library(cudalint_driver driver/changes driver/cli driver/config driver/embedded driver/fix driver/frontend
  driver/link driver/lsp driver/report driver/reproduce driver/run)
target_link_libraries(cudalint_driver PUBLIC python_grammar)
target_precompile_headers(cudalint_driver PRIVATE cmake/driver_headers.h)
include(cmake/generated_sources.cmake)
set_source_files_properties(driver/cli/options.cpp PROPERTIES COMPILE_DEFINITIONS CUDALINT_VERSION="${PROJECT_VERSION}")
set_source_files_properties(driver/frontend/installed_headers.cpp
  PROPERTIES COMPILE_DEFINITIONS CLANG_RESOURCE_DIR="${CLANG_RESOURCE_DIR}")

# Object libraries, since nothing refers to a check's file and a linker would drop it from an archive.
set(cudalint_parts cudalint_fixits cudalint_platform cudalint_project cudalint_checks cudalint_driver
  ${analysis_layers} ${Z3_LIBRARY})
add_executable(cudalint driver/main.cpp)
target_link_libraries(cudalint PRIVATE ${cudalint_parts})
# It saves a tenth of the time. A sanitizer brings its own allocator.
find_library(MIMALLOC_LIBRARY mimalloc)
if(MIMALLOC_LIBRARY AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  target_link_libraries(cudalint PRIVATE ${MIMALLOC_LIBRARY})
endif()
# The cache knows the program by this.
target_link_options(cudalint PRIVATE -Wl,--build-id=sha1)
include(cmake/install.cmake)

if(BUILD_TESTING)
  add_subdirectory(gpu_verify)
  add_subdirectory(test)
  include(test/fuzz/fuzzing.cmake)
endif()
