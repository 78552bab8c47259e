find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(pugixml 1.11 REQUIRED)

# Clang's own CMake package insists on every one of its tools being installed, so look for the few parts that we need.
set(LLVM_ROOT /usr/lib/llvm-22 CACHE PATH "Where LLVM and Clang 22 are installed")
find_path(CLANG_INCLUDE_DIR clang/Tooling/Tooling.h PATHS ${LLVM_ROOT}/include NO_DEFAULT_PATH REQUIRED)
find_path(CLANG_RESOURCE_DIR include/stddef.h PATHS ${LLVM_ROOT}/lib/clang/22 NO_DEFAULT_PATH REQUIRED)
find_library(LLVM_LIBRARY LLVM PATHS ${LLVM_ROOT}/lib NO_DEFAULT_PATH REQUIRED)
find_library(CLANG_LIBRARY clang-cpp PATHS ${LLVM_ROOT}/lib NO_DEFAULT_PATH REQUIRED)

find_library(Z3_LIBRARY z3 REQUIRED)

add_library(cudalint_llvm INTERFACE)
target_include_directories(cudalint_llvm SYSTEM INTERFACE ${CLANG_INCLUDE_DIR})
target_link_libraries(cudalint_llvm INTERFACE ${LLVM_LIBRARY} nlohmann_json::nlohmann_json)
