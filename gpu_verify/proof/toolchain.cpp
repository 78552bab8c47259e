#include "proof/toolchain.h"

#include "system/files.h"
#include "system/process.h"
#include "system/split.h"

#include <cstdlib>

namespace fs = std::filesystem;

namespace gpu_verify {
namespace {

constexpr std::chrono::seconds queryLimit{60};

struct Gpu {
    std::string card;
    std::string driver;
    std::string arch;
};

fs::path findProgram(const std::string &name, const std::vector<fs::path> &folders) {
    for (const fs::path &folder : folders)
        if (isProgram(folder / name)) return fs::absolute(folder / name);
    return {};
}

fs::path findNvcc(const fs::path &requested, const Environment &environment) {
    if (requested.empty()) return findProgram("nvcc", environment.toolFolders);
    if (!isProgram(requested)) throw std::runtime_error("--nvcc '" + requested.string() + "' is not a program");
    return fs::absolute(requested);
}

/// From "Cuda compilation tools, release 13.0, V13.0.88".
std::string toolkitVersion(const fs::path &nvcc) {
    const ProcessResult answer = runProcess({nvcc.string(), "--version"}, ".", queryLimit);
    for (const std::string &word : split(answer.tail, blanks))
        if (answer.succeeded() && word.starts_with('V') && word.find('.') != std::string::npos) return word.substr(1);
    throw std::runtime_error('\'' + nvcc.string() + " --version' gave no version and " + answer.describeEnding());
}

/// The card that programs get as device 0.
std::optional<Gpu> findGpu(const Environment &environment) {
    const fs::path smi = findProgram("nvidia-smi", environment.toolFolders);
    const std::vector<std::string> visible = split(environment.visibleDevices.value_or("0"), ",");
    if (smi.empty() || visible.empty() || visible.front().starts_with('-')) return std::nullopt;
    const ProcessResult answer = runProcess({smi.string(), "--id=" + visible.front(),
                                             "--query-gpu=name,driver_version,compute_cap", "--format=csv,noheader"},
                                            ".", queryLimit);
    if (!answer.succeeded()) return std::nullopt;
    for (const std::string &line : split(answer.tail, "\n")) {
        std::vector<std::string> fields = split(line, ",");
        if (fields.size() != 3 || fields[2].find_first_not_of("0123456789.") != std::string::npos) continue;
        std::erase(fields[2], '.');
        return Gpu{fields[0], fields[1], "sm_" + fields[2]};
    }
    return std::nullopt;
}

/// Completes the toolchain for running programs, or returns what prevents that.
std::string prepareToRun(Toolchain &toolchain, const Environment &environment) {
    const std::optional<Gpu> gpu = findGpu(environment);
    if (!gpu) return "no GPU";
    if (toolchain.arch.empty()) toolchain.arch = gpu->arch;
    // The sanitizer of nvcc's own toolkit comes first.
    std::vector<fs::path> folders = environment.toolFolders;
    folders.insert(folders.begin(), fs::canonical(toolchain.nvcc).parent_path());
    toolchain.sanitizer = findProgram("compute-sanitizer", folders);
    if (toolchain.sanitizer.empty()) return "no compute-sanitizer";
    toolchain.card = gpu->card;
    toolchain.driver = gpu->driver;
    return "";
}

} // namespace

Environment Environment::ofThisProcess() {
    Environment environment;
    if (const char *path = std::getenv("PATH"))
        for (const std::string &folder : split(path, ":")) environment.toolFolders.emplace_back(folder);
    for (const char *variable : {"CUDA_PATH", "CUDA_HOME"})
        if (const char *toolkit = std::getenv(variable)) environment.toolFolders.push_back(fs::path(toolkit) / "bin");
    environment.toolFolders.emplace_back("/usr/local/cuda/bin");
    if (const char *devices = std::getenv("CUDA_VISIBLE_DEVICES")) environment.visibleDevices = devices;
    if (const char *pytorch = std::getenv("PYTORCH_ROOT")) environment.pytorch = pytorch;
    return environment;
}

Toolchain findToolchain(const ToolchainRequest &request, const Environment &environment) {
    Toolchain toolchain;
    toolchain.nvcc = findNvcc(request.nvcc, environment);
    if (toolchain.nvcc.empty()) {
        toolchain.obstacle = "no nvcc";
        return toolchain;
    }
    toolchain.toolkit = toolkitVersion(toolchain.nvcc);
    toolchain.pytorch = environment.pytorch;
    toolchain.arch = request.arch;
    toolchain.obstacle = request.compileOnly ? "--compile-only" : prepareToRun(toolchain, environment);
    return toolchain;
}

} // namespace gpu_verify
