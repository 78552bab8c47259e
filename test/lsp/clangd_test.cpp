#include "test/lsp/editor_fixture.h"

namespace cudalint::test {
namespace {

class Clangd : public EditorFixture {
protected:
    /// clangd cannot read it with nvcc's flags, and even with ours it rejects the `max` that nvcc gives the host.
    static void writeProject() {
        write("include/scale.cuh", "#pragma once\n__global__ void scale(float *values);\n");
        write("src/scale.cu", "#include <scale.cuh>\n\n__global__ void scale(float *values) {\n"
                              "    values[blockIdx.x * blockDim.x + threadIdx.x] *= FACTOR;\n}\n");
        write("src/start.cu", "#include <scale.cuh>\nstruct Size { int blocks, threads; };\n"
                              "void start(float *values, Size size) {\n"
                              "    scale<<<max(size.blocks, 1), size.threads>>>(values);\n}\n");
    }
    static void writeProjectWithDatabase() {
        writeProject();
        writeNvccDatabase({"src/scale.cu", "src/start.cu"}, "-DFACTOR=2 -I../include");
    }
    /// As the build and the installation name it.
    static std::string cudalintClangd() {
        fs::create_symlink(programPath(), path("../cudalint-clangd"));
        return path("../cudalint-clangd");
    }

    /// clangd publishes before it answers, so after the requests an empty list is its word too.
    static constexpr const char *navigation = R"lua(
        open('src/start.cu')
        go_to('scale<<<')
        wait_for(function() return definition() == 'scale.cu:3' end, definition)
        go_to('threads>>>')
        equal(completions(), {'blocks', 'threads'})
        expect({})
        open('src/scale.cu')
        go_to('FACTOR')
        contains(hover(), 'FACTOR 2')
        go_to('threadIdx')
        assert(definition())
        expect({})
        equal(messages, {})
    )lua";
};

TEST_F(Clangd, NavigatesACMakeProjectWithoutAFalseError) {
    if (foundToolkit().nvcc.empty()) GTEST_SKIP() << "there is no nvcc";
    writeProject();
    write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.25)\nproject(scale CUDA)\n"
                            "add_library(scale src/scale.cu src/start.cu)\n"
                            "target_include_directories(scale PRIVATE include)\n"
                            "target_compile_definitions(scale PRIVATE FACTOR=2)\n"
                            "target_compile_options(scale PRIVATE --expt-relaxed-constexpr)\n");
    const Outcome configured = runProcess({"cmake", "-B", "build", "-G", "Ninja", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
                                           "-DCMAKE_CUDA_COMPILER=" + foundToolkit().nvcc},
                                          path(""));
    ASSERT_EQ(configured.status, 0) << configured;
    edit({cudalintClangd(), "--background-index-priority=normal", "--log=error"}, navigation);
    edit({"clangd-22", "--background-index=false"},
         "open('src/start.cu') wait_for(function() return #vim.diagnostic.get(0, {severity = 1}) > 0 end)");
}

TEST_F(Clangd, NavigatesWithoutAToolkit) {
    writeProjectWithDatabase();
    edit(bridge(), navigation);
}

TEST_F(Clangd, GetsNewFlagsWhenTheDatabaseChanges) {
    writeProjectWithDatabase();
    edit(bridge(), R"lua(
        open('src/scale.cu')
        go_to('FACTOR')
        contains(hover(), 'FACTOR 2')
        local database = 'build/compile_commands.json'
        write_file(database, (vim.fn.readfile(database)[1]:gsub('FACTOR=2', 'FACTOR=3')))
        wait_for(function() return hover():find('FACTOR 3') end)
    )lua");
}

TEST_F(Clangd, KeepsItsTrueErrorsAndTheirFixesBesideOurs) {
    write("a.cu", snippet::wrongFormat + "int twice(int amount) { return 2 * amonut; }\n");
    write("plain.cpp", "int one() { return 1 }\n");
    edit(bridge(), R"lua(
        open('a.cu')
        expect({'1 device-printf-format', '2 undeclared_var_use_suggest'})
        go_to('amonut')
        act("to 'amount'")
        local shown = expect({'1 device-printf-format'})[1]
        vim.api.nvim_win_set_cursor(0, {1, shown.col})
        contains(hover(), 'device-printf-format')
        open('plain.cpp')
        expect({'1 expected_semi_after_stmt'})
    )lua");
}

TEST_F(Clangd, IsReportedMissingAndLintingGoesOn) {
    write("a.cu", snippet::misspelledKernel);
    edit(bridge(), R"lua(
        open('a.cu')
        expect({'1 unmarked-kernel'})
        equal(#messages, 1)
        contains(messages[1], 'no-such-clangd')
        act('__global__')
        expect({})
    )lua",
         {"CUDALINT_CLANGD=" + path("no-such-clangd")});
}

TEST_F(Clangd, IsReportedDeadAndLintingGoesOn) {
    write("a.cu", snippet::misspelledKernel);
    const std::string clangd = write("../clangd", "#!/bin/sh\necho $$ >../clangd.pid\nexec clangd-22 \"$@\"\n");
    fs::permissions(clangd, fs::perms::owner_all);
    edit(bridge(), R"lua(
        open('a.cu')
        expect({'1 unmarked-kernel'})
        vim.loop.kill(tonumber(vim.fn.readfile('../clangd.pid')[1]), 'sigkill')
        equal(definition(), nil)
        wait_for(function() return messages[1] end)
        contains(messages[1], 'clangd ended abnormally')
        act('__global__')
        expect({})
    )lua",
         {"CUDALINT_CLANGD=" + clangd});
}

TEST_F(Clangd, ThatRejectsItsArgumentsIsReported) {
    write("a.cu", snippet::commaShape);
    edit(bridge() + Words{"--clangd-arg=--no-such-option"},
         "open('a.cu') expect({'1 comma-dim3'}) contains(messages[1], 'clangd exited with status 1')");
}

TEST_F(Clangd, AnswersForItsVersion) {
    const Outcome outcome = runProcess({"env", "-u", "CUDALINT_CLANGD", cudalintClangd(), "--version"});
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(outcome.out, HasSubstr("clangd version 22"));
}

TEST_F(Clangd, NeedsOnlyTheFilesThatInitWrites) {
    for (const Words &toolkit : {Words{}, Words{"--no-toolkit"}}) {
        SetUp();
        writeNvccDatabase({"start.cu"}, "-DFACTOR=2 -I../include");
        write("start.cu", "#include <scale (new).h>\nvoid start(float *values) { scale<<<1, 2>>>(values); }\n");
        write("include/scale (new).h", "\nstatic __global__ void scale(float *values) { values[blockIdx.x * blockDim.x "
                                       "+ threadIdx.x] *= FACTOR; }\n");
        const Outcome outcome = run(Words{"init", "--clangd"} + toolkit);
        ASSERT_EQ(outcome.status, 0) << outcome;
        edit({"clangd-22", "--background-index=false"}, R"lua(
            open('include/scale (new).h')
            expect({})
            open('start.cu')
            expect({})
            go_to('scale<<<')
            equal(definition(), 'scale (new).h:2')
        )lua");
    }
}

TEST_F(Clangd, InitOverwritesNothing) {
    writeProjectWithDatabase();
    write(".clangd", "# mine\n");
    const Outcome outcome = run({"init", "--clangd"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(".clangd exists"));
    EXPECT_EQ(read(".clangd"), "# mine\n");
    EXPECT_FALSE(fs::exists(path(".cudalint-clangd")));
}

} // namespace
} // namespace cudalint::test
