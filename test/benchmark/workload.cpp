#include "test/benchmark/workload.h"

#include <algorithm>
#include <filesystem>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

const Words ggmlFlags = {"-Iinclude", "-Isrc"};

template <class Walk> Words cudaFilesIn(const fs::path &checkout, const std::string &folder) {
    Words files;
    for (const fs::directory_entry &entry : Walk(checkout / folder))
        if (entry.path().extension() == ".cu" && entry.path().string().find("/CMakeFiles/") == std::string::npos)
            files.push_back(entry.path().lexically_relative(checkout).lexically_normal());
    if (files.empty()) throw std::runtime_error("no .cu files in " + (checkout / folder).string());
    std::ranges::sort(files);
    return files;
}

} // namespace

Workload Workload::thinnedTo(size_t count) const {
    Words kept(std::min(count, files.size()));
    for (size_t i = 0; i < kept.size(); ++i) kept[i] = files[i * files.size() / kept.size()];
    return with(kept);
}

Workload ggmlKernels(const std::string &checkout) {
    return {checkout, cudaFilesIn<fs::directory_iterator>(checkout, "src/ggml-cuda"), ggmlFlags};
}

Workload ggmlTemplateInstances(const std::string &checkout) {
    return {checkout, cudaFilesIn<fs::directory_iterator>(checkout, "src/ggml-cuda/template-instances"), ggmlFlags};
}

Workload cudaSamples(const std::string &checkout) {
    return {checkout, cudaFilesIn<fs::recursive_directory_iterator>(checkout, "."), {"-ICommon"}};
}

} // namespace cudalint::test
