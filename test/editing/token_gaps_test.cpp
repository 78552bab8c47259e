#include "checks/editing/token_gaps.h"
#include "test/analysis/parsed_source.h"

#include <gtest/gtest.h>

namespace cudalint::test {
namespace {

TEST(TokenGaps, AppearOnlyWhereTokensWouldFuse) {
    struct Case {
        std::string before;
        /// Each old text, where it first occurs, and its new one.
        std::vector<std::pair<std::string, std::string>> changes;
        std::string after;
    };
    const Case cases[] = {
        {"case(1)", {{"(", "int("}}, "case int(1)"},
        {"new(T)x", {{"(T)", "T"}}, "new T x"},
        {"else&b", {{"&", ""}}, "else b"},
        {"c/(p)", {{"(p)", "*p"}}, "c/ *p"},
        {"d&e", {{"e", "&e"}}, "d& &e"},
        {"f-(g)", {{"(g)", "-g"}}, "f- -g"},
        {"h[0]", {{"[", ""}, {"0]", "i"}}, "h i"},
        {"j(&k)", {{"&", ""}}, "j(k)"},
        {"l+m", {{"m", "(m)"}}, "l+(m)"},
        {"n(\"%d\")", {{"d", "lld"}}, "n(\"%lld\")"},
    };
    std::string text = "#if 0\n";
    for (const Case &each : cases) text += each.before + "\n";
    text += "#endif\n";
    parseSource(text, std::nullopt, [&](const Unit &unit) {
        const std::string &file = unit.map().projectPath(unit.sources().getMainFileID());
        for (const Case &each : cases) {
            const size_t start = text.find(each.before);
            Fix fix;
            for (const auto &[old, replacement] : each.changes)
                fix.edits.emplace_back(file, text.find(old, start), old.size(), replacement);
            keepTokensApart(unit, fix);
            const std::string edited = applyEdits(text, fix.edits);
            EXPECT_EQ(edited.substr(start, edited.find('\n', start) - start), each.after);
        }
    });
}

} // namespace
} // namespace cudalint::test
