#include "driver/platform/process.h"
#include "test/program.h"
#include "test/scratch_folder.h"

#include <gmock/gmock.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include <set>
#include <unistd.h>

namespace cudalint::test {
namespace {

TEST(Platform, GivesAProgramsOutputsAndStatus) {
    const ProgramResult result = runProgram({"/bin/sh", "-c", "cat; seq 30000; echo \"$0\" >&2; exit 3", "a $b"});
    EXPECT_EQ(std::ranges::count(result.out, '\n'), 30000);
    EXPECT_EQ(result.err, "a $b\n");
    EXPECT_EQ(describeExit(result.status), "exited with status 3");
}

TEST(Platform, SaysWhyAProgramCannotStart) {
    const ScratchFolder folder;
    EXPECT_THAT([&] { runProgram({folder.path("absent")}); },
                testing::ThrowsMessage<std::system_error>(testing::HasSubstr("No such file")));
}

TEST(Platform, EndsACopyThatThrows) {
    const Child child = startCopy(Lifetime::EndsWithUs, [](int) { throw std::runtime_error("as the test wants"); });
    EXPECT_EQ(describeExit(waitFor(child.process)), "exited with status 1");
    close(child.fromIt);
}

TEST(Platform, IsAloneInStartingProcessesAndReadingProc) {
    const llvm::Regex call(R"([^[:alnum:]_](v?fork|posix_spawnp?|exec[lv]p?e?|popen|system|Execute(And|No)Wait)\(|)"
                           R"(getMainExecutable|"/proc/)");
    std::set<std::string> folders;
    const std::filesystem::path driver = sourceFolder() / "driver";
    for (const auto &entry : std::filesystem::recursive_directory_iterator(driver))
        if (entry.is_regular_file() && call.match(contentsOf(entry)))
            folders.insert(entry.path().parent_path().lexically_relative(driver));
    EXPECT_THAT(folders, testing::ElementsAre("platform"));
}

} // namespace
} // namespace cudalint::test
