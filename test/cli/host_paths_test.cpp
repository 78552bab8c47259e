#include "test/cli/marked_fixture.h"

namespace cudalint::test {
namespace {

/// Faults of host code that no run on a GPU shows for sure.
using HostPaths = MarkedFixture;

TEST_F(HostPaths, AnErrorPathMustNotFreeTwice) {
    add("a.cu", R"(bool prepare(size_t bytes) {
    float *a = nullptr, *b = nullptr;
    bool ok = cudaMalloc(&a, bytes) == cudaSuccess;
    if (cudaMalloc(&b, bytes) != cudaSuccess) {
        cudaFree(a);
        ok = false;
    }
    cudaFree(a); // expect: invalid-free
    cudaFree(b);
    return ok;
})");
    expectMarks();
}

TEST_F(HostPaths, AnErrorPathThatMayLeaveFreesNothingTwice) {
    for (const std::string leaving : {"giveUp();", "if (translate(1)) return;", "if (cudaGetLastError()) return;"}) {
        write("a.cu", "void giveUp(); int translate(int);\nvoid prepare() { float *a, *b; cudaMalloc(&a, 4);\n"
                      "if (cudaMalloc(&b, 4) != cudaSuccess) { cudaFree(a); " +
                          leaving + " }\ncudaFree(a); cudaFree(b); }\n");
        EXPECT_THAT(findings({"--select", "invalid-free"}), IsEmpty()) << leaving;
    }
}

TEST_F(HostPaths, ALeakOnAnErrorPathIsForTheStrictProfile) {
    write("a.cu", R"(bool prepare(size_t bytes) {
    float *a, *b;
    if (cudaMalloc(&a, bytes) != cudaSuccess) return false;
    if (cudaMalloc(&b, bytes) != cudaSuccess) return false;
    cudaFree(a);
    cudaFree(b);
    return true;
})");
    EXPECT_THAT(findings(), IsEmpty());
    EXPECT_THAT(findings({"--profile", "strict", "--select", "memory-leak"}), ElementsAre("a.cu:3 memory-leak"));
}

TEST_F(HostPaths, AHandleLeaksAndDiesLikeMemory) {
    add("a.cu", R"(__global__ void idle() {}
void timed() {
    cudaEvent_t done;
    cudaEventCreate(&done); // expect: memory-leak
    cudaEventRecord(done);
}
void late() {
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cudaStreamDestroy(stream);
    cudaStreamSynchronize(stream); // expect: use-after-free
}
void tidy() {
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    idle<<<1, 1, 0, stream>>>();
    cudaStreamDestroy(stream);
})");
    expectMarks();
}

TEST_F(HostPaths, AStorePastAHostBufferCountsIfCudaUsesIt) {
    add("a.cu", R"(#include <cstdlib>
void upload(float *d) {
    float *h = (float *)malloc(100), *other = (float *)malloc(100);
    for (int i = 0; i < 100; ++i) h[i] = 1; // expect: out-of-bounds
    for (int i = 0; i < 100; ++i) other[i] = 1;
    cudaMemcpy(d, h, 25 * sizeof(float), cudaMemcpyHostToDevice);
    free(h);
    free(other);
})");
    expectMarks();
}

TEST_F(HostPaths, OneCallersConstantHidesNoBranch) {
    add("a.cu", R"(void reset(bool deep) {
    float *d;
    cudaMalloc(&d, 64);
    if (deep) cudaMemset(d, 0, 128); // expect: buffer-size
    cudaFree(d);
}
int main() { reset(false); })");
    expectMarks();
}

TEST_F(HostPaths, NoTripCountHidesAConflictBetweenIterations) {
    for (const int trips : {2, 12, 13, 1000}) {
        write("a.cu", "__global__ void use(int *m) { m[1] = m[0]; }\nint main() { int *m; cudaMallocManaged(&m, 8);\n"
                      "for (int i = 0; i < " +
                          std::to_string(trips) + "; ++i) { m[0] = i; use<<<1, 1>>>(m); }\ncudaFree(m); }\n");
        EXPECT_THAT(findings(), ElementsAre("a.cu:3 missing-synchronization")) << trips;
    }
}

TEST_F(HostPaths, AStaticInitializerIsRun) {
    add("a.cu", R"(static float *makeTable() {
    float *d;
    cudaMalloc(&d, 64);
    return d;
}
float *const table = makeTable();
int main() { cudaMemset(table, 0, 128); } // expect: buffer-size
)");
    expectMarks();
}

} // namespace
} // namespace cudalint::test
