#include "driver/report/html_format.h"

#include "checks/wording.h"
#include "driver/report/html/page_data.h"
#include "driver/report/html/page_files.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Base64.h>
#include <llvm/Support/SHA256.h>

namespace cudalint {
namespace {

std::string joinedFiles(std::string_view extension) {
    std::string text;
    for (const BuiltinFile &file : pageFiles())
        if (file.name.ends_with(extension)) text += file.text;
    return text;
}

/// By which the page's Content-Security-Policy allows this script or style, and no other.
std::string hashOf(llvm::StringRef text) {
    return "sha256-" + llvm::encodeBase64(llvm::SHA256::hash(llvm::arrayRefFromStringRef(text)));
}

} // namespace

std::string formatAsHtml(const Report &report, const FormatContext &context) {
    const std::string style = joinedFiles(".css");
    const std::string script = joinedFiles(".js");
    // In Base64, no text of the user's can end its element or be taken for markup.
    return phrase(joinedFiles(".html").c_str(), hashOf(style), hashOf(script), style, script,
                  llvm::encodeBase64(pageDataOf(report, context)));
}

} // namespace cudalint
