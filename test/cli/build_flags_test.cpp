#include "test/program_fixture.h"
#include "test/snippets.h"

namespace cudalint::test {
namespace {

class BuildFlags : public ProgramFixture {
protected:
    static Words severitiesWith(const std::string &command) {
        write("compile_commands.json",
              R"([{"directory": ")" + path("") + R"(", "file": "a.cu", "command": ")" + command + R"("}])");
        Words severities;
        for (const ReportedFinding &finding : report({"--select", "removed-api"}).findings)
            severities.push_back(finding.severity);
        return severities;
    }
};

TEST_F(BuildFlags, WhatTheBuildsToolkitStillHasIsNoError) {
    write("a.cu", "texture<float, 1> table;\nvoid wait() { cudaThreadSynchronize(); }\n"
                  "__device__ int vote(int p) { return __any(p); }\n");
    EXPECT_THAT(severitiesWith("nvcc"), ElementsAre("error", "error", "error"));
    EXPECT_THAT(severitiesWith("/gone/cuda-11.8/bin/nvcc"), ElementsAre("warning", "warning", "warning"));
    EXPECT_THAT(severitiesWith("nvcc -arch=sm_90 -I/gone/cuda-12.4/include"), ElementsAre("error", "warning", "error"));
}

TEST_F(BuildFlags, AFolderForQuotedIncludesServesNoOthers) {
    write("util/complex", "#pragma once\ninline int ticks() { return 1; }\n");
    // Together they share a prefix.
    for (const char *name : {"a.cu", "b.cu", "c.cu"})
        write(name, "#include \"complex\"\n#include <complex>\nstd::complex<float> z(ticks());\n");
    EXPECT_THAT(findings({"--", "-Xcompiler", "-iquote,util"}), IsEmpty());
}

TEST_F(BuildFlags, TheConfigurationGivesTheStandardAndSystemFolders) {
    write(".cudalint.yaml", "version: 1\nstandard: c++20\nsystem-include-paths: [vendor]\n"
                            "overrides:\n  - {paths: old.cu, standard: gnu++14}\n");
    write("vendor/shape.h", snippet::commaShape);
    write("a.cu", "#include <shape.h>\nstatic_assert(__cplusplus == 202002L);\n");
    write("old.cu", "static_assert(__cplusplus == 201402L && unix, \"\");\n");
    EXPECT_THAT(findings(), IsEmpty());
    EXPECT_THAT(findings({"a.cu", "--", "-std=c++17"}), ElementsAre("a.cu:2 compile-error"));

    write(".cudalint.yaml", "version: 1\nstandard: 17\n");
    EXPECT_THAT(lint().err, HasSubstr(".cudalint.yaml:2: unknown C++ standard '17'; expected one such as c++17"));
}

} // namespace
} // namespace cudalint::test
