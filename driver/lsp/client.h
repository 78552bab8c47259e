#pragma once

#include "driver/frontend/columns.h"
#include "driver/lsp/message.h"

namespace cudalint::lsp {

/// What the editor says of itself in its `initialize` request.
struct Client {
    ColumnUnit columns = ColumnUnit::Utf16;
    bool showsRelatedInformation = false;
    bool showsMarkdown = false;
    bool takesVersionedEdits = false;
    /// It has asked for the notification `cudalint/coverage`.
    bool showsCoverage = false;
    /// As the editor spells them, with links unresolved.
    std::vector<std::string> workspaceFolders;

    static Client describedBy(Field initializeParams);

    /// The innermost workspace folder that holds this resolved path, or else the first. Empty if there is none.
    std::string folderFor(const std::string &path) const;
};

/// As LSP names position encodings.
llvm::StringLiteral encodingOf(ColumnUnit unit);
std::optional<ColumnUnit> unitOfEncoding(Field encoding);

} // namespace cudalint::lsp
