#include "driver/project/scripts/make/makefile.h"
#include "test/project/script_reader_fixture.h"

#include <sys/stat.h>

namespace cudalint::test {
namespace {

class MakefileReader : public ScriptReaderFixture {
protected:
    MakefileReader() { put("a.cu"); }

    std::string targets(const std::string &script) { return targetsOf(readMakefile, "Makefile", script); }
    /// What a script leaves in `F`.
    std::string flags(const std::string &script) {
        const std::string text = targets(script + "\nall:\n\tnvcc $(F) -c a.cu\n");
        return text.starts_with("a.cu:") ? text.substr(std::min<size_t>(6, text.size())) : "no target";
    }
};

TEST_F(MakefileReader, KnowsEachKindOfAssignment) {
    EXPECT_EQ(flags("X = 1\nL = -DL$(X)\nE := -DE$(X)\nE += -DF$X\nX = 2\nX ?= 3\nexport F = $(L) ${E} # -DNO"),
              "-DL2 -DE1 -DF1");
    EXPECT_EQ(flags("N = A\nF_A = -DA \\\n  -DB\nF = $(F_$(N)) -DS=\\\"a\\\" -DT='\"b c\"'"),
              "-DA -DB -DS=\"a\" -DT=\"b c\"");
}

TEST_F(MakefileReader, FollowsConditionals) {
    EXPECT_EQ(flags("A = x\nifeq ($(A),y)\nF = -DY\nelse ifeq '$(A)' \"x\"\n  ifndef B\nF = -DX\n  endif\nelse\nF = "
                    "-DZ\nendif"),
              "-DX");
    EXPECT_EQ(flags("ifeq ($(shell uname),Darwin)\nF = -DMAC\nelse\nF = -DOTHER\nendif"), "-DOTHER");
}

TEST_F(MakefileReader, AppliesFunctions) {
    put("inc/one/x.h");
    EXPECT_EQ(flags("F = $(addprefix -I,$(patsubst %/,%,$(dir $(wildcard inc/*/*.h))))"), "-Iinc/one");
    EXPECT_EQ(flags("d = -D$(1)=$(2)\nF = $(foreach n,$(filter-out b,$(sort c b a)),$(call d,$(n),$(words 1 2)))"),
              "-Da=2 -Dc=2");
    EXPECT_EQ(
        flags("S = x/p.c q.c\nF = $(addprefix -D,$(notdir $(S:.c=))) $(subst a,b,-Da) $(if $(N),-DN,-D$(word 2,u v))"),
        "-Dp -Dq -Db -Dv");
    EXPECT_EQ(flags("F := -I$(dir $(abspath $(lastword $(MAKEFILE_LIST))))inc -I$(CURDIR)/inc/one"), "-Iinc -Iinc/one");
}

TEST_F(MakefileReader, ReadsIncludedFilesAndThePatternOfAMissingOne) {
    put("common.mk", "F += -DCOMMON\ninclude Makefile\n");
    put("local.mk.example", "F += -DLOCAL\n");
    EXPECT_EQ(flags("include common.mk local.mk\n-include absent.mk\ninclude lost.mk"), "-DCOMMON -DLOCAL");
    EXPECT_THAT(linesOfProblems(), ElementsAre(3));
    EXPECT_EQ(reading.filesRead.size(), 3U);
}

TEST_F(MakefileReader, FindsSourcesThroughEachKindOfRule) {
    for (const char *name : {"src/b.cu", "c.cu", "d.cu", "e.cpp", "host.cpp", "sub/f.cu"}) put(name);
    EXPECT_EQ(targets("VPATH = src\napp: obj/b.o c.o d.ptx e.o host.o\n\tnvcc -DLINK $^ -o $@\n\t@cd sub && ccache "
                      "nvcc -DF f.cu\n"
                      "obj/%.o: %.cu\n\tnvcc -DB -c $< -o $@\n.cu.o:\n\t$(CUDA_HOME)/bin/nvcc -DC -c $<\n"
                      "d.ptx: %.ptx: %.cu ; nvcc -DD_$* -ptx $<\ne.o: e.cpp\n\tclang++ -x cuda -c $<\n"
                      "%.o: %.cpp\n\tnvcc -DHOST -c $<\n"),
              "src/b.cu: -DB\nc.cu: -DC\nd.cu: -DD_d\ne.cpp: -x cuda\nsub/f.cu: -DF\n: -DB");
}

TEST_F(MakefileReader, PrefersTheDefaultGoalAndHandsDownItsVariables) {
    EXPECT_EQ(targets(".DEFAULT_GOAL := fast\nslow: F += -DSLOW\nslow: a.o\nfast: F += -DFAST\nfast: a.o\n"
                      "define rule\n$(1).o: $(1).cu\n\tnvcc $$(F) -c $$<\nendef\n$(eval $(call rule,a))\n"),
              "a.cu: -DFAST");
}

TEST_F(MakefileReader, DropsWhatOnlyTheShellKnows) {
    EXPECT_EQ(flags("V := $(shell touch @ROOT@/ran)\nL = -L$(shell pwd)\nP != touch @ROOT@/ran\n"
                    "F = -DA -DV=$(V) $(L) -I $(P) -DB `touch @ROOT@/ran` -Xcompiler \"-DC $(V)\" -I$(SDK)/include"),
              "-DA -DB -Xcompiler -DC");
    EXPECT_THAT(linesOfProblems(), ElementsAre(1, 3, 4, 6));
    EXPECT_FALSE(std::filesystem::exists(path("ran")));
}

TEST_F(MakefileReader, KeepsWhatBothBranchesOfAnUnknownConditionSet) {
    EXPECT_EQ(flags("ifeq ($(shell a),1)\nF = -std=c++14 -DA\nelse\nF = -std=c++14 -I b\nendif\n"
                    "ifeq ($(shell b),1)\nF += -lm\nendif"),
              "-std=c++14");
    EXPECT_THAT(linesOfProblems(), ElementsAre(1));
}

TEST_F(MakefileReader, GivesThePatternRuleWhereTheShellListsTheSources) {
    EXPECT_EQ(
        targets("CC := $(shell which nvcc)\nall: $(patsubst %.cu,%.o,$(shell find .))\n%.o: %.cu\n\t$(CC) -DA -c $<\n"),
        ": -DA");
}

TEST_F(MakefileReader, TurnsOnWhatBuildsCudaAndNothingElse) {
    const std::string rules = "all: $(O)\n%.o: %.cu\n\tnvcc $(F) -c $<\n";
    EXPECT_EQ(targets("FAST = 0\nDEBUG = 0\nifeq ($(DEBUG),1)\nF += -DDEBUG\nendif\nifdef USE_HIP\nO = a.o\nendif\n"
                      "ifneq ($(FAST),0)\nO = a.o\nF += -DFAST\nendif\n" +
                      rules),
              "a.cu: -DFAST\n: -DFAST");
    EXPECT_EQ(choices(), "FAST=1");
    targets("ifdef GPU\nifeq ($(KIND),nv)\nO = a.o\nendif\nendif\n" + rules);
    EXPECT_EQ(choices(), "GPU=1 KIND=nv");
    EXPECT_EQ(targets("ifneq ($(shell which nvcc),)\nO = a.o\nF = -DFOUND\nendif\n" + rules),
              "a.cu: -DFOUND\n: -DFOUND");
}

TEST_F(MakefileReader, TurnsOnTheMacroThatTheKernelsAreUnder) {
    put("a.cu", kernelUnder("#if defined(ACCEL) && !defined(HOST_ONLY)"));
    EXPECT_EQ(flags("A = no\nH = 1\nifeq ($(A),yes)\nF += -DACCEL\nendif\nifeq ($(H),1)\nF += -DHOST_ONLY\nendif"),
              "-DACCEL");
    EXPECT_EQ(choices(), "A=yes H=0");
}

TEST_F(MakefileReader, TurnsOnAnOptionalFeatureOnlyForItsOwnSources) {
    put("b.cu");
    put("extra.cu", kernelUnder("#ifdef EXTRA"));
    EXPECT_EQ(targets("ifdef MORE\nF = -DEXTRA\nendif\nall:\n\tnvcc $(F) -DA *.cu\n"),
              "extra.cu: -DEXTRA -DA\na.cu b.cu: -DA");
    EXPECT_EQ(choices(), "MORE=1");
}

TEST_F(MakefileReader, DoesNotTakeWhatAMissingFileMightSetForEmpty) {
    EXPECT_EQ(flags("F = -DN=$(N) -Iinc$(N)/x"), "-DN= -Iinc/x");
    EXPECT_EQ(flags("include host.mk\nF = -DN=$(N) -DA"), "-DA");
}

TEST_F(MakefileReader, NeedsNoToolkitOnThisMachine) {
    EXPECT_EQ(
        targets(
            "ifneq ($(wildcard @ROOT@/toolkit),)\nO = a.o\nF = -DA\nendif\nall: $(O)\n%.o: %.cu\n\tnvcc $(F) -c $<\n"),
        "a.cu: -DA\n: -DA");
}

TEST_F(MakefileReader, TakesAFileAsWindowsSavesIt) {
    EXPECT_EQ(targets("\xEF\xBB\xBF"
                      "F = -DA \\\r\n -DB # caf\xE9\r\nall:\r\n\tnvcc $(F) a.cu\r\n"),
              "a.cu: -DA -DB");
}

TEST_F(MakefileReader, IsBounded) {
    EXPECT_EQ(flags("F = -DA $(F)"), "-DA");
    EXPECT_THAT(linesOfProblems(), ElementsAre(1));
    ASSERT_EQ(mkfifo(path("pipe").c_str(), 0600), 0);
    EXPECT_EQ(flags("include @ROOT@/pipe\nF = -DA"), "-DA");
    EXPECT_EQ(flags("X := x\n" + repeated("X := $(X)$(X)\n", 64) + "F = -DA"), "-DA");
    for (const std::string &script :
         {std::string("f = $(call f)$(call f)\nF := $(call f)"), "F := " + repeated("$(", 5000),
          "L := " + repeated("x ", 999) + "\nF := $(foreach a,$L,$(foreach b,$L,$(foreach c,$L,)))"}) {
        EXPECT_EQ(flags(script), "no target");
        EXPECT_THAT(reading.problems, Not(IsEmpty()));
    }
}

} // namespace
} // namespace cudalint::test
