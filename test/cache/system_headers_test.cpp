#include "test/program_fixture.h"
#include "test/snippets.h"

namespace cudalint::test {
namespace {

const std::string definition = "struct Vector { int x; };\n";

/// A file that includes a library first, and is linted with its whole prefix.
class SystemHeaders : public ProgramFixture {
protected:
    /// Expects the file's one true finding. Returns what `--timings` says.
    static std::string lintWith(const std::string &header, const std::string &includes = "#include <vector.h>\n",
                                const Words &flags = {}) {
        SCOPED_TRACE(header);
        write("../library/vector.h", header);
        // These make the prefix worth building.
        write("a.cu", includes + "#include <bitset>\n#include <utility>\nVector origin;\n" + snippet::commaShape);
        const Outcome outcome = lint(Words{"--format", "json", "--timings", "--", "-isystem", "../library"} + flags);
        EXPECT_THAT(placesOf(reportOf(outcome)), ElementsAre(testing::EndsWith(" comma-dim3")));
        EXPECT_THAT(reportOf(outcome).statusByFile, ElementsAre(Pair("a.cu", "complete")));
        return outcome.err;
    }
};

TEST_F(SystemHeaders, WithNoWholeGuardAreReadOnce) {
    write("../library/unguarded.h", definition);
    for (const std::string &header : Words{definition, "#include \"unguarded.h\"\n", "#include <unguarded.h>\n",
                                           "#ifndef V\n#define V\n#endif\n" + definition,
                                           "#ifndef V\n#define V\n" + definition + "#undef V\n#endif\n",
                                           "#if !defined(V) || 1\n#define V\n" + definition + "#endif\n"})
        EXPECT_THAT(lintWith(header), HasSubstr("0 headers precompiled"));
}

TEST_F(SystemHeaders, WithNoGuardAreReadOnceHoweverTheyAreReached) {
    write("wrapper.h", "#include <vector.h>\n");
    for (const char *includes :
         {"#include \"vector.h\"\n", "#include \"wrapper.h\"\n", "#ifdef __CUDACC__\n#include <vector.h>\n#endif\n"})
        lintWith(definition, includes);
}

TEST_F(SystemHeaders, WithNoGuardDoNotUndoTheMacrosOfLaterOnes) {
    write("../library/defaults.h", "#undef WIDTH\n#define WIDTH 1\n");
    lintWith("#pragma once\n#undef WIDTH\n#define WIDTH 2\n#define Vector static_assert(WIDTH == 2); int\n",
             "#include <defaults.h>\n#include <vector.h>\n");
}

TEST_F(SystemHeaders, ThatCanBeIncludedTwiceArePrecompiled) {
    write("../library/guarded.h", "#pragma once\n" + definition);
    for (const std::string &header : Words{"#pragma once\n" + definition, "#include <vector>\n#include \"guarded.h\"\n",
                                           "#ifndef V\n#define V\n" + definition + "#endif\n",
                                           "#if !defined(V)\n#define V\n" + definition + "#endif\n"})
        EXPECT_THAT(lintWith(header), HasSubstr("3 headers precompiled"));
    EXPECT_THAT(lintWith("#pragma once\n" + definition, "#include <cstdio>\n#include <stdint.h>\n#include <unistd.h>\n"
                                                        "#include <mma.h>\n#include <vector.h>\n"),
                HasSubstr("7 headers precompiled"));
}

TEST_F(SystemHeaders, StaySoInAFolderThatIsAlsoNamedWithI) {
    write("library/faulty.h", "#pragma once\ninline dim3 other() { return (4, 2); }\n");
    lintWith("#pragma once\n" + definition, "#include <faulty.h>\n#include <vector.h>\n",
             {"-Ilibrary", "-isystem", "library"});
}

} // namespace
} // namespace cudalint::test
