#include "driver/lsp/capabilities.h"

#include "driver/lsp/code_actions.h"

namespace cudalint::lsp {
namespace {

constexpr int incrementalChanges = 2;

void addTo(Object &object, llvm::StringLiteral key, llvm::StringLiteral item) {
    Json &list = object[key.str()];
    if (!list.is_array()) list = Array();
    if (!Field(list).holds(item)) list.push_back(item);
}

} // namespace

Json initializeResult(Json clangds, Client &client) {
    Json result = std::move(clangds);
    if (const Field theirs = result) {
        const Field standard = theirs["capabilities"]["positionEncoding"];
        client.columns = unitOfEncoding(standard ? standard : theirs["offsetEncoding"]).value_or(ColumnUnit::Utf16);
    } else {
        objectAt(result, {"serverInfo"})["name"] = "cudalint";
        objectAt(result, {"capabilities"})["textDocumentSync"] =
            Object{{"openClose", true}, {"change", incrementalChanges}, {"save", true}};
    }
    objectAt(result, {})["offsetEncoding"] = encodingOf(client.columns);
    objectAt(result, {"capabilities"})["positionEncoding"] = encodingOf(client.columns);
    objectAt(result, {"capabilities"})["hoverProvider"] = true;
    for (const llvm::StringLiteral kind : {quickFixKind, fixAllKind})
        addTo(objectAt(result, {"capabilities", "codeActionProvider"}), "codeActionKinds", kind);
    addTo(objectAt(result, {"capabilities", "executeCommandProvider"}), "commands", fixAllCommand);
    return result;
}

} // namespace cudalint::lsp
