#pragma once

#include "test/analysis/language_features.h"

#include <random>
#include <string>

namespace cudalint::test {

/// Writes C++ functions of two small integers, with branches, loops, jumps, arrays, structs, pointers and calls, and
/// without undefined behaviour.
class RandomProgram {
public:
    /// Each function makes much use of the feature.
    RandomProgram(unsigned seed, Feature feature) : random_(seed), patterns_(patternsOf(feature)) {}

    /// What the functions need ahead of them.
    static std::string preamble();
    /// Defines `int NAME(int x, int y)`.
    std::string function(const std::string &name);

private:
    unsigned below(unsigned count) { return random_() % count; }
    std::string place();
    std::string value(int depth);
    std::string condition();
    std::string statement(int depth, bool inLoop);
    std::string featureStatement(int depth, bool inLoop);
    std::string block(int depth, bool inLoop);

    std::mt19937 random_;
    std::vector<std::string> patterns_;
    int counters_ = 0;
};

} // namespace cudalint::test
