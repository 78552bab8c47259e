#include "test/benchmark/generated_project.h"

#include <regex>

namespace cudalint::test {
namespace {

constexpr size_t filesPerProgram = 20;
constexpr size_t programsPerFolder = 25;

// `@` stands for the number of the program, and `%` for that of a plain file.
const std::pair<const char *, const char *> cudaFiles[] = {
    {"scale.h", "#pragma once\n#include \"common/sizes.h\"\nvoid scale@(float *values, int n);\nvoid run@(int n);\n"},
    {"scale.cu", R"(#include "scale.h"
static __global__ void scale(float *values, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) values[i] *= @;
}
void scale@(float *values, int n) { scale<<<blocksFor(n), 256>>>(values, n); }
)"},
    {"run.cpp", R"(#include "plain0.h"
#include "scale.h"
#include <cuda_runtime.h>
void run@(int n) {
    float *values;
    cudaMalloc(&values, n * sizeof(float));
    cudaMemset(values, 0, n * sizeof(float));
    scale@(values, n);
    plain@_0(n);
    cudaFree(values);
}
)"},
    {"main.cpp", "#include \"scale.h\"\nint main() { run@(1000); }\n"}};
const std::pair<const char *, const char *> plainFiles[] = {
    {"plain%.h", "#pragma once\n#include \"common/sizes.h\"\nint plain@_%(int n);\n"},
    {"plain%.cpp", "#include \"plain%.h\"\nint plain@_%(int n) { return blocksFor(n) + %; }\n"}};

std::string numbered(const std::string &text, const char *mark, size_t number) {
    return std::regex_replace(text, std::regex(mark), std::to_string(number));
}

} // namespace

Workload generateProject(const ScratchFolder &folder, size_t files) {
    Workload cuda{folder.path(), {}, {"-I."}};
    folder.write("common/sizes.h", "#pragma once\ninline int blocksFor(int n) { return (n + 255) / 256; }\n");
    for (size_t program = 0; program < files / filesPerProgram; ++program) {
        const std::string home =
            "part" + std::to_string(program / programsPerFolder) + "/program" + std::to_string(program) + "/";
        for (const auto &[name, text] : cudaFiles) folder.write(home + name, numbered(text, "@", program));
        for (size_t plain = 0; plain < (filesPerProgram - std::size(cudaFiles)) / std::size(plainFiles); ++plain)
            for (const auto &[name, text] : plainFiles)
                folder.write(home + numbered(name, "%", plain), numbered(numbered(text, "@", program), "%", plain));
        cuda.files.push_back(home + "scale.cu");
    }
    return cuda;
}

} // namespace cudalint::test
