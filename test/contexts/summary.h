#pragma once

#include "test/contexts/trial.h"

namespace cudalint::test {

struct Tally {
    std::map<Trial::Verdict, int> verdicts;
    /// Of the variants that have one right repair.
    int owed = 0;
    int repaired = 0;

    void add(const Trial &trial);
    bool keepsPromise() const { return repaired * 100 >= owed * promisedPercent; }
};

using Tallies = std::map<std::string, Tally>;

Tallies talliesByCheck(const std::vector<Trial> &trials);
/// A combination counts for each of its contexts.
Tallies talliesByContext(const std::vector<Trial> &trials);
std::string tableOf(const std::string &heading, const Tallies &tallies);

/// The variant, what went wrong, and a diff: of what was written, or of what should have been if nothing was.
std::string describe(const Trial &trial);

} // namespace cudalint::test
