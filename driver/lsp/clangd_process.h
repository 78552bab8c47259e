#pragma once

#include "driver/lsp/channel.h"

namespace cudalint::lsp {

/// The user's clangd, with a channel to its standard input and output. Its log goes where ours does.
class ClangdProcess {
public:
    /// Throws InputError if there is none, or it cannot be started.
    explicit ClangdProcess(const std::vector<std::string> &arguments);
    ~ClangdProcess() { end(); }
    ClangdProcess(const ClangdProcess &) = delete;
    ClangdProcess &operator=(const ClangdProcess &) = delete;

    Channel &channel() { return *channel_; }
    /// Gives it a moment to end by itself, and then ends it. Returns how it ended, in words.
    std::string end();

private:
    int process_ = -1;
    std::optional<Channel> channel_;
};

/// Hands this process over to clangd. It never returns, but throws InputError if it cannot.
void becomeClangd(const std::vector<std::string> &arguments);

} // namespace cudalint::lsp
