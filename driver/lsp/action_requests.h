#pragma once

#include "driver/lsp/clangd_bridge.h"
#include "driver/lsp/fix_trials.h"

#include <list>

namespace cudalint::lsp {

/// The editor's requests for code actions. Each waits until the fixes on its lines have been tried, and then goes on
/// to clangd, whose actions join ours.
class ActionRequests {
public:
    ActionRequests(Channel &editor, ClangdBridge &bridge, const Documents &documents, const Client &client,
                   const LintOptions &options, const LiveLinter &linter)
        : editor_(editor), bridge_(bridge), documents_(documents), client_(client),
          trials_(documents, client, options, linter) {}

    /// `findings` are the document's. Throws ProtocolError if the request makes no sense.
    void add(const Document &document, Findings findings, Json message);
    /// Does nothing unless that request is waiting here.
    void cancel(const Json &id);

    /// Answers those that need wait no longer.
    void advance();
    void addChannels(std::vector<Channel *> &channels) { trials_.addChannels(channels); }

private:
    struct Request {
        Json message;
        std::string path;
        uint64_t editCount;
        Findings findings;
        /// Those whose fixes it would offer.
        Findings toTry;
    };

    /// Returns false if it has to wait.
    bool answer(const Request &request);
    void refuse(const Request &request, ErrorCode code, const std::string &cause);

    Channel &editor_;
    ClangdBridge &bridge_;
    const Documents &documents_;
    const Client &client_;
    FixTrials trials_;
    std::list<Request> waiting_;
};

} // namespace cudalint::lsp
