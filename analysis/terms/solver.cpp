#include "analysis/terms/solver.h"

#include "analysis/terms/z3_encoding.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringExtras.h>

namespace cudalint {
namespace {

/// For one entry.
constexpr unsigned mostQueries = 2000;

/// Rows of values for the supplied unknowns, oldest first: round and odd, rising and falling, and the least.
constexpr Int samples[][4] = {
    {1024, 1024, 1024, 1024}, {1000, 1000, 1000, 1000}, {4096, 256, 64, 32}, {32, 64, 256, 4096}, {4, 4, 4, 4}};

/// With more, the samples could not be trusted to include a harmless choice.
constexpr size_t mostInputs = 8;

/// After the rows above, each input in turn is large while the others are small: it may be the size that they must fit.
Int sampleFor(size_t sample, size_t input) {
    if (sample < std::size(samples)) return samples[sample][input % 4];
    return sample - std::size(samples) == input ? 1 << 24 : 4;
}

/// The cheap question, which settles most: it takes no notice of what the tests on the way allow.
bool isHarmlessForSomeSample(Terms &terms, const Term *fault) {
    TermList inputs = symbolsOf(fault);
    llvm::erase_if(inputs, [](const Term *unknown) { return !unknown->has(Supplied); });
    for (size_t sample = 0; sample < std::size(samples) + inputs.size() && !inputs.empty(); ++sample) {
        Substitution values;
        for (const auto &[index, input] : llvm::enumerate(inputs))
            values[input] = terms.constant(std::clamp(sampleFor(sample, index), input->range.low, input->range.high));
        if (terms.substitute(fault, values)->is(0)) return true;
    }
    return false;
}

/// The conjuncts of `place` that share an unknown with `fault`, directly or through each other.
const Term *partThatMatters(Terms &terms, const Term *place, const Term *fault) {
    const TermList first = symbolsOf(fault);
    llvm::DenseSet<const Term *> unknowns(first.begin(), first.end());
    TermList rest = conjunctsOf(place);
    TermList kept;
    size_t before = 0;
    do {
        before = kept.size();
        llvm::erase_if(rest, [&](const Term *part) {
            const TermList own = symbolsOf(part);
            if (llvm::none_of(own, [&](const Term *unknown) { return unknowns.contains(unknown); })) return false;
            unknowns.insert_range(own);
            kept.push_back(part);
            return true;
        });
    } while (kept.size() > before);
    return terms.all(kept);
}

} // namespace

Int Witness::valueOf(const Term *term) const {
    Substitution values = values_;
    for (const Term *unknown : symbolsOf(term))
        values.try_emplace(unknown, terms_->constant(std::clamp<Int>(0, unknown->range.low, unknown->range.high)));
    return terms_->substitute(term, values)->value;
}

std::string Witness::inputsOf(const Term *term) const {
    std::vector<std::string> inputs;
    for (const Term *unknown : symbolsOf(term))
        if (unknown->has(Supplied) && !unknown->name.empty())
            inputs.push_back(unknown->name + " = " + toString(valueOf(unknown)));
    return inputs.empty() ? "" : "with " + llvm::join(inputs, ", ") + ", ";
}

Solver::Solver(Terms &terms) : terms_(terms) {}
Solver::~Solver() = default;

bool Solver::hasSpentBudgetOf(size_t entry) const { return budgets_[entry + 1].queries > mostQueries; }

Solver::Budget &Solver::budgetFor(const Term *unknown) {
    return *std::prev(std::ranges::upper_bound(budgets_, unknown ? unknown->id : 0, {}, &Budget::firstTermId));
}

void Solver::distrustOpaqueValues() {
    budgets_.back().firstDistrustedId = std::min(budgets_.back().firstDistrustedId, terms_.nextId());
}

bool Solver::isTrusted(const Term *unknown) {
    return !unknown->has(Opaque) || (!unknown->has(Unset) && unknown->id < budgetFor(unknown).firstDistrustedId);
}

Solver::Answer Solver::solve(const Term *condition, Substitution *values) {
    if (condition->op == Op::Constant) return condition->value != 0 ? Answer::Yes : Answer::No;
    const TermList unknowns = symbolsOf(condition);
    if (++budgetFor(unknowns.empty() ? nullptr : unknowns.back()).queries > mostQueries) return Answer::Unknown;
    if (!z3_) z3_ = std::make_unique<Z3Encoding>();
    std::vector<std::pair<const Term *, Int>> model;
    const std::optional<bool> satisfiable = z3_->solve(condition, model);
    if (satisfiable != true) return satisfiable ? Answer::No : Answer::Unknown;
    // Z3 does not know every operation, so its answer is replayed.
    Substitution found;
    for (const auto &[unknown, value] : model) found[unknown] = terms_.constant(value);
    if (values) values->insert(found.begin(), found.end());
    return terms_.substitute(condition, found)->is(1) ? Answer::Yes : Answer::Unknown;
}

bool Solver::isPossible(const Term *condition) { return !condition->has(Opaque) && solve(condition) == Answer::Yes; }

bool Solver::mayHold(const Term *condition) {
    return llvm::all_of(symbolsOf(condition), [&](const Term *unknown) { return isTrusted(unknown); }) &&
           solve(condition) == Answer::Yes;
}

bool Solver::implies(const Term *condition, const Term *consequence) {
    if (const std::optional<bool> evident = terms_.decide(consequence, condition)) return *evident;
    const Term *failure = terms_.negate(terms_.given(consequence, condition));
    return solve(terms_.all({partThatMatters(terms_, condition, failure), failure})) == Answer::No;
}

/// Each input gets its sample value if the tests on the way allow that, else a natural number that they do allow.
std::optional<Substitution> Solver::ordinaryInputs(const Term *place, const TermList &inputs, unsigned sample) {
    TermList tests = conjunctsOf(place);
    llvm::erase_if(tests, [](const Term *test) { return test->has(Ranging); });
    const Term *contract = terms_.all(tests);
    Substitution chosen;
    for (const auto &[index, input] : llvm::enumerate(inputs)) {
        const Int wish = std::clamp(input->has(Address) ? Int{1} << 32 : sampleFor(sample, index), input->range.low,
                                    input->range.high);
        Substitution attempt{{input, terms_.constant(wish)}};
        const Term *rest = terms_.substitute(contract, attempt);
        if (rest != contract && solve(rest) != Answer::Yes) {
            attempt.clear();
            const Term *natural = terms_.negate(terms_.isNegative(input));
            const Term *several = terms_.less(terms_.constant(8), input);
            if (solve(terms_.all({contract, several}), &attempt) != Answer::Yes &&
                (attempt.clear(), solve(terms_.all({contract, natural}), &attempt) != Answer::Yes))
                return std::nullopt;
            attempt = {{input, attempt.lookup_or(input, terms_.constant(wish))}};
            rest = terms_.substitute(contract, attempt);
        }
        chosen[input] = attempt[input];
        contract = rest;
    }
    return chosen;
}

std::optional<Witness> Solver::findCertain(const Term *place, const Term *fault) {
    if (fault->is(0) || fault->has(Opaque | Data) || terms_.decide(fault, place) == false) return std::nullopt;
    // Nothing says how far apart two buffers are.
    if (fault->has(Address) && llvm::count_if(symbolsOf(fault), [](const Term *it) { return it->has(Address); }) > 1)
        return std::nullopt;
    if (isHarmlessForSomeSample(terms_, fault)) return std::nullopt;
    const Term *relevant = partThatMatters(terms_, place, fault);
    // A test of data may be what keeps an index in range.
    if (relevant->has(Data | Opaque)) return std::nullopt;
    TermList inputs = symbolsOf(terms_.all({relevant, fault}));
    // An opaque value may have been computed from any index that is older.
    const auto *index = llvm::find_if(inputs, [](const Term *unknown) { return unknown->has(Ranging); });
    const auto mayGuardIt = [&](const Term *unknown) {
        return !isTrusted(unknown) || (unknown->has(Opaque) && index != inputs.end() && unknown->id > (*index)->id);
    };
    if (place->has(Opaque) && llvm::any_of(symbolsOf(place), mayGuardIt)) return std::nullopt;
    llvm::erase_if(inputs, [](const Term *unknown) { return unknown->has(Ranging); });

    if (inputs.size() > mostInputs) return std::nullopt;
    std::optional<Witness> witness;
    for (unsigned sample = 0; sample < (inputs.empty() ? 1 : std::size(samples) + inputs.size()); ++sample) {
        std::optional<Substitution> values = ordinaryInputs(relevant, inputs, sample);
        if (!values) continue;
        Substitution scratch = *values;
        const Term *reached = terms_.substitute(relevant, scratch);
        const Term *reachedWithFault = terms_.all({reached, terms_.substitute(fault, scratch)});
        // The sample is no ordinary value here: it makes a shift or a division undefined.
        if (reachedWithFault->has(Opaque)) continue;
        const Answer faults = solve(reachedWithFault, &*values);
        if (faults == Answer::Yes && !witness) witness.emplace(terms_, std::move(*values));
        if (faults == Answer::Unknown || (faults == Answer::No && solve(reached) != Answer::No)) return std::nullopt;
    }
    return witness && solve(terms_.beyond(place, relevant)) == Answer::Yes ? witness : std::nullopt;
}

} // namespace cudalint
