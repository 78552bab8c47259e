#include "test/install/install_fixture.h"

namespace cudalint::test {
namespace {

using Packages = InstallFixture;

TEST_F(Packages, InstalledProgramLintsAndFixes) { expectLintsAndFixes({prefix() + "/bin/cudalint"}); }

TEST_F(Packages, ClangdLinkIsBesideTheProgram) {
    for (const std::string &folder : {buildFolder(), prefix() + "/bin"})
        EXPECT_EQ(fs::read_symlink(folder + "/cudalint-clangd"), "cudalint");
}

TEST_F(Packages, NoLibraryIsLoadedFromTheLintedTree) {
    put("libz3.so.4", "not a library");
    for (const std::string &folder : {buildFolder(), prefix() + "/bin", bundle() + "/bin"})
        EXPECT_THAT(user({folder + "/cudalint", "--version"}), endedWith(0));
}

TEST_F(Packages, MissingHeadersAreNamedWithTheirCure) {
    if (!canHideFolders()) GTEST_SKIP() << "no mount namespaces here";
    put("a.cu", snippet::clean);
    const Outcome noLibrary = user(without("/usr/include/c++") + Words{"cudalint", "--no-toolkit"});
    EXPECT_THAT(noLibrary, endedWith(2));
    EXPECT_THAT(noLibrary, said("install g++"));
    const Outcome noClang = user(without("/usr/lib/llvm-22/lib/clang") + Words{"cudalint", "--no-toolkit"});
    EXPECT_THAT(noClang, endedWith(2));
    EXPECT_THAT(noClang, said("libclang-common-22-dev"));
}

TEST_F(Packages, DebianPackageNamesWhatItNeedsAndWorks) {
    const Outcome made = runProcess({script("make-deb"), buildFolder(), path("")});
    ASSERT_THAT(made, endedWith(0));
    const std::string package = linesOf(made.out).at(0);
    const Outcome needs = user({"dpkg-deb", "--field", package, "Depends"});
    for (const char *name : {"libz3-4", "libpugixml", "libclang-common-22-dev", "libstdc++-dev"})
        EXPECT_THAT(needs, said(name));
    ASSERT_THAT(user({"dpkg-deb", "--extract", package, path("root")}), endedWith(0));
    EXPECT_TRUE(fs::exists(path("root/usr/share/man/man1/cudalint.1.gz")));
    expectLintsAndFixes({path("root/usr/bin/cudalint")});
}

TEST_F(Packages, BundleLoadsOnlyGlibcFromTheMachine) {
    write("conda/libz3.so.4", "not a library");
    const Outcome loaded = user({"LD_LIBRARY_PATH=" + path("conda"), "ldd", bundle() + "/bin/cudalint"});
    EXPECT_THAT(loaded, said(bundle() + "/bin/../lib/cudalint/libz3.so.4"));
    EXPECT_THAT(loaded, said(bundle() + "/bin/../lib/cudalint/libpugixml.so"));
    for (const std::string &line : linesOf(loaded.out))
        if (line.find(bundle()) == std::string::npos)
            EXPECT_THAT(line, testing::ContainsRegex("linux-vdso|ld-linux|/lib[cm]\\.so"));
}

TEST_F(Packages, BundleWorksThroughALinkAndPrefersTheMachinesStandardLibrary) {
    fs::create_symlink(bundle() + "/bin/cudalint", path("link"));
    expectLintsAndFixes({path("link")});
    ASSERT_THAT(user({path("link"), "--no-toolkit", "-o", path("out"), "--depfile", path("read")}), endedWith(0));
    EXPECT_THAT(read("read"), HasSubstr("/lib/cudalint/clang/include/stddef.h"));
    EXPECT_THAT(read("read"), Not(HasSubstr("/usr/lib/llvm")));
    EXPECT_THAT(read("read"), Not(HasSubstr("/sysroot/")));
}

TEST_F(Packages, TarballNeedsNeitherLlvmNorACompiler) {
    if (!canHideFolders()) GTEST_SKIP() << "no mount namespaces here";
    ASSERT_THAT(user({"tar", "-xzf", packaged("make-tarball"), "-C", path(""), "--strip-components=1"}), endedWith(0));
    EXPECT_EQ(fs::read_symlink(path("bin/cudalint-clangd")), "cudalint");
    expectNeedsNoCompiler(path("bin/cudalint"));
}

} // namespace
} // namespace cudalint::test
