#include "driver/project/scripts/python/setup_py.h"
#include "test/project/script_reader_fixture.h"

namespace cudalint::test {
namespace {

class SetupPyReader : public ScriptReaderFixture {
protected:
    SetupPyReader() { put("a.cu"); }

    std::string targets(const std::string &script) { return targetsOf(readSetupPy, "setup.py", script); }
    /// What a script leaves in `f`.
    std::string flags(const std::string &script) {
        const std::string text =
            targets(script + "\nExtension('e', ['a.cu'], extra_compile_args={'gcc': ['-DHOST'], 'nvcc': f})\n");
        return text.starts_with("a.cu:") ? text.substr(std::min<size_t>(6, text.size())) : "no target";
    }
};

TEST_F(SetupPyReader, ReadsAnExtensionOfPyTorch) {
    for (const char *name : {"csrc/ops.cpp", "csrc/gpu/k.cu", "csrc/gpu/deep/l.cu"}) put(name);
    EXPECT_EQ(
        targets(R"(
import glob, os.path as osp
import torch
from torch.utils.cpp_extension import CUDA_HOME, CppExtension, CUDAExtension

def extensions():
    folder = osp.join(osp.dirname(osp.abspath(__file__)), "csrc")
    sources = glob.glob(osp.join(folder, "*.cpp"))
    kind, macros = CppExtension, []
    if torch.cuda.is_available() and CUDA_HOME is not None and not torch.version.hip:
        kind = CUDAExtension
        sources += glob.glob(osp.join(folder, "**", "*.cu"), recursive=True)
        macros += [("WITH_CUDA", None), ("N", 2)]
    return [kind("pack._C", sources, include_dirs=[folder, osp.join(CUDA_HOME, "include")], define_macros=macros,
                 extra_compile_args={"cxx": ["-DHOST"], "nvcc": ["-O3", "-std=c++20"]})]

if __name__ == "__main__":
    setup(name="pack", ext_modules=extensions())
)"),
        "csrc/gpu/k.cu csrc/gpu/deep/l.cu: -Icsrc -DWITH_CUDA -DN=2 -D__CUDA_NO_HALF_OPERATORS__ "
        "-D__CUDA_NO_HALF_CONVERSIONS__ -D__CUDA_NO_BFLOAT16_CONVERSIONS__ -D__CUDA_NO_HALF2_OPERATORS__ "
        "--expt-relaxed-constexpr -std=c++17 -DTORCH_API_INCLUDE_EXTENSION_H -DTORCH_EXTENSION_NAME=_C -std=c++20");
    EXPECT_THAT(reading.problems, IsEmpty());
    EXPECT_EQ(choices(), "");
}

TEST_F(SetupPyReader, EvaluatesLiteralPython) {
    EXPECT_EQ(flags(R"(n = 2; f = [f"-DA={n * 3}", "-DB=%d" % n, "-D{}={v}".format("C", v=1), '-D' "E=\"x\""])"),
              "-DA=6 -DB=2 -DC=1 -DE=\"x\"");
    EXPECT_EQ(
        flags("f = ['-D' + k.upper() for k, on in {'a': True, 'b': False}.items() if on] + '-DC -DD'.split()[1:]"),
        "-DA -DD");
    EXPECT_EQ(
        flags("def add(to, name='A', *more):\n\tto.extend(['-D' + name, *more])\nf = []\nadd(f)\nadd(f, 'B', '-DC')"),
        "-DA -DB -DC");
    put("inc/x.h");
    EXPECT_EQ(flags("from pathlib import Path\nhere = Path(__file__).resolve().parent\n"
                    "f = [f'-I{p.parent}' for p in here.rglob('*.h')] + ['-I' + str(here / 'b')]"),
              "-Iinc -Ib");
}

TEST_F(SetupPyReader, DropsWhatOnlyRunningWouldTell) {
    EXPECT_EQ(flags("v = subprocess.check_output(['touch', '@ROOT@/ran']).strip()\nf = ['-DA', '-DV=' + v]\n"
                    "if probe():\n  f += ['-DB']\n  g = ['-DC', '-DD']\nelse:\n  g = ['-DC']\nf += g\n"
                    "if other(): f.append('-O3')\nif old():\n  raise Error()\nelse:\n  f.append('-DE')"),
              "-DA -DC -DE");
    EXPECT_THAT(linesOfProblems(), ElementsAre(1, 3));
    EXPECT_FALSE(std::filesystem::exists(path("ran")));
}

TEST_F(SetupPyReader, TurnsOnWhatBuildsCudaAndNothingElse) {
    put("a.cu", kernelUnder("#ifdef ON_GPU"));
    EXPECT_EQ(flags("import os\nf = []\nif os.getenv('DEBUG', '0') == '1': f += ['-DDEBUG']\n"
                    "if os.environ.get('USE_ROCM'): f += ['-DON_GPU', '-DHIP']\n"
                    "if os.environ.get('TARGET', 'cpu').lower() == 'nv': f += ['-DON_GPU']"),
              "-DON_GPU");
    EXPECT_EQ(choices(), "TARGET=nv");
    EXPECT_EQ(flags("f = []\nif '--fast' in sys.argv:\n  f.append('-DON_GPU')"), "-DON_GPU");
}

TEST_F(SetupPyReader, GoesOnAfterWhatDoesNotParse) {
    EXPECT_EQ(flags("\xEF\xBB\xBFprint 'caf\xE9'\r\nf = ['-DA']\r\nmatch x:\r\n  case 1:\r\n    f += ['-DB']\r\n"
                    "class C(B):\r\n  f = []\r\nf += ['-DC']\r"),
              "-DA -DC");
    EXPECT_THAT(linesOfProblems(), ElementsAre(3));
}

TEST_F(SetupPyReader, IsBounded) {
    EXPECT_EQ(flags("def g(): return g()\nf = ['-DA', g()]"), "-DA");
    EXPECT_EQ(flags("s = 'x'\n" + repeated("s += s\n", 64) + "f = ['-DA']"), "-DA");
    EXPECT_EQ(
        flags("x = " + repeated("[", 5000) + repeated("]", 5000) + "\ny = 1" + repeated("+1", 5000) + "\nf = ['-DA']"),
        "-DA");
    for (const std::string &script : {std::string("f = []\nf.append(f)"), "f = ['x']\n" + repeated("f += f\n", 64),
                                      std::string("def g(): return [g(), g(), g(), g()]\nf = g()")}) {
        EXPECT_EQ(flags(script), "no target");
        EXPECT_THAT(reading.problems, Not(IsEmpty()));
    }
}

} // namespace
} // namespace cudalint::test
