#include "system/files.h"
#include "system/parallel.h"
#include "system/process.h"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/file.h>
#include <unistd.h>

namespace gpu_verify {
namespace {

constexpr std::chrono::minutes ample{10};

TEST(Process, KeepsOnlyTheTailOfALongOutput) {
    const ProcessResult result = runProcess({"/bin/sh", "-c", "head -c 1000000 /dev/zero | tr '\\0' a"}, ".", ample);
    EXPECT_EQ(result.tail, std::string(tailLimit, 'a'));
    EXPECT_EQ(result.printedBytes, 1000000U);
    // The digest that FIPS 180 gives for this message.
    EXPECT_EQ(result.printedDigest, "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}

TEST(Process, StopsAProgramThatPrintsForEver) {
    EXPECT_EQ(runProcess({"/bin/sh", "-c", "yes"}, ".", std::chrono::seconds(1)).ending, Ending::TimedOut);
}

TEST(Process, LeavesNoDescendantAlive) {
    const ScratchFolder scratch;
    const std::filesystem::path lock = scratch.path() / "lock";
    // The descendant inherits the lock, which is therefore free only once that is dead.
    const int inherited = open(lock.c_str(), O_CREAT | O_RDWR, 0600);
    ASSERT_EQ(flock(inherited, LOCK_EX), 0);
    const ProcessResult result =
        runProcess({"/bin/sh", "-c", "(sleep 30; touch survived) & wait"}, scratch.path(), std::chrono::seconds(1));
    close(inherited);
    const int own = open(lock.c_str(), O_RDWR);
    ASSERT_EQ(flock(own, LOCK_EX), 0);
    close(own);
    EXPECT_EQ(result.ending, Ending::TimedOut);
    EXPECT_FALSE(std::filesystem::exists(scratch.path() / "survived"));
}

TEST(Process, SaysWhenAProgramCannotStart) {
    const ScratchFolder scratch;
    EXPECT_THROW(runProcess({(scratch.path() / "absent").string()}, ".", ample), std::system_error);
}

TEST(Parallel, PassesOnAnException) {
    EXPECT_THROW(forEachInParallel(9, 3, [](std::size_t) { throw Interrupted(); }), Interrupted);
}

} // namespace
} // namespace gpu_verify
