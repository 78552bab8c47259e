#pragma once

#include "test/program_fixture.h"
#include "test/snippets.h"

namespace cudalint::test {

class FixFixture : public ProgramFixture {
protected:
    static inline const Words safeFixes = {"--fix"};
    static inline const Words allFixes = {"--fix", "--unsafe-fixes"};

    /// `marked` has `«old|new»` wherever the fixes are to change it, and they change nothing else.
    static void expectRepair(const std::string &marked, const Words &arguments = allFixes) {
        write("a.cu", sideOf(marked, Side::Old));
        const Outcome outcome = lint(arguments);
        EXPECT_EQ(read("a.cu"), sideOf(marked, Side::New)) << outcome;
        EXPECT_EQ(outcome.status, 0) << outcome;
    }

    /// The check reports the text, and no fix changes it. Returns what the run said.
    static std::string expectNoRepair(const std::string &check, const std::string &text) {
        write("a.cu", text);
        const Outcome outcome = lint(allFixes + Words{"--format", "json"});
        EXPECT_EQ(read("a.cu"), text);
        EXPECT_THAT(placesOf(reportOf(outcome)), testing::Contains(testing::EndsWith(" " + check))) << text;
        return outcome.err;
    }

    enum class Side { Old, New };

    static std::string sideOf(std::string marked, Side side) {
        const std::string open = "«";
        const std::string close = "»";
        for (size_t begin = 0; (begin = marked.find(open)) != std::string::npos;) {
            const size_t bar = marked.find('|', begin);
            const size_t end = marked.find(close, bar);
            const size_t from = side == Side::Old ? begin + open.size() : bar + 1;
            const size_t to = side == Side::Old ? bar : end;
            marked.replace(begin, end + close.size() - begin, marked.substr(from, to - from));
        }
        return marked;
    }
};

} // namespace cudalint::test
