#include "driver/lsp/client.h"

#include "driver/lsp/uri.h"
#include "driver/project/files/paths.h"

namespace cudalint::lsp {

llvm::StringLiteral encodingOf(ColumnUnit unit) {
    switch (unit) {
    case ColumnUnit::Byte: return "utf-8";
    case ColumnUnit::CodePoint: return "utf-32";
    case ColumnUnit::Utf16: break;
    }
    return "utf-16";
}

std::optional<ColumnUnit> unitOfEncoding(Field encoding) {
    for (const ColumnUnit unit : {ColumnUnit::Byte, ColumnUnit::CodePoint, ColumnUnit::Utf16})
        if (encoding.is(encodingOf(unit))) return unit;
    return std::nullopt;
}

Client Client::describedBy(Field initializeParams) {
    const Field can = initializeParams["capabilities"];
    Client client{.showsRelatedInformation = can["textDocument"]["publishDiagnostics"]["relatedInformation"].isTrue(),
                  .showsMarkdown = can["textDocument"]["hover"]["contentFormat"].holds("markdown"),
                  .takesVersionedEdits = can["workspace"]["workspaceEdit"]["documentChanges"].isTrue(),
                  .showsCoverage = can["experimental"]["cudalintCoverage"].isTrue()};

    // Before LSP had encodings clangd did, and set-ups for clangd still ask in its way. The first offer is the best.
    const Field standard = can["general"]["positionEncodings"];
    const std::vector<Field> offered = (standard ? standard : can["offsetEncoding"]).items();
    for (const Field &encoding : llvm::reverse(offered))
        client.columns = unitOfEncoding(encoding).value_or(client.columns);

    std::vector<std::string> &folders = client.workspaceFolders;
    for (const Field &folder : initializeParams["workspaceFolders"].items())
        folders.push_back(pathInUri(folder["uri"].textIfAny()));
    if (folders.empty()) folders.push_back(pathInUri(initializeParams["rootUri"].textIfAny()));
    std::erase(folders, "");
    return client;
}

std::string Client::folderFor(const std::string &path) const {
    std::string innermost;
    for (const std::string &folder : workspaceFolders)
        if (isBelow(path, realPathOf(folder)) && folder.size() > innermost.size()) innermost = folder;
    return innermost.empty() && !workspaceFolders.empty() ? workspaceFolders.front() : innermost;
}

} // namespace cudalint::lsp
