#pragma once

#include "driver/project/scripts/cmake/build_state.h"

#include <llvm/Support/Regex.h>

namespace cudalint::cmake {

/// A regular expression in CMake's dialect.
class Pattern {
public:
    Pattern(StringRef pattern, BuildState &state);

    Truth search(StringRef text);
    /// After a search that found something: the whole match, then each group, as parts of the text.
    llvm::ArrayRef<StringRef> groups() const { return groups_; }
    /// Sets `CMAKE_MATCH_0` and so on after a search.
    void publish(Truth found);
    std::string replaceAll(StringRef text, StringRef replacement);
    std::string findAll(StringRef text);

private:
    BuildState &state_;
    size_t length_;
    bool isAnchored_;
    llvm::Regex regex_;
    llvm::SmallVector<StringRef> groups_;
};

} // namespace cudalint::cmake
