#include "driver/project/sources/header_finder.h"
#include "test/project/project_fixture.h"

namespace cudalint::test {
namespace {

class HeaderFinder : public ProjectFixture {
protected:
    std::string find(const std::string &spelled, const std::string &includer = "app/src/a.cu") const {
        const std::optional<std::string> found = findHeaderInTree(path(), path(includer), spelled);
        return found ? found->substr(path().size() + 1) : "nothing";
    }
};

TEST_F(HeaderFinder, TakesTheNearestThenTheFirst) {
    writeEmpty({"h.h", "app/deep/er/h.h", "near.h", "app/near.h", "z/tie.h", "b/tie.h", "é è/only.h"});
    EXPECT_EQ(find("near.h"), "app/near.h");
    // A common folder higher up wins over the depths of a sibling.
    EXPECT_EQ(find("h.h"), "h.h");
    EXPECT_EQ(find("tie.h"), "b/tie.h");
    EXPECT_EQ(find("tie.h", "z/y/a.cu"), "z/tie.h");
    EXPECT_EQ(find("only.h"), "é è/only.h");
}

TEST_F(HeaderFinder, ForgivesWindowsSpelling) {
    writeEmpty({"app/src/a.cu", "app/x/y.h", "app/Case.h", "far/away/case.h", "common/book.h"});
    EXPECT_EQ(find("..\\X\\Y.H"), "app/x/y.h");
    EXPECT_EQ(find("case.h"), "far/away/case.h");
    EXPECT_EQ(find("CASE.H"), "app/Case.h");
    EXPECT_EQ(find("../../../../common/book.h"), "common/book.h");
}

TEST_F(HeaderFinder, HandsOutNothingUnrelated) {
    writeEmpty({"foo/gl.h", "OpenGL/gl.h", "VERSION", "wrap/cudnn.h", "env/pyvenv.cfg", "env/omp.h"});
    EXPECT_EQ(find("GL/gl.h"), "nothing");
    EXPECT_EQ(find("version"), "nothing");
    EXPECT_EQ(find("cudnn.h", "wrap/cudnn.h"), "nothing");
    EXPECT_EQ(find("omp.h"), "nothing");
    EXPECT_EQ(find(""), "nothing");
}

TEST_F(HeaderFinder, SearchesAProjectInAHiddenOrIgnoredFolderFirst) {
    write(".gitignore", "work/\n");
    writeEmpty({"h.h", "outer.h", ".cache/app/include/h.h", ".cache/app/src/a.cu", "work/app/include/h.h",
                "work/app/src/a.cu"});
    EXPECT_EQ(find("h.h", ".cache/app/src/a.cu"), ".cache/app/include/h.h");
    EXPECT_EQ(find("h.h", "work/app/src/a.cu"), "work/app/include/h.h");
    EXPECT_EQ(find("outer.h", ".cache/app/src/a.cu"), "outer.h");
    EXPECT_EQ(find("include/h.h"), "work/app/include/h.h");
}

TEST_F(HeaderFinder, TakesGeneratedHeadersLast) {
    write(".gitignore", "made.h\napp/gen/\n");
    writeEmpty({"app/gen/h.h", "far/h.h", "b/CMakeCache.txt", "b/config.h", "lib/made.h"});
    EXPECT_EQ(find("h.h"), "far/h.h");
    EXPECT_EQ(find("config.h"), "b/config.h");
    EXPECT_EQ(find("made.h"), "lib/made.h");
}

} // namespace
} // namespace cudalint::test
