#include "test/program_fixture.h"

namespace cudalint::test {
namespace {

using testing::ContainsRegex;

class Dump : public ProgramFixture {
protected:
    void SetUp() override {
        ProgramFixture::SetUp();
        write("size.h", "constexpr int size = 64;\n");
        write("a.cu", R"(#include "size.h"
__global__ void clear(int *a, int n) {
    int i = threadIdx.x;
    if (i < n) a[i] = 0;
}
__global__ void unused(int *b) { b[0] = 1; }
int main() {
    int *items;
    cudaMalloc(&items, size * sizeof(int));
    clear<<<1, 128>>>(items, 100);
}
)");
    }

    static std::string dump(const std::string &kind, const Words &cache = sharedCache()) {
        const Outcome outcome = run(Words{"--no-toolkit", "--dump", kind, "a.cu"} + cache);
        EXPECT_EQ(outcome.status, 0) << outcome;
        EXPECT_EQ(outcome.err, "");
        return outcome.out;
    }
};

TEST_F(Dump, PrintsTheIr) {
    const std::string text = dump("ir");
    EXPECT_THAT(text, testing::StartsWith("; a.cu\n"));
    EXPECT_THAT(text, HasSubstr("\nkernel void clear(int* a %"));
    EXPECT_THAT(text, ContainsRegex("\n    store int %[0-9]+ to %[0-9]+   ; a\\[i\\][^\n]*  line 4"));
    EXPECT_THAT(text, HasSubstr("\nhost int main() {\n"));
}

TEST_F(Dump, PrintsTheTraceAndLeavesLintingAsItIs) {
    const Words before = findings();
    EXPECT_THAT(before, Not(IsEmpty()));
    const std::string text = dump("trace");
    EXPECT_THAT(text, HasSubstr("\nrun main\n"));
    EXPECT_THAT(text, ContainsRegex("\n  allocate buffer=device:items bytes=256 [^\n]*line 9"));
    EXPECT_THAT(text, HasSubstr("\n  launch clear(&items, 100) grid=(1, 1, 1) block=(128, 1, 1)"));
    EXPECT_THAT(text, ContainsRegex("\n    write at=device:items\\[4\\*threadIdx.x\\] [^\n]*if threadIdx.x < 100"));
    EXPECT_THAT(text, ContainsRegex("with no launch in sight:\n.*launch unused"));
    EXPECT_EQ(findings(), before);
}

TEST_F(Dump, TheCacheChangesNothing) {
    const Words cache = {"--cache-dir", path("../cache")};
    const std::string cold = dump("ir", cache) + dump("trace", {"--no-cache"});
    EXPECT_EQ(dump("ir", cache) + dump("trace", cache), cold);

    size_t damaged = 0;
    for (const fs::directory_entry &entry : fs::directory_iterator(path("../cache"))) {
        std::string bytes = contentsOf(entry.path());
        if (bytes.find("cudalint module") == std::string::npos) continue;
        bytes[bytes.size() / 2] ^= 1;
        write("../cache/" + entry.path().filename().string(), bytes);
        ++damaged;
    }
    EXPECT_EQ(damaged, 1U);
    EXPECT_EQ(dump("ir", cache) + dump("trace", cache), cold);

    for (const fs::directory_entry &entry : fs::directory_iterator(path("../cache")))
        fs::resize_file(entry.path(), entry.file_size() / 2);
    EXPECT_EQ(dump("ir", cache) + dump("trace", cache), cold);
}

TEST_F(Dump, FollowsAChangedHeader) {
    EXPECT_THAT(dump("trace"), HasSubstr("bytes=256"));
    write("size.h", "constexpr int size = 100;\n");
    EXPECT_THAT(dump("trace"), HasSubstr("bytes=400"));
}

TEST_F(Dump, AFileThatFailsIsNamedAndTheOthersArePrinted) {
    write("b.cu", std::string("\xFF\xFE"
                              "a\0",
                              4));
    const Outcome outcome = lint({"--dump", "ir"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("cudalint: b.cu: it is saved as UTF-16"));
    EXPECT_THAT(outcome.out, HasSubstr("kernel void clear"));
}

TEST_F(Dump, TakesNoFixes) {
    const Outcome outcome = lint({"--dump", "ir", "--fix"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("--dump lints nothing"));
}

} // namespace
} // namespace cudalint::test
