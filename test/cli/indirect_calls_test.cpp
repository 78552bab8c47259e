#include "test/cli/marked_fixture.h"

namespace cudalint::test {
namespace {

/// Each test comes to `spill`, which is harmless by itself, with a buffer that is too small.
class IndirectCalls : public MarkedFixture {
protected:
    void expectFollowed(const std::string &declarations, const std::string &statements) {
        add("a.cu", "#include <functional>\n#include <memory>\n#include <thread>\n"
                    "__global__ void spill(int *out) { out[threadIdx.x] = 1; } // expect: out-of-bounds\n" +
                        declarations + "\nint main() {\nint *d; cudaMalloc(&d, 8 * sizeof(int));\n" + statements +
                        "\ncudaFree(d);\n}\n");
        expectMarks();
    }
};

const std::string stages = "struct Stage { virtual ~Stage() {} virtual void run(int *d) = 0; };\n"
                           "struct Narrow : Stage { void run(int *d) override { spill<<<1, 8>>>(d); } };\n"
                           "struct Wide : Stage { void run(int *d) override { spill<<<1, 32>>>(d); } };";

TEST_F(IndirectCalls, Virtual) { expectFollowed(stages, "Wide wide; Stage &stage = wide; stage.run(d);"); }

TEST_F(IndirectCalls, MakeShared) {
    expectFollowed(stages, "std::shared_ptr<Stage> stage = std::make_shared<Wide>(); stage->run(d);");
}

TEST_F(IndirectCalls, StdFunction) {
    expectFollowed("void twice(const std::function<void(int)> &f) { f(32); }",
                   "twice([&](int n) { spill<<<1, n>>>(d); });");
}

TEST_F(IndirectCalls, Thread) {
    expectFollowed("void work(int *d, int n) { spill<<<1, n>>>(d); }", "std::thread t(work, d, 32); t.join();");
}

TEST_F(IndirectCalls, OpenMp) { expectFollowed("", "#pragma omp parallel\n{ spill<<<1, 32>>>(d); }"); }

TEST_F(IndirectCalls, LaunchFromAKernel) {
    expectFollowed("__global__ void parent(int *d) { spill<<<1, 32>>>(d); }", "parent<<<1, 1>>>(d);");
}

TEST_F(IndirectCalls, NotToAnotherOverrider) {
    write("a.cu", "__global__ void spill(int *out) { out[threadIdx.x] = 1; }\n" + stages +
                      "\nint main() { int *d; cudaMalloc(&d, 8 * sizeof(int));\n"
                      "Narrow narrow; Stage &stage = narrow; stage.run(d); cudaFree(d); }\n");
    EXPECT_THAT(findings(), IsEmpty());
}

} // namespace
} // namespace cudalint::test
