#pragma once

#include "test/program_fixture.h"
#include "test/snippets.h"

namespace cudalint::test {

/// Works as a user does: with an installed cudalint on the PATH, in a project with an awkward name.
class InstallFixture : public ProgramFixture {
protected:
    /// Where this build is installed, once for all tests.
    static const std::string &prefix();
    /// The build that this suite is part of.
    static std::string buildFolder();
    /// A folder that lasts for all tests.
    static std::string lasting(const std::string &name);

    static std::string script(const std::string &name) { return sourceFolder() / "packaging" / name; }
    /// What the packages hold, made once for all tests, and moved as unpacking would.
    static const std::string &bundle();
    /// The package that this script makes of the bundle.
    static std::string packaged(const std::string &scriptName);
    static const std::string &wheel();
    /// The newest version of glibc, such as "2.36", that the loader asks for when it starts the bundle.
    static std::string glibcNeeded();

    /// What goes before a command so that it, and nothing else, sees these folders as empty.
    static Words without(const std::string &folders);
    static bool canHideFolders() { return runProcess(without("/usr/include") + Words{"true"}).status == 0; }

    static std::string inProject(const std::string &name = "") { return path(projectName + name); }
    static std::string put(const std::string &name, const std::string &bytes) {
        return write(projectName + name, bytes);
    }
    /// Runs a command in the project. It may start with NAME=VALUE words.
    static Outcome user(const Words &command);
    static bool isOnPath(const std::string &program);

    /// `command` finds a fault and mends it.
    static void expectLintsAndFixes(const Words &command);
    /// `program` does so too where LLVM, GCC and the machine's headers are hidden.
    static void expectNeedsNoCompiler(const std::string &program);
    /// With the bin of `environment` on the PATH, find_package gives its program, and a fault fails the build.
    static void expectCmakeLintsWith(const std::string &environment);

    /// The code blocks of docs/ci.md that hold `mark`.
    static Words documented(const std::string &mark);

private:
    static inline const std::string projectName = "größe 项目/";
};

MATCHER_P(endedWith, status, "") { return arg.status == status; }
MATCHER_P(said, text, "") { return (arg.out + arg.err).find(text) != std::string::npos; }

} // namespace cudalint::test
