#pragma once

#include "driver/embedded/extraction.h"

#include <set>

namespace cudalint {

/// A Python file or a notebook that has CUDA in it, or that could not be read.
struct Script {
    std::string path;
    /// Its project's top folder.
    std::string root;
    std::string text{};
    Extraction extraction{};
    /// Why it could not be read.
    std::string failure{};
    /// The project's modules and headers that were read for its sake.
    std::set<std::string> modules{};

    bool holdsNothing() const { return extraction.files.empty() && extraction.losses.empty() && failure.empty(); }
};

/// By a look for a few words.
bool mayEmbedCuda(llvm::StringRef text);

/// Fills in what follows from the script's text.
void extract(Script &script);

} // namespace cudalint
