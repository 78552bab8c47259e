#include "driver/frontend/unknown/doubt_recorder.h"

#include "analysis/syntax/tokens.h"
#include "analysis/syntax/unknowns.h"
#include "driver/frontend/unknown/switches.h"

#include <clang/Lex/Preprocessor.h>

namespace cudalint {

using namespace clang;

namespace {
constexpr int deepestMacro = 4;
}

bool DoubtRecorder::isUnknown(StringRef name, int depth) const {
    if (name == unknownValueName) return true;
    const IdentifierInfo *identifier = preprocessor_.getIdentifierInfo(name);
    const MacroInfo *macro = preprocessor_.getMacroInfo(identifier);
    if (!macro) return record_.lacksHeader() && !identifier->hadMacroDefinition() && mayBeSwitch(name);
    return depth < deepestMacro && macro->isObjectLike() &&
           llvm::any_of(
               macro->tokens(),
               [&](const Token &token) {
                   return token.is(tok::identifier) && isUnknown(token.getIdentifierInfo()->getName(), depth + 1);
               });
}

DoubtRecorder::Doubt DoubtRecorder::doubtAt(SourceLocation directive) const {
    const auto [file, offset] = map_.sources().getDecomposedLoc(directive);
    const StringRef text = map_.sources().getBufferData(file);
    const std::string line = text.slice(offset, endOfContinuedLine(text, offset)).str();
    const Tokens tokens(line);
    // A library's header has no say in which of its features a project builds. A header of the project's own has.
    const bool lacksOwnHeader =
        llvm::any_of(record_.includes, [](const Include &include) { return !include.found && include.isQuoted; });
    Doubt doubt = Doubt::None;
    std::vector<StringRef> testedForPresence;
    bool asksForPresence = tokens.all().front().text.ends_with("def");
    for (const RawToken &token : tokens.all().drop_front()) {
        if (token.text.starts_with("__has_")) break;
        if (token.kind != tok::raw_identifier) continue;
        if (std::exchange(asksForPresence, token.text == "defined")) {
            testedForPresence.push_back(token.text);
            if (lacksOwnHeader && !preprocessor_.isMacroDefined(token.text) && isUnknown(token.text, 0))
                doubt = Doubt::OfPresence;
        } else if (!asksForPresence && !llvm::is_contained(testedForPresence, token.text) && isUnknown(token.text, 0)) {
            return Doubt::OfValue;
        }
    }
    return doubt;
}

bool DoubtRecorder::isWrittenForCuda(SourceRange branch) const {
    const StringRef text = Lexer::getSourceText(CharSourceRange::getCharRange(branch), map_.sources(), map_.language());
    return llvm::any_of(std::array{"__global__", "__device__", "include <cu", "include \"cuda"},
                        [&](const char *sign) { return text.contains(sign); });
}

void DoubtRecorder::open(SourceLocation at) {
    if (map_.inProject(at)) open_.push_back({doubtAt(at)});
}

void DoubtRecorder::Elif(SourceLocation at, SourceRange, ConditionValueKind value, SourceLocation) {
    if (!map_.inProject(at) || open_.empty()) return;
    if (value != CVK_NotEvaluated) open_.back().doubt = std::max(open_.back().doubt, doubtAt(at));
    Else(at, {});
}

void DoubtRecorder::Else(SourceLocation at, SourceLocation) {
    if (map_.inProject(at) && !open_.empty() && open_.back().alternative.isInvalid()) open_.back().alternative = at;
}

void DoubtRecorder::Endif(SourceLocation at, SourceLocation start) {
    if (!map_.inProject(at) || open_.empty()) return;
    const Open closed = open_.back();
    open_.pop_back();
    // Include guards, defaults and optional features have one branch, and the program is whole either way.
    if (closed.doubt == Doubt::None || (closed.doubt == Doubt::OfPresence && closed.alternative.isInvalid())) return;
    // Between CUDA and no CUDA the choice is ours.
    const bool hasAlternative = closed.alternative.isValid();
    if (isWrittenForCuda({start, hasAlternative ? closed.alternative : at}) !=
        (hasAlternative && isWrittenForCuda({closed.alternative, at})))
        return;
    if (const Span span = map_.span({start, at})) record_.doubtful.push_back(span);
}

void DoubtRecorder::MacroExpands(const Token &name, const MacroDefinition &definition, SourceRange, const MacroArgs *) {
    const MacroInfo *macro = definition.getMacroInfo();
    if (macro && isInDoubt(macro->getDefinitionLoc(), map_, record_))
        if (const Span use = map_.span(name.getLocation())) record_.guessedMacroUses.push_back(use);
}

} // namespace cudalint
