#pragma once

#include "analysis/engine/memory.h"

namespace cudalint {

/// What one iteration does to the state that the next one starts from.
struct LoopSummary {
    struct Carried {
        Region *region;
        Cell cell;
        /// Stands for the change since the first iteration while the loop is probed.
        const Term *drift = nullptr;
        /// What each iteration adds; null if it is no induction variable.
        const Term *step = nullptr;
        const Term *next = nullptr;
        /// Only an iteration that leaves the loop changes it, as a search does with what it has found.
        bool changesOnLeaving = false;
    };

    std::vector<Carried> carried;
    /// What has no value before the loop, and gets one in it.
    std::vector<Carried> assigned;
    /// Regions that are written at offsets which vary.
    std::vector<const Region *> wiped;
    /// In terms of the drifts: the loop's condition, and what else must hold for another iteration.
    const Term *condition = nullptr;
    const Term *stays = nullptr;
    bool hasCudaWork = false;
    bool hasWarpWork = false;
    unsigned firstId = 0;

    /// `term` as it is in the given iteration. Nothing if that depends on more than the induction variables.
    const Term *at(Terms &terms, const Term *term, const Term *iteration) const {
        Substitution drifts;
        for (const Carried &variable : carried)
            if (variable.step) drifts[variable.drift] = terms.multiply(variable.step, iteration);
        const auto isKnown = [&](const Term *unknown) {
            return unknown->newestVarying < firstId || drifts.contains(unknown);
        };
        return llvm::all_of(symbolsOf(term), isKnown) ? terms.substitute(term, drifts) : nullptr;
    }

    /// How often it runs; null if there is no closed form.
    const Term *trips(Terms &terms) const {
        const Term *counter = terms.symbol(Ranging, "", {0, Interval::far});
        const Term *test = stays->is(1) ? at(terms, condition, counter) : nullptr;
        if (!test || test->is(0)) return test;
        const bool untilEqual = test->op == Op::Not && test->operands[0]->op == Op::IsZero;
        if (!untilEqual && test->op != Op::IsNegative) return nullptr;
        const Term *distance = untilEqual ? test->operands[0]->operands[0] : test->operands[0];
        if (untilEqual && terms.slopeOf(distance, counter)->range.high < 0) distance = terms.scale(distance, -1);
        const Term *slope = terms.slopeOf(distance, counter);
        const Term *ahead = terms.subtract(terms.multiply(slope, counter), distance);
        if (!slope->isNatural || slope->is(0) || std::max(ahead->newestVarying, slope->newestVarying) >= counter->id)
            return nullptr;
        return terms.choose(terms.less(terms.zero(), ahead), terms.divideUp(ahead, slope), terms.zero());
    }

    bool has(llvm::function_ref<bool(const Carried &)> property) const { return llvm::any_of(carried, property); }
};

} // namespace cudalint
