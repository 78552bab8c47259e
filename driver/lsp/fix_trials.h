#pragma once

#include "driver/lsp/live_linter.h"

namespace cudalint::lsp {

/// Knows which quick fixes pass the gate of `--fix`. Each is tried once for the present texts, in the background.
class FixTrials {
public:
    FixTrials(const Documents &documents, const Client &client, const LintOptions &options, const LiveLinter &linter)
        : documents_(documents), client_(client), options_(options), linter_(linter) {}

    /// Takes in a trial that has ended, and forgets all if a text has changed. The others rely on this being done.
    void advance();
    /// Whether each of the findings' fixes has its verdict. If not, and no trial is under way, it starts one.
    bool settle(const Findings &findings);
    bool hasPassed(const Fix &fix) const;
    void addChannels(std::vector<Channel *> &channels);

private:
    using Edits = std::vector<Edit>;

    std::string witnessOf(const Finding &finding) const;
    void start(const std::string &path, std::vector<Edits> fixes);
    void collect();

    const Documents &documents_;
    const Client &client_;
    const LintOptions &options_;
    const LiveLinter &linter_;
    uint64_t editCount_ = 0;
    std::map<Edits, bool> verdicts_;
    std::vector<Edits> onTrial_;
    std::optional<BackgroundWork> work_;
};

} // namespace cudalint::lsp
