#include "driver/project/scripts/meson/meson_project.h"
#include "test/project/script_reader_fixture.h"

namespace cudalint::test {
namespace {

class MesonReader : public ScriptReaderFixture {
protected:
    MesonReader() { put("a.cu"); }

    std::string targets(const std::string &script) { return targetsOf(readMesonProject, "meson.build", script); }
};

TEST_F(MesonReader, GathersATargetsArguments) {
    put("lib/k.cu");
    put("lib/meson.build",
        "sources += files('k.cu')\ninner = declare_dependency(include_directories: include_directories('.'))\n"
        "subdir_done()\nsources = []\n");
    EXPECT_EQ(targets(R"(project('p', 'cpp', 'cuda', default_options: ['cuda_std=c++17'])
add_project_arguments('-DALL', language: ['cpp', 'cuda'])
add_project_arguments('-DHOST', language: 'cpp')
sources = ['main.cpp']
subdir('lib')
outer = declare_dependency(dependencies: inner, compile_args: '-DOUTER')
args = []
foreach name, value : {'A': 1, 'B': 'x' / 'y'}
  args += '-D@0@=@1@'.format(name, value)
endforeach
executable('app', sources, dependencies: [outer, dependency('zlib')], cuda_args: args, cpp_args: '-DHOST')
library('other', 'a.cu', include_directories: 'inc', override_options: {'cuda_std': 'c++20'})
)"),
              "lib/k.cu: -std=c++17 -I. -DALL -Ilib -DOUTER -DA=1 -DB=x/y\na.cu: -std=c++20 -I. -DALL -Iinc");
    EXPECT_THAT(reading.problems, IsEmpty());
}

TEST_F(MesonReader, TurnsOnWhatBuildsCudaAndNothingElse) {
    put("meson_options.txt", "option('gpu', type: 'feature', value: 'disabled')\n"
                             "option('kind', type: 'combo', choices: ['cpu', 'hip', 'nv'])\n"
                             "option('trace', type: 'boolean', value: false)\n");
    EXPECT_EQ(
        targets(
            "project('p')\nif add_languages('cuda', required: get_option('gpu'))\n  if get_option('kind') != 'cpu'\n"
            "    library('l', 'a.cu', cuda_args: get_option('trace') ? '-DTRACE' : '-DQUIET')\n  endif\nendif\n"),
        "a.cu: -I. -DQUIET");
    EXPECT_EQ(choices(), "gpu=enabled kind=nv");
}

TEST_F(MesonReader, MakesConfiguredHeaders) {
    put("config.h.in",
        "#mesondefine ON\n#mesondefine OFF\n#mesondefine UNSET\n#mesondefine PROBED\n#define V @V@ // a@b\n");
    EXPECT_EQ(targets("project('p', version: '1.2')\ndata = configuration_data({'ON': true, 'OFF': false})\n"
                      "data.set_quoted('V', meson.project_version())\n"
                      "data.set10('PROBED', meson.get_compiler('cpp').has_header('x.h'))\n"
                      "configure_file(input: 'config.h.in', output: 'config.h', configuration: data)\n"
                      "configure_file(output: 'plain.h', configuration: {'N': 4})\nexecutable('e', 'a.cu')\n"),
              "a.cu: -Ibuild -I.");
    ASSERT_EQ(reading.generatedHeaders.size(), 2U);
    EXPECT_EQ(relative(reading.generatedHeaders[0].path), "build/config.h");
    EXPECT_EQ(reading.generatedHeaders[0].text, "#define ON\n#undef OFF\n/* #undef UNSET */\n"
                                                "#define PROBED __cudalint_unknown\n#define V \"1.2\" // a@b\n");
    EXPECT_EQ(reading.generatedHeaders[1].text, "#pragma once\n#define N 4\n");
}

TEST_F(MesonReader, NamesTheLinesThatMightHaveSetAFlag) {
    EXPECT_EQ(
        targets(
            "project('p')\nv = run_command('touch', '@ROOT@/ran').stdout().strip()\n"
            "if dependency('png', required: false).found()\n  add_project_arguments('-DPNG', language: 'cuda')\nendif\n"
            "subdir('absent')\nsubdir('.')\nx = = '-DX'\nexecutable('e', 'a.cu', cuda_args: ['-DV=' + v, '-DA'])\n"),
        "a.cu: -I. -DA");
    EXPECT_THAT(linesOfProblems(), ElementsAre(2, 3, 6, 8));
    EXPECT_FALSE(std::filesystem::exists(path("ran")));
}

} // namespace
} // namespace cudalint::test
