#include "driver/project/scripts/evaluation/unknown_text.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

namespace {

constexpr char opener = '\x01';
constexpr char digitZero = '\x10';
constexpr size_t base = 16;

bool isMarkDigit(char character) { return character >= digitZero && character < ' '; }

} // namespace

std::string unknownMark(size_t number) {
    std::string mark(1, opener);
    for (; number > 0; number /= base) mark += static_cast<char>(digitZero + number % base);
    return mark;
}

bool holdsUnknown(llvm::StringRef text) { return text.contains(opener); }

size_t numberOfUnknown(llvm::StringRef text) {
    size_t number = 0;
    for (const char digit : llvm::reverse(text.split(opener).second.take_while(isMarkDigit)))
        number = number * base + (digit - digitZero);
    return number;
}

std::optional<bool> hasText(llvm::StringRef text) {
    if (llvm::any_of(text, [](char c) { return c != opener && !isMarkDigit(c) && !llvm::isSpace(c); })) return true;
    return holdsUnknown(text) ? std::nullopt : std::optional(false);
}

} // namespace cudalint
