#include "test/install/install_fixture.h"
#include "test/linked_project.h"

#include <thread>

namespace cudalint::test {
namespace {

class CmakePackage : public InstallFixture, public testing::WithParamInterface<std::string> {
protected:
    static Outcome configure(const std::string &languages, const std::string &rules, const Words &options = {}) {
        put("CMakeLists.txt", "cmake_minimum_required(VERSION 3.20)\nproject(demo " + languages +
                                  ")\nfind_package(cudalint 0.1 REQUIRED)\n" + rules);
        return user(Words{"cmake", "-B", "build", "-G", GetParam()} + options);
    }
    static Outcome build(const std::string &target = "all") {
        return user({"cmake", "--build", "build", "--target", target});
    }
    static Words linted(const Outcome &outcome) { return namesAfter("Linting ", outcome); }
    static Words lowered(const Outcome &outcome) { return namesAfter("Lowering ", outcome); }
    static Words namesAfter(const std::string &verb, const Outcome &outcome) {
        Words files;
        for (const std::string &line : linesOf(outcome.out))
            if (const size_t at = line.find(verb); at != std::string::npos)
                files.push_back(line.substr(at + verb.size()));
        std::ranges::sort(files);
        return files;
    }
    /// File times are coarse, and an edit must be later than the build before it.
    static void edit(const std::string &name, const std::string &bytes) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        put(name, bytes);
    }
};

TEST_P(CmakePackage, LintsWhatChangedAndFailsUntilItIsMended) {
    put("src/a b.cu", "#include \"../include/maße.cuh\"\n");
    put("src/late.cu", snippet::clean);
    put("include/maße.cuh", snippet::clean);
    ASSERT_THAT(configure("NONE", R"(add_library(kernels INTERFACE "src/a b.cu")
                                     cudalint_target(kernels ARGS --no-toolkit)
                                     target_sources(kernels PRIVATE src/late.cu))"),
                endedWith(0));
    const Outcome first = build();
    EXPECT_THAT(first, endedWith(0));
    EXPECT_THAT(linted(first), ElementsAre("src/a b.cu", "src/late.cu"));
    EXPECT_THAT(linted(build()), IsEmpty());

    edit("include/maße.cuh", snippet::commaShape);
    for (int attempt = 0; attempt < 2; ++attempt) {
        const Outcome failed = build();
        EXPECT_THAT(failed, Not(endedWith(0)));
        EXPECT_THAT(failed, said("include/maße.cuh:1:"));
        EXPECT_THAT(linted(failed), ElementsAre("src/a b.cu"));
    }
    fs::remove(inProject("include/maße.cuh"));
    edit("src/a b.cu", snippet::clean);
    EXPECT_THAT(build(), endedWith(0));
}

TEST_P(CmakePackage, LowersEachSourceOnceAndLintsOnlyWhatAnEditBearsOn) {
    put("k.h", linked::header);
    put("k.cu", linked::kernels);
    put("main.cpp", linked::caller("8"));
    put("apart.cu", snippet::clean);
    ASSERT_THAT(configure("NONE", R"(add_custom_target(k SOURCES k.cu k.h main.cpp apart.cu)
                                     cudalint_target(k ARGS --no-toolkit --no-cache --timings))"),
                endedWith(0));
    const Outcome first = build();
    EXPECT_THAT(first, endedWith(0));
    EXPECT_THAT(lowered(first), ElementsAre("apart.cu", "k.cu", "main.cpp"));
    EXPECT_THAT(linted(first), ElementsAre("apart.cu", "k.cu"));
    EXPECT_THAT(lowered(build()), IsEmpty());

    edit("apart.cu", snippet::clean + "\n");
    const Outcome apart = build();
    EXPECT_THAT(lowered(apart), ElementsAre("apart.cu"));
    EXPECT_THAT(linted(apart), ElementsAre("apart.cu"));

    edit("main.cpp", linked::caller("64"));
    const Outcome caller = build();
    EXPECT_THAT(lowered(caller), ElementsAre("main.cpp"));
    EXPECT_THAT(linted(caller), ElementsAre("k.cu"));
    EXPECT_THAT(caller, said("[out-of-bounds]"));
    EXPECT_THAT(caller, said("k.cu: from the cache"));
}

TEST_P(CmakePackage, KeepsFromLoweringWhatIsAboutTheReport) {
    put("a.cu", "#ifdef FAULTY\n" + snippet::commaShape + "#endif\n");
    put("known.json", R"({"version": 1, "baseline": []})");
    ASSERT_THAT(configure("NONE", R"(add_custom_target(k SOURCES a.cu)
                                     cudalint_target(k ARGS --no-toolkit --no-cache --timings --format msvc --list-stale
                                                     $<1:--sarif=a.sarif> --baseline known.json -- -DFAULTY)
                                     add_custom_target(alone SOURCES a.cu)
                                     cudalint_target(alone ARGS --no-toolkit --single-file -DFAULTY))"),
                endedWith(0));
    const Outcome formatted = build("cudalint-k");
    EXPECT_THAT(formatted, said("a.cu(2,"));
    EXPECT_THAT(formatted, said("a.cu: from the cache"));
    EXPECT_THAT(contentsOf(inProject("a.sarif")), HasSubstr("comma-dim3"));
    edit("known.json", R"({"baseline": [], "version": 1})");
    EXPECT_THAT(lowered(build("cudalint-k")), IsEmpty());

    const Outcome alone = build("cudalint-alone");
    EXPECT_THAT(alone, said("[comma-dim3]"));
    EXPECT_THAT(lowered(alone), IsEmpty());
}

TEST_P(CmakePackage, ForgetsTheUnitOfASourceThatHasGone) {
    put("a.cu", snippet::clean);
    put("b.cu", snippet::clean);
    const std::string lint = "\ncudalint_target(k ARGS --no-toolkit)";
    ASSERT_THAT(configure("NONE", "add_custom_target(k SOURCES a.cu b.cu)" + lint), endedWith(0));
    ASSERT_THAT(build(), endedWith(0));
    ASSERT_THAT(configure("NONE", "add_custom_target(k SOURCES a.cu)" + lint), endedWith(0));
    EXPECT_THAT(build(), endedWith(0));
    EXPECT_THAT(linesOf(user({"find", "build", "-name", "*.unit"}).out), testing::SizeIs(1));
}

TEST_P(CmakePackage, FollowsTheConfiguration) {
    put("a.cu", snippet::commaShape);
    put(".cudalint.yaml", "version: 1\nignore: [comma-dim3]\n");
    ASSERT_THAT(configure("NONE", "add_custom_target(k SOURCES a.cu)\ncudalint_target(k ARGS --no-toolkit)"),
                endedWith(0));
    EXPECT_THAT(build(), endedWith(0));
    edit(".cudalint.yaml", "version: 1\nexclude: [a.cu]\n");
    EXPECT_THAT(build(), endedWith(0));
    edit(".cudalint.yaml", "version: 1\n");
    EXPECT_THAT(build(), said("[comma-dim3]"));
}

TEST_P(CmakePackage, WaitsForGeneratedFilesAndTakesTheTargetsMacros) {
    put("lib/a.cu", "#include <made.cuh>\n#if LEVEL == 2 && MADE\n" + snippet::commaShape + "#endif\n");
    put("lib/made.in", "#define MADE 1\n");
    put("lib/CMakeLists.txt",
        R"(add_custom_command(OUTPUT made.cuh COMMAND cp ${CMAKE_CURRENT_SOURCE_DIR}/made.in made.cuh VERBATIM)
                                 add_library(base INTERFACE made.cuh)
                                 target_include_directories(base INTERFACE ${CMAKE_CURRENT_BINARY_DIR})
                                 add_library(k INTERFACE a.cu)
                                 target_link_libraries(k INTERFACE base)
                                 target_compile_definitions(k INTERFACE OTHER LEVEL=2)
                                 cudalint_target(k EXCLUDE_FROM_ALL ARGS --no-toolkit))");
    ASSERT_THAT(configure("NONE", "add_subdirectory(lib)"), endedWith(0));
    EXPECT_THAT(build("cudalint"), said("[comma-dim3]"));
    EXPECT_THAT(build(), endedWith(0));
}

TEST_P(CmakePackage, EachTargetIsLintedWithItsOwnCommandAndNothingIsCompiled) {
    if (foundToolkit().nvcc.empty()) GTEST_SKIP() << "no nvcc here";
    put("a.cpp", "#if defined(FAULTY) && __CUDA_ARCH__ == 800\n" + snippet::commaShape + "#endif\n");
    ASSERT_THAT(configure("CUDA", R"(set_source_files_properties(a.cpp PROPERTIES LANGUAGE CUDA)
                                     foreach(name good bad)
                                       add_library(${name} a.cpp)
                                       cudalint_target(${name} ARGS --no-toolkit --no-cache --timings)
                                     endforeach()
                                     target_compile_definitions(bad PRIVATE FAULTY "ODD=[{"))",
                          {"-DCMAKE_CUDA_COMPILER=" + foundToolkit().nvcc, "-DCMAKE_CUDA_ARCHITECTURES=80",
                           "-DCMAKE_CUDA_COMPILER_FORCED=ON"}),
                endedWith(0));
    EXPECT_THAT(build("cudalint-good"), endedWith(0));
    EXPECT_THAT(build("cudalint-bad"), testing::AllOf(said("[comma-dim3]"), said("a.cpp: from the cache")));
    EXPECT_FALSE(fs::exists(inProject("build/libgood.a")));

    ASSERT_THAT(user({"cmake", "build"}), endedWith(0));
    EXPECT_THAT(linted(build("cudalint-good")), IsEmpty());
    ASSERT_THAT(user({"cmake", "-DCMAKE_CUDA_FLAGS=-DFAULTY", "build"}), endedWith(0));
    EXPECT_THAT(build("cudalint-good"), said("[comma-dim3]"));
}

TEST_P(CmakePackage, SaysWhatItCannotDo) {
    put("a.cu", "");
    EXPECT_THAT(configure("NONE", "cudalint_target(nothing)"), said("no target 'nothing'"));
    EXPECT_THAT(configure("NONE", "add_custom_target(k)\ncudalint_target(k --fix)"), said("unknown argument --fix"));
    const Outcome hidden = configure("NONE", "add_custom_target(k SOURCES $<1:a.cu>)\ncudalint_target(k)");
    EXPECT_THAT(hidden, said("'$<1:a.cu>' of k is in a generator expression"));
    EXPECT_THAT(hidden, said("k has no CUDA source"));
}

INSTANTIATE_TEST_SUITE_P(Generators, CmakePackage, testing::Values("Ninja", "Unix Makefiles"),
                         [](const auto &generator) { return generator.param.substr(generator.param.find(' ') + 1); });

} // namespace
} // namespace cudalint::test
