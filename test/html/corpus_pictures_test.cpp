#include "test/program_fixture.h"

#include <nlohmann/json.hpp>

namespace cudalint::test {
namespace {

class CorpusPictures : public ProgramFixture {
protected:
    /// Those of the check among its faulty cases, from the page's data, which is its longest word.
    static std::vector<nlohmann::json> findingsOf(const std::string &check) {
        const Outcome outcome =
            run(sharedCache() + Words{"--format", "html", "-o", "page.html", "--select", check, "--single-file",
                                      "--no-toolkit", sourceFolder() / "corpus" / check});
        const Outcome data =
            runProcess({"/bin/sh", "-c", "grep -oE '[A-Za-z0-9+/=]{1000,}' '" + path("page.html") + "' | base64 -d"});
        std::vector<nlohmann::json> findings = nlohmann::json::parse(data.out).at("findings");
        std::erase_if(findings, [&](const nlohmann::json &finding) { return finding.at("check") != check; });
        EXPECT_FALSE(findings.empty()) << outcome;
        return findings;
    }

    static std::vector<nlohmann::json> atFault(const nlohmann::json &parts) {
        std::vector<nlohmann::json> faulty = parts;
        std::erase_if(faulty, [](const nlohmann::json &part) { return part.at("isAtFault") == false; });
        return faulty;
    }
};

TEST_F(CorpusPictures, EachRaceShowsTwoThreadsAtOnePlace) {
    for (const nlohmann::json &finding : findingsOf("data-race")) {
        if (finding.at("witness").at(0).get<std::string>().find(" while ") == std::string::npos) continue;
        const std::vector<nlohmann::json> marks = atFault(finding.at("picture").at("marks"));
        ASSERT_EQ(marks.size(), 2U) << finding.at("witness");
        EXPECT_NE(marks[0].at("thread"), marks[1].at("thread")) << finding.at("witness");
        EXPECT_EQ(marks[0].at("at"), marks[1].at("at")) << finding.at("witness");
    }
}

TEST_F(CorpusPictures, InEachOverrunTheMarksAtFaultLieOutside) {
    size_t marks = 0;
    for (const nlohmann::json &finding : findingsOf("out-of-bounds"))
        for (const nlohmann::json &mark : atFault(finding.at("picture").at("marks"))) {
            const long long at = std::stoll(mark.at("at").get<std::string>());
            EXPECT_TRUE(at < 0 || at >= std::stoll(finding.at("picture").at("size").get<std::string>()))
                << finding.at("message");
            ++marks;
        }
    EXPECT_GT(marks, 10U);
}

TEST_F(CorpusPictures, EachFaultOfAStreamIsOnATimeline) {
    for (const char *check : {"wrong-stream", "missing-synchronization", "stream-capture"})
        for (const nlohmann::json &finding : findingsOf(check))
            EXPECT_FALSE(atFault(finding.at("picture").at("steps")).empty()) << finding.at("message");
}

} // namespace
} // namespace cudalint::test
