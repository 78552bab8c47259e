#include "analysis/terms/printer.h"
#include "analysis/terms/terms.h"

#include <gtest/gtest.h>

namespace cudalint {
namespace {

class TermPrinter : public testing::Test {
protected:
    Terms terms;
    const Term *n = terms.symbol(Supplied, "n");
    const Term *m = terms.symbol(Supplied, "m");
};

TEST_F(TermPrinter, WritesInfixText) {
    EXPECT_EQ(formatTerm(terms.add(terms.subtract(terms.scale(n, 4), m), -1)), "4*n - m - 1");
    EXPECT_EQ(formatTerm(terms.divide(terms.add(n, 1), m)), "(n + 1) / m");
    EXPECT_EQ(formatTerm(terms.less(n, m)), "n < m");
    const Term *data = terms.symbol(Data);
    EXPECT_EQ(formatTerm(data), "data#" + std::to_string(data->id));
}

TEST_F(TermPrinter, CutsAnExponentialTermShort) {
    // An address is never given up, however heavy it gets.
    const Term *term = terms.symbol(Address, "p");
    for (int i = 0; i < 100; ++i)
        term = terms.choose(terms.symbol(Supplied, "c", {0, 1}), terms.divide(term, n), terms.divide(term, m));
    const std::string text = formatTerm(term);
    EXPECT_LT(text.size(), 300U);
    EXPECT_TRUE(text.ends_with("..."));
}

} // namespace
} // namespace cudalint
