#include "test/lsp/editor_fixture.h"

namespace cudalint::test {
namespace {

/// What is to work the same with clangd and without.
class Editing : public EditorFixture, public testing::WithParamInterface<bool> {
protected:
    static void edit(const std::string &script) { EditorFixture::edit(GetParam() ? bridge() : server(), script); }
};

INSTANTIATE_TEST_SUITE_P(, Editing, testing::Bool(), [](const auto &mode) { return mode.param ? "Bridge" : "Alone"; });

TEST_P(Editing, ShowsAFindingUntilItsFixIsApplied) {
    write("a.cu", snippet::clean + snippet::misspelledKernel);
    edit(R"lua(
        open('a.cu')
        equal(expect({'2 unmarked-kernel'})[1].source, 'cudalint')
        go_to('global void step')
        contains(hover(), 'unmarked-kernel')
        act('__global__')
        contains(line(2), '__global__ void step')
        expect({})
    )lua");
    EXPECT_EQ(read("a.cu"), snippet::clean + snippet::misspelledKernel);
}

TEST_P(Editing, ShowsWhatACallerInAnotherFileCauses) {
    write("a.cu", "void clear(char *d) {\n    cudaMemset(d, 0, 200);\n}\n");
    write("main.cu", "void clear(char *d);\nint main() { char *d; cudaMalloc(&d, 100); clear(d); cudaFree(d); }\n");
    edit(R"lua(
        open('a.cu')
        expect({'2 buffer-size'})
        replace('200', '100')
        expect({})
    )lua");
}

TEST_P(Editing, FixesAllThatIsSafeInAnUnsavedBuffer) {
    write("a.cu", snippet::redundantInclude + snippet::mendedKernel + snippet::commaShape);
    edit(R"lua(
        open('a.cu')
        replace('__global__', 'global')
        replace('inline dim3 shape() { return (4, 2); }', 'inline dim3 shape() { return (4, 2); } // NOLINT')
        expect({'1 redundant-include', '2 unmarked-kernel'})
        go_to('global')
        act('all of')
        expect({})
        vim.cmd('write')
    )lua");
    EXPECT_EQ(read("a.cu"), snippet::mendedKernel + "inline dim3 shape() { return (4, 2); } // NOLINT\n");
}

TEST_P(Editing, SuppressesALineAsTheCommandLineUnderstandsIt) {
    write("a.cu", snippet::misspelledKernel + "global void other() {} /* A comment\nthat goes on. */\n"
                                              "void again() { other<<<1, 1>>>(); }\n");
    edit(R"lua(
        open('a.cu')
        expect({'1 unmarked-kernel', '2 unmarked-kernel'})
        act('Suppress unmarked-kernel')
        expect({'2 unmarked-kernel'})
        go_to('other')
        act('Suppress unmarked-kernel')
        expect({})
        vim.cmd('write')
    )lua");
    EXPECT_THAT(findings(), IsEmpty());
}

TEST_P(Editing, CountsColumnsInEitherEncoding) {
    for (const std::string encoding : {"nil", "'utf-16'", "'utf-8'"}) {
        write("é x/a.cu", "\xEF\xBB\xBF/* é 😀 */ global void step() {}\r\nvoid start() { step<<<1, 1>>>(); }\r\n");
        edit("start(" + encoding + R"lua()
            open('é x/a.cu')
            replace('*/', '😀 漢 */')
            local shown = expect({'1 unmarked-kernel'})[1]
            equal(line(1):sub(shown.col + 1, shown.end_col), 'global')
            act('__global__')
            expect({})
            vim.cmd('write')
        )lua");
        EXPECT_EQ(read("é x/a.cu"),
                  "\xEF\xBB\xBF/* é 😀 😀 漢 */ __global__ void step() {}\r\nvoid start() { step<<<1, 1>>>(); }\r\n");
    }
}

TEST_P(Editing, LintsAHeaderThroughItsIncluder) {
    write("a.cu", "using Real = float;\n#include \"show.h\"\nvoid start() { show<<<1, 1>>>(1); }\n");
    write("show.h", "__global__ void show(Real x) { printf(\"%d\", x); }\n");
    edit(R"lua(
        open('show.h')
        expect({'1 device-printf-format'})
        replace('%d', '%f')
        expect({})
        open('a.cu')
        replace('float', 'int')
        expect({})
        open('show.h')
        expect({'1 device-printf-format'})
    )lua");
}

TEST_P(Editing, FollowsTheConfigurationAndTheDatabase) {
    write("a.cu", "dim3 shape() { return (4, 2); } __global__ void show(float x) {\n#ifdef SHOW\nprintf(\"%d\", "
                  "x);\n#endif\n}\n");
    edit(R"lua(
        open('a.cu')
        expect({'1 comma-dim3'})
        write_file('build/compile_commands.json', vim.fn.json_encode({
            {directory = vim.fn.getcwd(), file = 'a.cu', command = 'nvcc -DSHOW -c a.cu'}}))
        expect({'1 comma-dim3', '3 device-printf-format'})
        write_file('.cudalint.yaml', 'version: 1\nseverities: {comma-dim3: note}')
        wait_for(function() return expect({'1 comma-dim3', '3 device-printf-format'})[1].severity == 3 end)
        write_file('.cudalint.yaml', 'version: 1\nignoer: [comma-dim3]')
        wait_for(function() return vim.inspect(vim.diagnostic.get(0)):find('.cudalint.yaml:2', 1, true) end)
        os.remove('.cudalint.yaml')
        equal(expect({'1 comma-dim3', '3 device-printf-format'})[1].severity, 1)
    )lua");
}

TEST_P(Editing, LintsAFileThatWasNeverSaved) {
    write("real.cuh", "using Real = float;\n");
    edit(R"lua(
        open('new.cu')
        vim.fn.setline(1, {'#include "real.cuh"', 'global void show(Real x) {}', 'void start() { show<<<1, 1>>>(1); }'})
        expect({'2 unmarked-kernel'})
        go_to('global')
        act('__global__')
        expect({})
    )lua");
    EXPECT_FALSE(fs::exists(path("new.cu")));
}

TEST_P(Editing, SeesUnsavedChangesToWhatIsPrecompiled) {
    write("real.cuh", "#pragma once\n#include <vector>\n#ifndef REAL\n#define REAL int\n#endif\n");
    write("a.cu", "#include \"real.cuh\"\n__global__ void show(REAL x) { printf(\"%d\", x); }\n");
    edit(R"lua(
        open('a.cu')
        expect({})
        vim.fn.append(0, '#define REAL float')
        expect({'3 device-printf-format'})
        vim.cmd('1delete')
        expect({})
        open('real.cuh')
        replace('REAL int', 'REAL float')
        open('a.cu')
        expect({'2 device-printf-format'})
    )lua");
}

TEST_P(Editing, KeepsUpWithALineTypedKeyByKey) {
    write("a.cu", snippet::clean + "\n");
    edit(R"lua(
        open('a.cu')
        local typed = '__global__ void show(float x) { printf("%d", x); }'
        for length = 1, #typed do
            vim.fn.setline(2, typed:sub(1, length))
            vim.wait(20)
        end
        expect({'2 device-printf-format'})
    )lua");
}

TEST_P(Editing, LeavesPlainCppAndExcludedFilesAlone) {
    write("plain.cpp", "int one() { return 1; }\n");
    write("vendor/a.cu", snippet::redundantInclude + snippet::mendedKernel);
    write(".cudalint.yaml", "version: 1\nexclude: [vendor]\n");
    edit("open('plain.cpp') expect({}) open('vendor/a.cu') expect({}) equal(messages, {})");
}

} // namespace
} // namespace cudalint::test
