#pragma once

#include <string>
#include <vector>

namespace cudalint::test {

/// One mistake, made in one file of a checkout.
struct Mutant {
    std::string kind;
    std::string project;
    /// From the checkout.
    std::string file;
    size_t line = 0;
    size_t column = 0;
    size_t offset = 0;
    std::string before;
    std::string after;
    /// See `SourceText::branchAt`.
    size_t branch = 0;

    /// Such as "darknet/src/a.cu:3:9:drop-sizeof".
    std::string id() const;
    /// No line moves, so that findings can be compared by line.
    std::string applyTo(std::string text) const;
};

/// Every mutant of the file, by kind and then by place.
std::vector<Mutant> mutantsOf(const std::string &project, const std::string &file, const std::string &text);

/// Up to `perKind` of each kind, from each project in turn, and from a project's headers only after its `.cu` files.
/// A mutant's rank rests on the seed and its id alone, so the rest of a sample stays when candidates come or go.
std::vector<Mutant> drawSample(const std::vector<Mutant> &candidates, size_t perKind, unsigned seed);

/// Up to `count` in all, from each kind in turn, in the order in which `drawSample` takes them.
std::vector<Mutant> drawInTurn(const std::vector<Mutant> &candidates, size_t count, unsigned seed);

} // namespace cudalint::test
