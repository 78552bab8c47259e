#pragma once

#include "driver/lsp/action_requests.h"
#include "driver/lsp/fix_all.h"
#include "driver/lsp/publisher.h"
#include "driver/run/temporary_folder.h"

#include <list>

namespace cudalint::lsp {

/// The conversation with the editor, on standard input and output. It has one thread and waits in one place: all that
/// takes time is done in other processes.
class Session {
public:
    /// With arguments, even none, it starts clangd.
    Session(LintOptions options, std::optional<std::vector<std::string>> clangdArguments);

    /// Waits for something to happen, and deals with it. Returns false when the conversation is over.
    bool step();
    /// As LSP has it: 0 only if the editor has asked for a shutdown.
    int exitStatus() const { return stage_ == Stage::ShutDown ? 0 : 1; }

private:
    enum class Stage { Starting, Serving, ShutDown };

    void handle(const std::string &bytes);
    void handleRequest(const std::string &method, Json &message);
    void handleNotification(const std::string &method, Field params);
    void initialize(Json &message);
    void follow(const std::vector<Edit> &edits);
    bool takeFromClangd(Field diagnosticsParams);
    void advanceWork();
    void lookAtDisk();
    void send(const Json &message) { editor_.send(serialized(message)); }

    TemporaryFolder scratch_;
    LintOptions options_;
    std::optional<std::vector<std::string>> clangdArguments_;
    Channel editor_;
    Client client_;
    Documents documents_;
    LiveLinter linter_{documents_, client_, options_};
    Publisher publisher_{documents_, client_, linter_};
    CommandFeed commands_{documents_, client_, options_, scratch_.path() + "/headers"};
    ClangdBridge bridge_{editor_, commands_};
    ActionRequests actions_{editor_, bridge_, documents_, client_, options_, linter_};
    std::list<FixAll> fixes_;

    Stage stage_ = Stage::Starting;
    bool isOver_ = false;
    bool hasNews_ = false;
    std::chrono::steady_clock::time_point nextLookAtDisk_;
};

} // namespace cudalint::lsp
