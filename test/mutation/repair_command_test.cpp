#include "test/survey/repair_command.h"

#include "test/mutation/survey_fixture.h"
#include "test/survey/compile_judge.h"
#include "test/survey/mutant.h"

namespace cudalint::test {
namespace {

using testing::ElementsAre;

class RepairCommand : public SurveyFixture {
protected:
    void SetUp() override {
        if (foundToolkit().nvcc.empty()) GTEST_SKIP() << "there is no nvcc";
    }
    void TearDown() override { setenv("CUDALINT_PROGRAM", realProgram_.c_str(), 1); }

    /// Puts a script in cudalint's place, since the real one should do no damage.
    void fixWith(const std::string &commands) {
        setenv("CUDALINT_PROGRAM", script("fixer", commands + R"(; echo '{"findings": [], "files": []}')").c_str(), 1);
    }

    int repair(const Words &arguments = {}) {
        out.str("");
        return runRepairCommand({scratch.path("one")}, Words{"--verdicts", verdicts().path()} + arguments, out);
    }

    static const ScratchFolder &verdicts() {
        static const ScratchFolder folder;
        return folder;
    }

private:
    std::string realProgram_ = programPath();
};

TEST_F(RepairCommand, ListsEachIncluderThatAFixBreaks) {
    const std::string header = "enum { old };\n";
    scratch.write("one/my $(headers)/deep/names.h", header);
    scratch.write("one/src/outer.h", "#include <conio.h>\n  #  include \"deep/names.h\"\n");
    scratch.write("one/src/host.cu", "#include \"outer.h\"\n#ifndef __CUDA_ARCH__\nint a = old;\n#endif\n");
    scratch.write("one/src/plain.c", "#include <deep/names.h>\nint class = old;\n");
    scratch.write("one/src/fine.cpp", "#include \"outer.h\"\n");
    scratch.write("one/src/never.cpp", "#include \"outer.h\"\nint a = unknown;\n");
    scratch.write("one/src/apart.cpp", "int a = unknown;\n");
    fixWith(R"(case "$*" in *--unsafe-fixes*) sed -i s/old/renamed/ my*/deep/names.h; esac)");

    EXPECT_EQ(repair(), 1);
    EXPECT_THAT(rowsNamed("one"), ElementsAre("0|0|0|0|0|0|", "1|4|1|2|1|0|"));
    EXPECT_THAT(out.str(), AllOf(HasSubstr("one: --fix --unsafe-fixes breaks src/host.cu: src/host.cu(3): error"),
                                 HasSubstr("breaks src/plain.c: src/plain.c:2:"),
                                 HasSubstr("src/never.cpp never compiles"), HasSubstr("7 compiler runs")));
    EXPECT_EQ(scratch.read("one/my $(headers)/deep/names.h"), header);

    EXPECT_EQ(repair(), 1);
    EXPECT_THAT(out.str(), HasSubstr("0 compiler runs, and 7 verdicts reused"));
}

TEST_F(RepairCommand, FailsIfASecondRunChangesAFileOrARunCrashes) {
    scratch.write("one/a.cpp", "");
    fixWith("echo >>a.cpp");
    EXPECT_EQ(repair(), 1);
    EXPECT_THAT(out.str(), HasSubstr("one: --fix changes a.cpp in a second run"));
    fixWith("exit 70");
    EXPECT_EQ(repair(), 1);
    EXPECT_THAT(out.str(), HasSubstr("one: --fix: cudalint ended with status 70"));
}

TEST_F(RepairCommand, CountsMutantsThatAreRestoredBesideAnotherFix) {
    scratch.write("one/a.cu", R"(#define N 8
dim3 shape() { return (1, 2); }
int main() {
    float h[N] = {}, *d;
    cudaMalloc(&d, sizeof h);
    cudaMemcpy(d, h, sizeof h, cudaMemcpyHostToDevice);
    cudaFree(d);
}
)");
    EXPECT_EQ(repair({"--mutants", "2", "--only", "constant-semicolon", "--only", ":6:16:add-ampersand"}), 0)
        << out.str();
    EXPECT_THAT(rowsNamed("constant-semicolon"), ElementsAre("1|1|0|0|1|1|0|0|", "1|1|0|0|1|1|0|0|"));
    EXPECT_THAT(rowsNamed("add-ampersand"), ElementsAre("1|1|1|0|1|0|0|0|", "1|1|1|0|1|0|0|0|"));
}

TEST_F(RepairCommand, JudgesDeviceCodeUnderTheMacrosOfTheBuild) {
    scratch.write("a.cu", "void onHost();\n#if WIDTH == 2\n__global__ void k() { onHost(); }\n#endif\n");
    CompileJudge judge(foundToolkit().nvcc, verdicts().path());
    EXPECT_THAT(judge.firstError(scratch.path(), {"a.cu", {.files = {"a.cu"}}, {"WIDTH=2"}}),
                HasSubstr("a.cu(3): error: calling a __host__ function"));
    EXPECT_THAT([&] { CompileJudge(script("nvcc", "exit 1"), scratch.path("verdicts")); },
                ThrowsMessage<std::runtime_error>(HasSubstr("cannot compile an empty file")));
}

TEST(SourceTree, TakesTheNearestHeaderAndLetsALoneOneStandForItself) {
    const ScratchFolder folder;
    for (const char *file : {"a/include/x.h", "b/include/x.h", "b/lone.cuh", "b/ogl/gl.h"}) folder.write(file, "");
    folder.write("b/src/b.cu", "#include \"x.h\"\n#include <gl/gl.h>\n#include \"../table.txt\"\n");
    folder.write("b/table.txt", "#include \"src/b.cu\"\n");
    const SourceTree tree(folder.path());
    const UnitNeeds needs = tree.needsOf("b/src/b.cu");
    EXPECT_THAT(needs.files, ElementsAre("b/include/x.h", "b/src/b.cu", "b/table.txt"));
    EXPECT_THAT(needs.quoteFolders, ElementsAre("b/include/"));
    EXPECT_THAT(needs.foreignHeaders, ElementsAre("gl/gl.h"));
    EXPECT_THAT(tree.unitsReaching({"b/include/x.h", "b/lone.cuh"}), ElementsAre("b/lone.cuh", "b/src/b.cu"));
}

TEST(DrawInTurn, TakesTheFirstOfEachKindBeforeTheSecondOfAny) {
    std::vector<Mutant> candidates = {{.kind = "drop-device"}};
    for (size_t line = 1; line < 9; ++line) candidates.push_back({.kind = "drop-sizeof", .line = line});
    const std::vector<Mutant> byKind = drawSample(candidates, 3, 5);
    Words ids;
    for (const Mutant &mutant : drawInTurn(candidates, 4, 5)) ids.push_back(mutant.id());
    EXPECT_THAT(ids, ElementsAre(byKind[0].id(), byKind[3].id(), byKind[1].id(), byKind[2].id()));
}

} // namespace
} // namespace cudalint::test
