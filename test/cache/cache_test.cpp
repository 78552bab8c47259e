#include "test/linked_project.h"
#include "test/program_fixture.h"
#include "test/snippets.h"

#include <fstream>
#include <future>
#include <thread>

namespace cudalint::test {
namespace {

const Words sources = {"a.cu", "b.cu", "c.cu", "d.cu"};
const Words faults = {"a.cu:2 unmarked-kernel", "common.cuh:2 redundant-include", "common.cuh:3 comma-dim3",
                      "common.cuh:4 macro-regroups-expression"};

/// Files that share a faulty header which is worth precompiling, and a cache that starts empty.
class Cache : public ProgramFixture {
protected:
    void SetUp() override {
        ProgramFixture::SetUp();
        write("common.cuh",
              "#include <vector>\n" + snippet::redundantInclude + snippet::commaShape + "#define SIZE 1 + 2\n");
        for (const std::string &source : sources) write(source, "#include \"common.cuh\"\nint twice = SIZE * 2;\n");
        write("a.cu", "#include \"common.cuh\"\n" + snippet::misspelledKernel);
    }

    static Outcome lintCached(const Words &more = {}) {
        return lint(Words{"--cache-dir", path("../cache"), "--format", "json", "--timings"} + more);
    }

    static void expectFaults(const Outcome &outcome) {
        EXPECT_EQ(outcome.status, 1) << outcome;
        EXPECT_EQ(placesOf(reportOf(outcome)), faults);
    }

    /// The files whose result did not come from the cache.
    static Words parsedIn(const Outcome &outcome) {
        Words parsed = sources;
        std::erase_if(parsed, [&](const std::string &source) {
            return outcome.err.find(source + ": from the cache") != std::string::npos;
        });
        return parsed;
    }

    static std::vector<fs::path> entries() { return {fs::directory_iterator(path("../cache")), {}}; }

    static uintmax_t bytesCached() {
        uintmax_t bytes = 0;
        for (const fs::path &entry : entries()) bytes += fs::file_size(entry);
        return bytes;
    }

    static void flipMiddleByte(const fs::path &file) {
        std::string bytes = contentsOf(file);
        bytes[bytes.size() / 2] ^= 1;
        std::ofstream(file, std::ios::binary) << bytes;
    }

    static void editSource(const std::string &name) { write(name, read(name) + "// edited\n"); }
};

TEST_F(Cache, ReportsFaultsInsideAPrecompiledPrefix) {
    const Outcome cold = lintCached();
    ASSERT_THAT(cold.err, HasSubstr("1 header precompiled"));
    expectFaults(cold);

    editSource("b.cu");
    const Outcome reused = lintCached({"b.cu"});
    ASSERT_THAT(reused.err, HasSubstr("1 header precompiled"));
    EXPECT_EQ(placesOf(reportOf(reused)), Words(faults.begin() + 1, faults.end()));
}

TEST_F(Cache, SeesAnEditThatKeepsTheSizeAndTheTimeOfAFileAtRest) {
    write("b.cu", "#include \"real.h\"\n" + replaced(snippet::wrongFormat, "float", "REAL"));
    write("real.h", "#define REAL int  \n");
    const fs::file_time_type written = fs::last_write_time(path("real.h"));
    EXPECT_EQ(lintCached({"b.cu"}).status, 0);
    // Only a file that has been left alone for some seconds is known by its status.
    std::this_thread::sleep_for(std::chrono::seconds(4));
    EXPECT_THAT(lintCached({"b.cu"}).err, HasSubstr("b.cu: from the cache"));
    std::fstream(path("real.h")) << "#define REAL float\n";
    fs::last_write_time(path("real.h"), written);
    std::this_thread::sleep_for(std::chrono::seconds(4));
    EXPECT_THAT(placesOf(reportOf(lintCached({"b.cu"}))), ElementsAre("b.cu:2 device-printf-format"));
}

TEST_F(Cache, GoesByContentsAndNotByFileTimes) {
    const Outcome cold = lintCached();
    EXPECT_EQ(parsedIn(cold), sources);
    for (const std::string &name : sources + Words{"common.cuh"}) {
        fs::copy_file(path(name), path("fresh"));
        fs::rename(path("fresh"), path(name));
        fs::last_write_time(path(name), fs::file_time_type::clock::now() + std::chrono::hours(1));
    }
    const Outcome warm = lintCached();
    EXPECT_THAT(parsedIn(warm), IsEmpty());
    EXPECT_EQ(warm.out, cold.out);

    editSource("b.cu");
    const Outcome edited = lintCached();
    EXPECT_THAT(parsedIn(edited), ElementsAre("b.cu"));
    EXPECT_EQ(edited.out, cold.out);

    std::string header = read("common.cuh");
    const auto time = fs::last_write_time(path("common.cuh"));
    write("common.cuh", header.replace(header.find("(4, 2)"), 6, "{4, 2}"));
    fs::last_write_time(path("common.cuh"), time);
    EXPECT_THAT(lintCached().out, Not(HasSubstr("comma-dim3"))) << "the size and the time are as before";
}

TEST_F(Cache, MendsItselfAfterDamage) {
    const std::map<std::string, std::function<void(const fs::path &)>> damages = {
        {"a flipped bit", flipMiddleByte},
        {"truncated", [](const fs::path &file) { fs::resize_file(file, fs::file_size(file) / 2); }},
        {"emptied", [](const fs::path &file) { fs::resize_file(file, 0); }}};
    const std::string cold = lintCached().out;
    for (const auto &[name, damage] : damages) {
        for (const fs::path &entry : entries()) damage(entry);
        EXPECT_EQ(lintCached().out, cold) << name;
        EXPECT_THAT(parsedIn(lintCached()), IsEmpty()) << name;
    }
}

TEST_F(Cache, SurvivesDamageToAPrecompiledHeaderAlone) {
    lintCached();
    flipMiddleByte(std::ranges::max(entries(), {}, [](const fs::path &entry) { return fs::file_size(entry); }));
    editSource("b.cu");
    expectFaults(lintCached());
}

TEST_F(Cache, ThatCannotBeWrittenChangesNoResult) {
    write("../cache", "a file is in the way, which stops root too");
    expectFaults(lintCached());
}

TEST_F(Cache, ThatIsFullChangesNoResult) {
    // With the signal ignored, a write past the limit fails as it does on a full disk.
    const Words withLittleRoom = {"env", "--ignore-signal=XFSZ", "prlimit", "--fsize=100000"};
    expectFaults(
        runProcess(withLittleRoom + lintCommand() + Words{"--cache-dir", "../cache", "--format", "json"}, path("")));
    expectFaults(lintCached());
}

TEST_F(Cache, IsLeftAloneWithNoCache) {
    expectFaults(lintCached({"--no-cache"}));
    EXPECT_FALSE(fs::exists(path("../cache")));
}

TEST_F(Cache, StaysUnderItsCap) {
    constexpr uintmax_t megabyte = 1 << 20;
    lintCached();
    ASSERT_GT(bytesCached(), megabyte);
    editSource("b.cu");
    expectFaults(lintCached({"--cache-size", "1"}));
    EXPECT_LE(bytesCached(), megabyte);
    expectFaults(lintCached());
}

TEST_F(Cache, ServesConcurrentRunsWhileOneEvicts) {
    std::vector<std::future<Outcome>> runs;
    for (const char *megabytes : {"1000", "1", "1000"})
        runs.push_back(std::async(std::launch::async, [=] { return lintCached({"--cache-size", megabytes}); }));
    for (std::future<Outcome> &concurrent : runs) expectFaults(concurrent.get());
    expectFaults(lintCached());
}

/// Checkouts beside the project, with a fix in a precompiled header and a finding across files.
class CacheOfCheckouts : public Cache {
protected:
    void SetUp() override {
        Cache::SetUp();
        write("k.h", linked::header);
        write("k.cu", linked::kernels);
        write("main.cpp", linked::caller("64"));
        fs::copy(path(""), path("../first"));
    }

    static Outcome lintIn(const std::string &checkout, const std::string &cache, const Words &more = {}) {
        return runProcess(lintCommand() + Words{"--cache-dir", path("../" + cache), "--timings"} + more,
                          path("../" + checkout));
    }
};

TEST_F(CacheOfCheckouts, HitsAfterTheCheckoutAndTheCacheHaveMoved) {
    const Outcome before = lintIn("first", "cache", {"--format", "json"});
    ASSERT_THAT(placesOf(reportOf(before)), testing::Contains("k.cu:2 out-of-bounds"));
    const Outcome patch = lintIn("first", "cache", {"--diff"});
    ASSERT_THAT(patch.out, HasSubstr("common.cuh"));
    fs::rename(path("../first"), path("../a longer name"));
    fs::rename(path("../cache"), path("../moved cache"));

    const Outcome after = lintIn("a longer name", "moved cache", {"--format", "json"});
    EXPECT_THAT(parsedIn(after), IsEmpty());
    EXPECT_THAT(after.err, HasSubstr("k.cu: from the cache"));
    EXPECT_EQ(after.out, before.out);
    EXPECT_EQ(lintIn("a longer name", "moved cache", {"--diff"}).out, patch.out);
}

TEST_F(CacheOfCheckouts, FixesTheCheckoutThatItRunsIn) {
    lintIn("first", "cache");
    EXPECT_THAT(parsedIn(lintIn("project", "cache", {"--fix"})), IsEmpty());
    EXPECT_THAT(read("a.cu"), HasSubstr(snippet::mendedKernel));
    EXPECT_THAT(read("../first/a.cu"), HasSubstr(snippet::misspelledKernel));
}

TEST_F(CacheOfCheckouts, GivesEachItsOwnResults) {
    write("main.cpp", linked::caller("8"));
    write("common.cuh", "#include <vector>\n#define SIZE (1 + 2)\n");
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(placesOf(reportOf(lintIn("first", "cache", {"--format", "json"}))),
                  faults + Words{"k.cu:2 out-of-bounds"});
        EXPECT_THAT(placesOf(reportOf(lintIn("project", "cache", {"--format", "json"}))), ElementsAre(faults[0]));
    }
}

} // namespace
} // namespace cudalint::test
