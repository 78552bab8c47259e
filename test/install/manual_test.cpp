#include "test/install/install_fixture.h"

#include <regex>

namespace cudalint::test {
namespace {

using testing::Contains;
using testing::IsSupersetOf;

Words matchesInHelp(const std::string &pattern) {
    const std::string help = runProcess({programPath(), "--help"}).out;
    const std::regex expression(pattern);
    Words found;
    for (std::sregex_iterator match(help.begin(), help.end(), expression), end; match != end; ++match)
        found.push_back(match->str(1));
    if (found.empty()) throw std::runtime_error("the help has no " + pattern);
    return found;
}

Words longOptions() { return matchesInHelp("\n +(?:-[a-z], *)?(--[a-z-]+)"); }
Words commands() { return matchesInHelp("\n +cudalint ([a-z]+)"); }

using ManPage = InstallFixture;

TEST_F(ManPage, IsValidAndHasEveryOptionCommandAndCheck) {
    const std::string page = prefix() + "/share/man/man1/cudalint.1";
    EXPECT_EQ(user({"mandoc", "-T", "lint", "-W", "error", page}).out, "");
    const std::string text =
        std::regex_replace(user({"mandoc", "-T", "ascii", "-O", "width=200", page}).out, std::regex(".\b"), "");
    for (const std::string &option : longOptions()) EXPECT_THAT(text, HasSubstr(" " + option));
    for (const std::string &command : commands()) EXPECT_THAT(text, HasSubstr("cudalint " + command));
    for (const ListedCheck &check : listedChecks()) EXPECT_THAT(text, HasSubstr(check.name + " ("));
    EXPECT_THAT(text, testing::ContainsRegex("--cuda-path DIR\n +The CUDA toolkit\n"));
    EXPECT_THAT(text, testing::ContainsRegex("--fail-on note\\|warning\\|error\\|never\n +The least severity"));
}

class Completion : public InstallFixture, public testing::WithParamInterface<std::string> {
protected:
    /// What the shell offers at the end of the line.
    static Words offers(const std::string &line) {
        const std::string &shell = GetParam();
        const Outcome outcome = user({"HOME=" + lasting(""), shell, sourceFolder() / ("test/install/complete." + shell),
                                      prefix() + "/share", "cudalint " + line});
        EXPECT_THAT(outcome, endedWith(0));
        return linesOf(outcome.out);
    }
};

TEST_P(Completion, OffersEveryOptionAndCommand) {
    EXPECT_THAT(offers("--"), IsSupersetOf(longOptions()));
    EXPECT_THAT(offers(""), IsSupersetOf(commands()));
    EXPECT_THAT(offers("doctor --no-t"), ElementsAre("--no-toolkit"));
}

TEST_P(Completion, OffersValues) {
    EXPECT_THAT(offers("--profile "), testing::UnorderedElementsAre("default", "performance", "strict", "guideline"));
    EXPECT_THAT(offers("explain comma-d"), ElementsAre("comma-dim3"));
    EXPECT_THAT(offers("--select comma-dim3,spac"), ElementsAre(testing::EndsWith("spaces")));
}

TEST_P(Completion, OffersPaths) {
    put("build/kernel.cu", "");
    put("blur.cu", "");
    EXPECT_THAT(offers("-p b"), ElementsAre(testing::StartsWith("build")));
    EXPECT_THAT(offers("--fix b"), Contains("blur.cu"));
}

INSTANTIATE_TEST_SUITE_P(Shells, Completion, testing::Values("bash", "zsh", "fish"),
                         [](const auto &shell) { return shell.param; });

} // namespace
} // namespace cudalint::test
