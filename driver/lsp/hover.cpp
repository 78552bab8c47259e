#include "driver/lsp/hover.h"

#include "checks/check.h"
#include "checks/wording.h"
#include "driver/project/files/paths.h"
#include "driver/project/text/shown_text.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint::lsp {
namespace {

constexpr llvm::StringLiteral rule = "\n\n---\n\n";

std::string explanationOf(const Finding &finding, Locator &locator) {
    // Indented, Markdown takes it for code, so nothing in the user's text can become a link or an image.
    std::string account;
    const auto addLine = [&](const std::string &line) { account += "    " + printable(line) + "\n"; };
    addLine(finding.message);
    llvm::for_each(finding.witness, addLine);
    for (const Note &note : finding.notes)
        addLine(note.span ? phrase("{0}:{1}: {2}", fileNameOf(note.span.file), locator.lineOf(note.span), note.message)
                          : note.message);
    if (finding.fix) addLine(phrase("fix ({0}): {1}", finding.fix->safe ? "safe" : "unsafe", finding.fix->title));

    const Check &check = *findCheck(finding.check);
    return phrase("cudalint `{0}`: {1}.\n\n{2}\n{3}", check.name, check.summary, account,
                  llvm::StringRef(check.explanation).trim());
}

} // namespace

Json hoverAt(const Document &document, const Findings &findings, Field position, const Client &client,
             Locator &locator) {
    const unsigned offset = offsetAt(locator.linesOf(document.path), position, client.columns);
    std::vector<std::string> explanations;
    const Finding *innermost = nullptr;
    for (const Finding &finding : findings) {
        if (offset < finding.span.begin || offset >= std::max(finding.span.end, finding.span.begin + 1)) continue;
        explanations.push_back(explanationOf(finding, locator));
        innermost = &finding;
    }
    if (!innermost) return nullptr;
    return Object{{"contents", Object{{"kind", client.showsMarkdown ? "markdown" : "plaintext"},
                                      {"value", llvm::join(explanations, rule)}}},
                  {"range", locator.rangeOf(innermost->span)}};
}

Json joinedHovers(Json ours, Json clangds) {
    if (!Field(ours)) return clangds;
    const auto textOf = [](Field hover) { return hover["contents"]["value"].textIfAny(); };
    if (!textOf(clangds).empty()) objectAt(ours, {"contents"})["value"] = textOf(ours) + rule.str() + textOf(clangds);
    return ours;
}

} // namespace cudalint::lsp
