#include "test/cli/fix_fixture.h"

namespace cudalint::test {
namespace {

/// Code with several uses is edited only if that is right for each.
using SharedCodeFix = FixFixture;

TEST_F(SharedCodeFix, GoesIntoTheMacroIfTheArgumentHasOtherUses) {
    expectRepair(R"(
        #define MAKE_BLANK(buffer) cudaMalloc((void **)«|&(»buffer«|)», 256), cudaMemset(buffer, 0, 256)
        void start() {
            int *cells;
            MAKE_BLANK(cells);
            cudaFree(cells);
        })",
                 safeFixes);
    expectRepair(R"(
        __global__ void clear(int *cells) { cells[threadIdx.x] = 0; }
        #define MAKE_BLANK(buffer, count) cudaMalloc(&buffer, «|(»count«|) * sizeof(*(buffer))»); clear<<<1, count>>>(buffer)
        void start() {
            int *cells;
            MAKE_BLANK(cells, 96);
            cudaFree(cells);
        })");
}

TEST_F(SharedCodeFix, LeavesAMacroThatAnotherExpansionNeeds) {
    expectRepair(R"(
        #define PLACE blockIdx
        __global__ void number(int *out) { out[2 * PLACE«|.x»] = PLACE.z; })");
    expectNoRepair("pointer-level", R"(
        #define BLANK(buffer) cudaMemset(&buffer, 0, 256)
        void start() {
            int *cells;
            cudaMalloc(&cells, 256);
            BLANK(cells);
            BLANK(cells[0]);
            cudaFree(cells);
        })");
}

TEST_F(SharedCodeFix, NeedsEveryInstanceOfATemplate) {
    const std::string before = "template <class T> __device__ void trace(T x) { printf(\"at %";
    const std::string after = "\", x); }\n__global__ void k(float a, double b, int c) { trace(a); ";
    expectRepair(before + "«d|f»" + after + "trace(b); }\n");
    expectNoRepair("device-printf-format", before + "d" + after + "trace(c); }\n");
}

TEST_F(SharedCodeFix, NeedsEveryCallerToAgreeOnHowToFree) {
    const std::string pinned = "void pinned() { int *p; cudaMallocHost(&p, 64); drop(p); }\n";
    expectRepair("static void drop(int *p) { «cudaFree|cudaFreeHost»(p); }\n" + pinned);
    expectNoRepair("invalid-free", "static void drop(int *p) { cudaFree(p); }\n" + pinned +
                                       "void onDevice() { int *p; cudaMalloc(&p, 64); drop(p); }\n");
}

TEST_F(SharedCodeFix, LeavesAFunctionWhoseCallersCannotBeCounted) {
    const std::string pinned = "void pinned(Pool &pool) { int *p; cudaMallocHost(&p, 64); pool.drop(p); }\n";
    expectNoRepair("invalid-free", "struct Pool final { virtual void drop(int *p) { cudaFree(p); } };\n" + pinned);
    expectNoRepair("invalid-free",
                   "struct Pool { static void drop(int *p) { cudaFree(p); } };\nauto hook = Pool::drop;\n" + pinned);
}

TEST_F(SharedCodeFix, KeepsTheSignatureOfAVirtualFunction) {
    expectNoRepair("pointer-level", R"(
        struct Source { virtual void reserve(int *cells) {} };
        struct Gpu : Source { void reserve(int *cells) { cudaMalloc(&cells, 64); } };)");
}

TEST_F(SharedCodeFix, NeedsEveryCallerToAgreeOnADirection) {
    const std::string wrongWay = R"(
        void start() {
            int host[8] = {}, *device;
            cudaMalloc(&device, 32);
            move(device, host);
            cudaFree(device);
        })";
    const std::string move = "static void move(int *to, int *from) { cudaMemcpy(to, from, 32, cudaMemcpy";
    expectRepair(move + "«DeviceToHost|HostToDevice»); }\n" + wrongWay);
    expectNoRepair("copy-direction",
                   move + "DeviceToHost); }\nvoid fetch(int *host, int *device) { move(host, device); }" + wrongWay);
}

TEST_F(SharedCodeFix, RoundsNoDivisionThatOthersUse) {
    expectNoRepair("grid-coverage", R"(
        static int share(int whole, int parts) { return whole / parts; }
        int half(int whole) { return share(whole, 2); }
        __global__ void negate(int *x, int count) {
            int i = blockIdx.x * blockDim.x + threadIdx.x;
            if (i < count) x[i] = -x[i];
        }
        void start(int *x) { negate<<<share(300, 128), 128>>>(x, 300); })");
}

TEST_F(SharedCodeFix, LeavesAVariableThatAnotherFileUses) {
    const std::string reader = "float gain = 2;\n__global__ void amplify(float *x) { *x *= gain; }\n";
    write("knob.cpp", "float turn() { float gain = 3; return gain; }\n");
    expectRepair("«|__device__ »" + reader);
    write("knob.cpp", "extern float gain;\nvoid turn() { gain = 3; }\n");
    EXPECT_THAT(expectNoRepair("unmarked-global", reader), HasSubstr("knob.cpp uses 'gain' too"));
}

TEST_F(SharedCodeFix, LeavesAFunctionThatAnotherFileCalls) {
    const std::string pinned = "(p); }\nvoid pinned() { int *p; cudaMallocHost(&p, 64); drop(p); }\n";
    expectRepair("void drop(int *p) { «cudaFree|cudaFreeHost»" + pinned);
    write("owner.cpp", "void drop(int *p);\nvoid finish(int *onDevice) { drop(onDevice); }\n");
    EXPECT_THAT(expectNoRepair("invalid-free", "void drop(int *p) { cudaFree" + pinned),
                HasSubstr("owner.cpp uses 'drop' too"));
}

} // namespace
} // namespace cudalint::test
