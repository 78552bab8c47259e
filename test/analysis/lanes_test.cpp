#include "analysis/queries/replay/lanes.h"

#include "analysis/terms/terms.h"

#include <gtest/gtest.h>

#include <random>

namespace cudalint {
namespace {

constexpr size_t threads = 16;

class LanesTest : public testing::Test {
protected:
    LanesTest() {
        Lanes ranks = Lanes::apart(threads);
        for (size_t rank = 0; rank < threads; ++rank) ranks.values[rank] = static_cast<int64_t>(rank);
        lanes.bind(thread, ranks);
    }

    const Term *randomTerm(int depth) {
        if (depth == 0)
            return random() % 2 == 0   ? terms.constant(static_cast<Int>(random() % 41) - 20)
                   : random() % 2 == 0 ? thread
                                       : n;
        const Term *a = randomTerm(depth - 1);
        const Term *b = randomTerm(depth - 1);
        const Term *positive = terms.add(terms.bitwise(Op::BitAnd, b, terms.constant(7)), 1);
        switch (random() % 11) {
        case 0: return terms.add(a, b);
        case 1: return terms.subtract(a, b);
        case 2: return terms.multiply(a, positive);
        case 3: return terms.divide(a, positive);
        case 4: return terms.remainder(a, positive);
        case 5: return terms.bitwise(random() % 2 == 0 ? Op::BitXor : Op::BitOr, a, b);
        case 6: return terms.shift(random() % 2 == 0 ? Op::ShiftLeft : Op::ShiftRight, a, positive);
        case 7: return terms.wrap(a, 8, random() % 2 == 0);
        case 8: return terms.minimum(a, b);
        case 9: return terms.either(terms.less(a, b), terms.isZero(b));
        default: return terms.choose(terms.equal(a, n), a, b);
        }
    }

    const Term *loadAt(const Term *address) { return terms.unfoldedSymbol(Data, "", {}, /*varies=*/true, address); }

    Terms terms;
    const Term *thread = terms.symbol(Ranging, "thread", {0, threads - 1});
    const Term *n = terms.symbol(Supplied, "n", {-100, 100});
    LaneEvaluator lanes{[](const Term *, std::optional<int64_t>) { return std::optional<int64_t>(); }};
    std::mt19937 random{7}; // NOLINT(bugprone-random-generator-seed): every run tests the same terms
};

TEST_F(LanesTest, AgreesWithSubstitutionAfterEachNewBinding) {
    for (int round = 0; round < 300; ++round) {
        const Term *term = randomTerm(3);
        for (const int value : {-7, 0, 13}) {
            lanes.bind(n, Lanes::uniform(value));
            for (size_t rank = 0; rank < threads; ++rank) {
                Substitution values{{n, terms.constant(value)}, {thread, terms.constant(rank)}};
                ASSERT_TRUE(lanes.valueOf(term).isKnown(rank)) << "round " << round;
                ASSERT_EQ(std::to_string(lanes.valueOf(term).value(rank)),
                          toString(terms.substitute(term, values)->value))
                    << "round " << round;
            }
        }
    }
}

TEST_F(LanesTest, DataFromOneAddressIsEqualAndNeverKnown) {
    const Lanes &loaded = lanes.valueOf(loadAt(terms.divide(thread, terms.constant(2))));
    EXPECT_EQ(loaded.doubt(0), StandIn);
    EXPECT_EQ(loaded.value(0), loaded.value(1));
    EXPECT_NE(loaded.value(1), loaded.value(2));
}

TEST_F(LanesTest, AFalseTestSettlesAGuardThatIsInDoubt) {
    const Lanes &guard = lanes.valueOf(terms.both(terms.less(thread, terms.constant(4)), terms.isTrue(terms.opaque())));
    EXPECT_TRUE(guard.mayHold(3));
    EXPECT_FALSE(guard.holds(3));
    EXPECT_FALSE(guard.mayHold(4));
}

TEST_F(LanesTest, GarbageSpreadsOnlyWhereItIsChosen) {
    const Term *garbage = terms.symbol(Data);
    lanes.bind(garbage, Lanes::uniform(0, FirstFlaw));
    const Lanes &sum =
        lanes.valueOf(terms.add(terms.choose(terms.less(thread, terms.constant(4)), garbage, thread), 1));
    EXPECT_EQ(sum.doubt(3), FirstFlaw);
    EXPECT_EQ(sum.doubt(4), Known);
}

} // namespace
} // namespace cudalint
