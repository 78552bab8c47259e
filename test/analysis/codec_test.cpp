#include "analysis/ir/codec.h"

#include "analysis/engine/entries.h"
#include "analysis/ir/printer.h"
#include "analysis/ir/verifier.h"
#include "analysis/models/libraries.h"
#include "analysis/trace/printer.h"
#include "test/analysis/parsed_source.h"
#include "test/analysis/random_program.h"
#include "test/seeded_random.h"

#include <gtest/gtest.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/xxhash.h>

namespace cudalint::test {
namespace {

constexpr const char *kernels = R"(
__constant__ int offsets[2] = {-1, 1};
template <int Width> __global__ void sum(const float *in, float *out, int n) {
    __shared__ float tile[Width];
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    tile[threadIdx.x] = i < n && in ? in[i] * 0.5f : 0;
    __syncthreads();
    for (int step = 16; step > 0; step /= 2) tile[threadIdx.x] += __shfl_down_sync(~0u, tile[threadIdx.x], step);
    asm volatile("membar.gl;");
    if (threadIdx.x == 0) atomicAdd(out + offsets[1], tile[0]);
}
int main(int count, char **) {
    float *in, *out, *host = new float[count];
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    if (cudaMalloc(&in, count * sizeof(float)) != cudaSuccess) goto done;
    cudaMalloc(&out, 8);
    do cudaMemcpyAsync(in, host, count * sizeof(float), cudaMemcpyHostToDevice, stream); while (0);
    sum<32><<<(count + 31) / 32, 32, 0, stream>>>(in, out, count);
    cudaFree(in);
done:
    delete[] host;
}
)";

constexpr const char *containers = R"(
#include <memory>
#include <vector>
struct Freeing { void operator()(int *items) const { cudaFree(items); } };
void upload(int count) {
    std::vector<int> items(count);
    int *raw;
    cudaMalloc(&raw, items.size() * sizeof(int));
    std::unique_ptr<int, Freeing> owner(raw);
    for (int &item : items) item = 1;
    cudaMemcpy(owner.get(), items.data(), count * sizeof(int), cudaMemcpyHostToDevice);
}
)";

std::string programWith(Feature feature) {
    RandomProgram generator(5, feature);
    std::string source = RandomProgram::preamble();
    for (const char *name : {"f", "g", "h"}) source += generator.function(name);
    return source + "void entry(int x, int y, void *p) { cudaMemset(p, f(x, y), g(x, 1) + h(2, y)); }\n";
}

std::string printedTrace(const ir::Module &module) {
    const Libraries libraries({});
    Trace trace;
    traceProgram(Program(module), libraries.models(), trace);
    return formatTrace(trace);
}

void expectToSurvive(const std::string &source) {
    std::string bytes;
    std::string code;
    std::string trace;
    parseSource(source, std::nullopt, [&](const Unit &unit) {
        // This is lowered piece by piece, as in a lint.
        const Trace &lazy = unit.trace();
        const ir::Module &module = unit.completeModule();
        ASSERT_EQ(ir::faultOf(module), "");
        bytes = ir::encodeModule(module);
        code = ir::formatModule(module);
        trace = formatTrace(lazy);
    });
    ASSERT_NE(trace.find("by=cudaMem"), std::string::npos) << trace;
    const std::optional<ir::Module> module = ir::decodeModule(bytes);
    ASSERT_TRUE(module);
    ASSERT_EQ(ir::faultOf(*module), "");
    EXPECT_TRUE(ir::encodeModule(*module) == bytes);
    EXPECT_EQ(ir::formatModule(*module), code);
    EXPECT_EQ(printedTrace(*module), trace);
}

const std::string &encodedKernels() {
    static std::string bytes;
    if (bytes.empty())
        parseSource(kernels, std::nullopt, [](const Unit &unit) { bytes = ir::encodeModule(unit.completeModule()); });
    return bytes;
}

TEST(Codec, KernelsSurvive) { expectToSurvive(kernels); }

TEST(Codec, ContainersSurvive) { expectToSurvive(containers); }

TEST(Codec, RandomProgramsSurvive) {
    for (const Feature feature : {Feature::ControlFlow, Feature::Structs, Feature::Pointers, Feature::Lifetimes,
                                  Feature::Lambdas, Feature::Templates})
        expectToSurvive(programWith(feature));
}

TEST(Codec, RefusesDamagedAndForeignBytes) {
    const std::string &bytes = encodedKernels();
    ASSERT_TRUE(ir::decodeModule(bytes));
    SeededRandom random(3);
    for (size_t round = 0; round < 500; ++round) {
        const size_t at = round < 40 ? round : random.below(bytes.size());
        std::string flipped = bytes;
        flipped[at] ^= static_cast<char>(1 + random.below(255));
        EXPECT_FALSE(ir::decodeModule(flipped)) << at;
        EXPECT_FALSE(ir::decodeModule(bytes.substr(0, at))) << at;
    }
    EXPECT_FALSE(ir::decodeModule(bytes + '\0'));
    EXPECT_FALSE(ir::decodeModule(kernels));
}

// With a checksum that fits, the damage gets to the reader, the verifier and the printer.
TEST(Codec, WithstandsDamageThatTheChecksumMisses) {
    const std::string &bytes = encodedKernels();
    const size_t checksum = bytes.find('\n') + 1;
    const size_t contents = checksum + sizeof(uint64_t);
    SeededRandom random(4);
    unsigned unreadable = 0;
    unsigned invalid = 0;
    for (int round = 0; round < 500; ++round) {
        std::string damaged = bytes;
        damaged[contents + random.below(bytes.size() - contents)] ^= static_cast<char>(1U << random.below(8));
        llvm::support::endian::write64le(&damaged[checksum],
                                         llvm::xxh3_64bits(llvm::StringRef(damaged).substr(contents)));
        const std::optional<ir::Module> module = ir::decodeModule(damaged);
        if (!module)
            ++unreadable;
        else if (!ir::faultOf(*module).empty())
            ++invalid;
        else
            EXPECT_NE(ir::formatModule(*module), "");
    }
    EXPECT_GT(unreadable, 0U);
    EXPECT_GT(invalid, 0U);
}

} // namespace
} // namespace cudalint::test
