#include "driver/lsp/clangd_bridge.h"

#include "driver/project/input_error.h"
#include "driver/project/text/shown_text.h"

namespace cudalint::lsp {
namespace {

Json warningWithoutClangd(const std::string &cause) {
    return shownWarning(printable(cause) + ". Linting goes on, without completion and navigation.");
}

} // namespace

void ClangdBridge::start(const std::vector<std::string> &arguments) {
    try {
        clangd_.emplace(arguments);
        hasStarted_ = true;
    } catch (const InputError &error) {
        editor_.send(serialized(warningWithoutClangd(error.what())));
    }
}

void ClangdBridge::tell(const Json &message) {
    if (!clangd_) return;
    if (heldBack_.empty() && !commands_.owesFirstCommand())
        clangd_->channel().send(serialized(message));
    else
        heldBack_.push_back(serialized(message));
}

void ClangdBridge::ask(const Json &request, Merge merge) {
    Question question{Field(request)["id"].copy(), std::move(merge)};
    if (!question.merge && !hasStarted_)
        throw ProtocolError(ErrorCode::MethodNotFound, "cudalint does not serve " + Field(request)["method"].text());
    if (!clangd_) return answerAlone(question);
    const std::string key = serialized(question.id);
    unanswered_.insert_or_assign(key, std::move(question));
    tell(request);
}

/// The editor was promised clangd's services. It takes an empty answer quietly, and an error with a pop-up for each
/// key.
void ClangdBridge::answerAlone(const Question &question) {
    editor_.send(serialized(response(question.id, question.merge ? question.merge(nullptr) : nullptr)));
}

bool ClangdBridge::takeAnswer(Field message) {
    const auto entry = unanswered_.extract(serialized(message["id"].copy()));
    if (!entry || !entry.mapped().merge) return true;
    editor_.send(serialized(response(entry.mapped().id, entry.mapped().merge(message["result"].copy()))));
    return false;
}

void ClangdBridge::advance(llvm::function_ref<bool(Field)> takeDiagnostics) {
    if (!clangd_) return;
    Channel &channel = clangd_->channel();
    if (const std::optional<Json> commands = commands_.advance()) channel.send(serialized(*commands));
    if (!commands_.owesFirstCommand())
        for (const std::string &message : std::exchange(heldBack_, {})) channel.send(message);

    while (const std::optional<std::string> bytes = channel.receive()) {
        try {
            const Json parsed = parseMessage(*bytes);
            const Field message = parsed;
            if (message["method"].is("textDocument/publishDiagnostics") && takeDiagnostics(message["params"])) continue;
            if (message["method"] || takeAnswer(message)) editor_.send(*bytes);
        } catch (const ProtocolError &error) {
            llvm::errs() << "cudalint: skipped a message from clangd: " << error.what() << '\n';
        }
    }
    if (channel.hasEnded()) loseClangd();
}

void ClangdBridge::loseClangd() {
    editor_.send(serialized(warningWithoutClangd("clangd " + clangd_->end())));
    clangd_.reset();
    heldBack_.clear();
    for (const auto &[key, question] : std::exchange(unanswered_, {})) answerAlone(question);
}

void ClangdBridge::addChannels(std::vector<Channel *> &channels) {
    if (!clangd_) return;
    channels.push_back(&clangd_->channel());
    commands_.addChannels(channels);
}

} // namespace cudalint::lsp
