#include "test/program_fixture.h"
#include "test/seeded_random.h"
#include "test/snippets.h"

#include <set>

namespace cudalint::test {
namespace {

/// Every file has a fault on a line of its own choosing, so any stale part shows in the report.
class RandomEdits : public ProgramFixture {
protected:
    using Edit = std::function<void()>;

    void SetUp() override {
        ProgramFixture::SetUp();
        for (const std::string &source : sources_) rewrite(source);
        rewrite("src/common.cuh");
        rewrite("second/shadowed.h");
    }

    std::vector<std::pair<std::string, Edit>> shuffledEdits() {
        std::vector<std::pair<std::string, Edit>> edits = {
            {"edit a source", [this] { rewrite(random_.oneOf(sources_)); }},
            {"edit the shared header", [this] { rewrite("src/common.cuh"); }},
            {"edit a nested header", [this] { rewrite("second/shadowed.h"); }},
            {"shadow a header from an earlier folder", [this] { toggle("first/shadowed.h"); }},
            {"shadow a header from beside its includer", [this] { toggle("src/shadowed.h"); }},
            {"supply a missing header on the path", [this] { toggle("second/missing.h"); }},
            {"supply a missing header in the tree", [this] { toggle("far/away/missing.h"); }},
            {"supply a header that is tested for", [this] { toggle("first/optional.h"); }},
            {"change a macro", [this] { flagged_ = !flagged_; }},
            {"swap the include folders", [this] { std::swap(folders_[0], folders_[1]); }}};
        for (size_t i = edits.size(); i > 1; --i) std::swap(edits[i - 1], edits[random_.below(i)]);
        return edits;
    }

    Words options() const {
        return {"--format", "json", "--timings", "-I", folders_[0], "-I", folders_[1], "-D", flagged_ ? "ON" : "OFF"};
    }

private:
    std::string fault(const std::string &name) {
        return std::string(random_.below(30), '\n') + "namespace " + name + std::to_string(++revision_) + " {" +
               snippet::commaShape + "}\n";
    }

    void rewrite(const std::string &name) {
        std::string text = name.ends_with(".cu") ? "#include \"common.cuh\"\n" : "#pragma once\n";
        if (name == "src/a.cu") text += "#include \"missing.h\"\n";
        if (name == "src/common.cuh")
            text += "#include <vector>\n#include \"shadowed.h\"\n#if __has_include(<optional.h>)\n" +
                    fault("optional") + "#endif\n#ifdef ON\n" + fault("flagged") + "#endif\n";
        write(name, text + fault("own"));
    }

    void toggle(const std::string &name) {
        if (!fs::remove(path(name))) rewrite(name);
    }

    /// `--gtest_shuffle --gtest_repeat=N` tries other seeds.
    SeededRandom random_{
        GTEST_FLAG_GET(shuffle) ? static_cast<unsigned>(testing::UnitTest::GetInstance()->random_seed()) : 1};
    Words sources_ = {"src/a.cu", "src/b.cu", "src/c.cu"};
    Words folders_ = {"first", "second"};
    bool flagged_ = false;
    int revision_ = 0;
};

TEST_F(RandomEdits, NeverGetAStaleResult) {
    std::set<std::string> results = {lint(options()).out};
    std::string history;
    std::string timings;
    // The second round takes away what the first has added.
    for (int round = 0; round < 2; ++round)
        for (const auto &[name, edit] : shuffledEdits()) {
            edit();
            history += name + "\n";
            const Outcome cached = lint(options());
            ASSERT_EQ(cached.out, lint(options() + Words{"--no-cache"}).out) << "after these edits:\n" << history;
            results.insert(cached.out);
            timings += cached.err;
        }
    EXPECT_GT(results.size(), 10U) << "the edits must matter";
    EXPECT_THAT(timings, AllOf(HasSubstr("from the cache"), testing::ContainsRegex("[1-9] headers? precompiled")));
}

} // namespace
} // namespace cudalint::test
