#pragma once

#include <llvm/Support/VirtualFileSystem.h>

#include <optional>
#include <span>

namespace cudalint {

/// Where the headers that are built into the program appear to be.
inline constexpr std::string_view builtinRoot = "/<cudalint>/";
/// Our own declarations model this release of CUDA.
inline constexpr int builtinToolkitVersion = 13000;

struct BuiltinFile {
    std::string_view name;
    std::string_view text;
};

/// The files below `builtin/`. The build generates this function.
std::span<const BuiltinFile> builtinFiles();

/// It has only a part of a library's declarations.
bool isStandIn(llvm::StringRef path);

/// It is PyTorch's, or of the pybind11 that comes with that. One stand-in serves for them all.
bool isOfPytorch(llvm::StringRef header);

/// The path of our stand-in for a library's header. It serves only where neither the machine nor the project has that
/// header, so its folder is on no include path.
std::optional<std::string> libraryStandInFor(llvm::StringRef header);

/// `disk` with the built-in files laid over it.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> withBuiltinFiles(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> disk);

} // namespace cudalint
