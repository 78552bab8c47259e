#include "record/utf8.h"

#include <bit>

namespace gpu_verify {
namespace {

/// The length of the character that the bytes start with, or 0 if they start with none.
std::size_t characterLength(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes[0]);
    const std::size_t length = std::countl_one(lead);
    if (length == 0) return 1;
    if (length == 1 || length > 4 || length > bytes.size()) return 0;
    char32_t point = lead & (0x7fU >> length);
    for (const char byte : bytes.substr(1, length - 1)) point = (point << 6) | (byte & 0x3fU);
    if ((point >= 0xd800 && point < 0xe000) || point == 0xfffe || point == 0xffff || point > 0x10ffff) return 0;
    // Encoding it again exposes overlong forms and bad continuation bytes.
    return toUtf8(point) == bytes.substr(0, length) ? length : 0;
}

} // namespace

std::string validUtf8(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const std::size_t length = characterLength(bytes);
        text += length == 0 ? "\uFFFD" : bytes.substr(0, length);
        bytes.remove_prefix(length == 0 ? 1 : length);
    }
    return text;
}

std::string toUtf8(char32_t codePoint) {
    if (codePoint < 0x80) return {static_cast<char>(codePoint)};
    const int following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    std::string bytes(1, static_cast<char>((0xff80U >> following) | (codePoint >> (6 * following))));
    for (int i = following - 1; i >= 0; --i) bytes += static_cast<char>(0x80U | ((codePoint >> (6 * i)) & 0x3fU));
    return bytes;
}

} // namespace gpu_verify
