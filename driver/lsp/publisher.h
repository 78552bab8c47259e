#pragma once

#include "driver/lsp/clangd_diagnostics.h"
#include "driver/lsp/live_linter.h"

namespace cudalint::lsp {

/// Tells the editor each file's diagnostics, ours and clangd's in one list, since each list replaces the last.
class Publisher {
public:
    Publisher(const Documents &documents, const Client &client, const LiveLinter &linter)
        : documents_(documents), client_(client), linter_(linter) {}

    /// The `params` of clangd's notification about an open file.
    void takeFromClangd(const Document &document, Field params);
    void forgetClangd() { fromClangd_.clear(); }
    /// Puts clangd's own diagnostics into a request for code actions, in place of those that the editor has seen.
    void restoreForClangd(const Document &document, Json &codeActionRequest) const;

    void follow(const Edit &edit);
    void forget(const std::string &path) { fromClangd_.erase(path); }

    /// Whether the editor has our findings for this file, which a list of clangd's own would wipe out.
    bool speaksFor(const std::string &path) const { return published_.contains(path); }
    /// Notifications for the files of which there is something new to say.
    std::vector<Json> news();

private:
    bool hasToWait(const Document &document) const;
    Json paramsFor(const std::string &path, Findings findings, Locator &locator) const;
    /// Null while it is not known.
    Json coverageOf(const std::string &path, Locator &locator) const;

    const Documents &documents_;
    const Client &client_;
    const LiveLinter &linter_;
    /// These are by path.
    std::map<std::string, ClangdDiagnostics> fromClangd_;
    std::map<std::string, Json> published_;
    std::map<std::string, Json> toldCoverage_;
};

} // namespace cudalint::lsp
