#include "fixits/edit.h"

namespace cudalint {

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

std::string_view lineEndOf(std::string_view text) {
    return text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
}

} // namespace cudalint
