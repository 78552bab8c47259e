#include "driver/lsp/documents.h"

#include "driver/frontend/disk_view.h"
#include "driver/lsp/uri.h"
#include "driver/project/files/paths.h"

#include <llvm/Support/MemoryBuffer.h>

#include <filesystem>

namespace cudalint::lsp {
namespace {

std::optional<std::string> textOnDisk(const std::string &path) {
    DiskView disk;
    const DiskView::Entry &entry = disk.look(path);
    return entry.contents ? std::optional(entry.contents->getBuffer().str()) : std::nullopt;
}

/// Also for a file that has yet to be saved.
std::string resolved(const std::string &path) {
    std::error_code error;
    const std::string real = std::filesystem::weakly_canonical(path, error);
    return error ? path : real;
}

/// Whether an editor can put a position there: not within a character, nor within a CRLF.
bool isBoundary(std::string_view text, size_t offset) {
    if (offset == 0 || offset >= text.size()) return true;
    return (text[offset] & 0xC0) != 0x80 && text.substr(offset - 1, 2) != "\r\n";
}

/// Without what it leaves as it was, at either end.
Edit narrowed(const Edit &edit, std::string_view text) {
    const std::string_view before = text.substr(edit.offset, edit.length);
    const std::string_view after = edit.text;
    size_t front = std::ranges::mismatch(before, after).in1 - before.begin();
    while (!isBoundary(before, front) || !isBoundary(after, front)) --front;
    size_t back = std::mismatch(before.rbegin(), before.rend() - front, after.rbegin(), after.rend() - front).first -
                  before.rbegin();
    while (!isBoundary(before, before.size() - back) || !isBoundary(after, after.size() - back)) --back;
    return {edit.file, static_cast<unsigned>(edit.offset + front), static_cast<unsigned>(edit.length - front - back),
            std::string(after.substr(front, after.size() - front - back))};
}

} // namespace

std::vector<Edit> replacement(const std::string &path, std::string_view before, std::string_view after) {
    if (before == after) return {};
    return {narrowed({path, 0, static_cast<unsigned>(before.size()), std::string(after)}, before)};
}

unsigned offsetAt(const LineIndex &lines, Field position, ColumnUnit unit) {
    const auto fromOne = [](Field count) {
        return static_cast<unsigned>(std::clamp<int64_t>(count.number(), 0, INT_MAX)) + 1;
    };
    return lines.offsetOf({fromOne(position["line"]), fromOne(position["character"])}, unit);
}

std::vector<Edit> Documents::counted(std::vector<Edit> edits) {
    editCount_ += edits.size();
    return edits;
}

std::vector<Edit> Documents::open(Field textDocument) {
    const std::string uri = textDocument["uri"].text();
    if (pathInUri(uri).empty()) return {};
    Document document{uri, resolved(pathInUri(uri)), textDocument["text"].text(), textDocument["version"].number()};
    // A link may give a file two names. The one that was opened first stays live.
    if (const Document *other = at(document.path); other && other->uri != uri) return {};
    std::vector<Edit> edits = replacement(document.path, textOf(document.path), document.text);
    Document &place = byPath_[document.path];
    place = std::move(document);
    return counted(std::move(edits));
}

std::vector<Edit> Documents::change(const Document &document, Field params, ColumnUnit unit) {
    Document changed = document;
    changed.version = params["textDocument"]["version"].number();
    std::vector<Edit> edits;
    for (const Field &change : params["contentChanges"].items()) {
        Edit edit{document.path, 0, static_cast<unsigned>(changed.text.size()), change["text"].text()};
        if (const Field range = change["range"]) {
            const LineIndex lines(changed.text, LineIndex::ByteOrderMark::Counted);
            edit.offset = offsetAt(lines, range["start"], unit);
            edit.length = std::max(edit.offset, offsetAt(lines, range["end"], unit)) - edit.offset;
        }
        edit = narrowed(edit, changed.text);
        changed.text.replace(edit.offset, edit.length, edit.text);
        if (edit.length > 0 || !edit.text.empty()) edits.push_back(std::move(edit));
    }
    byPath_.at(document.path) = std::move(changed);
    return counted(std::move(edits));
}

std::vector<Edit> Documents::close(const Document &document) {
    const auto closed = byPath_.extract(document.path);
    return counted(replacement(closed.key(), closed.mapped().text, textOf(closed.key())));
}

const Document *Documents::withUri(const std::string &uri) const {
    // Each program escapes in its own way.
    const std::string named = pathInUri(uri);
    for (const auto &[path, document] : byPath_)
        if (pathInUri(document.uri) == named) return &document;
    return nullptr;
}

const Document *Documents::at(const std::string &path) const {
    const auto found = byPath_.find(path);
    return found == byPath_.end() ? nullptr : &found->second;
}

std::string Documents::textOf(const std::string &path) const {
    const Document *document = at(path);
    return document ? document->text : textOnDisk(path).value_or("");
}

std::map<std::string, std::string> Documents::unsaved() const {
    std::map<std::string, std::string> texts;
    for (const auto &[path, document] : byPath_)
        if (textOnDisk(path) != document.text) texts[path] = document.text;
    return texts;
}

} // namespace cudalint::lsp
