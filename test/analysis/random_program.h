#pragma once

#include <random>
#include <string>

namespace cudalint::test {

/// Writes C++ functions of two small integers, with branches, loops, jumps, arrays, structs, pointers and calls, and
/// without undefined behaviour.
class RandomProgram {
public:
    explicit RandomProgram(unsigned seed) : random_(seed) {}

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
    std::string block(int depth, bool inLoop);

    std::mt19937 random_;
    int counters_ = 0;
};

} // namespace cudalint::test
