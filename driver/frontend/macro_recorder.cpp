#include "driver/frontend/macro_recorder.h"

#include <clang/Lex/Lexer.h>

namespace cudalint {

using namespace clang;

std::optional<size_t> MacroRecorder::indexOf(const Token &name, const MacroInfo &macro) {
    if (macro.tokens_empty() || !map_.inProject(macro.getDefinitionLoc())) return std::nullopt;
    const Span body = map_.spelling({macro.tokens().front().getLocation(), macro.tokens().back().getLocation()});
    // A prefix may have recorded it, or an earlier inclusion of its header.
    const size_t index = std::ranges::find(record_.macros, body, &MacroUse::body) - record_.macros.begin();
    if (index == record_.macros.size()) record_.macros.push_back({name.getIdentifierInfo()->getName().str(), body});
    return index;
}

void MacroRecorder::MacroExpands(const Token &name, const MacroDefinition &definition, SourceRange range,
                                 const MacroArgs *) {
    const MacroInfo *macro = definition.getMacroInfo();
    if (!macro) return;
    const auto [known, isNew] = indices_.try_emplace(macro);
    if (isNew) known->second = indexOf(name, *macro);
    if (!known->second) return;
    MacroUse &use = record_.macros[*known->second];
    const SourceManager &sources = map_.sources();
    ++use.expansions;
    use.isUsedInOtherFiles =
        use.isUsedInOtherFiles ||
        map_.projectPath(sources.getFileID(sources.getExpansionLoc(name.getLocation()))) != use.body.file;
    expansions_.emplace_back(*known->second, range);
}

void MacroRecorder::placeErrors() {
    if (record_.errors.empty()) return;
    const SourceManager &sources = map_.sources();
    std::multimap<std::pair<std::string, unsigned>, CompilerError *> errors;
    for (CompilerError &error : record_.errors) errors.insert({{error.span.file, error.span.begin}, &error});
    for (const auto &[index, range] : expansions_) {
        const CharSourceRange outermost = sources.getExpansionRange(range);
        const Span use = map_.characters(outermost);
        if (!use) continue;
        const std::optional<Token> next = Lexer::findNextToken(outermost.getEnd(), sources, map_.language());
        const unsigned last = next ? sources.getFileOffset(next->getLocation()) : use.end;
        for (const auto &[place, error] : llvm::make_range(errors.lower_bound({use.file, use.begin}),
                                                           errors.upper_bound({use.file, std::max(last, use.end)})))
            if (const Span &body = record_.macros[index].body;
                (error->isOfSyntax || place.second >= use.end) && !llvm::is_contained(error->macros, body))
                error->macros.push_back(body);
    }
}

} // namespace cudalint
