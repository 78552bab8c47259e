#include "driver/lsp/locator.h"

#include "driver/lsp/uri.h"
#include "driver/project/text/utf8.h"

namespace cudalint::lsp {

const LineIndex &Locator::linesOf(const std::string &path) {
    using enum LineIndex::ByteOrderMark;
    if (!files_.contains(path))
        files_.try_emplace(path, documents_.textOf(path), documents_.at(path) ? Counted : Skipped);
    return files_.at(path).lines;
}

unsigned Locator::lineOf(const Span &span) { return linesOf(span.file).positionOf(span.begin, ColumnUnit::Byte).line; }

Span Locator::spanOf(const std::string &path, Field range) {
    const unsigned begin = offsetAt(linesOf(path), range["start"], client_.columns);
    return {path, begin, std::max(begin, offsetAt(linesOf(path), range["end"], client_.columns))};
}

std::string Locator::uriOf(const std::string &path) const {
    const Document *document = documents_.at(path);
    return document ? document->uri : uriOfPath(path);
}

Json Locator::rangeOf(const Span &span) {
    const auto positionOf = [&](unsigned offset) {
        const Position position = linesOf(span.file).positionOf(offset, client_.columns);
        return Object{{"line", position.line - 1}, {"character", position.column - 1}};
    };
    return Object{{"start", positionOf(span.begin)}, {"end", positionOf(span.end)}};
}

Json Locator::locationOf(const Span &span) { return Object{{"uri", uriOf(span.file)}, {"range", rangeOf(span)}}; }

std::optional<Json> Locator::workspaceEditOf(const std::vector<Edit> &edits) {
    std::map<std::string, Array> byFile;
    for (const Edit &edit : edits) {
        if (!isUtf8(edit.text)) return std::nullopt;
        byFile[edit.file].emplace_back(
            Object{{"range", rangeOf({edit.file, edit.offset, edit.end()})}, {"newText", edit.text}});
    }
    if (!client_.takesVersionedEdits) {
        Object changes;
        for (auto &[path, textEdits] : byFile) changes[uriOf(path)] = std::move(textEdits);
        return Object{{"changes", std::move(changes)}};
    }
    Array changes;
    for (auto &[path, textEdits] : byFile) {
        const Document *document = documents_.at(path);
        Object file{{"uri", uriOf(path)}, {"version", document ? Json(document->version) : nullptr}};
        changes.emplace_back(Object{{"textDocument", std::move(file)}, {"edits", std::move(textEdits)}});
    }
    return Object{{"documentChanges", std::move(changes)}};
}

} // namespace cudalint::lsp
