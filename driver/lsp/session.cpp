#include "driver/lsp/session.h"

#include "driver/lsp/capabilities.h"
#include "driver/lsp/code_actions.h"
#include "driver/lsp/hover.h"
#include "driver/lsp/uri.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"

#include <unistd.h>

namespace cudalint::lsp {
namespace {

constexpr std::chrono::seconds betweenLooksAtDisk(1);

} // namespace

Session::Session(LintOptions options, std::optional<std::vector<std::string>> clangdArguments)
    : options_(std::move(options)), clangdArguments_(std::move(clangdArguments)), editor_(STDIN_FILENO, STDOUT_FILENO) {
    if (clangdArguments_ && scratch_.path().empty())
        throw InputError("cannot make a temporary folder for clangd's headers; 'cudalint doctor' says why");
    // Without prefixes that last from one edit to the next, each key would cost seconds.
    std::string &cache = options_.cache.folder;
    if (!cache.empty()) cache = absoluteFrom(workingFolder(), cache);
    if (cache.empty() || !CacheFolder(cache).isWritable()) cache = scratch_.path();
}

bool Session::step() {
    std::vector<Channel *> channels = {&editor_};
    linter_.addChannels(channels);
    bridge_.addChannels(channels);
    actions_.addChannels(channels);
    for (FixAll &fix : fixes_) channels.push_back(&fix.channel());
    Channel::exchange(channels, betweenLooksAtDisk);

    // All edits that have come are made before any analysis starts.
    while (const std::optional<std::string> message = isOver_ ? std::nullopt : editor_.receive()) handle(*message);
    if (isOver_ || editor_.hasEnded()) return false;
    advanceWork();
    if (std::chrono::steady_clock::now() >= nextLookAtDisk_) {
        lookAtDisk();
        advanceWork();
    }
    return true;
}

void Session::advanceWork() {
    const bool hadClangd = bridge_.isRunning();
    bridge_.advance([&](Field params) { return takeFromClangd(params); });
    if (hadClangd && !bridge_.isRunning()) {
        publisher_.forgetClangd();
        hasNews_ = true;
    }
    hasNews_ |= linter_.advance();
    if (std::exchange(hasNews_, false) && stage_ == Stage::Serving)
        for (const Json &notification : publisher_.news()) send(notification);
    actions_.advance();
    fixes_.remove_if([&](FixAll &fix) {
        const std::vector<Json> messages = fix.outcome();
        for (const Json &message : messages) send(message);
        return !messages.empty();
    });
}

void Session::lookAtDisk() {
    linter_.lookAtDisk();
    commands_.lookAtDisk();
    // Counted from the end, since a look at a network drive may take longer than the pause.
    nextLookAtDisk_ = std::chrono::steady_clock::now() + betweenLooksAtDisk;
}

void Session::handle(const std::string &bytes) {
    // A fault is answered unless the message is known not to be a request.
    std::optional<Json> id = Json(nullptr);
    try {
        Json message = parseMessage(bytes);
        const Field method = Field(message)["method"];
        id = Field(message)["id"].copy();
        if (!method && message.contains("id")) {
            id.reset();
            const std::optional<Json> answer = answerAfterEdit(message);
            return answer ? send(*answer) : bridge_.tell(message);
        }
        if (method.textIfAny().empty()) throw ProtocolError(ErrorCode::InvalidRequest, "the message has no method");
        if (Field(*id)) return handleRequest(method.text(), message);
        id.reset();
        isOver_ = method.is("exit");
        if (stage_ == Stage::Serving) handleNotification(method.text(), Field(message)["params"]);
        bridge_.tell(message);
    } catch (const ProtocolError &error) {
        if (id)
            send(errorResponse(*id, error));
        else
            llvm::errs() << "cudalint: skipped a message from the editor: " << error.what() << '\n';
    }
}

void Session::handleRequest(const std::string &method, Json &message) {
    if (method == "initialize" && stage_ == Stage::Starting) return initialize(message);
    if (stage_ == Stage::Starting) throw ProtocolError(ErrorCode::ServerNotInitialized, "'initialize' must come first");
    if (stage_ == Stage::ShutDown) throw ProtocolError(ErrorCode::InvalidRequest, "the server has shut down");
    if (method == "initialize") throw ProtocolError(ErrorCode::InvalidRequest, "the server is initialized already");

    const Field params = Field(message)["params"];
    const auto asItIs = [](Json result) { return result; };
    if (method == "shutdown") {
        stage_ = Stage::ShutDown;
        bridge_.ask(message, asItIs);
    } else if (method == "workspace/executeCommand" && params["command"].is(fixAllCommand)) {
        const std::vector<Field> arguments = params["arguments"].items();
        const Document *document = arguments.empty() ? nullptr : documents_.withUri(arguments.front().textIfAny());
        if (!document) throw ProtocolError(ErrorCode::InvalidParams, "the command takes the URI of an open file");
        fixes_.emplace_back(Field(message)["id"].copy(), *document, documents_, client_, options_);
    } else if (method != "textDocument/codeAction" && method != "textDocument/hover") {
        bridge_.ask(message);
    } else if (const Document *document = documents_.withUri(params["textDocument"]["uri"].text()); !document) {
        bridge_.ask(message, asItIs);
    } else if (method == "textDocument/codeAction") {
        publisher_.restoreForClangd(*document, message);
        actions_.add(*document, linter_.findings()[document->path], message);
    } else {
        Locator locator(documents_, client_);
        Json ours = hoverAt(*document, linter_.findings()[document->path], params["position"], client_, locator);
        bridge_.ask(message, [ours = std::move(ours)](Json theirs) { return joinedHovers(ours, std::move(theirs)); });
    }
}

void Session::initialize(Json &message) {
    client_ = Client::describedBy(Field(message)["params"]);
    stage_ = Stage::Serving;
    if (clangdArguments_) bridge_.start(*clangdArguments_);
    bridge_.ask(message, [this](Json clangds) { return initializeResult(std::move(clangds), client_); });
}

void Session::handleNotification(const std::string &method, Field params) {
    if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") nextLookAtDisk_ = {};
    if (method == "$/cancelRequest") actions_.cancel(params["id"].copy());
    const std::string uri = params["textDocument"]["uri"].textIfAny();
    if (method == "textDocument/didOpen") follow(documents_.open(params["textDocument"]));
    const Document *document = documents_.withUri(uri);
    if (!document) return;
    const std::string path = document->path;
    if (method == "textDocument/didOpen") {
        linter_.add(path);
        if (bridge_.isRunning()) commands_.add(path);
    } else if (method == "textDocument/didChange") {
        follow(documents_.change(*document, params, client_.columns));
    } else if (method == "textDocument/didClose") {
        linter_.remove(path);
        publisher_.forget(path);
        follow(documents_.close(*document));
        hasNews_ = true;
    }
}

void Session::follow(const std::vector<Edit> &edits) {
    for (const Edit &edit : edits) {
        linter_.follow(edit);
        publisher_.follow(edit);
    }
}

bool Session::takeFromClangd(Field diagnosticsParams) {
    const std::string uri = diagnosticsParams["uri"].text();
    const Document *document = documents_.withUri(uri);
    if (!document) return !pathInUri(uri).empty() && publisher_.speaksFor(realPathOf(pathInUri(uri)));
    publisher_.takeFromClangd(*document, diagnosticsParams);
    hasNews_ = true;
    return true;
}

} // namespace cudalint::lsp
