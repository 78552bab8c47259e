#include "test/program_fixture.h"
#include "test/snippets.h"

namespace cudalint::test {
namespace {

using Headers = ProgramFixture;

TEST_F(Headers, AreReportedOnceHoweverManyIncludeThem) {
    write("shape.h", snippet::commaShape);
    write("a.cu", "#include \"shape.h\"\n");
    write("sub/b.cu", "#include \"../shape.h\"\n");
    EXPECT_THAT(findings(), ElementsAre("shape.h:1 comma-dim3"));
}

TEST_F(Headers, AndFragmentsAreAnalysedThroughTheirIncluder) {
    write("header.cuh", "inline Shape flat() { return (8, 2); }\n");
    write("fragment.cu", "Shape tall() { return (2, 8); }\n");
    write("main.cu", "using Shape = dim3;\n#include \"header.cuh\"\n#include \"fragment.cu\"\n" + snippet::commaShape);
    EXPECT_THAT(findings(), ElementsAre("fragment.cu:1 comma-dim3", "header.cuh:1 comma-dim3", "main.cu:4 comma-dim3"));
    for (const std::string name : {"header.cuh", "fragment.cu"}) {
        const LintReport alone = report({name});
        EXPECT_THAT(placesOf(alone), ElementsAre(name + ":1 comma-dim3"));
        EXPECT_THAT(alone.statusByFile, ElementsAre(Pair(name, "complete")));
    }
}

TEST_F(Headers, ThatNothingIncludesAreAnalysedAlone) {
    write("lonely.cuh", "#pragma once\n" + snippet::commaShape);
    EXPECT_THAT(findings(), ElementsAre("lonely.cuh:2 comma-dim3"));
}

TEST_F(Headers, ThatAreAloneMayLackWhatAnIncluderDeclares) {
    write("lonely.cuh", "namespace app {}\napp::Shape flat();\n");
    const LintReport found = report();
    ASSERT_THAT(placesOf(found), ElementsAre("lonely.cuh:2 compile-error"));
    EXPECT_EQ(found.findings.front().severity, "warning");
}

TEST_F(Headers, AreFoundInTheTreeNearestFirst) {
    write("app/include/width.h", "constexpr int width = 1;\n");
    write("other/include/width.h", "constexpr int width = 2;\n");
    write("Common/Helper.h", "constexpr int helped = 1;\n");
    write("app/src/a.cu", "#include <width.h>\n#include \"common\\helper.h\"\nstatic_assert(width == helped);\n");
    EXPECT_THAT(report().statusByFile, ElementsAre(Pair("app/src/a.cu", "complete")));
}

TEST_F(Headers, ThatAreNowhereGiveOneFindingAndNoCascade) {
    write("a.cu", "#include <absent/library.h>\n"
                  "__global__ void fill(Pixel *out) { out[threadIdx.x] = blend(BLACK, 2); }\n"
                  "void start(Image &image) { CHECKED(fill<<<1, image.width>>>(image.pixels)); }\n" +
                      snippet::commaShape);
    const LintReport found = report();
    ASSERT_THAT(placesOf(found), ElementsAre("a.cu:1 missing-header", "a.cu:4 comma-dim3"));
    EXPECT_THAT(found.statusByFile, ElementsAre(Pair("a.cu", "partial")));
    const Outcome alone = lint({"--select", "missing-header"});
    EXPECT_EQ(alone.status, 1);
    EXPECT_THAT(alone.out, HasSubstr("-I"));
}

} // namespace
} // namespace cudalint::test
