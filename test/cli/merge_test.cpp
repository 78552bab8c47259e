#include "test/linked_project.h"
#include "test/program_fixture.h"
#include "test/snippets.h"

#include <nlohmann/json.hpp>

#include <future>

namespace cudalint::test {
namespace {

MATCHER_P(isRefusedWith, text, "") {
    return arg.status == 2 && arg.out.empty() && arg.err.find(text) != std::string::npos;
}

class Units : public ProgramFixture {
protected:
    void SetUp() override {
        ProgramFixture::SetUp();
        write("k.h", linked::header);
        write("k.cu", linked::kernels);
        write("main.cpp", linked::caller("64"));
        fs::create_directories(path("../units/deeper"));
    }

    static Outcome lower(const Words &arguments) {
        return run(Words{"lower", "--no-toolkit"} + sharedCache() + arguments);
    }
    static Outcome lintWith(const std::string &units, const Words &more = {}) {
        return lint(Words{"--no-cache", "--timings", "--units", units} + more);
    }

    static inline const std::string unit = "../units/deeper/k.unit";
    static inline const std::string hit = "k.cu: from the cache";
};

TEST_F(Units, SpareTheParseAndChangeNoFinding) {
    const Outcome lowered = lower({"k.cu", "-o", unit, "--depfile", "../k.d"});
    EXPECT_EQ(lowered.status, 0);
    EXPECT_EQ(lowered.out + lowered.err, "");
    EXPECT_THAT(read("../k.d"), HasSubstr("/project/k.h"));
    ASSERT_EQ(lower({"main.cpp", "-o", "../units/main.unit"}).status, 0);
    write("../units/notes.txt", "not a unit");
    const Outcome whole = lint();
    ASSERT_THAT(whole.out, HasSubstr("[out-of-bounds]"));
    for (const std::string &units : Words{unit, "../units"}) {
        const Outcome served = lintWith(units);
        EXPECT_THAT(served.err, HasSubstr(hit));
        EXPECT_EQ(served.out, whole.out);
    }
}

TEST_F(Units, HaveTheSameBytesInAnotherCheckout) {
    fs::copy(path(""), path("../elsewhere"));
    const Words command = {programPath(), "lower", "--no-toolkit", "--no-cache", "k.cu", "-o", "k.unit"};
    ASSERT_EQ(runProcess(command, path("")).status, 0);
    ASSERT_EQ(runProcess(command, path("../elsewhere")).status, 0);
    EXPECT_TRUE(read("k.unit") == read("../elsewhere/k.unit"));
    EXPECT_THAT(lintWith("../elsewhere/k.unit").err, HasSubstr(hit));
}

TEST_F(Units, ThatAreStaleArePassedOver) {
    ASSERT_EQ(lower({"k.cu", "-o", unit}).status, 0);
    for (const Words &other : {Words{"-DOTHER"}, Words{"--profile", "strict"}})
        EXPECT_THAT(lintWith(unit, other).err, Not(HasSubstr(hit)));
    write("k.h", linked::header + "#ifdef __CUDACC__\n" + snippet::commaShape + "#endif\n");
    const Outcome edited = lintWith(unit);
    EXPECT_THAT(edited.err, Not(HasSubstr(hit)));
    EXPECT_THAT(edited.out, HasSubstr("[comma-dim3]"));
}

TEST_F(Units, ThatAreDamagedAreNamed) {
    ASSERT_EQ(lower({"k.cu", "-o", unit}).status, 0);
    const std::string bytes = read(unit);
    const auto flipped = [&](size_t at) { return bytes.substr(0, at) + char(bytes[at] ^ 1) + bytes.substr(at + 1); };
    for (const auto &[damaged, cause] :
         std::map<std::string, std::string>{{bytes.substr(0, bytes.size() / 2), "it is damaged"},
                                            {flipped(bytes.size() / 2), "it is damaged"},
                                            {flipped(bytes.find('\n') + 1), "written by another build"},
                                            {"", "not written by 'cudalint lower'"}}) {
        write(unit, damaged);
        EXPECT_THAT(lintWith("../units"), isRefusedWith("k.unit: " + cause));
    }
    EXPECT_THAT(lintWith("absent.unit"), isRefusedWith("absent.unit"));
}

TEST_F(Units, AreNotWrittenByAWrongCall) {
    EXPECT_THAT(lower({"k.cu"}), isRefusedWith("lower needs -o"));
    EXPECT_THAT(lower({"k.cu", "-o", "k.txt"}), isRefusedWith("ends in .unit"));
    EXPECT_THAT(lower({"absent.cu", "-o", unit}), isRefusedWith("absent.cu"));
    for (const char *option : {"--fix", "--format=json", "--single-file", "--sarif=k.sarif"})
        EXPECT_THAT(lower({"k.cu", "-o", unit, option}), isRefusedWith("lower reports nothing"));
    EXPECT_FALSE(fs::exists(path(unit)));
}

/// A project in which the shards' findings, put end to end, are not those of one run.
class Merge : public ProgramFixture {
protected:
    void SetUp() override {
        ProgramFixture::SetUp();
        write("k.h", linked::header);
        write("k.cu", linked::kernels);
        write("main.cpp", linked::caller("64"));
        write("common.cuh", snippet::commaShape + "template <int N> __global__ void clear(int *p) { p[N] = 0; }\n");
        write("launches.cu", "#include \"common.cuh\"\n"
                             "void start() { int *p; cudaMalloc(&p, 16); clear<4><<<1, 1>>>(p); cudaFree(p); }\n");
        write("includes.cu", "#include \"common.cuh\"\n" + snippet::misspelledKernel);
        write("gap.cu", "#include \"absent.h\"\n__global__ void lost(Absent *p) { p->run(); }\n");
        write("hidden.cu", "// NOLINTNEXTLINE(comma-dim3)\n" + snippet::commaShape + snippet::wrongFormat);
        ASSERT_EQ(lint({"hidden.cu", "--write-baseline", "known.json"}).status, 0);
    }

    static Words shardCommand(int number, int count) {
        return {"--baseline", "known.json", "--shard", std::to_string(number) + "/" + std::to_string(count),
                "--format",   "json",       "-o",      reportName(number, count)};
    }
    static std::string reportName(int number, int count) {
        return "../" + std::to_string(number) + "-of-" + std::to_string(count) + ".json";
    }
    /// Runs them side by side, and returns their reports.
    static Words shards(int count, const Words &more = {}) {
        std::vector<std::future<Outcome>> runs;
        Words reports;
        for (int number = 1; number <= count; ++number) {
            runs.push_back(std::async(std::launch::async, [=] { return lint(shardCommand(number, count) + more); }));
            reports.push_back(reportName(number, count));
        }
        for (std::future<Outcome> &shard : runs) EXPECT_LE(shard.get().status, 1);
        return reports;
    }
    static Outcome merge(const Words &arguments) { return run(Words{"merge", "--no-cache"} + arguments); }
    static Outcome whole(const Words &more = {}) { return lint(Words{"--baseline", "known.json"} + more); }

    /// The summary too, so merge cannot have said that it linted files again.
    static void expectSame(const Outcome &merged, const Outcome &single) {
        EXPECT_EQ(merged.status, single.status);
        EXPECT_EQ(merged.out, single.out);
        EXPECT_EQ(merged.err, single.err);
    }
};

TEST_F(Merge, EqualsOneRunInEveryFormat) {
    const Outcome json = whole({"--format", "json"});
    ASSERT_THAT(placesOf(reportOf(json)),
                ElementsAre("common.cuh:1 comma-dim3", "common.cuh:2 out-of-bounds", "gap.cu:1 missing-header",
                            "includes.cu:2 unmarked-kernel", "k.cu:2 out-of-bounds"));
    ASSERT_EQ(reportOf(json).statusByFile.at("gap.cu"), "partial");
    ASSERT_THAT(json.err, HasSubstr("NOLINT hides 1 finding; the baseline hides 1 finding"));
    std::map<std::string, Outcome> single;
    for (const char *format : {"text", "json", "sarif", "github", "gitlab", "msvc", "html"})
        single[format] = whole({"--format", format});
    for (const int count : {1, 2, 3, 7}) {
        const Words reports = shards(count);
        for (const auto &[format, outcome] : single) {
            SCOPED_TRACE(format + " from " + std::to_string(count));
            expectSame(merge(reports + Words{"--format", format}), outcome);
        }
    }
}

TEST_F(Merge, TakesShardsThatFillOneCacheOrHaveNone) {
    const Words cache = {"--cache-dir", path("../cache")};
    expectSame(merge(shards(3, cache)), whole());
    const Outcome warm = whole(cache + Words{"--timings"});
    for (const char *file : {"k.cu", "launches.cu", "includes.cu", "gap.cu", "hidden.cu"})
        EXPECT_THAT(warm.err, HasSubstr(file + std::string(": from the cache")));
    const Words reports = shards(2, {"--no-cache"});
    expectSame(merge({reports[1], reports[0]}), whole());
}

TEST_F(Merge, RepeatsTheShardsPathsAndOptions) {
    for (const Words &options : {Words{"--single-file"}, Words{"--profile", "strict", "--ignore", "comma-dim3"},
                                 Words{"k.cu", path("common.cuh"), "--fail-on", "never", "--", "-DLEVEL=a b"}})
        expectSame(merge(shards(2, options)), whole(options));
}

TEST_F(Merge, HasOutputsAndAGateOfItsOwn) {
    const Words reports = shards(2);
    const Outcome merged = merge(reports + Words{"-o", "../all.txt", "--sarif", "../all.sarif", "--fail-on", "never"});
    EXPECT_EQ(merged.status, 0);
    EXPECT_EQ(read("../all.txt"), whole().out);
    EXPECT_EQ(read("../all.sarif"), whole({"--format", "sarif"}).out);
    expectSame(merge(reports + Words{"--no-baseline"}), lint());
}

TEST_F(Merge, WorksAfterTheCheckoutHasMoved) {
    const Words reports = shards(2, {"-I", path("")});
    const Outcome single = whole({"-I", path("")});
    fs::rename(path(""), path("../moved elsewhere"));
    expectSame(runProcess(Words{programPath(), "merge", "--no-cache"} + reports, path("../moved elsewhere")), single);
}

TEST_F(Merge, WorksWhenTheFolderAboveTheCheckoutHasGone) {
    fs::create_directories(path("../job-1"));
    fs::copy(path(""), path("../job-1/checkout"));
    ASSERT_EQ(runProcess(lintCommand() + Words{"--no-cache"} + shardCommand(1, 1), path("../job-1/checkout")).status,
              1);
    fs::rename(path("../job-1"), path("../job-2"));
    expectSame(runProcess({programPath(), "merge", "--no-cache", reportName(1, 1)}, path("../job-2/checkout")),
               whole());
}

TEST_F(Merge, LintsAgainWhatHasChangedAndSaysSo) {
    const Words reports = shards(2);
    write("includes.cu", snippet::clean);
    const Outcome merged = merge(reports);
    EXPECT_EQ(merged.out, whole().out);
    EXPECT_THAT(merged.err, HasSubstr("linted 1 file again"));
}

TEST_F(Merge, RefusesReportsThatAreNotOneWholeRun) {
    const Words reports = shards(2);
    EXPECT_THAT(merge({}), isRefusedWith("merge takes the JSON reports"));
    EXPECT_THAT(merge({reports[0]}), isRefusedWith("shard 2/2 is missing"));
    EXPECT_THAT(merge(reports + Words{reports[0]}), isRefusedWith("shard 1 is in ../1-of-2.json already"));
    EXPECT_THAT(merge({reports[0], "absent.json"}), isRefusedWith("absent.json"));
    EXPECT_THAT(merge(reports + Words{"--profile", "strict"}), isRefusedWith("give those to the shards"));
    EXPECT_THAT(merge(reports + Words{"-o", reports[0]}), isRefusedWith("would overwrite"));
    lint(shardCommand(2, 3));
    EXPECT_THAT(merge({reports[0], reportName(2, 3)}), isRefusedWith("are not those of ../1-of-2.json"));
    lint(shardCommand(2, 2) + Words{"-DOTHER"});
    EXPECT_THAT(merge(reports), isRefusedWith("are not those of ../1-of-2.json"));
}

TEST_F(Merge, RefusesWhatIsNoReportOfAShard) {
    const std::string name = shards(1)[0];
    const std::string text = read(name);
    const auto with = [&](const char *field, const nlohmann::json &value) {
        nlohmann::json report = nlohmann::json::parse(text);
        report["shard"][field] = value;
        return report.dump();
    };
    const std::string results = nlohmann::json::parse(text)["shard"]["results"];
    for (const auto &[bytes, cause] :
         std::map<std::string, std::string>{{whole({"--format", "json"}).out, "without --shard"},
                                            {whole({"--format", "sarif"}).out, "not a JSON report"},
                                            {text.substr(0, text.size() / 2), "not a JSON report"},
                                            {with("results", results.substr(0, 400)), "damaged"},
                                            {with("results", "?"), "damaged"},
                                            {with("number", "one"), "damaged"},
                                            {with("number", 2), "damaged"},
                                            {with("count", 0), "damaged"}}) {
        write(name, bytes);
        EXPECT_THAT(merge({name}), isRefusedWith(cause));
    }
}

} // namespace
} // namespace cudalint::test
