#include "test/cli/fix_fixture.h"

namespace cudalint::test {
namespace {

/// The new text means what was intended, and its neighbours keep their meaning.
using FixSpelling = FixFixture;

TEST_F(FixSpelling, AMacroLosesItsSemicolonAndNoExpressionGainsOne) {
    for (const std::string use : {"int2 corner() { return int2{DEPTH + 1, DEPTH}; }\n",
                                  "long wide(int n) { return (long)DEPTH * n + abs(DEPTH); }\n",
                                  "int pick(bool b) { int n = b ? 1 : DEPTH - 1; return abs(DEPTH) + n; }\n",
                                  "#define AREA (DEPTH * DEPTH)\nint cells[AREA];\n"})
        expectRepair("#define DEPTH 12«;|»\n" + use, safeFixes);
}

TEST_F(FixSpelling, AStatementGetsTheSemicolonThatItTookFromTheMacro) {
    expectRepair("#define DEPTH 12«;|»\nint cells[DEPTH];\nint depth() { return DEPTH«|;» }\n", safeFixes);
}

TEST_F(FixSpelling, AnIncludeGoesWithItsOwnLineEndAlone) {
    for (const std::string end : {"\r", "\r\n", "\n"})
        for (const char *otherEnd : {"\r", "\n"})
            expectRepair("«#include <device_launch_parameters.h>" + end + "|»int one;" + otherEnd + "int two;" +
                             otherEnd,
                         safeFixes);
}

TEST_F(FixSpelling, TokensDoNotFuse) { expectRepair("dim3 tile(int side) { return«| dim3»(side, 2); }\n", safeFixes); }

TEST_F(FixSpelling, AnOperatorTakesTheWholeOperand) {
    expectRepair(R"(
        void grow(bool isOdd) {
            int *even = nullptr, *odd = nullptr;
            cudaMalloc((void **)(«|&(»isOdd ? odd : even«|)»), 64);
            cudaFree(isOdd ? odd : even);
        })");
}

TEST_F(FixSpelling, ASizeNamesTheTypeAsThePointerDoes) {
    expectRepair(R"(
        #define CELL long
        __global__ void clear(CELL *cells) { cells[threadIdx.x] = 0; }
        void start() {
            CELL *cells;
            cudaMalloc(&cells, 96«| * sizeof(CELL)»);
            clear<<<1, 96>>>(cells);
            cudaFree(cells);
        })");
}

TEST_F(FixSpelling, ASizeNamesNoTypeThatALaterNameHides) {
    expectRepair(R"(
        typedef long cell;
        __global__ void clear(long *cells, char with) { cells[threadIdx.x] = with; }
        void start() {
            cell *cells;
            const char cell = 1;
            cudaMalloc(&cells, 96«| * sizeof(*cells)»);
            clear<<<1, 96>>>(cells, cell);
            cudaFree(cells);
        })");
}

TEST_F(FixSpelling, ASizeInATemplateHoldsForAnyInstance) {
    expectRepair(R"(
        template <class Rows> void fetch(Rows to, Rows from, int count) {
            cudaMemcpy(to, from, count«| * sizeof(*to)», cudaMemcpyDeviceToHost);
        }
        void start(double *out) {
            double *rows;
            cudaMalloc(&rows, 40 * sizeof(double));
            cudaMemset(rows, 0, 40 * sizeof(double));
            fetch(out, rows, 40);
            cudaFree(rows);
        })");
}

TEST_F(FixSpelling, AMemberDoesNotCaptureTheNewName) {
    expectRepair(R"(
        #include <algorithm>
        struct Peak {
            __device__ int max(int, int) const { return 0; }
            __device__ int positive(int x) const { return «std|»::max(x, 0); }
        };
        __global__ void clamp(Peak peak, int *x) { *x = peak.positive(*x); })");
}

} // namespace
} // namespace cudalint::test
