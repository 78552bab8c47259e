#include "test/corpus/corpus_copy.h"
#include "test/corpus/foreign_encoding.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace cudalint::test {
namespace {

CorpusCases casesWithAFix() {
    CorpusCases cases = casesToLint();
    std::erase_if(cases, [](const CorpusCase &each) {
        return each.kind != CorpusCase::Kind::Faulty ||
               std::ranges::none_of(plainResult().findingsIn(each.path), &ReportedFinding::hasFix);
    });
    return cases;
}

void expectFixedTwins(const CorpusCopy::Rewrite &rewrite, const std::string &folderName) {
    const CorpusCases cases = casesWithAFix();
    if (cases.empty()) GTEST_SKIP() << "none of the chosen cases has a fix";
    const CorpusCopy copy(rewrite, folderName);
    const CorpusResult remaining = copy.lint(cases, {"--fix", "--unsafe-fixes"});
    std::map<std::string, std::string> written;
    for (const CorpusCase &each : cases) {
        const std::string twin = rewrite(contentsOf(corpusFolder() / each.fixedTwin()));
        written[each.path] = copy.read(each);
        // EXPECT_EQ would print both programs in full before their difference.
        if (twin == written[each.path]) continue;
        const ScratchFolder sides;
        sides.write("twin", twin);
        sides.write("written", written[each.path]);
        ADD_FAILURE() << "fixing corpus/" << each.path << " does not give its twin\n"
                      << runProcess({"diff", "-a", "-U1", "twin", "written"}, sides.path()).out << "and leaves\n"
                      << remaining.describe(each.path);
    }

    copy.lint(cases, {"--fix", "--unsafe-fixes"});
    for (const CorpusCase &each : cases)
        EXPECT_EQ(written[each.path], copy.read(each)) << "a second run changes corpus/" << each.path;
}

TEST(CorpusFixes, GiveTheFixedTwinInOneRun) { expectFixedTwins(withoutMarks, "corpus"); }

TEST(CorpusFixes, KeepAForeignEncoding) {
    expectFixedTwins([](const std::string &text) { return inForeignEncoding(withoutMarks(text)); }, foreignFolderName);
}

} // namespace
} // namespace cudalint::test
