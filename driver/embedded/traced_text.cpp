#include "driver/embedded/traced_text.h"

#include "driver/frontend/columns.h"

namespace cudalint {

TracedText::TracedText(llvm::StringRef script) : text_(script), origins_(script.size()) {
    for (unsigned offset = 0; offset < script.size(); ++offset) origins_[offset] = {offset, offset + 1};
}

Extent TracedText::originOf(size_t begin, size_t end) const {
    if (origins_.empty()) return {};
    if (begin >= origins_.size()) return {origins_.back().end, origins_.back().end};
    const Extent first = origins_[begin];
    if (end <= begin) return {first.begin, first.begin};
    return {first.begin, std::max(first.end, origins_[std::min(end, origins_.size()) - 1].end)};
}

unsigned TracedText::lineAt(unsigned offset) const {
    const auto found = std::ranges::find(origins_, offset, &Extent::begin);
    return found == origins_.end() ? 0 : 1 + llvm::StringRef(text_).take_front(found - origins_.begin()).count('\n');
}

void TracedText::append(llvm::StringRef text, Extent origin) {
    text_ += text;
    origins_.resize(text_.size(), origin);
}

void TracedText::append(const TracedText &other, size_t begin, size_t end) {
    end = std::min(end, other.text_.size());
    if (begin >= end) return;
    text_.append(other.text_, begin, end - begin);
    llvm::append_range(origins_, llvm::ArrayRef(other.origins_).slice(begin, end - begin));
}

TracedText TracedText::alignedWith(llvm::StringRef script) const {
    const LineIndex lines(script);
    TracedText aligned;
    unsigned line = 1;
    bool isContinued = false;
    for (size_t begin = 0; begin < text_.size(); ++line) {
        const size_t end = std::min(text_.find('\n', begin), text_.size() - 1) + 1;
        const unsigned written = lines.positionOf(origins_[begin].begin, ColumnUnit::Byte).line;
        for (; line < written && !isContinued; ++line) aligned.append("\n", originOf(begin, begin));
        aligned.append(*this, begin, end);
        isContinued = llvm::StringRef(text_).slice(begin, end).rtrim().ends_with("\\");
        begin = end;
    }
    return aligned;
}

} // namespace cudalint
