#pragma once

#include "test/html/browser.h"
#include "test/program_fixture.h"

namespace cudalint::test {

using testing::AllOf;
using testing::Contains;
using testing::EndsWith;
using testing::SizeIs;
using testing::StartsWith;

/// Lints the project, and reads the report as a user would. Any error or request of the page fails the test.
class PageFixture : public ProgramFixture {
protected:
    void SetUp() override;
    void TearDown() override;

    /// The tests of a process share it.
    static Browser &browser();
    static void resize(int width, int height);
    static void prefer(const std::string &colourScheme);

    /// An error, a warning and a note in `a.cu`, and a warning in `lib/b.cu`.
    static void writeMixedProject();
    /// Such as `out-of-bounds/guard-off-by-one`.
    static void copyFromCorpus(const std::string &name);
    /// Returns the exit status.
    static int lintAndOpen(const Words &arguments = {});
    static void reopen(const std::string &fragment);

    /// Of each element that the selector finds: the value of an expression about `e`.
    static Json each(const std::string &selector, const std::string &expression);
    /// Of those that are shown.
    static Words texts(const std::string &selector);
    static std::string text(const std::string &selector);
    /// The place of each row of the list.
    static Words rows() { return texts("[role=option] .where"); }
    static std::string chosenPlace() { return text("#excerpt .place"); }
    static std::string focused() { return browser().evaluate("document.activeElement.id"); }

    static void click(const std::string &selector);
    static void type(const std::string &characters);
    /// Waits until the page has dealt with scrolling and with a new fragment.
    static void settle();
};

} // namespace cudalint::test
