#pragma once

#include "driver/lsp/client.h"
#include "driver/lsp/documents.h"

namespace cudalint::lsp {

/// Translates between spans of bytes and LSP's places, for open files and others. It keeps the texts that it has
/// looked at, so make a new one for each message.
class Locator {
public:
    Locator(const Documents &documents, const Client &client) : documents_(documents), client_(client) {}

    const LineIndex &linesOf(const std::string &path);
    /// Counts from 1.
    unsigned lineOf(const Span &span);
    unsigned lastLineOf(const Span &span) { return linesOf(span.file).lastLineOf(span); }
    /// Throws ProtocolError if it is no range.
    Span spanOf(const std::string &path, Field range);

    std::string uriOf(const std::string &path) const;
    Json rangeOf(const Span &span);
    Json locationOf(const Span &span);
    /// Nothing if it would insert bytes that are not UTF-8, which JSON cannot carry.
    std::optional<Json> workspaceEditOf(const std::vector<Edit> &edits);

private:
    struct File {
        File(std::string contents, LineIndex::ByteOrderMark mark) : text(std::move(contents)), lines(text, mark) {}

        std::string text;
        LineIndex lines;
    };

    const Documents &documents_;
    const Client &client_;
    std::map<std::string, File> files_;
};

} // namespace cudalint::lsp
