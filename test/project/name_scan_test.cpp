#include "driver/project/sources/name_scan.h"

#include <gmock/gmock.h>

namespace cudalint {
namespace {

bool exports(std::string_view source, std::string_view name, std::string_view owner = "") {
    return std::ranges::any_of(scanNames(source).exported, [&](const NameScan::Definition &definition) {
        return definition.name == keyOfName(name) && definition.owner == keyOfName(owner);
    });
}

TEST(NameScan, ExportsWhatAnotherUnitCanLinkTo) {
    EXPECT_TRUE(exports("void step(int n) { run(n); }", "step"));
    EXPECT_TRUE(exports("extern \"C\" {\nvoid step() {}\n}", "step"));
    EXPECT_TRUE(exports("namespace sim { float *table = nullptr; }", "table"));
    EXPECT_TRUE(exports("Grid::Grid(int n) : count(n), cells{nullptr} {}", "Grid", "Grid"));
    EXPECT_TRUE(exports("std::vector<int> Grid::rows() const { return {}; }", "rows", "Grid"));
}

TEST(NameScan, ExportsNothingElse) {
    for (const char *source : {"void step(int n);", "static void step() {}", "void run() { step(); }",
                               "// void step() {}\n", "const char *text = \"void step() {}\";", "extern int step;"})
        EXPECT_FALSE(exports(source, "step")) << source;
}

TEST(NameScan, TellsAUseFromADeclaration) {
    const NameScan scan = scanNames("void declared();\n#define RUN inMacro()\nvoid run() { called(); }\n");
    EXPECT_TRUE(scan.used.contains(keyOfName("called")));
    EXPECT_TRUE(scan.used.contains(keyOfName("inMacro")));
    EXPECT_FALSE(scan.used.contains(keyOfName("declared")));
    EXPECT_TRUE(scan.mentions(keyOfName("declared")));
}

TEST(NameScan, SeesCallsOfCudaInCodeAlone) {
    EXPECT_TRUE(scanNames("void wait() { cudaDeviceSynchronize(); }").callsCuda);
    EXPECT_FALSE(scanNames("void say() { puts(\"cudaMalloc()\"); /* cudaFree(p) */ }").callsCuda);
}

} // namespace
} // namespace cudalint
