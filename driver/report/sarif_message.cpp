#include "driver/report/sarif_message.h"

#include "checks/wording.h"
#include "driver/project/text/shown_text.h"
#include "driver/report/descriptions.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {
namespace {

using llvm::StringRef;

constexpr StringRef specialInLink = "\\[]";
/// With what GitHub's dialect adds: tables, struck text, mathematics, mentions and bare addresses.
constexpr StringRef specialInMarkdown = "\\[]()<>`*_#&!+-=|~$@:.";

/// Braces are doubled in any message, or they would be placeholders.
std::string escaped(StringRef text, StringRef special) {
    std::string result;
    for (const char c : printable(text)) {
        if (c == '{' || c == '}') result += c;
        if (special.contains(c)) result += '\\';
        result += c;
    }
    return result;
}

/// Outside links a viewer may show backslashes, so `a[i]` gets none, and only what could be a link does.
std::string plain(StringRef text) { return escaped(text, text.contains("](") ? specialInLink : ""); }

std::string plainTextOf(const Finding &finding, llvm::ArrayRef<Note> notes) {
    std::string text = plain(headlineOf(finding));
    for (const std::string &line : finding.witness) text += "\n" + plain(line);
    for (const auto &[index, note] : llvm::enumerate(notes))
        text += phrase("\n[{0}]({1})", escaped(note.message, specialInLink), index + 1);
    if (finding.fix) text += "\n" + plain(descriptionOf(*finding.fix));
    return text;
}

/// The witness is an indented block of code, which keeps a picture in shape and which no text can end early.
std::string markdownOf(const Finding &finding, llvm::ArrayRef<Note> notes) {
    std::string text = escaped(StringRef(headlineOf(finding)).trim(), specialInMarkdown) + "\n\n";
    for (const std::string &line : finding.witness) text += "    " + escaped(line, "") + "\n";
    for (const auto &[index, note] : llvm::enumerate(notes))
        text += phrase("\n- [{0}]({1})", escaped(note.message, specialInMarkdown), index + 1);
    if (finding.fix) text += "\n- " + escaped(descriptionOf(*finding.fix), specialInMarkdown);
    return text;
}

} // namespace

nlohmann::ordered_json sarifMessageOf(StringRef text) { return {{"text", plain(text)}}; }

nlohmann::ordered_json sarifMessageOf(const Finding &finding, llvm::ArrayRef<Note> notes) {
    nlohmann::ordered_json message = {{"text", plainTextOf(finding, notes)}};
    if (!finding.witness.empty()) message["markdown"] = markdownOf(finding, notes);
    return message;
}

} // namespace cudalint
