#include "fixits/edit.h"

#include <llvm/Support/xxhash.h>

namespace cudalint {

// Without its folder, since the cache keeps keys while a checkout moves.
uint64_t SharedCode::key() const { return llvm::xxh3_64bits(name + "\n" + file.substr(file.rfind('/') + 1)); }

std::string applyEdits(std::string_view text, const std::vector<Edit> &edits) {
    std::string result;
    size_t copied = 0;
    for (const Edit &edit : edits) {
        result += text.substr(copied, edit.offset - copied);
        result += edit.text;
        copied = edit.end();
    }
    return result += text.substr(copied);
}

} // namespace cudalint
