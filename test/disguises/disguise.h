#pragma once

#include "test/contexts/outline.h"
#include "test/corpus/corpus_case.h"

#include <functional>

namespace cudalint::test {

/// A rewrite of a whole program that changes nothing about what it does when it is run with no arguments.
struct Disguise {
    std::string name;
    /// Gives no files where it does not fit the program.
    std::function<CaseFiles(const Outline &program)> apply;
};

using Disguises = std::vector<Disguise>;

/// They leave one file.
Disguises disguisesOfMain();
/// They part `main` from the kernels.
Disguises disguisesAcrossFiles();

/// The tokens between the braces of `int main()`. Empty if there is none.
Range bodyOfMain(const Outline &program);

} // namespace cudalint::test
