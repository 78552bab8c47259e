#include "test/install/install_fixture.h"

namespace cudalint::test {
namespace {

class Wheel : public InstallFixture {
protected:
    /// `python` may start with NAME=VALUE words.
    static Outcome install(const Words &python, const Words &options = {}) {
        return user(python + Words{"-m", "pip", "--isolated", "install", "--no-index", wheel()} + options);
    }

    /// But for folders that packages share, such as share/man, which pip never removes.
    static Words everythingIn(const std::string &folder) {
        Words paths;
        for (const fs::directory_entry &entry : fs::recursive_directory_iterator(folder)) {
            const std::string name = entry.path().lexically_relative(folder);
            if (!entry.is_directory() || name.find("cudalint") != std::string::npos) paths.push_back(name);
        }
        std::ranges::sort(paths);
        return paths;
    }

    /// The launchers in `bin` and the module all lead to a program that has its headers.
    static void expectAllWaysStart(const std::string &bin, const Words &python) {
        put("a.cu", snippet::commaShape);
        for (const Words &command : {Words{bin + "/cudalint"}, python + Words{"-m", "cudalint"}}) {
            const Outcome found = user(command + Words{"a.cu", "--no-toolkit", "-o", "out", "--depfile", path("read")});
            EXPECT_THAT(found, endedWith(1));
            EXPECT_THAT(read("read"), HasSubstr("/libexec/cudalint/lib/cudalint/clang/include/stddef.h"));
            fs::remove(path("read"));
        }
        EXPECT_THAT(user({bin + "/cudalint-clangd", "--version"}), said("clangd version"));
    }

    /// Where the wheel is installed with --target, once for all tests.
    static const std::string &target() {
        static const std::string folder = [] {
            const Outcome installed = install({"/usr/bin/python3"}, {"--target", lasting("cible é")});
            if (installed.status != 0) throw std::runtime_error("cannot install the wheel: " + installed.err);
            return lasting("cible é");
        }();
        return folder;
    }
};

TEST_F(Wheel, HasItsTagItsRecordAndTheLicences) {
    EXPECT_LT(fs::file_size(wheel()), 100'000'000U);
    EXPECT_THAT(wheel(), HasSubstr("-py3-none-manylinux_" + replaced(glibcNeeded(), ".", "_") + "_"));
    // Unpacking checks each file against RECORD.
    ASSERT_THAT(user({"/usr/bin/python3", "-m", "wheel", "unpack", "--dest", path("unpacked"), wheel()}), endedWith(0));
    const fs::path root = fs::directory_iterator(path("unpacked"))->path();
    const std::string information = root.string() + "/" + root.filename().string() + ".dist-info/";
    const std::string metadata = contentsOf(information + "METADATA");
    EXPECT_THAT(metadata, HasSubstr(replaced(user({"cudalint", "--version"}).out, " ", "\nVersion: ")));
    for (const char *licence : {"libz3-4.copyright", "libcli11-dev.copyright", "common-licenses/GPL-3"}) {
        EXPECT_THAT(metadata, HasSubstr(std::string("\nLicense-File: ") + licence + "\n"));
        EXPECT_TRUE(fs::exists(information + "licenses/" + licence)) << licence;
    }
}

TEST_F(Wheel, WorksInAFreshEnvironmentAndLeavesNothing) {
    const std::string environment = path("mon env é");
    const std::string python = environment + "/bin/python";
    ASSERT_THAT(user({"/usr/bin/python3", "-m", "venv", environment}), endedWith(0));
    const Words before = everythingIn(environment);
    ASSERT_THAT(install({python}), endedWith(0));
    expectAllWaysStart(environment + "/bin", {python});
    expectCmakeLintsWith(environment);
    ASSERT_THAT(user({python, "-m", "pip", "uninstall", "--yes", "cudalint"}), endedWith(0));
    EXPECT_THAT(everythingIn(environment), testing::ContainerEq(before));
}

TEST_F(Wheel, WorksInTheUsersFolder) {
    // Debian's own Python refuses --user.
    ASSERT_THAT(user({"/usr/bin/python3", "-m", "venv", "--without-pip", "--system-site-packages", path("python")}),
                endedWith(0));
    const Words python = {"PYTHONUSERBASE=" + path("local"), path("python/bin/python")};
    ASSERT_THAT(install(python, {"--user"}), endedWith(0));
    expectAllWaysStart(path("local/bin"), python);
}

TEST_F(Wheel, WorksInATargetAndThroughLinks) {
    fs::create_directory(path("links"));
    for (const std::string name : {"/cudalint", "/cudalint-clangd"})
        fs::create_symlink(target() + "/bin" + name, path("links" + name));
    expectAllWaysStart(path("links"), {"PYTHONPATH=" + target(), "/usr/bin/python3"});
}

TEST_F(Wheel, NeedsNeitherLlvmNorACompiler) {
    if (!canHideFolders()) GTEST_SKIP() << "no mount namespaces here";
    expectNeedsNoCompiler(target() + "/bin/cudalint");
}

TEST_F(Wheel, LaunchersRunNothingFromTheLintedTree) {
    fs::permissions(put("readlink", "#!/bin/sh\n: >ran\n"), fs::perms::owner_all);
    for (const char *name : {"/bin/cudalint", "/bin/cudalint-clangd"})
        EXPECT_THAT(user({"PATH=.:/usr/bin", target() + name, "--version"}), endedWith(0));
    EXPECT_FALSE(fs::exists(inProject("ran")));
}

TEST_F(Wheel, CopiedLauncherSaysWhatIsMissing) {
    for (const std::string name : {"cudalint", "cudalint-clangd"}) {
        fs::copy_file(target() + "/bin/" + name, path(name));
        const Outcome failed = user({path(name), "--version"});
        EXPECT_THAT(failed, endedWith(2));
        EXPECT_THAT(failed, said("libexec/cudalint/bin/cudalint; link to " + name));
    }
}

TEST_F(Wheel, ClangdLauncherIsNotItsOwnClangd) {
    const std::string launcher = target() + "/bin/cudalint-clangd";
    const Outcome failed = user({"CUDALINT_CLANGD=" + launcher, "timeout", "20", launcher, "--version"});
    EXPECT_THAT(failed, endedWith(2));
    EXPECT_THAT(failed, said("is cudalint itself"));
}

} // namespace
} // namespace cudalint::test
