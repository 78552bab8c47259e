#include "test/install/install_fixture.h"

#include <nlohmann/json.hpp>

namespace cudalint::test {
namespace {

class Conda : public InstallFixture {
protected:
    void SetUp() override {
        InstallFixture::SetUp();
        if (!isOnPath("micromamba")) GTEST_SKIP() << "no micromamba here";
    }

    /// A new one with the package alone, once for all tests.
    static const std::string &environment() {
        static const std::string folder = [] {
            const Outcome made =
                user({"HOME=" + lasting("home"), "MAMBA_ROOT_PREFIX=" + lasting("mamba"), "micromamba", "create",
                      "--no-rc", "--offline", "--yes", "--prefix", lasting("conda é"), packaged("make-conda")});
            if (made.status != 0) throw std::runtime_error("cannot create the environment: " + made.out + made.err);
            return lasting("conda é");
        }();
        return folder;
    }

    /// What the environment knows of the package.
    static nlohmann::json record() {
        for (const fs::directory_entry &entry : fs::directory_iterator(environment() + "/conda-meta"))
            if (entry.path().extension() == ".json") return nlohmann::json::parse(contentsOf(entry.path()));
        throw std::runtime_error("the environment has no package");
    }
};

TEST_F(Conda, StatesItsGlibcAndTakesOnlyPathsOfItsOwn) {
    const nlohmann::json package = record();
    EXPECT_THAT(package.at("depends").get<Words>(), ElementsAre("__glibc >=" + glibcNeeded()));
    const Words files = package.at("files");
    EXPECT_THAT(files, testing::Contains("lib/cudalint/libz3.so.4"));
    EXPECT_THAT(files, testing::Each(HasSubstr("cudalint")));
}

TEST_F(Conda, ListsTheSizeAndDigestOfEachFile) {
    const nlohmann::json package = record();
    std::string digests;
    for (const nlohmann::json &file : package.at("paths_data").at("paths")) {
        const std::string installed = environment() + "/" + file.at("_path").get<std::string>();
        EXPECT_EQ(file.at("size_in_bytes"), fs::file_size(installed)) << installed;
        if (!fs::is_symlink(installed)) digests += file.at("sha256").get<std::string>() + "  " + installed + "\n";
    }
    EXPECT_THAT(user({"sha256sum", "--check", "--strict", "--quiet", write("digests", digests)}), endedWith(0));
}

TEST_F(Conda, NeedsNeitherLlvmNorACompiler) {
    if (!canHideFolders()) GTEST_SKIP() << "no mount namespaces here";
    expectNeedsNoCompiler(environment() + "/bin/cudalint");
}

TEST_F(Conda, HasTheClangdLinkAndTheCmakePackage) {
    EXPECT_THAT(user({environment() + "/bin/cudalint-clangd", "--version"}), said("clangd version"));
    expectCmakeLintsWith(environment());
}

} // namespace
} // namespace cudalint::test
