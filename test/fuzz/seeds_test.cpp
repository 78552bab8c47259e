#include "test/fuzz/fuzz_target.h"
#include "test/program.h"

#include <gtest/gtest.h>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

fs::path seedsFolder() { return sourceFolder() / "test/fuzz/seeds"; }

TEST(FuzzSeeds, EachFolderHasItsTarget) {
    for (const fs::path &folder : fs::directory_iterator(seedsFolder()))
        EXPECT_TRUE(fuzzTargets().contains(folder.filename())) << folder;
}

/// A seed that is refused at once would lead the fuzzer nowhere.
TEST(FuzzSeeds, AreTakenUnlessTheyAreNamedAsRefused) {
    for (const auto &[name, target] : fuzzTargets())
        for (const fs::path &seed : fs::directory_iterator(seedsFolder() / name)) {
            SCOPED_TRACE(seed.string());
            EXPECT_NO_THROW(EXPECT_NE(feed(target, contentsOf(seed)), seed.filename().string().starts_with("refused")));
        }
}

} // namespace
} // namespace cudalint::test
