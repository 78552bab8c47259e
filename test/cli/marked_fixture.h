#pragma once

#include "test/program_fixture.h"

namespace cudalint::test {

/// For projects whose sources say what is to be found, by `// expect: CHECK` at the end of a line.
class MarkedFixture : public ProgramFixture {
protected:
    void add(const std::string &name, const std::string &text) {
        write(name, text);
        constexpr std::string_view mark = "// expect: ";
        int number = 0;
        for (const std::string &line : linesOf(text)) {
            ++number;
            if (const size_t at = line.find(mark); at != std::string::npos)
                marks_.push_back(name + ":" + std::to_string(number) + " " + line.substr(at + mark.size()));
        }
    }

    void expectMarks(const Words &arguments = {}) const {
        EXPECT_THAT(findings(arguments), testing::UnorderedElementsAreArray(marks_)) << lint(arguments).out;
    }

private:
    Words marks_;
};

} // namespace cudalint::test
