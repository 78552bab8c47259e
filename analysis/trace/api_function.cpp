#include "analysis/trace/api_function.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

std::optional<unsigned> ApiFunction::positionOf(llvm::StringRef role) const {
    unsigned position = 0;
    for (const llvm::StringRef word : llvm::split(roles, ' ')) {
        if (word == role) return position;
        ++position;
    }
    return std::nullopt;
}

llvm::StringRef ApiFunction::roleAt(unsigned position) const {
    for (const llvm::StringRef word : llvm::split(roles, ' '))
        if (position-- == 0) return word;
    return "";
}

} // namespace cudalint
