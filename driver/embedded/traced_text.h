#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace cudalint {

/// Bytes of a script, from `begin` up to `end`.
struct Extent {
    unsigned begin = 0;
    unsigned end = 0;
};

/// Text that was taken out of a script, and that knows where each of its bytes was written.
class TracedText {
public:
    TracedText() = default;
    /// The script itself.
    explicit TracedText(llvm::StringRef script);

    const std::string &text() const { return text_; }
    /// Where the bytes from `begin` up to `end` come from. If they span pieces that lie out of order, its first does.
    Extent originOf(size_t begin, size_t end) const;
    /// The line, from 1, that holds this byte of the script; 0 if none does.
    unsigned lineAt(unsigned offset) const;

    /// All of `text` comes from that one place, as the character does that an escape stands for.
    void append(llvm::StringRef text, Extent origin);
    void append(const TracedText &other, size_t begin = 0, size_t end = std::string::npos);
    /// With empty lines put in, so that a message which names a line names that of the script wherever that can be.
    TracedText alignedWith(llvm::StringRef script) const;

private:
    std::string text_;
    std::vector<Extent> origins_;
};

} // namespace cudalint
