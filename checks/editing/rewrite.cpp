#include "checks/editing/rewrite.h"

#include "analysis/syntax/expression_text.h"
#include "analysis/syntax/syntax.h"
#include "analysis/syntax/tokens.h"
#include "checks/editing/shared_code.h"

namespace cudalint {

using namespace clang;

Rewrite::Rewrite(const Unit &unit, const Stmt *subject)
    : unit_(unit), instance_(subject), subject_(placesOf(unit.map(), subject->getSourceRange())) {}

Rewrite::Rewrite(const Unit &unit, const Decl *subject)
    : unit_(unit), subject_(placesOf(unit.map(), subject->getSourceRange())) {}

Place Rewrite::placeOf(SourceRange tokens) const {
    for (const Place &place : placesOf(unit_.map(), tokens)) {
        const auto holdsIt = [&](const Place &whole) {
            return whole.expansion == place.expansion && whole.span.contains(place.span);
        };
        if (!place.isRepeated || llvm::any_of(subject_, holdsIt)) return place;
    }
    return {};
}

Place Rewrite::placeBeside(const Expr *operand, const Place &neighbour) const {
    const std::vector<Place> places = placesOf(unit_.map(), operand->getSourceRange());
    const auto found = std::ranges::find(places, neighbour.expansion, &Place::expansion);
    return found == places.end() || !neighbour.span ? Place() : *found;
}

Rewrite &Rewrite::add(const Place &place, Edit edit) {
    if (!place.span) return giveUp();
    if (place.isInMacro()) {
        const auto &macros = unit_.record().macros;
        const auto macro = llvm::find_if(macros, [&](const MacroUse &use) { return use.body.contains(place.span); });
        if (macro == macros.end()) return giveUp();
        fix_.votes.push_back({edit, "expansions", std::to_string(place.expansion.getHashValue()), macro->expansions});
        llvm::append_range(fix_.sharedCode, sharedCodeOf(unit_, *macro));
    }
    fix_.edits.push_back(std::move(edit));
    return *this;
}

Rewrite &Rewrite::replace(SourceRange tokens, const std::string &text) {
    const Place place = placeOf(tokens);
    if (!place.span) return giveUp();
    // Comments and line breaks between the tokens stay.
    Span run{place.span.file, place.span.begin, place.span.begin};
    std::string replacement = text;
    for (const RawToken &token : unit_.tokens(run.file).within(place.span.begin, place.span.end)) {
        if (token.inDirective != place.isInMacro()) return giveUp();
        if (!unit_.text({run.file, run.end, token.offset}).trim(" \t").empty()) {
            add(place, cudalint::replace(run, std::exchange(replacement, "")));
            run.begin = token.offset;
        }
        run.end = token.end();
    }
    return add(place, cudalint::replace(run, replacement));
}

Rewrite &Rewrite::surround(SourceRange tokens, const std::string &before, const std::string &after) {
    const Place place = placeOf(tokens);
    if (!before.empty()) add(place, insertBefore(place.span, before));
    if (!after.empty()) add(place, insertAfter(place.span, after));
    return *this;
}

Rewrite &Rewrite::surroundOperand(const Expr *operand, prec::Level level, const std::string &before,
                                  const std::string &after) {
    const SourceRange tokens = operand->getSourceRange();
    return placeOf(tokens).isParameter || fallsApart(operand, level) ? surround(tokens, before + "(", ")" + after)
                                                                     : surround(tokens, before, after);
}

Rewrite &Rewrite::qualify(const DeclaratorDecl *declaration, std::string_view qualifier) {
    // A specifier may be a macro of several tokens, so look for a place that reaches to the name or beyond.
    for (const SourceLocation last : {declaration->getLocation(), declaration->getEndLoc()})
        if (const Place head = placeOf({declaration->getInnerLocStart(), last}); head.span)
            return add(head, insertBefore(head.span, std::string(qualifier) + " "));
    return giveUp();
}

Rewrite &Rewrite::swap(const Expr *a, const Expr *b) {
    const Place first = placeOf(a->getSourceRange());
    const Place second = placeOf(b->getSourceRange());
    if (first.expansion == second.expansion)
        return add(first, cudalint::replace(first.span, unit_.text(second.span).str()))
            .add(second, cudalint::replace(second.span, unit_.text(first.span).str()));
    return giveUp();
}

std::string Rewrite::quote(const Expr *operand, const Place &place, prec::Level level) {
    Place source = placeBeside(operand, place);
    // What is written outside any macro means the same inside one, but a parameter means nothing outside its own.
    if (!source.span) source = placeBeside(operand, {place.span});
    if (!source.span) {
        giveUp();
        return "";
    }
    const std::string code = unit_.tokens(source.span.file).code(source.span.begin, source.span.end);
    return fallsApart(operand, level) || (source.isParameter && level > prec::Assignment) ? "(" + code + ")" : code;
}

Rewrite &Rewrite::forAnyInstance() {
    instance_ = nullptr;
    return *this;
}

Rewrite &Rewrite::forOneOf(std::string among, std::string use, size_t uses) {
    votes_.push_back({{}, std::move(among), std::move(use), static_cast<unsigned>(uses)});
    return *this;
}

Rewrite &Rewrite::unlessUsedElsewhere(const NamedDecl *declaration) {
    llvm::append_range(fix_.sharedCode, sharedCodeOf(unit_, declaration));
    return *this;
}

Rewrite &Rewrite::giveUp() {
    isPossible_ = false;
    return *this;
}

std::optional<Fix> Rewrite::fix(std::string title, Safety safety) const {
    if (!isPossible_ || fix_.edits.empty()) return std::nullopt;
    Fix fix = fix_;
    fix.title = std::move(title);
    fix.safe = safety == Safety::Safe;
    std::vector<Vote> votes = votes_;
    if (const Instances instances = instance_ ? instancesOf(unit_, instance_) : Instances(); instances.function) {
        const std::string among = "instances at " + std::to_string(instance_->getBeginLoc().getRawEncoding());
        votes.push_back({{}, among, instances.holdsNode ? causeOf(instance_) : "", instances.count});
        llvm::append_range(fix.sharedCode, sharedCodeOf(unit_, instances.function));
    }
    for (const Edit &edit : fix.edits)
        for (const Vote &vote : votes) fix.votes.push_back({edit, vote.among, vote.use, vote.uses});
    return fix;
}

} // namespace cudalint
