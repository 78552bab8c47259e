#include "test/install/install_fixture.h"
#include "test/linked_project.h"

namespace cudalint::test {
namespace {

/// The attributes of rules_cuda's rule, which gives CcInfo only what the host's compiler needs.
const std::string cudaLibrary = R"(
def _implementation(ctx):
    own = cc_common.create_compilation_context(headers = depset(ctx.files.hdrs), quote_includes = depset(["."]))
    return cc_common.merge_cc_infos(cc_infos = [CcInfo(compilation_context = own)] + [d[CcInfo] for d in ctx.attr.deps])

cuda_library = rule(_implementation, attrs = dict(
    {name: attr.string_list() for name in ["copts", "defines", "local_defines", "host_copts", "host_defines"]},
    **{name: attr.label_list(allow_files = True) for name in ["srcs", "hdrs", "deps"]}))
)";

class Bazel : public InstallFixture {
protected:
    void SetUp() override {
        InstallFixture::SetUp();
        if (!fs::exists(installation() + "/bin/bazel")) GTEST_SKIP() << "no Bazel here; './dev test' installs it";
        // Bazel 7 needs a Latin-1 locale for a path that is not ASCII.
        fs::copy(prefix(), path("prefix"), fs::copy_options::recursive | fs::copy_options::create_hard_links);
        write("first/MODULE.bazel", "bazel_dep(name = 'cudalint')\n"
                                    "local_path_override(module_name = 'cudalint', path = '" +
                                        path("prefix") + "/share/cudalint/bazel')\n");
        write("first/.bazelrc", offlineOptions() + "build --spawn_strategy=sandboxed --jobs=2 --keep_going -s\n" +
                                    "build --disk_cache=" + path("disk-cache") + "\n");
    }
    /// Bazel leaves its outputs read-only.
    void TearDown() override { runProcess({"chmod", "-R", "u+w", path("")}); }

    static Outcome build(const std::string &workspace, const Words &arguments) {
        return runProcess(Words{"env", "JAVA_HOME=" + installation() + "/lib/jvm", installation() + "/bin/bazel",
                                "--batch", "--nohome_rc", "--nosystem_rc", "--host_jvm_args=-XX:TieredStopAtLevel=1",
                                "--output_base=" + path(workspace + "-output"), "build"} +
                              arguments,
                          path(workspace));
    }

    static Words lowered(const Outcome &outcome) {
        const std::string mark = "[action 'Lowering ";
        Words files;
        for (const std::string &line : linesOf(outcome.err))
            if (const size_t at = line.find(mark); at != std::string::npos)
                files.push_back(line.substr(at + mark.size(), line.find('\'', at + mark.size()) - at - mark.size()));
        std::ranges::sort(files);
        return files;
    }

private:
    static std::string installation() { return buildFolder() + "/tools/bazel"; }

    /// Bazel itself depends on modules of the registry. These stand in for them, and hand on its built-in C++ rules.
    static std::string offlineOptions() {
        std::string options = "common --registry=file://" + path("modules") +
                              " --experimental_repository_disable_download --lockfile_mode=off --noenable_workspace\n";
        for (const std::string name : {"rules_cc", "rules_java", "rules_license", "rules_proto", "rules_python",
                                       "buildozer", "platforms", "protobuf", "zlib", "apple_support"}) {
            write("modules/" + name + "/MODULE.bazel", "module(name = '" + name + "')\n");
            options += "common --override_module=" + name + "=" + path("modules/" + name) + "\n";
        }
        write("modules/rules_cc/cc/BUILD", "");
        write("modules/rules_cc/cc/defs.bzl",
              "cc_toolchain = native.cc_toolchain\ncc_toolchain_suite = native.cc_toolchain_suite\n");
        write("modules/rules_cc/cc/common/BUILD", "");
        write("modules/rules_cc/cc/common/native.bzl", "NativeCcInfo = CcInfo\n");
        write("modules/rules_cc/cc/common/cc_info.bzl", "load(':native.bzl', 'NativeCcInfo')\nCcInfo = NativeCcInfo\n");
        const auto constraints = [](const std::string &setting, const std::string &values) {
            write("modules/platforms/" + setting + "/BUILD",
                  "package(default_visibility = ['//visibility:public'])\nconstraint_setting(name = '" + setting +
                      "')\n[constraint_value(name = name, constraint_setting = '" + setting + "') for name in '" +
                      values + "'.split(' ')]\n");
        };
        constraints("os", "linux windows osx macos ios freebsd openbsd android");
        constraints("cpu", "x86_64 x86_32 aarch64 arm64 arm armv7 ppc s390x mips64 riscv64");
        write("modules/platforms/host/constraints.bzl",
              "HOST_CONSTRAINTS = ['@platforms//os:linux', '@platforms//cpu:" +
                  linesOf(runProcess({"uname", "-m"}).out)[0] + "']\n");
        write("modules/platforms/host/BUILD",
              "load(':constraints.bzl', 'HOST_CONSTRAINTS')\n"
              "platform(name = 'host', constraint_values = HOST_CONSTRAINTS, visibility = ['//visibility:public'])\n");
        return options;
    }
};

TEST_F(Bazel, FollowsCallsInTheSandboxAndIsServedFromTheDiskCacheElsewhere) {
    write("first/lib/BUILD", R"(cc_library(name = "k", srcs = ["k.cu", "other.cu"], hdrs = ["include/k.h"],
        strip_include_prefix = "include", defines = ["THREADS=64"], visibility = ["//visibility:public"]))");
    write("first/lib/include/k.h", linked::header);
    write("first/lib/k.cu", linked::kernels);
    write("first/lib/other.cu", snippet::clean);
    write("first/lib/undeclared.cu", snippet::commaShape);
    write("first/BUILD", R"(cc_binary(name = "app", srcs = ["main.cpp"], deps = ["//lib:k"]))");
    write("first/main.cpp", linked::caller("THREADS"));
    const Words lint = {"--aspects=@cudalint//:defs.bzl%cudalint", "--output_groups=cudalint", "//:app"};

    const Outcome first = build("first", lint);
    ASSERT_THAT(first, said("\nlib/k.cu:2:34: error: kernel 'fill' writes past the end"));
    EXPECT_THAT(first, endedWith(1));
    EXPECT_THAT(first, said("-sandbox"));
    EXPECT_THAT(first, Not(said("undeclared.cu")));
    EXPECT_THAT(first, Not(said("again, since")));
    EXPECT_THAT(lowered(first), ElementsAre("lib/k.cu", "lib/other.cu", "main.cpp"));

    fs::create_directories(path("second"));
    for (const char *name : {"MODULE.bazel", ".bazelrc", "BUILD", "main.cpp", "lib"})
        fs::copy(path("first/") + name, path("second/") + name, fs::copy_options::recursive);
    const Outcome second = build("second", {lint[0], "--output_groups=cudalint_report", lint[2]});
    EXPECT_THAT(second, endedWith(0));
    // Three units, three shards and the merge.
    EXPECT_THAT(second, said(" 7 disk cache hit"));
    EXPECT_THAT(second, Not(said("-sandbox")));
    EXPECT_THAT(read("second/bazel-bin/app.cudalint/report.txt"), testing::StartsWith("lib/k.cu:2:34: error"));
    EXPECT_THAT(read("second/bazel-bin/app.cudalint/report.sarif"), HasSubstr("\"lib/k.cu\""));

    write("second/main.cpp", linked::caller("8"));
    const Outcome mended = build("second", lint);
    EXPECT_THAT(mended, endedWith(0));
    EXPECT_THAT(lowered(mended), ElementsAre("main.cpp"));
}

TEST_F(Bazel, TakesFlagsGeneratedFilesAndTheConfigurationFromEachKindOfTarget) {
    write("first/cuda.bzl", cudaLibrary);
    write("first/lint.bzl", R"(load("@cudalint//:defs.bzl", "cudalint_aspect")
cudalint = cudalint_aspect(args = ["--arch=sm_80", "--timings"], data = [Label("//:.cudalint.yaml")], shards = 1))");
    write("first/.cudalint.yaml", "version: 1\nignore: [device-printf-format]\n");
    write("first/BUILD", R"(load(":cuda.bzl", "cuda_library")
exports_files([".cudalint.yaml"])
genrule(name = "made", srcs = ["made.in"], outs = ["made.cu"], cmd = "cp $< $@")
cc_library(name = "headers", hdrs = ["include/shape.cuh"], strip_include_prefix = "include")
cuda_library(name = "base", defines = ["PASSED_ON"], local_defines = ["PRIVATE"], deps = [":headers"])
cuda_library(name = "top", srcs = ["top.cpp", "made.cu"], copts = ["-DLEVEL=2 -O3"], deps = [":base"])
filegroup(name = "loose", srcs = ["loose file.cu"])
filegroup(name = "skipped", srcs = ["skipped.cu"], tags = ["no-cudalint"])
cc_library(name = "plain", srcs = ["plain.cpp"]))");
    write("first/include/shape.cuh", snippet::commaShape);
    write("first/top.cpp", "#if defined(PASSED_ON) && !defined(PRIVATE) && LEVEL == 2 && __CUDA_ARCH__ == 800\n"
                           "#include <shape.cuh>\n" +
                               snippet::misspelledKernel + snippet::wrongFormat + "#endif\n");
    for (const char *name : {"made.in", "loose file.cu", "skipped.cu"})
        write(std::string("first/") + name, snippet::commaShape);
    write("first/plain.cpp", "int plain;\n");

    const Outcome outcome = build("first", {"--aspects=//:lint.bzl%cudalint", "--output_groups=cudalint", "//:all"});
    EXPECT_THAT(outcome, endedWith(1));
    EXPECT_THAT(lowered(outcome), ElementsAre("loose file.cu", "made.cu", "top.cpp"));
    for (const char *file : {"loose file.cu", "made.cu", "top.cpp"})
        EXPECT_THAT(outcome, said(file + std::string(": from the cache")));
    EXPECT_THAT(read("first/bazel-bin/headers.cudalint/report.txt"), testing::StartsWith("include/shape.cuh:1:"));
    EXPECT_THAT(outcome, said("\nloose file.cu:1:"));
    const std::string report = read("first/bazel-bin/top.cudalint/report.txt");
    for (const char *place : {"/bin/made.cu:1:", "\ninclude/shape.cuh:1:", "\ntop.cpp:3:"})
        EXPECT_THAT(report, HasSubstr(place));
    EXPECT_THAT(report, Not(HasSubstr("_virtual_includes")));
    EXPECT_THAT(report, Not(HasSubstr("device-printf-format")));
}

} // namespace
} // namespace cudalint::test
