#include "stand_in_machine.h"

#include "record/result_file.h"
#include "report/junit.h"
#include "report/markdown.h"

namespace gpu_verify {
namespace {

Result sample() {
    return {"H100",
            "580.1",
            "13.0.88",
            "2026-01-02",
            {{"a", "x", "crash", "12", Status::Passed, "H100", "", ""},
             {"a", "y.ok", lookAlike, "34", Status::Failed, "H100", "k<<<1>>> & \"b\"", "\x1b[1m\\]]>\n\xff"},
             {"b", "z", "memcheck", "56", Status::NotRun, "", "no GPU", ""}}};
}

TEST(Formats, JsonHasOneEscapedCaseALine) {
    EXPECT_EQ(formatResultFile(sample()),
              R"({"version":1,"card":"H100","driver":"580.1","toolkit":"13.0.88","date":"2026-01-02","cases":[
{"check":"a","name":"x","shows":"crash","hash":"12","status":"passed","card":"H100"},
{"check":"a","name":"y.ok","shows":"look-alike","hash":"34","status":"failed","card":"H100",)"
              R"("reason":"k<<<1>>> & \"b\"","output":"\u001b[1m\\]]>\n)"
              "\uFFFD"
              R"("},
{"check":"b","name":"z","shows":"memcheck","hash":"56","status":"not-run","reason":"no GPU"}
]}
)");
}

Result readText(const std::string &text) {
    const ScratchFolder scratch;
    writeFile(scratch.path() / "result.json", text);
    return readResultFile(scratch.path() / "result.json");
}

TEST(Formats, JsonIsReadBackUnchanged) {
    for (const std::string &text : {formatResultFile(sample()), formatResultFile({}), readFile(LAST_RESULT)})
        EXPECT_EQ(formatResultFile(readText(text)), text);
}

TEST(Formats, JsonFromOtherWritersIsUnderstood) {
    const Result result = readText(R"( { "cases" : [ { "status" : "failed", "output" : "\/\u00e9\ud83d\ude00" } ],
                                         "more" : [ null, -1.5e3, {} ], "version" : 1 } )");
    EXPECT_EQ(result.cases.at(0).status, Status::Failed);
    EXPECT_EQ(result.cases.at(0).output, "/\u00e9\U0001F600");
}

TEST(Formats, MalformedJsonIsRefused) {
    for (const char *text :
         {"{", "[1]", "{}", R"({"version":1})", R"({"version":1,"cases":[]} 2)", R"({"version":1,"cases":[3]})",
          R"({"version":1,"cases":[{"status":"passed","before_us":5}]})", R"({"version":1,"card":[],"cases":[]})"})
        EXPECT_THROW(readText(text), std::runtime_error) << text;
    EXPECT_THROW(readText(std::string(100000, '[') + std::string(100000, ']')), std::runtime_error);
}

TEST(Formats, TextStaysAndBrokenUtf8IsReplaced) {
    Result result = sample();
    result.cases[1].output = "\x9c-a\u00e9\u201c\U0001F600-\xe2\x80";
    EXPECT_TRUE(contains(formatResultFile(result), "\"\uFFFD-a\u00e9\u201c\U0001F600-\uFFFD\""));
    EXPECT_TRUE(contains(formatJunit(result), ">\uFFFD-a\u00e9\u201c\U0001F600-\uFFFD<"));
    // An overlong form, a surrogate, and a character that XML forbids.
    result.cases[1].output = "\xc0\x80-\xed\xa0\x80-\xef\xbf\xbf";
    EXPECT_TRUE(contains(formatJunit(result), ">\uFFFD-\uFFFD-?<"));
}

TEST(Formats, JunitEscapesAndNeverPassesWhatWasNotRun) {
    const std::string xml = formatJunit(sample());
    EXPECT_TRUE(contains(xml, R"(tests="3" failures="1" skipped="1")"));
    EXPECT_TRUE(contains(xml, R"(<property name="driver" value="580.1"/>)"));
    EXPECT_TRUE(contains(xml, R"(<testcase classname="a" name="x"/>)"));
    EXPECT_TRUE(contains(xml, R"(<failure message="k&lt;&lt;&lt;1&gt;&gt;&gt; &amp; &quot;b&quot;">)"));
    EXPECT_TRUE(contains(xml, ">?[1m\\]]&gt;\n\uFFFD</failure>"));
    EXPECT_TRUE(contains(xml, R"(name="z"><skipped message="not run: no GPU"/>)"));
}

TEST(Formats, MarkdownHasARowForEachCheck) {
    EXPECT_EQ(formatMarkdown(sample()), R"(| Check | Faulty and fixed pairs | Look-alikes | Passed | Failed | Not run |
|---|--:|--:|--:|--:|--:|
| `a` | 1 | 1 | 1 | 1 | 0 |
| `b` | 1 | 0 | 0 | 0 | 1 |
| All | 2 | 1 | 1 | 1 | 1 |

2026-01-02: H100, driver 580.1, CUDA 13.0.88.
)");
}

} // namespace
} // namespace gpu_verify
