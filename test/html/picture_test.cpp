#include "test/html/page_fixture.h"

namespace cudalint::test {
namespace {

class Picture : public PageFixture {
protected:
    void TearDown() override {
        EXPECT_THAT(each("figure [role=img]", "e.ariaLabel.endsWith(e.closest('figure').lastChild.textContent)"),
                    ElementsAre(true));
        EXPECT_THAT(texts(".legend li"), Not(IsEmpty()));
        EXPECT_THAT(each("figure .fault:not(:has(.cross))", "e.outerHTML"), IsEmpty());
        // No label is cut off.
        EXPECT_THAT(each(".canvas text", R"({
            const [inner, outer] = [e, e.closest("svg")].map((element) => element.getBoundingClientRect());
            return inner.left >= outer.left - 1 && inner.right <= outer.right + 1 ? "" : e.textContent;
        })")
                        .get<Words>(),
                    testing::Each(""));
        PageFixture::TearDown();
    }

    static Words faults() { return each(".canvas g:has(> .fault) > title", "e.textContent"); }
    static Words labels(const std::string &kind = "") { return each(".canvas text" + kind, "e.textContent"); }

    /// For addresses that no small program reaches. The last is at fault.
    static void drawAddresses(const Json &size, const Words &addresses) {
        Json picture = {
            {"kind", "addresses"}, {"buffer", "'p'"}, {"unit", "byte"}, {"size", size}, {"accesses", {"read"}}};
        for (size_t thread = 0; thread < addresses.size(); ++thread) {
            picture["threads"].push_back("thread " + std::to_string(thread));
            picture["marks"].push_back({{"thread", thread},
                                        {"access", 0},
                                        {"at", addresses[thread]},
                                        {"isAtFault", thread + 1 == addresses.size()}});
        }
        writeMixedProject();
        lintAndOpen();
        browser().evaluate("fill(byId('detail'), [pictureView([], " + picture.dump() + ")])");
    }
};

TEST_F(Picture, OfAnOverrunShowsTheEndOfTheBuffer) {
    copyFromCorpus("out-of-bounds/guard-off-by-one");
    lintAndOpen({"--select", "out-of-bounds"});
    EXPECT_THAT(faults(), ElementsAre(StartsWith("thread 232 of block 3 at element 1,000")));
    EXPECT_THAT(labels(), AllOf(Contains("end"), Contains("1,000"), Contains("Element of 'd_values'")));
    EXPECT_THAT(texts(".legend li"), Contains(AllOf(HasSubstr("write"), EndsWith(", at fault"))));
    EXPECT_THAT(text("figcaption"), StartsWith("'d_values' holds 1,000 elements."));
}

TEST_F(Picture, OfARacePutsBothThreadsInOneColumn) {
    write(
        "a.cu",
        "__global__ void shift(int *out) {\n    __shared__ int tile[256];\n    tile[threadIdx.x] = out[threadIdx.x];\n"
        "    out[threadIdx.x] = tile[255 - threadIdx.x];\n}\nvoid run(int *p) { shift<<<1, 256>>>(p); }\n");
    lintAndOpen({"--select", "data-race"});
    EXPECT_THAT(faults(), AllOf(Contains(HasSubstr("read")), Contains(HasSubstr("write"))));
    const Json columns = each(".canvas g:has(> .fault)", "e.transform.baseVal[0].matrix.e");
    EXPECT_GE(std::count(columns.begin(), columns.end(), columns.at(0)), 2);
}

TEST_F(Picture, OfABarrierShowsWhichThreadsStayAway) {
    write("a.cu", "__global__ void wait(int *out) {\n    if (threadIdx.x < 40) __syncthreads();\n"
                  "    out[threadIdx.x] = 1;\n}\nvoid run(int *p) { wait<<<1, 64>>>(p); }\n");
    lintAndOpen({"--select", "divergent-barrier"});
    EXPECT_THAT(each(".canvas .absent", "1"), SizeIs(24));
    EXPECT_EQ(text("figcaption"), "Threads that arrive: 0 to 39. Threads that do not: 40 to 63.");
    EXPECT_THAT(labels(".end"), ElementsAre("Warp", "0", "1"));
}

TEST_F(Picture, OfStreamsPutsTheTwoStepsInTwoLanes) {
    copyFromCorpus("wrong-stream/launch-without-stream");
    lintAndOpen({"--select", "wrong-stream"});
    const Json lanes = each(".canvas g:has(> .fault)", "e.transform.baseVal[0].matrix.e");
    ASSERT_THAT(lanes, SizeIs(2));
    EXPECT_NE(lanes[0], lanes[1]);
    EXPECT_THAT(text("figcaption"), StartsWith("At fault: step "));
    EXPECT_THAT(labels(), Not(Contains(EndsWith("line 0"))));
}

TEST_F(Picture, ShowsTheStartForANegativeAddress) {
    drawAddresses("4000000000", {"1", "0", "-1"});
    EXPECT_THAT(labels(), AllOf(Contains("start"), Not(Contains("end")), Contains("-1")));
    EXPECT_THAT(each(".canvas .outside", "1"), SizeIs(1));
}

TEST_F(Picture, LeavesOutWhatLiesBetweenFarAddresses) {
    drawAddresses("4000000000", {"3999999999", "9223372036854775807"});
    EXPECT_THAT(labels(), AllOf(Contains("end"), Not(Contains("start")), Contains("9,223,372,036,854,775,807")));
    EXPECT_THAT(texts(".legend li"), Contains("bytes left out"));
}

TEST_F(Picture, DrawsNoEndOfABufferOfUnknownSize) {
    drawAddresses(nullptr, {"500", "501"});
    EXPECT_THAT(each(".canvas .edge, .canvas .outside", "1"), IsEmpty());
    EXPECT_EQ(text("figcaption"), "'p' is of unknown size. At fault: thread 1 at byte 501 (read).");
}

} // namespace
} // namespace cudalint::test
