#include "test/install/install_fixture.h"

namespace cudalint::test {

std::string InstallFixture::buildFolder() { return fs::canonical("/proc/self/exe").parent_path().parent_path(); }

std::string InstallFixture::lasting(const std::string &name) {
    static const ScratchFolder folder;
    return folder.path(name);
}

const std::string &InstallFixture::prefix() {
    static const std::string folder = [] {
        const Outcome installed =
            runProcess({"cmake", "--install", buildFolder(), "--component", "cudalint", "--prefix", lasting("first")});
        if (installed.status != 0) throw std::runtime_error("cannot install: " + installed.err);
        // Nothing may remember where it was installed.
        fs::rename(lasting("first"), lasting("déjà installé"));
        return lasting("déjà installé");
    }();
    return folder;
}

const std::string &InstallFixture::bundle() {
    static const std::string folder = [] {
        const Outcome made = runProcess({script("bundle"), buildFolder(), lasting("staged")});
        if (made.status != 0) throw std::runtime_error("cannot bundle: " + made.err);
        fs::rename(lasting("staged"), lasting("entpackt ü"));
        return lasting("entpackt ü");
    }();
    return folder;
}

std::string InstallFixture::packaged(const std::string &scriptName) {
    const Outcome made = runProcess({script(scriptName), bundle(), lasting("packages")});
    if (made.status != 0) throw std::runtime_error(scriptName + " failed: " + made.err);
    return linesOf(made.out).at(0);
}

const std::string &InstallFixture::wheel() {
    static const std::string file = packaged("make-wheel");
    return file;
}

std::string InstallFixture::glibcNeeded() {
    const std::string newest = R"(ldd -v "$0" | grep -oP '\(GLIBC_\K2\.\d+' | sort -V | tail -n1)";
    return linesOf(runProcess({"sh", "-c", newest, bundle() + "/bin/cudalint"}).out).at(0);
}

Words InstallFixture::without(const std::string &folders) {
    const std::string hide =
        "for folder in " + folders + R"(; do mount -t tmpfs none $folder || exit; done; exec "$@")";
    return {"unshare", "--map-root-user", "--mount", "sh", "-c", hide, "sh"};
}

Outcome InstallFixture::user(const Words &command) {
    fs::create_directories(inProject());
    const Words environment = {"env", "PATH=" + prefix() + "/bin:" + std::getenv("PATH"),
                               "XDG_CACHE_HOME=" + lasting("cache")};
    return runProcess(environment + command, inProject());
}

bool InstallFixture::isOnPath(const std::string &program) {
    return runProcess({"sh", "-c", "command -v \"$0\"", program}).status == 0;
}

void InstallFixture::expectLintsAndFixes(const Words &command) {
    const std::string file = put("src/étape 1.cu", snippet::misspelledKernel);
    const Outcome found = user(command + Words{"--no-toolkit"});
    EXPECT_THAT(found, endedWith(1));
    EXPECT_THAT(found, said("src/étape 1.cu:1:1: error"));
    EXPECT_THAT(user(command + Words{"--no-toolkit", "--fix"}), endedWith(0));
    EXPECT_EQ(contentsOf(file), snippet::mendedKernel);
}

void InstallFixture::expectNeedsNoCompiler(const std::string &program) {
    put("library.cu", "#include <errno.h>\n#include <omp.h>\n#include <vector>\nstd::vector<int> all(EINVAL);\n");
    expectLintsAndFixes(without("/usr/lib/llvm-22 /usr/lib/gcc /usr/include") + Words{program});
}

void InstallFixture::expectCmakeLintsWith(const std::string &environment) {
    put("k.cu", snippet::commaShape);
    put("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.20)
                             project(demo NONE)
                             find_package(cudalint REQUIRED)
                             get_target_property(program cudalint::cudalint IMPORTED_LOCATION)
                             message(STATUS "found ${program}")
                             add_library(kernels INTERFACE k.cu)
                             cudalint_target(kernels ARGS --no-toolkit))");
    const Outcome configured = user({"PATH=" + environment + "/bin:" + std::getenv("PATH"), "cmake", "-B", "build"});
    ASSERT_THAT(configured, endedWith(0));
    EXPECT_THAT(configured, said("found " + environment + "/bin/cudalint\n"));
    const Outcome built = user({"cmake", "--build", "build"});
    EXPECT_THAT(built, Not(endedWith(0)));
    EXPECT_THAT(built, said("k.cu:1:"));
}

Words InstallFixture::documented(const std::string &mark) {
    Words blocks;
    std::optional<std::string> block;
    for (const std::string &line : linesOf(contentsOf(sourceFolder() / "docs/ci.md"))) {
        if (!line.starts_with("```")) {
            if (block) *block += line + '\n';
        } else if (!block) {
            block.emplace();
        } else {
            if (block->find(mark) != std::string::npos) blocks.push_back(*block);
            block.reset();
        }
    }
    if (blocks.empty()) throw std::runtime_error("docs/ci.md has no block with " + mark);
    return blocks;
}

} // namespace cudalint::test
