#include "driver/lsp/fix_all.h"

#include "checks/wording.h"
#include "driver/config/configured_linter.h"
#include "driver/fix/fixer.h"
#include "driver/lsp/analysis.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/text/shown_text.h"

namespace cudalint::lsp {
namespace {

/// The id of our request is this and the id of the command. clangd numbers its own.
constexpr llvm::StringLiteral ownIdPrefix = "cudalint/";

/// Has an `edit` if there is one to make, and `warnings`.
Json fix(const Document &document, const Documents &documents, const Client &client, const LintOptions &options) {
    const Overlay unsaved = documents.unsaved();
    ConfiguredLinter linter(optionsFor(document.path, options));
    std::vector<Linted> results = linter.lint(unsaved);
    for (const Linted &result : results)
        if (result.report.status == FileStatus::Failed) throw InputError(result.report.failure);
    const FixResult fixed = applyFixes(linter, results, {.texts = unsaved});

    Locator locator(documents, client);
    std::vector<Edit> edits;
    for (const auto &[path, text] : fixed.texts)
        llvm::append_range(edits, replacement(path, locator.linesOf(path).text(), text));
    std::optional<Json> edit = locator.workspaceEditOf(edits);
    if (!edit) throw InputError("a fix would insert text that is not UTF-8; run 'cudalint --fix'");
    Array warnings;
    for (const HeldBackFix &held : fixed.heldBack)
        warnings.emplace_back(printable(phrase("{0}: held back the fix for {1}: {2}",
                                               fileNameOf(held.finding.span.file), held.finding.check, held.reason)));
    return Object{{"edit", edits.empty() ? nullptr : std::move(*edit)}, {"warnings", std::move(warnings)}};
}

} // namespace

FixAll::FixAll(Json id, const Document &document, const Documents &documents, const Client &client,
               const LintOptions &options)
    : id_(std::move(id)), documents_(documents), editCount_(documents.editCount()),
      work_(client.folderFor(document.path), [&](const BackgroundWork::Send &send) {
          try {
              send(serialized(fix(document, documents, client, options)));
          } catch (const InputError &error) {
              send(serialized(Object{{"failure", printable(error.what())}}));
          }
      }) {}

std::vector<Json> FixAll::outcome() {
    const auto failure = [&](ErrorCode code, const std::string &cause) {
        return std::vector{errorResponse(id_, {code, "cudalint fixed nothing: " + cause})};
    };
    if (documents_.editCount() != editCount_) return failure(ErrorCode::ContentModified, "the text changed meanwhile");
    if (!channel().hasEnded()) return {};
    const std::optional<std::string> message = channel().receive();
    if (!message) return failure(ErrorCode::RequestFailed, "its process " + work_.whyItEnded());
    const Json result = parseMessage(*message);
    if (const Field cause = Field(result)["failure"]) return failure(ErrorCode::RequestFailed, cause.text());

    std::vector<Json> messages;
    for (const Field &warning : Field(result)["warnings"].items()) messages.push_back(shownWarning(warning.text()));
    if (const Field edit = Field(result)["edit"])
        messages.push_back(request(ownIdPrefix.str() + serialized(id_), "workspace/applyEdit",
                                   Object{{"label", "cudalint's safe fixes"}, {"edit", edit.copy()}}));
    else
        messages.push_back(response(id_, nullptr));
    return messages;
}

std::optional<Json> answerAfterEdit(Field message) {
    const std::string id = message["id"].textIfAny();
    if (!id.starts_with(ownIdPrefix)) return std::nullopt;
    const Json command = Field(parseMessage(R"({"id":)" + id.substr(ownIdPrefix.size()) + "}"))["id"].copy();
    if (message["result"]["applied"].isTrue()) return response(command, nullptr);
    return errorResponse(command, {ErrorCode::RequestFailed, "the editor did not apply cudalint's fixes"});
}

} // namespace cudalint::lsp
