#include "checks/editing/places.h"

#include "analysis/syntax/tokens.h"

#include <clang/Lex/Lexer.h>

#include <set>

namespace cudalint {
namespace {

using namespace clang;

class PlaceFinder {
public:
    explicit PlaceFinder(const SourceMap &map) : map_(map), sources_(map.sources()) {}

    /// `way` says how the search came here.
    void search(SourceLocation first, SourceLocation last, const Place &way) {
        if (first.isInvalid() || last.isInvalid() || !seen_.emplace(first, last).second) return;
        const SourceLocation outerFirst = liftedBegin(first);
        const SourceLocation outerLast = liftedEnd(last);
        const SourceLocation parameter = parameterOf(first);
        if (parameter.isValid() && parameter == parameterOf(last)) {
            search(sources_.getImmediateSpellingLoc(first), sources_.getImmediateSpellingLoc(last),
                   {.depth = way.depth + 1, .isRepeated = way.isRepeated || isUsedAgain(parameter)});
        } else if (parameter.isInvalid() && sources_.getFileID(first) == sources_.getFileID(last) &&
                   (outerFirst.isInvalid() || outerLast.isInvalid())) {
            add(first, last, way);
        }
        Place further = way;
        further.isParameter = parameter.isValid() || parameterOf(last).isValid();
        search(outerFirst, last, further);
        search(first, outerLast, further);
    }

    std::vector<Place> take() {
        std::ranges::sort(places_, std::greater(), [](const Place &place) {
            return std::tuple(!place.isInMacro(), place.depth, place.expansion);
        });
        return std::move(places_);
    }

private:
    void add(SourceLocation first, SourceLocation last, Place place) {
        place.span = map_.spelling({first, last});
        place.expansion = first.isMacroID() ? sources_.getFileID(first) : FileID();
        place.isParameter &= first == last;
        if (place.span) places_.push_back(std::move(place));
    }

    /// The parameter in a macro's body that this token has taken the place of.
    SourceLocation parameterOf(SourceLocation token) const {
        SourceLocation parameter;
        return sources_.isMacroArgExpansion(token, &parameter) ? parameter : SourceLocation();
    }

    /// What was replaced by the tokens that this is the first of.
    SourceLocation liftedBegin(SourceLocation token) const {
        SourceLocation outer;
        return token.isMacroID() && sources_.isAtStartOfImmediateMacroExpansion(token, &outer) ? outer
                                                                                               : SourceLocation();
    }

    SourceLocation liftedEnd(SourceLocation token) const {
        if (!token.isMacroID()) return {};
        const int length = static_cast<int>(textOf(token).size());
        SourceLocation outer;
        return length > 0 && sources_.isAtEndOfImmediateMacroExpansion(token.getLocWithOffset(length), &outer)
                   ? outer
                   : SourceLocation();
    }

    StringRef textOf(SourceLocation token) const {
        return Lexer::getSourceText(CharSourceRange::getTokenRange(sources_.getSpellingLoc(token)), sources_,
                                    map_.language());
    }

    /// As code: `#name` only shows it.
    bool isUsedAgain(SourceLocation parameter) const {
        const auto [expansion, offset] = sources_.getDecomposedLoc(parameter);
        const std::string body(sources_.getCharacterData(parameter) - offset, sources_.getFileIDSize(expansion));
        const Tokens tokens(body);
        const StringRef name = tokens.from(offset) ? tokens.from(offset)->text : "";
        return llvm::count_if(tokens.all(), [&](const RawToken &token) {
                   const RawToken *previous = tokens.before(token.offset);
                   return token.text == name && !(previous && previous->kind == tok::hash);
               }) > 1;
    }

    const SourceMap &map_;
    const SourceManager &sources_;
    std::set<std::pair<SourceLocation, SourceLocation>> seen_;
    std::vector<Place> places_;
};

} // namespace

std::vector<Place> placesOf(const SourceMap &map, SourceRange tokens) {
    PlaceFinder finder(map);
    finder.search(tokens.getBegin(), tokens.getEnd(), {});
    return finder.take();
}

} // namespace cudalint
