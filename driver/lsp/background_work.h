#pragma once

#include "driver/lsp/channel.h"

#include <functional>

namespace cudalint::lsp {

/// Runs a function in a copy of this process. So the server never waits for it, survives its crash, can stop it, and
/// keeps none of its memory.
class BackgroundWork {
public:
    using Send = std::function<void(std::string_view message)>;

    /// It runs in `folder`, unless that is empty. If no process can be started, it has ended at once.
    BackgroundWork(const std::string &folder, const std::function<void(const Send &)> &work);
    /// Ends the process and its workers.
    ~BackgroundWork();
    BackgroundWork(const BackgroundWork &) = delete;
    BackgroundWork &operator=(const BackgroundWork &) = delete;

    /// What the function sends.
    Channel &channel() { return *channel_; }
    /// Ends it at once, or as soon as a prefix that it is building is stored.
    void cancel() const;
    /// For when the channel has ended too early.
    std::string whyItEnded();

private:
    int process_ = -1;
    std::string failureToStart_;
    std::optional<Channel> channel_;
};

} // namespace cudalint::lsp
