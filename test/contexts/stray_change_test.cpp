#include "test/contexts/stray_change.h"

#include <gtest/gtest.h>

namespace cudalint::test {
namespace {

std::string programWith(const std::string &call, const std::string &last = "    done(1);\r\n") {
    return "// Copies.\r\nvoid f() {\r\n    int n = 2;\r\n    " + call + "\r\n" + last + "}\r\n";
}

std::string changeIn(const std::string &written) {
    const Twins twins{.faulty = {{mainFile, programWith("copy(d,  h, /* bytes */ n \\\r\n + 2);")}},
                      .fixed = {{mainFile, programWith("copy(d,  h, /* bytes */ (n \\\r\n + 2) * sizeof(int));")}}};
    return strayChangeIn({{mainFile, written}}, twins).value_or("none");
}

TEST(StrayChanges, LeaveRoomForAnotherSpelling) {
    EXPECT_EQ(changeIn(programWith("copy(d,  h, /* bytes */ sizeof(*d) * (n \\\r\n + 2));")), "none");
}

TEST(StrayChanges, AreSeenInsideTheRepair) {
    EXPECT_EQ(changeIn(programWith("copy(d,  h, (n \\\r\n + 2) * 4);")), "a comment is lost");
    EXPECT_EQ(changeIn(programWith("copy(d,  h, /* bytes */ (n + 2) * 4);")), "a continuation is lost");
    EXPECT_EQ(changeIn(programWith("copy(d,  h, /* bytes */ (n \\\r\n + 2)\n * 4);")), "a foreign line end is added");
    EXPECT_EQ(changeIn(programWith("copy(d, h, /* bytes */ (n \\\r\n + 2) * 4);")),
              "spaces are changed between tokens that stay");
}

TEST(StrayChanges, AreSeenOutsideTheRepair) {
    const std::string call = "copy(d,  h, /* bytes */ (n \\\r\n + 2) * 4);";
    for (const std::string &written : {programWith(call, "    done(2);\r\n"), programWith(call, "    done(1);\n"),
                                       programWith(call) + "\r\n", " " + programWith(call), std::string()})
        EXPECT_EQ(changeIn(written), "code outside the repair is changed") << written;
}

} // namespace
} // namespace cudalint::test
