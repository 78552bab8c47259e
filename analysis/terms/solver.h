#pragma once

#include "analysis/terms/terms.h"

#include <memory>

namespace cudalint {

class Z3Encoding;

/// Values for unknowns.
class Witness {
public:
    Witness(Terms &terms, Substitution values) : terms_(&terms), values_(std::move(values)) {}

    /// An unknown that does not matter counts as the least natural number that it can be.
    Int valueOf(const Term *term) const;
    /// Such as "with n = 1000, ", for the supplied unknowns of `term`. Empty if it has none.
    std::string inputsOf(const Term *term) const;

private:
    Terms *terms_;
    Substitution values_;
};

/// Answers questions on terms: by their form where that is enough, else with Z3. Its budget counts work and never
/// time, so every machine gets the same answers. Where it cannot tell, it answers so that a check stays silent.
class Solver {
public:
    explicit Solver(Terms &terms);
    ~Solver();

    /// Some values make it true, and that does not rest on anything opaque.
    bool isPossible(const Term *condition);
    /// The same, but it may rest on opaque values that do not come from unread code.
    bool mayHold(const Term *condition);
    bool implies(const Term *condition, const Term *consequence);

    /// The rule for when to speak. A fault may pick ranging values, but not supplied ones or data: there is a witness
    /// only if the fault shows for all the ordinary supplied values that get to `place`. An opaque test on the
    /// way is passed over if it cannot be what keeps the fault's indices in range.
    std::optional<Witness> findCertain(const Term *place, const Term *fault);

    /// Each entry has its own budget, for the questions on the unknowns that are made from here on.
    void beginEntry() { budgets_.push_back({terms_.nextId()}); }
    /// The entry has come to code that could not be read, so its opaque values from here on may stand for anything.
    void distrustOpaqueValues();
    /// Entries count from 0.
    bool hasSpentBudgetOf(size_t entry) const;

private:
    struct Budget {
        unsigned firstTermId;
        unsigned queries = 0;
        unsigned firstDistrustedId = ~0U;
    };
    enum class Answer { Yes, No, Unknown };

    Budget &budgetFor(const Term *unknown);
    bool isTrusted(const Term *unknown);
    Answer solve(const Term *condition, Substitution *values = nullptr);
    std::optional<Substitution> ordinaryInputs(const Term *place, const TermList &inputs, unsigned sample);

    Terms &terms_;
    std::unique_ptr<Z3Encoding> z3_;
    /// The first is for what belongs to no entry.
    std::vector<Budget> budgets_{{0}};
};

} // namespace cudalint
