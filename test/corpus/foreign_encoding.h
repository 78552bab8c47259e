#pragma once

#include "test/lines.h"

namespace cudalint::test {

inline const std::string foreignFolderName = "Mes expériences (copie)";

/// The same lines with a byte-order mark, a Latin-1 comment and CRLF.
inline std::string inForeignEncoding(const std::string &text) {
    const std::string byteOrderMark = "\xEF\xBB\xBF";
    return byteOrderMark + "/* Ren\xE9 M\xFCller */ " +
           withCrLf(text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
}

} // namespace cudalint::test
