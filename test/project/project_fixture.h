#pragma once

#include "driver/project/input_error.h"
#include "driver/project/planning/planner.h"
#include "test/scratch_folder.h"

#include <gmock/gmock.h>

#include <cstdlib>
#include <map>
#include <optional>

namespace cudalint::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline Plan makePlan(const PlanRequest &request) {
    Plan plan = Planner(request).plan();
    requireFiles(plan, request);
    return plan;
}

/// A repository in a scratch folder, and an environment that is put back afterwards.
class ProjectFixture : public testing::Test {
protected:
    ProjectFixture() { write(".git/HEAD"); }

    ~ProjectFixture() override {
        for (const auto &[name, value] : savedVariables_)
            value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
    }

    std::string path(const std::string &relative = "") const { return scratch.path(relative); }

    /// `@ROOT@` stands for the repository.
    std::string write(const std::string &relative, std::string text = "") const {
        for (size_t at = text.find("@ROOT@"); at != std::string::npos; at = text.find("@ROOT@"))
            text.replace(at, 6, path());
        return scratch.write(relative, text);
    }

    void writeEmpty(const std::vector<std::string> &files) const {
        for (const std::string &file : files) write(file);
    }

    std::string writeProgram(const std::string &relative, const std::string &script) const {
        const std::string program = write(relative, "#!/bin/sh\n" + script + "\n");
        std::filesystem::permissions(program, std::filesystem::perms::owner_all);
        return program;
    }

    /// An empty value counts as unset everywhere.
    void setVariable(const std::string &name, const std::string &value) {
        const char *old = std::getenv(name.c_str());
        savedVariables_.try_emplace(name, old ? std::optional<std::string>(old) : std::nullopt);
        setenv(name.c_str(), value.c_str(), 1);
    }

    Plan plan(const std::vector<std::string> &relativePaths = {""},
              const std::vector<std::string> &arguments = {}) const {
        PlanRequest request{.compilerArguments = arguments};
        for (const std::string &relative : relativePaths) request.paths.push_back(path(relative));
        return makePlan(request);
    }

    /// Relative paths, with what sets a job apart in brackets.
    std::vector<std::string> names(const std::vector<Job> &jobs) const {
        std::vector<std::string> result;
        result.reserve(jobs.size());
        for (const Job &job : jobs)
            result.push_back(job.file.substr(path().size() + 1) + (job.onlyAsIncluder ? " (includer)" : "") +
                             (job.compiler == Compiler::Host ? " (host)" : "") +
                             (job.compiler == Compiler::ProbablyHost ? " (probably host)" : ""));
        return result;
    }

    template <typename Action> static std::string errorOf(Action action) {
        try {
            action();
        } catch (const InputError &error) {
            return error.what();
        }
        return "no error";
    }

    ScratchFolder scratch;

private:
    std::map<std::string, std::optional<std::string>> savedVariables_;
};

} // namespace cudalint::test
