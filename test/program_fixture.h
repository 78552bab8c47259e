#pragma once

#include "test/lines.h"
#include "test/program.h"
#include "test/scratch_folder.h"

#include <gmock/gmock.h>

namespace cudalint::test {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Pair;

/// Runs the program in an empty project. The tests of a process use one path and one cache, so that the prelude, which
/// is most of the cost of a run, is compiled once.
class ProgramFixture : public testing::Test {
protected:
    void SetUp() override {
        fs::remove_all(scratch().path("test"));
        fs::create_directories(path(""));
    }

    /// Relative to the project. What lies beside the project is fresh for each test too.
    static std::string path(const std::string &name) {
        return fs::path(scratch().path(inProject(name))).lexically_normal();
    }
    static std::string write(const std::string &name, const std::string &bytes) {
        return scratch().write(inProject(name), bytes);
    }
    static std::string read(const std::string &name) { return contentsOf(path(name)); }

    static Words sharedCache() { return {"--cache-dir", scratch().path("cache")}; }
    static Outcome run(const Words &arguments) { return runProcess(Words{programPath()} + arguments, path("")); }
    static Words lintCommand() { return Words{programPath(), "--no-toolkit"} + sharedCache(); }
    static Outcome lint(const Words &arguments = {}) { return runProcess(lintCommand() + arguments, path("")); }
    static LintReport report(const Words &arguments = {}) {
        return reportOf(lint(Words{"--format", "json"} + arguments));
    }

    /// Each finding as "FILE:LINE CHECK".
    static Words placesOf(const LintReport &report) {
        Words places;
        for (const ReportedFinding &finding : report.findings)
            places.push_back(finding.file + ":" + std::to_string(finding.line) + " " + finding.check);
        return places;
    }
    static Words findings(const Words &arguments = {}) { return placesOf(report(arguments)); }

private:
    static std::string inProject(const std::string &name) { return "test/project/" + name; }
    static const ScratchFolder &scratch() {
        static const ScratchFolder folder;
        return folder;
    }
};

} // namespace cudalint::test
