#include "driver/frontend/token_recorder.h"

#include "analysis/syntax/qualifiers.h"
#include "checks/editing/places.h"

#include <clang/Lex/MacroInfo.h>

namespace cudalint {

using namespace clang;

void TokenRecorder::MacroExpands(const Token &name, const MacroDefinition &definition, SourceRange, const MacroArgs *) {
    const MacroInfo *macro = definition.getMacroInfo();
    if (hostFile_ && macro && name.getIdentifierInfo()->isStr("__global__") &&
        !map_.inProject(macro->getDefinitionLoc()))
        recordDeviceSyntax(name.getLocation());
}

void TokenRecorder::see(const Token &token) {
    if (previousIsBuiltin_ && (hostFile_ || token.isNot(tok::period))) recordBuiltin(token.is(tok::period));
    const StringRef name = token.is(tok::identifier) ? token.getIdentifierInfo()->getName() : "";
    previousIsBuiltin_ = isBuiltinVectorName(name) && !previous_.isOneOf(tok::period, tok::arrow);
    if (hostFile_ && name == "__global__") recordDeviceSyntax(token.getLocation());
    if (hostFile_ && token.is(tok::less) && previous_.is(tok::lessless))
        recordDeviceSyntax({previous_.getLocation(), token.getLocation()});
    // `operator<< <T>` is no launch.
    if (!(previous_.is(tok::kw_operator) && token.is(tok::lessless))) previous_ = token;
}

void TokenRecorder::recordBuiltin(bool hasComponent) {
    const Span span = map_.span(previous_.getLocation());
    if (!span) return;
    const std::vector<Place> places = placesOf(map_, previous_.getLocation());
    const auto own = llvm::find_if(places, [](const Place &place) { return !place.isRepeated; });
    record_.builtinUses.push_back(
        {previous_.getIdentifierInfo()->getName().str(), span, own == places.end() ? Span() : own->span, hasComponent});
}

void TokenRecorder::recordDeviceSyntax(SourceRange tokens) {
    if (const Span span = map_.span(tokens)) record_.deviceSyntax.push_back(span);
}

} // namespace cudalint
