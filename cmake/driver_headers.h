// Precompiled for the driver, of which few files need Clang's AST and many need JSON.
#pragma once

#include "cmake/library_headers.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/VirtualFileSystem.h>
#include <nlohmann/json.hpp>

#include <filesystem>
