#include "checks/kernel/mixed_strides.h"

#include "analysis/queries/judge/conditions.h"
#include "checks/evidence/evidence.h"
#include "checks/flow_findings.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"
#include <llvm/ADT/SmallPtrSet.h>

namespace cudalint {
namespace {

constexpr size_t mostDimensions = 5;
constexpr size_t mostAccesses = 24;

/// An index that the offset follows, and that stays below `size`.
struct Dimension {
    const Term *size;
    const Term *stride;
};

bool isOneSize(const Term *term) { return term->op == Op::Symbol && term->origins == Supplied; }

/// The supplied sizes that a product is made of; nothing for any other term. Constant factors are left out.
std::optional<TermList> sizesIn(const Term *term) {
    if (term->op == Op::Sum && term->operands.size() == 1 && term->value == 0 && term->coefficients[0] > 0)
        term = term->operands[0];
    if (term->op == Op::Constant) return term->value > 0 ? std::optional(TermList()) : std::nullopt;
    const TermList factors =
        term->op == Op::Product ? TermList(term->operands.begin(), term->operands.end()) : TermList{term};
    return llvm::all_of(factors, isOneSize) ? std::optional(factors) : std::nullopt;
}

bool countsItself(const Dimension &it) { return llvm::is_contained(*sizesIn(it.stride), it.size); }

/// Null unless the offset is that stride times the index, and otherwise free of it.
const Term *strideAlong(Terms &terms, const Term *offset, const Term *index) {
    for (const Term *part : index->op == Op::Sum ? llvm::ArrayRef(index->operands) : llvm::ArrayRef(index)) {
        if (!part->has(Ranging) || !terms.slopeOf(index, part)->is(1)) continue;
        const Term *stride = terms.slopeOf(offset, part);
        const Term *rest = terms.subtract(offset, terms.multiply(stride, index));
        return !stride->is(0) && terms.slopeOf(rest, part)->is(0) && rest->isNatural ? stride : nullptr;
    }
    return nullptr;
}

std::vector<Dimension> dimensionsOf(const KernelRun &kernel, const Event &access) {
    Terms &terms = kernel.trace.terms;
    const Term *offset = access.target()->offset;
    std::vector<Dimension> dimensions;
    const auto add = [&](const Term *index, const Term *size) {
        const Term *stride = strideAlong(terms, offset, index);
        if (stride && sizesIn(stride)) dimensions.push_back({size, stride});
    };
    for (const Term *test : conjunctsOf(access.guard)) {
        if (test->op != Op::IsNegative || !test->has(Ranging) || test->has(Data | Opaque)) continue;
        const Term *size = terms.scale(kernel.forFirstThread(test->operands[0]), -1);
        if (isOneSize(size)) add(terms.add(test->operands[0], size), size);
    }
    llvm::SmallPtrSet<const Term *, 4> remainders;
    for (const Term *monomial : offset->op == Op::Sum ? llvm::ArrayRef(offset->operands) : llvm::ArrayRef(offset))
        for (const Term *factor :
             monomial->op == Op::Product ? llvm::ArrayRef(monomial->operands) : llvm::ArrayRef(monomial))
            if (factor->op == Op::Remainder && isOneSize(factor->operands[1]) && remainders.insert(factor).second)
                add(factor, factor->operands[1]);
    return dimensions;
}

/// Each stride is the product of the sizes further in, in some order of the dimensions.
bool areDense(std::vector<Dimension> dimensions) {
    TermList inside;
    while (!dimensions.empty()) {
        const auto next = llvm::find_if(dimensions, [&](const Dimension &dimension) {
            return std::ranges::is_permutation(*sizesIn(dimension.stride), inside);
        });
        if (next == dimensions.end()) return false;
        inside.push_back(next->size);
        dimensions.erase(next);
    }
    return true;
}

/// Those that make up `span`, if their strides are made of each other's sizes and yet do not fit. Else nothing.
std::vector<Dimension> mixedWithin(const Term *span, std::vector<Dimension> dimensions) {
    const std::optional<TermList> sizes = span ? sizesIn(span) : std::nullopt;
    if (!sizes) return {};
    const auto isPart = [&](const Term *size) { return llvm::is_contained(*sizes, size); };
    std::erase_if(dimensions, [&](const Dimension &it) { return it.stride == span || !isPart(it.size); });
    TermList own;
    for (const Dimension &dimension : dimensions) own.push_back(dimension.size);
    const auto isInside = [&](const Dimension &it) { return llvm::all_of(*sizesIn(it.stride), isPart); };
    const bool isMixed = own.size() >= 2 && !llvm::all_equal(own) && std::ranges::is_permutation(own, *sizes) &&
                         llvm::all_of(dimensions, isInside) && llvm::any_of(dimensions, countsItself) &&
                         !areDense(dimensions);
    return isMixed ? dimensions : std::vector<Dimension>();
}

std::optional<Finding> judge(const Unit &unit, const KernelRun &kernel, const Event &access) {
    Terms &terms = kernel.trace.terms;
    const std::vector<Dimension> dimensions = dimensionsOf(kernel, access);
    if (dimensions.size() < 2 || dimensions.size() > mostDimensions) return std::nullopt;
    const Term *offset = access.target()->offset;
    TermList spans = {access.region()->size};
    for (const Term *index : symbolsOf(offset))
        if (index->has(Ranging)) spans.push_back(terms.slopeOf(offset, index));
    for (const Dimension &dimension : dimensions) spans.push_back(dimension.stride);
    for (const Term *span : spans) {
        const std::vector<Dimension> mixed = mixedWithin(span, dimensions);
        if (mixed.empty()) continue;
        const Term *own = llvm::find_if(mixed, countsItself)->size;
        const Term *other = llvm::find_if(mixed, [&](const Dimension &it) { return it.size != own; })->size;
        if (!findExtreme(kernel.trace, access.guard, terms.less(other, own))) continue;
        Finding finding = findingInKernel(unit, access,
                                          phrase("{0} steps through {1} by the size of the wrong dimension",
                                                 nameOf(access), nameOf(access.region())));
        finding.severity = Severity::Warning;
        finding.witness = {
            phrase("the index that stays below {0} is multiplied by {0}; that fits the layout only if it equals {1}",
                   own->name.empty() ? "one size" : own->name, other->name.empty() ? "the other" : other->name)};
        addEvidence(unit, kernel, {.harm = Harm::Overrun, .events = {&access}, .condition = terms.less(other, own)},
                    nullptr, finding);
        return finding;
    }
    return std::nullopt;
}

} // namespace

std::optional<Finding> findMixedStrides(const Unit &unit, const KernelRun &kernel) {
    llvm::SmallPtrSet<const Term *, mostAccesses> seen;
    for (const Event *event : kernel.launch.events) {
        const Term *offset = isCommonAccess(*event) ? event->target()->offset : nullptr;
        if (!offset || !offset->has(Supplied) || offset->has(Opaque) || seen.size() == mostAccesses ||
            !seen.insert(offset).second)
            continue;
        if (std::optional<Finding> finding = judge(unit, kernel, *event)) return finding;
    }
    return std::nullopt;
}

} // namespace cudalint
