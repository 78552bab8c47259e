#include "driver/project/scripts/cmake/cmake_project.h"
#include "test/project/project_fixture.h"

#include <llvm/ADT/StringExtras.h>

#include <sys/stat.h>

namespace cudalint::test {
namespace {

class CMakeProject : public ProjectFixture {
protected:
    const ScriptReading &read(const std::string &script) {
        FolderTree tree;
        return reading = readCMakeProject(write("CMakeLists.txt", script), tree);
    }

    /// Those of the last reading, with paths from the top.
    std::string argumentsOf(const std::string &source = "a.cu") const {
        for (const ScriptedTarget &target : reading.targets) {
            if (!llvm::is_contained(target.sources, path(source))) continue;
            llvm::SmallVector<llvm::StringRef> parts;
            const std::string line = llvm::join(target.arguments, " ");
            llvm::StringRef(line).split(parts, path() + "/");
            return llvm::join(parts, "");
        }
        return "not compiled";
    }

    /// Of `a.cu`, in a target that is declared after these commands.
    std::string argumentsAfter(const std::string &commands) {
        read("project(p CUDA)\n" + commands + "\nadd_library(a a.cu)");
        return argumentsOf();
    }

    /// That of the variable `R`.
    std::string resultOf(const std::string &commands) {
        read(commands + "\nfile(WRITE result.h \"${R}\")");
        return reading.generatedHeaders.empty() ? "not reached" : reading.generatedHeaders.back().text;
    }

    std::string choicesIn(const std::string &script) {
        std::string text;
        for (const auto &[option, value] : read(script).choices) (text += option).append("=").append(value) += ' ';
        return text + (argumentsOf() == "not compiled" ? "fails" : "builds");
    }

    ScriptReading reading;
};

TEST_F(CMakeProject, ComputesValuesAsCMakeDoes) {
    writeEmpty({"src/b.cu", "src/a.cu", "src/deep/c.cu", "src/d.cpp"});
    write("version.h", "#define MAJOR 4\n#define MINOR 2\n");
    const std::pair<const char *, const char *> cases[] = {
        {"SET (R a \"b c\" [=[${d}]]]=]) # set(R no)", "a;b c;${d}]]"},
        {"#[[ set(R no)\n]] set(R -DA=\"x y\" \"a\\\nb\\\"\")", "-DA=\"x y\";ab\""},
        {"set(N X)\nset(X_1 deep)\nset(R ${${N}_1}${NONE})", "deep"},
        {"set(R a CACHE STRING \"\")\nset(R b CACHE STRING \"\")", "a"},
        {"set(R a CACHE STRING \"\")\nset(R b CACHE STRING \"\" FORCE)", "b"},
        {"function(f x)\nset(R ${x}-${ARGN}-${ARGC} PARENT_SCOPE)\nset(R no)\nendfunction()\nF(1 2)", "1-2-2"},
        {"macro(m x)\nset(${x} ${ARGV1})\nendmacro()\nm(R 7)", "7"},
        {"function(f)\ncmake_parse_arguments(A \"S;T\" O M ${ARGN})\n"
         "set(R ${A_S} ${A_T} ${A_O} ${A_M} ${A_UNPARSED_ARGUMENTS} PARENT_SCOPE)\nendfunction()\nf(O 1 u M 2 3 S)",
         "TRUE;FALSE;1;2;3;u"},
        {"foreach(i RANGE 1 9 2)\nif(i EQUAL 3)\ncontinue()\nelseif(i GREATER 5)\nbreak()\nendif()\n"
         "list(APPEND R ${i})\nendforeach()",
         "1;5"},
        {"set(R 1)\nwhile(R LESS 20)\nmath(EXPR R \"(${R} + 1) * 2\")\nendwhile()", "22"},
        {"set(R c a b a)\nlist(REMOVE_DUPLICATES R)\nlist(SORT R)\nlist(FILTER R EXCLUDE REGEX ^b)\n"
         "list(TRANSFORM R PREPEND -D)",
         "-Da;-Dc"},
        {"set(L a b c)\nlist(GET L -1 x)\nlist(LENGTH L n)\nlist(FIND L z i)\nset(R ${x}${n}${i})", "c3-1"},
        {R"x(string(REGEX REPLACE "([0-9]+)\\.([0-9])" "\\1\\2" R "8.6 9.0"))x", "86 90"},
        {"string(TOUPPER ab R)\nstring(APPEND R \" c\")\nstring(REPLACE \" \" \";\" R ${R})", "AB;c"},
        {"file(GLOB_RECURSE R RELATIVE ${CMAKE_SOURCE_DIR} src/*.cu)", "src/a.cu;src/b.cu;src/deep/c.cu"},
        {"file(STRINGS version.h L REGEX MINOR)\nstring(REGEX MATCH [0-9]+ R \"${L}\")", "2"},
        {"get_filename_component(R x/y.tar.gz NAME_WE)", "y"},
        {"project(p VERSION 1.2.3)\nset(R ${p_VERSION_MINOR})", "2"},
        {"include(CMakeDependentOption)\ncmake_dependent_option(R \"\" ON \"UNIX;NOT LINUX\" never)", "never"},
        {"execute_process(COMMAND git describe OUTPUT_VARIABLE R)", "__cudalint_unknown"},
    };
    for (const auto &[commands, value] : cases) EXPECT_EQ(resultOf(commands), value) << commands;
}

TEST_F(CMakeProject, DecidesConditionsOrLeavesThemUnknown) {
    const std::pair<const char *, const char *> cases[] = {
        {"UNIX AND NOT (WIN32 OR APPLE)", "yes"},
        {"ON OR ON AND OFF", "no"},
        {"\"UNIX\"", "no"},
        {"CMAKE_CXX_COMPILER_ID MATCHES \"Clang|GNU\"", "yes"},
        {"CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 9.10", "no"},
        {"EXISTS ${CMAKE_SOURCE_DIR}/CMakeLists.txt AND NOT DEFINED X", "yes"},
        {"Needed_FOUND AND NOT Optional_FOUND", "yes"},
        {"PROBED AND OFF", "no"},
        {"PROBED OR UNIX", "yes"},
        {"NOT PROBED", "__cudalint_unknown"},
        {"Needed_VERSION VERSION_LESS 2", "__cudalint_unknown"},
        {"EXISTS /etc/debian_version", "__cudalint_unknown"},
    };
    for (const auto &[condition, value] : cases)
        EXPECT_EQ(resultOf(std::string("find_package(Needed REQUIRED)\nfind_package(Optional)\n"
                                       "check_include_file(a.h PROBED)\nif(") +
                           condition + ")\nset(R yes)\nelse()\nset(R no)\nendif()"),
                  value)
            << condition;
}

TEST_F(CMakeProject, KeepsWhatIsSureAroundAnUnknownCondition) {
    const std::string probe = "try_compile(OK ${CMAKE_BINARY_DIR} t.c)\nadd_definitions(-DA)\n";
    EXPECT_EQ(argumentsAfter(probe + "if(OK)\nadd_definitions(-DB)\nelse()\nadd_definitions(-DC)\nendif()\n"
                                     "add_definitions(-DD -DE=${OK})"),
              "-DA __cudalint_unknown -DD -DE=__cudalint_unknown");
    EXPECT_EQ(argumentsAfter(probe + "if(OK)\nadd_definitions(-DB)\nelse()\nmessage(FATAL_ERROR no)\nendif()"),
              "-DA -DB");
    read(probe + "if(OK)\nset(S a.cu)\nadd_library(a ${S})\ntarget_compile_definitions(a PRIVATE B)\nendif()");
    EXPECT_EQ(argumentsOf(), "-DA -DB");
    read(probe + "if(OK)\nenable_language(HIP)\nadd_definitions(-DAMD)\nelseif(NOT "
                 "OK)\nenable_language(CUDA)\nadd_definitions(-DGPU)\nendif()\nadd_library(a a.cu)");
    EXPECT_EQ(argumentsOf(), "-DA -DGPU");
}

TEST_F(CMakeProject, PassesUsageRequirementsOn) {
    write("lib/CMakeLists.txt", R"(
        add_library(base INTERFACE)
        add_library(p::base ALIAS base)
        target_include_directories(base INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api> $<INSTALL_INTERFACE:x>)
        add_library(hidden INTERFACE)
        target_compile_definitions(hidden INTERFACE HIDDEN)
        add_library(lib b.cu)
        target_compile_definitions(lib PRIVATE OWN PUBLIC SHARED)
        target_link_libraries(lib PUBLIC p::base PRIVATE hidden)
        add_compile_definitions(FOLDER))");
    read(R"(project(p LANGUAGES CXX CUDA)
        set(CMAKE_CUDA_STANDARD 20)
        add_executable(app a.cu own.cu host.cpp device.cpp)
        target_link_libraries(app lib)
        target_compile_options(app PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:-DGPU;-G>" $<$<CXX_COMPILER_ID:MSVC>:/W4>)
        set_source_files_properties(own.cu PROPERTIES COMPILE_DEFINITIONS ONE=1)
        set_source_files_properties(device.cpp PROPERTIES LANGUAGE CUDA)
        add_subdirectory(lib)
        set_target_properties(lib PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_ARCHITECTURES "80-real"))");
    EXPECT_EQ(argumentsOf(), "-DSHARED -I lib/api -std=c++20 -DGPU -G");
    EXPECT_EQ(argumentsOf("own.cu"), argumentsOf() + " -DONE=1");
    EXPECT_EQ(argumentsOf("device.cpp"), argumentsOf() + " -x cu");
    EXPECT_EQ(argumentsOf("host.cpp"), "-DSHARED -I lib/api");
    EXPECT_EQ(argumentsOf("lib/b.cu"), "-DFOLDER -DOWN -DSHARED -DHIDDEN -I lib/api -std=c++20 -arch=sm_80 -rdc=true");
    EXPECT_THAT(reading.problems, IsEmpty());
}

TEST_F(CMakeProject, KnowsFindCuda) {
    read(R"(find_package(CUDA REQUIRED)
        set(CUDA_NVCC_FLAGS "-DA -DB" -std=c++14)
        cuda_include_directories(kernels)
        cuda_add_library(a STATIC a.cu OPTIONS -DC)
        list(APPEND CUDA_NVCC_FLAGS -DLATE))");
    EXPECT_EQ(argumentsOf(), "-I kernels -DNVCC -DA -DB -std=c++14 -DC");
}

TEST_F(CMakeProject, ChoosesTheOptionsThatCompileCudaFiles) {
    const std::string cuda = "\nenable_language(CUDA)\nadd_library(a a.cu)\n";
    const std::string others =
        "option(DOCS \"\" OFF)\nif(DOCS)\nendif()\noption(USE_HIP \"as CUDA\" OFF)\nif(USE_HIP)\n"
        "enable_language(HIP)\nadd_library(h a.cu)\nendif()\n";
    write("fast/CMakeLists.txt", "enable_language(CUDA)\nadd_library(a ../a.cu)");
    const std::pair<std::string, const char *> cases[] = {
        {"option(GPU \"\" ON)\nif(GPU)" + cuda + "endif()", "builds"},
        {"option(TURBO \"\" OFF)\nif(TURBO)" + cuda + "endif()", "TURBO=ON builds"},
        {"option(TURBO \"\" OFF)\nif(TURBO)\nadd_subdirectory(fast)\nendif()", "TURBO=ON builds"},
        {"option(SLOW \"\" ON)\nif(SLOW)\nreturn()\nendif()" + cuda, "SLOW=OFF builds"},
        {"if(UNDECLARED)" + cuda + "endif()", "UNDECLARED=ON builds"},
        {"set(KIND cpu CACHE STRING \"\")\nif(KIND STREQUAL \"CUDA\")" + cuda + "endif()", "KIND=CUDA builds"},
        {"option(A \"\")\noption(B \"\")\nif(A AND B)" + cuda + "endif()", "A=ON B=ON builds"},
        {"find_package(Viewer)\nif(Viewer_FOUND)" + cuda + "endif()", "Viewer_FOUND=ON builds"},
        {"if(WIN32)" + cuda + "endif()", "fails"},
    };
    for (const auto &[script, choices] : cases) EXPECT_EQ(choicesIn(others + script), choices) << script;
    EXPECT_EQ(
        choicesIn("option(WITH_ROCM \"\" ON)\nif(WITH_ROCM)\nenable_language(HIP)\nelse()\nenable_language(CUDA)\n"
                  "endif()\nadd_library(a a.cu)"),
        "WITH_ROCM=OFF builds");
}

TEST_F(CMakeProject, ConfiguresHeaders) {
    write("c.h.in", "#define V \"@V@\" ${V}\n#cmakedefine YES @V@\n# cmakedefine NO\n#cmakedefine01 NO\n"
                    "#cmakedefine PROBED\n#cmakedefine01 PROBED\n#define N 1.@PROBED@\n");
    read("set(V 3)\nset(YES 1)\ncheck_symbol_exists(f a.h PROBED)\nconfigure_file(c.h.in gen/c.h)");
    EXPECT_THAT(reading.generatedHeaders,
                ElementsAre(GeneratedHeader{path("build/gen/c.h"), path("c.h.in"),
                                            "#define V \"3\" 3\n#define YES 3\n\n#define NO 0\n\n"
                                            "#define PROBED __cudalint_unknown\n#define N __cudalint_unknown\n"}));
}

TEST_F(CMakeProject, ReadsAScriptAsWindowsSavesIt) {
    read("\xEF\xBB\xBF# caf\xE9\r\nproject(p CUDA)\r\nadd_definitions(\"-DA=\\\r\n1\")\r\nadd_library(a\r\n a.cu)\r\n");
    EXPECT_EQ(argumentsOf(), "-DA=1");
}

TEST_F(CMakeProject, NamesTheLineThatItCannotFollow) {
    const ScratchFolder elsewhere;
    const std::string outside = elsewhere.write("outside.cmake", "add_definitions(-DOUTSIDE)");
    std::filesystem::create_symlink(outside, path("link.cmake"));
    ASSERT_EQ(mkfifo(path("pipe.cmake").c_str(), 0600), 0);
    write("again.cmake", "\n\ninclude(again.cmake)");
    const std::pair<std::string, const char *> cases[] = {
        {"mystery(x)", "'mystery' is not defined"},
        {"set(A \"open", "have no end"},
        {"if(A)", "never ended"},
        {"endforeach()", "belongs to nothing"},
        {"include(" + outside + ")", "has no"},
        {"include(link.cmake)", "has no"},
        {"include(pipe.cmake)", "has no"},
        {"include(again.cmake)", "too much work"},
        {"while(ON) endwhile()", "too much work"},
        {"foreach(i RANGE 2000000000) endforeach()", "too much work"},
        {"set(A x) while(ON) set(A ${A}${A}x) endwhile()", "too much work"},
        {"macro(m) m() m() endmacro() m()", "too much work"},
    };
    for (const auto &[commands, cause] : cases) {
        SCOPED_TRACE(commands);
        read("project(p CUDA)\nadd_library(a a.cu)\n" + commands);
        ASSERT_THAT(reading.problems, Not(IsEmpty()));
        EXPECT_EQ(reading.problems[0].line, 3);
        EXPECT_THAT(reading.problems[0].cause, HasSubstr(cause));
        EXPECT_EQ(argumentsOf(), "");
    }
}

} // namespace
} // namespace cudalint::test
