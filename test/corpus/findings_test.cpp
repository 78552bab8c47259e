#include "test/corpus/corpus_copy.h"
#include "test/corpus/foreign_encoding.h"
#include "test/lines.h"
#include "test/program.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

namespace cudalint::test {
namespace {

using Kind = CorpusCase::Kind;

/// Without the messages, which may name a toolkit's version or spell a type its way.
std::string placesIn(const CorpusResult &result, const std::string &path) {
    std::ostringstream places;
    for (const auto &[file, status] : result.statusesIn(path)) places << file << ": " << status << '\n';
    for (ReportedFinding finding : result.findingsIn(path)) {
        finding.message = finding.hasFix ? "with a fix" : "without a fix";
        places << finding.text() << '\n';
    }
    return places.str();
}

void expectPlainFindings(const CorpusResult &result) {
    for (const CorpusCase &each : casesToLint())
        EXPECT_EQ(placesIn(plainResult(), each.path), placesIn(result, each.path))
            << "corpus/" << each.path << " now has\n"
            << result.describe(each.path);
}

TEST(CorpusFindings, AreOnTheMarkedLinesAndNowhereElse) {
    for (const CorpusCase &each : casesToLint())
        if (each.kind == Kind::Faulty)
            EXPECT_EQ(each.marks, plainResult().marksOf(each.path)) << "corpus/" << each.path << " has\n"
                                                                    << plainResult().describe(each.path);
}

TEST(CorpusFindings, CorrectFilesAreCleanAndComplete) {
    for (const CorpusCase &each : casesToLint()) {
        if (each.kind == Kind::Faulty) continue;
        const std::vector<ReportedFinding> findings = plainResult().findingsIn(each.path);
        EXPECT_TRUE(std::ranges::all_of(findings, isOfLimit)) << plainResult().describe(each.path);
        if (!findings.empty()) continue;
        for (const auto &[file, status] : plainResult().statusesIn(each.path))
            EXPECT_EQ(status, "complete") << "corpus/" << file;
    }
}

TEST(CorpusFindings, NoneIsInAHeaderThatCasesShare) {
    for (const ReportedFinding &finding : plainResult().report.findings) {
        const auto holdsIt = [&](const CorpusCase &each) { return isPartOf(finding.file, each.path); };
        EXPECT_EQ(std::ranges::count_if(casesToLint(), holdsIt), 1) << finding.text();
    }
}

TEST(CorpusFindings, AreTheSameWithAToolkit) {
    if (foundToolkit().folder.empty()) GTEST_SKIP() << "there is no CUDA toolkit";
    expectPlainFindings(plainCopy().lint(casesToLint(), {}, CorpusCopy::Toolkit::Always));
}

TEST(CorpusFindings, AreTheSameInAForeignEncodingAndPath) {
    expectPlainFindings(CorpusCopy(inForeignEncoding, foreignFolderName).lint(casesToLint()));
}

TEST(CorpusFindings, AreTheSameBytesFromAWarmCache) {
    const std::string cold = plainResult().json;
    EXPECT_EQ(cold, plainCopy().lint(casesToLint()).json);
}

TEST(CorpusFindings, AreTheSameBytesWithNoCacheAndMoreWorkers) {
    EXPECT_EQ(plainResult().json, plainCopy().lint(casesToLint(), {"--no-cache", "-j", "3"}).json);
}

/// Even a run with no cache has prefixes, unless it has no temporary folder. Parsing all headers anew for each file is
/// slow, so this takes the first case with each header and each flag.
TEST(CorpusFindings, AreTheSameWithNothingPrecompiled) {
    CorpusCases sample = casesToLint();
    std::set<std::string> seen;
    std::erase_if(sample, [&](const CorpusCase &each) {
        const size_t seenBefore = seen.size();
        seen.insert(each.flags.begin(), each.flags.end());
        for (const std::string &line : linesOf(each.text))
            if (line.starts_with("#include")) seen.insert(line.substr(0, line.find(" //")));
        return seen.size() == seenBefore;
    });
    const CorpusResult result =
        plainCopy().lint(sample, {"--no-cache"}, CorpusCopy::Toolkit::WhereNeeded, {"TMPDIR=absent"});
    for (const CorpusCase &each : sample) {
        EXPECT_EQ(plainResult().describe(each.path), result.describe(each.path));
        EXPECT_EQ(placesIn(plainResult(), each.path), placesIn(result, each.path));
    }
}

} // namespace
} // namespace cudalint::test
