#include "analysis/syntax/source_map.h"

#include "analysis/syntax/tokens.h"

#include <clang/Lex/Lexer.h>
#include <llvm/Support/FileSystem.h>

namespace cudalint {

using namespace clang;

SourceMap::SourceMap(const SourceManager &sources, const LangOptions &language, std::string root)
    : sources_(sources), language_(language), root_(std::move(root)) {
    if (!root_.ends_with('/')) root_ += '/';
}

const std::string &SourceMap::projectPath(FileEntryRef file) const {
    const auto [entry, isNew] = pathOfEntry_.try_emplace(&file.getFileEntry());
    if (!isNew) return entry->second;
    // The main file may be one that an editor has yet to save.
    const bool isMain = sources_.getFileEntryRefForID(sources_.getMainFileID()) == file;
    llvm::SmallString<256> path;
    if (llvm::sys::fs::real_path(file.getName(), path) && isMain) path = file.getName();
    if (path.starts_with(root_)) entry->second = path.str();
    return entry->second;
}

const std::string &SourceMap::projectPath(FileID file) const {
    static const std::string outside;
    if (const std::string *known = pathOfFile_.lookup(file)) return *known;
    const std::string *path = &outside;
    if (const auto entry = sources_.getFileEntryRefForID(file))
        if (sources_.getSLocEntry(file).getFile().getFileCharacteristic() == SrcMgr::C_User)
            path = &projectPath(*entry);
    return *(pathOfFile_[file] = path);
}

bool SourceMap::inProject(SourceLocation location) const {
    return location.isValid() && !projectPath(sources_.getFileID(sources_.getExpansionLoc(location))).empty();
}

Span SourceMap::characters(CharSourceRange range) const {
    if (range.isInvalid()) return {};
    const auto [file, begin] = sources_.getDecomposedLoc(range.getBegin());
    const std::string &path = projectPath(file);
    if (path.empty()) return {};
    auto [lastFile, end] = sources_.getDecomposedLoc(range.getEnd());
    if (lastFile != file || end < begin) return characters(CharSourceRange::getTokenRange(range.getBegin()));
    if (range.isTokenRange()) end += Lexer::MeasureTokenLength(range.getEnd(), sources_, language_);
    return {path, begin + continuationsAt(sources_.getBufferData(file).slice(begin, end)), end};
}

Span SourceMap::editable(SourceRange tokens) const {
    if (tokens.isInvalid()) return {};
    return characters(Lexer::makeFileCharRange(CharSourceRange::getTokenRange(tokens), sources_, language_));
}

Span SourceMap::span(SourceRange tokens) const {
    if (tokens.getBegin().isInvalid()) return {};
    if (tokens.getEnd().isInvalid()) tokens.setEnd(tokens.getBegin());
    if (Span exact = editable(tokens)) return exact;
    return characters(
        CharSourceRange::getTokenRange(sources_.getFileLoc(tokens.getBegin()), sources_.getFileLoc(tokens.getEnd())));
}

Span SourceMap::spelling(SourceRange tokens) const {
    if (tokens.isInvalid()) return {};
    return characters(CharSourceRange::getTokenRange(sources_.getSpellingLoc(tokens.getBegin()),
                                                     sources_.getSpellingLoc(tokens.getEnd())));
}

} // namespace cudalint
