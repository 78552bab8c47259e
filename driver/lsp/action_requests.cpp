#include "driver/lsp/action_requests.h"

#include "driver/lsp/code_actions.h"

namespace cudalint::lsp {

void ActionRequests::add(const Document &document, Findings findings, Json message) {
    Locator locator(documents_, client_);
    Findings toTry = findingsWithQuickFixes(document, findings, Field(message)["params"], locator);
    Request request{std::move(message), document.path, documents_.editCount(), std::move(findings), std::move(toTry)};
    trials_.advance();
    if (!answer(request)) waiting_.push_back(std::move(request));
}

void ActionRequests::cancel(const Json &id) {
    waiting_.remove_if([&](const Request &request) {
        if (Field(request.message)["id"].copy() != id) return false;
        refuse(request, ErrorCode::RequestCancelled, "the request was cancelled");
        return true;
    });
}

void ActionRequests::advance() {
    trials_.advance();
    waiting_.remove_if([&](const Request &request) { return answer(request); });
}

bool ActionRequests::answer(const Request &request) {
    const Document *document = documents_.at(request.path);
    if (!document || documents_.editCount() != request.editCount) {
        refuse(request, ErrorCode::ContentModified, "the text changed meanwhile");
        return true;
    }
    if (!trials_.settle(request.toTry)) return false;
    Locator locator(documents_, client_);
    Array ours = codeActionsFor(*document, request.findings, Field(request.message)["params"], locator,
                                [&](const Fix &fix) { return trials_.hasPassed(fix); });
    bridge_.ask(request.message, [ours = std::move(ours)](const Json &clangds) {
        Array all = ours;
        for (const Field &action : Field(clangds).items()) all.push_back(action.copy());
        return Json(std::move(all));
    });
    return true;
}

void ActionRequests::refuse(const Request &request, ErrorCode code, const std::string &cause) {
    editor_.send(serialized(errorResponse(Field(request.message)["id"].copy(), {code, cause})));
}

} // namespace cudalint::lsp
