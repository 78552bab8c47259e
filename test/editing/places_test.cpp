#include "analysis/syntax/syntax.h"
#include "checks/editing/places.h"
#include "test/analysis/parsed_source.h"

#include <gmock/gmock.h>

namespace cudalint::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The places of the argument of `mark`, each as its line, its text and what is special about it.
std::vector<std::string> placesOfMarked(const std::string &macros, const std::string &expression) {
    const std::string text = macros + "\nint mark(int); int use(int a) { return " + expression + "; }\n";
    std::vector<std::string> described;
    parseSource(text, std::nullopt, [&](const Unit &unit) {
        const clang::Expr *argument = llvm::cast<clang::CallExpr>(unit.syntax().calls.at(0).node)->getArg(0);
        for (const Place &place : placesOf(unit.map(), argument->getSourceRange()))
            described.push_back(std::to_string(1 + llvm::StringRef(text).take_front(place.span.begin).count('\n')) +
                                ": " + unit.text(place.span).str() + (place.isInMacro() ? ", in a macro" : "") +
                                (place.isParameter ? ", a parameter" : "") + (place.isRepeated ? ", repeated" : ""));
    });
    return described;
}

TEST(Places, OfPlainCodeAreItsText) {
    EXPECT_THAT(placesOfMarked("", "mark(a /* b */ + 1)"), ElementsAre("2: a /* b */ + 1"));
}

TEST(Places, OfAWholeMacroAreItsUse) {
    EXPECT_THAT(placesOfMarked("#define SUM a + 1", "mark(SUM)"), ElementsAre("2: SUM"));
    EXPECT_THAT(placesOfMarked("#define ONE 1", "mark(a + ONE)"), ElementsAre("2: a + ONE"));
}

TEST(Places, LeadFromAnArgumentThroughEachParameter) {
    EXPECT_THAT(placesOfMarked("#define INNER(y) mark(y)\n#define OUTER(x) 2 * INNER(x)", "OUTER(a + 1)"),
                ElementsAre("3: a + 1", "2: x, in a macro, a parameter", "1: y, in a macro, a parameter"));
}

TEST(Places, OfCodeAroundAParameterAreInTheBody) {
    EXPECT_THAT(placesOfMarked("#define NEXT(x) mark(x + 1)", "NEXT(a)"), ElementsAre("1: x + 1, in a macro"));
}

TEST(Places, SayThatAnArgumentIsUsedAgainUnlessAsAString) {
    EXPECT_THAT(placesOfMarked("#define TWICE(x) mark(x) + x", "TWICE(a)"),
                ElementsAre("2: a, repeated", "1: x, in a macro, a parameter"));
    EXPECT_THAT(placesOfMarked("#define NAMED(x) mark(x) + sizeof #x", "NAMED(a)"),
                ElementsAre("2: a", "1: x, in a macro, a parameter"));
}

TEST(Places, AreNoneForTokensThatStraddleTheEndOfAMacro) {
    EXPECT_THAT(placesOfMarked("#define START mark(a +", "START 1)"), IsEmpty());
}

} // namespace
} // namespace cudalint::test
