#include "test/html/page_fixture.h"
#include "test/snippets.h"

namespace cudalint::test {
namespace {

using Code = PageFixture;

TEST_F(Code, ShowsEachNoteInItsOwnFile) {
    write("lib/fill.cuh", "__global__ void fill(int *out) {\n    out[threadIdx.x] = 1;\n}\n");
    write("main.cu", "#include \"lib/fill.cuh\"\nint main() {\n    int *p;\n    cudaMalloc(&p, 40);\n"
                     "    fill<<<1, 32>>>(p);\n    cudaFree(p);\n}\n");
    lintAndOpen({"--select", "out-of-bounds"});
    EXPECT_EQ(chosenPlace(), "lib/fill.cuh:2:5");
    EXPECT_THAT(texts("#excerpt .number"), ElementsAre("1", "2", "3"));
    EXPECT_EQ(text("#excerpt mark"), "out[threadIdx.x]");
    EXPECT_THAT(text("#witness"), HasSubstr("thread 10 writes element 10"));
    EXPECT_THAT(texts("#notes .place"), ElementsAre(StartsWith("main.cu:4:"), StartsWith("main.cu:5:")));
    EXPECT_THAT(texts("#notes .marked code"), ElementsAre("    cudaMalloc(&p, 40);", "    fill<<<1, 32>>>(p);"));
    EXPECT_THAT(text("#explanation pre"), HasSubstr("blockIdx.x"));
    EXPECT_THAT(text("#explanation"), Not(HasSubstr("`")));
}

TEST_F(Code, ShowsAFixBeforeAndAfter) {
    write("a.cu", snippet::misspelledKernel);
    lintAndOpen();
    EXPECT_EQ(text("#fix .removed code") + "\n", snippet::misspelledKernel);
    EXPECT_EQ(text("#fix .added code") + "\n", snippet::mendedKernel);
    EXPECT_EQ(text("#fix ins"), "__global__");
}

TEST_F(Code, EmbedsOnlyTheLinesItShowsAndEachOnce) {
    write("a.cu", snippet::wrongFormat + snippet::commaShape + "\n\n\n// far away\n");
    lintAndOpen();
    EXPECT_EQ(browser().evaluate("readRun().sources[0].lines.map(line => line.number)"), Json({1, 2, 3, 4, 5}));
    EXPECT_EQ(lint({"--format", "html"}).out, read("../report.html"));
}

TEST_F(Code, ShowsOddBytesAsTheTextFormatDoes) {
    write("a.cu", "\uFEFF/* caf\xE9 \x1b[2J 𝑥 \u202E */\t" + withCrLf(snippet::commaShape + "// next\n"));
    const Words asText = linesOf(lint().out);
    lintAndOpen();
    EXPECT_EQ("    1 | " + text("#excerpt .marked code"), asText.at(1));
    EXPECT_THAT(texts("#excerpt code"), ElementsAre(StartsWith("/* caf\uFFFD ?[2J 𝑥 \u202E */    inline"), "// next"));
    EXPECT_THAT(text("#excerpt mark"), testing::AnyOf("(4, 2)", "4, 2"));
    // The override has not turned the rest of the line around.
    EXPECT_EQ(each("#excerpt mark", R"({
        const range = new Range();
        const leftOf = (at) => (range.setStart(e.firstChild, at), range.collapse(true), range.getBoundingClientRect().x);
        return leftOf(1) < leftOf(3);
    })")
                  .at(0),
              true);
}

TEST_F(Code, CutsALongLineAroundTheFinding) {
    std::string padding;
    for (int i = 0; i < 20000; ++i) padding += "é";
    write("a.cu", "/*" + padding + "*/ inline dim3 shape() { return (4, 2); } //" + padding + "\n");
    const Words asText = linesOf(lint().out);
    lintAndOpen();
    EXPECT_EQ("    1 | " + text("#excerpt .cut-before.cut-after code"), asText.at(1));
    EXPECT_LT(browser().evaluate("JSON.stringify(readRun()).length"), 5000);
}

TEST_F(Code, HostileTextStaysText) {
    const std::string hostile = "</script><img src=x onerror=document.title=1><!--{0}&amp;";
    write(hostile + ".cu", "#error " + hostile + "\n");
    lintAndOpen();
    EXPECT_THAT(text("#detail h2"), HasSubstr(hostile));
    EXPECT_THAT(text("[role=option] .message"), HasSubstr(hostile));
    EXPECT_EQ(text("#excerpt code"), "#error " + hostile);
    EXPECT_THAT(chosenPlace(), StartsWith(hostile + ".cu:1:"));
    EXPECT_EQ(each("#file option", "e.value").at(1), hostile + ".cu");
    click("#to-coverage");
    EXPECT_EQ(text("tbody th"), hostile + ".cu");
    EXPECT_THAT(each("img", "e.src"), IsEmpty());
    EXPECT_THAT(read("../report.html"), Not(HasSubstr("onerror")));
}

TEST_F(Code, ThePolicyAllowsNoOtherStyleOrImage) {
    write("a.cu", snippet::commaShape);
    lintAndOpen();
    const auto blocked = [](const std::string &action) {
        return browser().evaluate("new Promise(done => { document.onsecuritypolicyviolation = "
                                  "event => done(event.effectiveDirective); " +
                                  action + " })");
    };
    EXPECT_EQ(blocked("document.head.append(html('style', {}, ['p {}']))"), "style-src-elem");
    EXPECT_EQ(blocked("new Image().src = 'data:,'"), "img-src");
    EXPECT_EQ(blocked("try { document.body.innerHTML = '<b>' } catch {}"), "require-trusted-types-for");
    settle();
    EXPECT_THAT(browser().takeComplaints(), Contains(HasSubstr("Content Security Policy")));
}

} // namespace
} // namespace cudalint::test
