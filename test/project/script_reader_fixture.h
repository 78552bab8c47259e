#pragma once

#include "driver/project/scripts/script_reading.h"
#include "test/project/project_fixture.h"

namespace cudalint::test {

/// Shows a reading as text, with paths relative to the project. That lies where a shell would need quotes.
class ScriptReaderFixture : public ProjectFixture {
protected:
    using Reader = ScriptReading (*)(const std::string &, FolderTree &);

    std::string put(const std::string &name, const std::string &text = "") const { return write(folder_ + name, text); }

    /// A line for each target: `SOURCES: ARGUMENTS`.
    std::string targetsOf(Reader reader, const std::string &name, const std::string &script) {
        FolderTree tree;
        reading = reader(put(name, script), tree);
        std::string text;
        for (const ScriptedTarget &target : reading.targets) {
            if (!text.empty()) text += '\n';
            for (const std::string &source : target.sources)
                text += (&source == target.sources.data() ? "" : " ") + source;
            text += ':';
            for (const std::string &argument : target.arguments) text += " " + argument;
        }
        return relative(text);
    }

    std::string relative(std::string text) const {
        const std::string root = path() + "/" + folder_;
        for (size_t at = 0; (at = text.find(root.substr(0, root.size() - 1))) != std::string::npos;)
            text.compare(at, root.size(), root) == 0 ? text.erase(at, root.size())
                                                     : text.replace(at, root.size() - 1, ".");
        return text;
    }

    std::string choices() const {
        std::string text;
        for (const ScriptChoice &choice : reading.choices)
            text += (text.empty() ? "" : " ") + choice.option + "=" + choice.value;
        return text;
    }

    std::vector<int> linesOfProblems() const {
        std::vector<int> lines;
        lines.reserve(reading.problems.size());
        for (const ScriptProblem &problem : reading.problems) lines.push_back(problem.line);
        std::ranges::sort(lines);
        return lines;
    }

    static std::string repeated(const std::string &text, int count) {
        std::string result;
        for (; count > 0; --count) result += text;
        return result;
    }

    static std::string kernelUnder(const std::string &directive) {
        return "#include <cstdio>\n" + directive + "\n__global__ void kernel() {}\n#endif\n";
    }

    ScriptReading reading;

private:
    std::string folder_ = "my caf\u00e9 (2) [x]/";
};

} // namespace cudalint::test
