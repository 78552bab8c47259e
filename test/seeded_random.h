#pragma once

#include <random>

namespace cudalint::test {

/// Gives the same numbers with every standard library, which the distributions do not.
class SeededRandom {
public:
    explicit SeededRandom(unsigned seed) : engine_(seed) {}

    unsigned below(size_t limit) { return engine_() % limit; }
    template <class Range> auto oneOf(const Range &choices) { return choices[below(std::size(choices))]; }

private:
    std::mt19937 engine_;
};

} // namespace cudalint::test
