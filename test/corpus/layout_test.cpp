#include "test/corpus/corpus_case.h"
#include "test/program.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace cudalint::test {
namespace {

using Kind = CorpusCase::Kind;

TEST(CorpusLayout, EveryCheckHasEachKindOfCase) {
    for (const ListedCheck &check : listedChecks()) {
        std::set<Kind> kinds;
        for (const CorpusCase &each : allCases())
            if (each.check == check.name) kinds.insert(each.kind);
        EXPECT_EQ(kinds.size(), 3U) << "corpus/" << check.name << " needs faulty, fixed and look-alike cases";
    }
}

TEST(CorpusLayout, EveryFolderIsACheck) {
    for (const auto &entry : std::filesystem::directory_iterator(corpusFolder())) {
        if (!entry.is_directory()) continue;
        const std::string name = entry.path().filename();
        EXPECT_EQ(std::ranges::count(listedChecks(), name, &ListedCheck::name), 1) << name << " is no check";
    }
}

TEST(CorpusLayout, FaultyAndFixedFilesComeInPairs) {
    std::set<std::string> twins;
    for (const CorpusCase &each : allCases())
        if (each.kind == Kind::Faulty) twins.insert(each.fixedTwin());
    for (const CorpusCase &each : allCases())
        if (each.kind == Kind::Fixed) EXPECT_EQ(twins.erase(each.path), 1U) << each.path << " has no faulty twin";
    EXPECT_EQ(twins, std::set<std::string>()) << "these are missing";
}

TEST(CorpusLayout, AFolderHasOneMainFileWithTheMarksForAllOfIt) {
    for (const CorpusCase &each : allCases()) {
        if (!each.isFolder) continue;
        const CaseFiles files = filesAt(corpusFolder() / each.path);
        EXPECT_EQ(files.count("main.cu") + files.count("main.cpp"), 1U) << each.path;
        for (const auto &[file, text] : files) {
            if (file == "main.cu" || file == "main.cpp") continue;
            for (const char *mark : {"// shows:", "// nvcc:", "// needs:"})
                EXPECT_EQ(text.find(mark), std::string::npos) << each.path << "/" << file << " has " << mark;
        }
    }
}

TEST(CorpusLayout, OnlyFaultyFilesAreMarkedAndEachForItsOwnCheck) {
    for (const CorpusCase &each : allCases()) {
        const auto isOwn = [&](const std::string &mark) { return mark.ends_with(" " + each.check); };
        if (each.kind == Kind::Faulty)
            EXPECT_TRUE(std::ranges::any_of(each.marks, isOwn)) << each.path << " does not expect " << each.check;
        else
            EXPECT_TRUE(each.marks.empty()) << each.path << " expects a finding";
    }
}

} // namespace
} // namespace cudalint::test
