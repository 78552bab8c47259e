find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(pugixml 1.11 REQUIRED)

# Clang's own CMake package insists on every one of its tools being installed, so look for the few parts that we need.
set(LLVM_ROOT /usr/lib/llvm-22 CACHE PATH "Where LLVM and Clang 22 are installed")
find_path(CLANG_INCLUDE_DIR clang/Tooling/Tooling.h PATHS ${LLVM_ROOT}/include NO_DEFAULT_PATH REQUIRED)
find_path(CLANG_RESOURCE_DIR include/stddef.h PATHS ${LLVM_ROOT}/lib/clang/22 NO_DEFAULT_PATH REQUIRED)

# Linked statically, the program starts several times faster and is a third of the size.
option(CUDALINT_STATIC_LLVM "Link the archives of LLVM and Clang, and not their shared libraries" ON)
if(CUDALINT_STATIC_LLVM)
  set(clang_parts Analysis AnalysisLifetimeSafety APINotes AST ASTMatchers Basic Driver Edit Format Frontend Index Lex
    Options Parse Rewrite Sema Serialization Support Tooling ToolingCore ToolingInclusions)
  set(llvm_parts AggressiveInstCombine Analysis AsmParser BinaryFormat BitReader BitstreamReader Core
    DebugInfoBTF DebugInfoCodeView DebugInfoDWARF DebugInfoDWARFLowLevel DebugInfoGSYM DebugInfoMSF DebugInfoPDB
    Demangle FrontendAtomic FrontendDirective FrontendDriver FrontendHLSL FrontendOffloading FrontendOpenMP InstCombine
    IRReader MC MCParser Object ObjectYAML Option Plugins ProfileData Remarks ScalarOpts Support Symbolize TargetParser
    TextAPI TransformUtils WindowsDriver)
  list(TRANSFORM clang_parts REPLACE ".+" "${LLVM_ROOT}/lib/libclang\\0.a")
  list(TRANSFORM llvm_parts REPLACE ".+" "${LLVM_ROOT}/lib/libLLVM\\0.a")
  find_package(ZLIB REQUIRED)
  find_library(ZSTD_LIBRARY zstd REQUIRED)
  string(JOIN "," archives ${clang_parts} ${llvm_parts})
  set(llvm_libraries "$<LINK_GROUP:RESCAN,${archives}>" ZLIB::ZLIB ${ZSTD_LIBRARY} -Wl,--gc-sections)
else()
  find_library(LLVM_LIBRARY LLVM PATHS ${LLVM_ROOT}/lib NO_DEFAULT_PATH REQUIRED)
  find_library(CLANG_LIBRARY clang-cpp PATHS ${LLVM_ROOT}/lib NO_DEFAULT_PATH REQUIRED)
  set(llvm_libraries ${CLANG_LIBRARY} ${LLVM_LIBRARY})
endif()

find_library(Z3_LIBRARY z3 REQUIRED)

add_library(cudalint_llvm INTERFACE)
target_include_directories(cudalint_llvm SYSTEM INTERFACE ${CLANG_INCLUDE_DIR})
target_link_libraries(cudalint_llvm INTERFACE ${llvm_libraries} nlohmann_json::nlohmann_json)
