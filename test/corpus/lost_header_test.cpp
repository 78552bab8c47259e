#include "test/corpus/corpus_copy.h"
#include "test/lines.h"
#include "test/seeded_random.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace cudalint::test {
namespace {

using Lines = std::vector<std::string>;

/// The runs of lines between blank ones, outside all braces and conditionals, that hold more than includes.
std::vector<std::pair<size_t, size_t>> declarationsIn(const Lines &lines) {
    std::vector<std::pair<size_t, size_t>> blocks;
    std::ptrdiff_t depth = 0;
    size_t first = 0;
    bool declares = false;
    for (size_t index = 0; index < lines.size(); ++index) {
        const std::string &line = lines[index];
        depth += std::ranges::count(line, '{') - std::ranges::count(line, '}');
        depth += line.starts_with("#if") - line.starts_with("#endif");
        if (line.empty() && depth == 0) {
            if (declares) blocks.emplace_back(first, index);
            first = index + 1;
            declares = false;
        }
        declares |= !line.empty() && !line.starts_with("//") && !line.starts_with("#include");
    }
    return blocks;
}

/// As though some of its declarations had been moved to a header, and that had been deleted.
std::string withoutHeader(const std::string &text, SeededRandom &random) {
    Lines lines = linesOf(text);
    const auto blocks = declarationsIn(lines);
    if (blocks.empty() || text.find("\n/*") != std::string::npos) return text;
    const size_t first = random.below(blocks.size());
    const size_t last = first + random.below(blocks.size() - first);
    for (size_t index = blocks[first].first; index < blocks[last].second; ++index)
        if (!lines[index].starts_with("#include")) lines[index].clear();
    lines[blocks[last].second] = "#include \"deleted.h\"";
    std::string result;
    for (const std::string &line : lines) result += line + "\n";
    return result;
}

TEST(CorpusWithALostHeader, DrawsNoOtherFinding) {
    CorpusCases correct = casesToLint();
    std::erase_if(correct, [](const CorpusCase &each) {
        return each.kind == CorpusCase::Kind::Faulty || each.isFolder || !each.path.ends_with(".cu");
    });
    for (const unsigned seed : {1U, 2U}) {
        // The text seeds it too, so that the order of the files plays no part.
        const CorpusCopy copy([&](const std::string &text) {
            SeededRandom random(seed * 1000003 + text.size());
            return text.find("#pragma once") == std::string::npos ? withoutHeader(text, random) : text;
        });
        for (const ReportedFinding &finding : copy.lint(correct).report.findings)
            EXPECT_TRUE(finding.check == "missing-header" || finding.check == "not-analysed")
                << "seed " << seed << ": " << finding.text() << '\n'
                << copy.readFiles(finding.file).begin()->second;
    }
}

} // namespace
} // namespace cudalint::test
