#pragma once

#include "test/lines.h"
#include "test/program.h"
#include "test/scratch_folder.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace cudalint::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

class SurveyFixture : public testing::Test {
protected:
    /// Returns its path.
    std::string script(const std::string &name, const std::string &commands) const {
        std::string file = scratch.write(name, "#!/bin/sh\n" + commands + "\n");
        std::filesystem::permissions(file, std::filesystem::perms::owner_all);
        return file;
    }

    /// Commits all that is in the folder, and returns the commit.
    std::string commit(const std::string &folder) const {
        const std::string commands =
            "git init -q && git add -A && "
            "git -c user.name=A -c user.email=a@example.org commit -qm A && git rev-parse HEAD";
        const Outcome outcome =
            runProcess({"env", "GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1", "sh", "-c", commands},
                       scratch.path(folder));
        EXPECT_EQ(outcome.status, 0) << outcome;
        return outcome.out.substr(0, outcome.out.find('\n'));
    }

    /// The rest of each row of a table that has this name, without blanks: "1|0|2|".
    Words rowsNamed(const std::string &name) const {
        Words rows;
        for (std::string line : linesOf(out.str())) {
            std::erase(line, ' ');
            if (line.starts_with("|" + name + "|")) rows.push_back(line.substr(name.size() + 2));
        }
        return rows;
    }

    ScratchFolder scratch;
    std::ostringstream out;
};

} // namespace cudalint::test
