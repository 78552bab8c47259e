#include "driver/lsp/publisher.h"

#include "driver/lsp/diagnostics.h"

namespace cudalint::lsp {

void Publisher::takeFromClangd(const Document &document, Field params) {
    if (params["version"] && !params["version"].is(document.version)) return;
    Locator locator(documents_, client_);
    fromClangd_[document.path].take(document, params["diagnostics"], locator);
}

void Publisher::restoreForClangd(const Document &document, Json &codeActionRequest) const {
    Array originals;
    Locator locator(documents_, client_);
    if (const auto known = fromClangd_.find(document.path); known != fromClangd_.end())
        for (const Field &shown : Field(codeActionRequest)["params"]["context"]["diagnostics"].items())
            if (std::optional<Json> original = known->second.originalOf(locator.spanOf(document.path, shown["range"]),
                                                                        shown["message"].textIfAny()))
                originals.push_back(std::move(*original));
    objectAt(codeActionRequest, {"params", "context"})["diagnostics"] = std::move(originals);
}

void Publisher::follow(const Edit &edit) {
    if (const auto known = fromClangd_.find(edit.file); known != fromClangd_.end()) known->second.follow(edit);
}

/// clangd's errors cannot be judged before our own parse is done. A file that we do not lint goes at clangd's pace.
bool Publisher::hasToWait(const Document &document) const {
    const Account &account = linter_.accountOf(document.path);
    const auto clangd = fromClangd_.find(document.path);
    return !account.isCurrent ||
           (account.verdict == Verdict::NotLinted && clangd != fromClangd_.end() && !clangd->second.isFor(document));
}

Json Publisher::paramsFor(const std::string &path, Findings findings, Locator &locator) const {
    Object params{{"uri", locator.uriOf(path)}};
    Array diagnostics;
    if (const Document *document = documents_.at(path)) {
        params["version"] = document->version;
        const Account &account = linter_.accountOf(path);
        if (const auto clangd = fromClangd_.find(path); clangd != fromClangd_.end())
            diagnostics = clangd->second.weighAgainst(findings, account.verdict, locator);
        if (std::optional<Json> gap = diagnosticOfGap(path, account, locator)) diagnostics.push_back(std::move(*gap));
    }
    for (const Finding &finding : findings) diagnostics.push_back(diagnosticOf(finding, locator));
    if (!client_.showsRelatedInformation) llvm::for_each(diagnostics, spellOutNotes);
    params["diagnostics"] = std::move(diagnostics);
    return params;
}

Json Publisher::coverageOf(const std::string &path, Locator &locator) const {
    const std::optional<Account::Extent> &extent = linter_.accountOf(path).extent;
    if (!extent) return nullptr;
    return Object{{"uri", locator.uriOf(path)},
                  {"version", documents_.at(path)->version},
                  {"status", nameOf(extent->status)},
                  {"kernels", Object{{"total", extent->kernels.total}, {"analysed", extent->kernels.analysed}}}};
}

std::vector<Json> Publisher::news() {
    std::map<std::string, Findings> byFile = linter_.findings();
    for (const auto &[path, document] : documents_.all()) byFile.try_emplace(path);
    for (const auto &[path, params] : published_) byFile.try_emplace(path);

    std::vector<Json> notifications;
    const auto publish = [&](Json params) {
        notifications.push_back(notification("textDocument/publishDiagnostics", std::move(params)));
    };
    Locator locator(documents_, client_);
    for (auto &[path, findings] : byFile) {
        const Document *document = documents_.at(path);
        if (document && hasToWait(*document)) continue;
        const bool isOver = !document && findings.empty();
        Json params = paramsFor(path, std::move(findings), locator);
        Json &last = published_.try_emplace(path, nullptr).first->second;
        // A file that was opened through a link has another URI once it is closed.
        if (const Field uri = Field(last)["uri"]; uri && !uri.is(locator.uriOf(path)))
            publish(Object{{"uri", uri.copy()}, {"diagnostics", Array()}});
        if (last != params) publish(last = std::move(params));
        if (isOver) published_.erase(path);
        if (!client_.showsCoverage) continue;
        Json coverage = document ? coverageOf(path, locator) : Json();
        if (!coverage.is_null() && coverage != toldCoverage_[path])
            notifications.push_back(notification("cudalint/coverage", coverage));
        toldCoverage_[path] = std::move(coverage);
    }
    return notifications;
}

} // namespace cudalint::lsp
