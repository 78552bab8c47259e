#pragma once

#include <string>
#include <string_view>

namespace gpu_verify {

/// Replaces with U+FFFD each byte that is no part of a character that both JSON and XML can hold, control characters
/// aside. Faulty programs print garbage, and the tail of an output may start inside a character.
std::string validUtf8(std::string_view bytes);

/// Encodes one code point.
std::string toUtf8(char32_t codePoint);

} // namespace gpu_verify
