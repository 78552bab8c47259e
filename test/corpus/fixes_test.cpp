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

/// Names each file that differs, or that one side lacks.
std::string differenceOf(const CaseFiles &twin, const CaseFiles &written) {
    const ScratchFolder sides;
    for (const auto &[side, files] : {std::pair{"twin", twin}, {"written", written}})
        for (const auto &[file, text] : files) sides.write(side + (file.empty() ? "" : "/" + file), text);
    return runProcess({"diff", "-a", "-r", "-U1", "twin", "written"}, sides.path()).out;
}

void expectFixedTwins(const CorpusCopy::Rewrite &rewrite, const std::string &folderName) {
    const CorpusCases cases = casesWithAFix();
    if (cases.empty()) GTEST_SKIP() << "none of the chosen cases has a fix";
    const CorpusCopy copy(rewrite, folderName);
    const CorpusResult remaining = copy.lint(cases, {"--fix", "--unsafe-fixes"});
    std::map<std::string, CaseFiles> written;
    for (const CorpusCase &each : cases) {
        CaseFiles twin = filesAt(corpusFolder() / each.fixedTwin());
        for (auto &[file, text] : twin) text = rewrite(text);
        written[each.path] = copy.readFiles(each.path);
        // EXPECT_EQ would print both programs in full before their difference.
        if (twin == written[each.path]) continue;
        ADD_FAILURE() << "fixing corpus/" << each.path << " does not give its twin\n"
                      << differenceOf(twin, written[each.path]) << "and leaves\n"
                      << remaining.describe(each.path);
    }

    copy.lint(cases, {"--fix", "--unsafe-fixes"});
    for (const CorpusCase &each : cases)
        EXPECT_EQ(written[each.path], copy.readFiles(each.path)) << "a second run changes corpus/" << each.path;
}

TEST(CorpusFixes, GiveTheFixedTwinInOneRun) { expectFixedTwins(withoutMarks, "corpus"); }

TEST(CorpusFixes, KeepAForeignEncoding) {
    expectFixedTwins([](const std::string &text) { return inForeignEncoding(withoutMarks(text)); }, foreignFolderName);
}

} // namespace
} // namespace cudalint::test
