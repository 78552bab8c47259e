#include "driver/report/gaps.h"

namespace cudalint {
namespace {

auto keyOf(const Subject &subject) { return std::tuple(subject.span.file, subject.span.begin, subject.name); }

/// A unit that has an instance, or has the code switched on, knows better why it is not analysed.
bool tellsMore(const Gap &gap, const Gap &other) { return std::tie(gap.cause, gap) < std::tie(other.cause, other); }

} // namespace

GapLedger::GapLedger(llvm::ArrayRef<Linted> results, const Surroundings &surroundings) : surroundings_(surroundings) {
    for (const Linted &result : results)
        for (const Subject &subject : result.report.coverage.subjects) {
            const Gap *own = subject.gap ? &*subject.gap : nullptr;
            const Gap *&best = best_.try_emplace(keyOf(subject), own).first->second;
            if (best && (!own || tellsMore(*own, *best))) best = own;
        }
}

GapLedger::Account GapLedger::account(const Linted &unit, const std::string &file,
                                      llvm::function_ref<bool(const Span &)> belongs) {
    const auto isExcluded = [&](const Span &span) {
        return surroundings_.isExcluded && surroundings_.isExcluded(span.file);
    };
    std::set<Gap> gaps;
    for (const Gap &gap : unit.report.coverage.gaps)
        if (belongs(gap.span) && (gap.cause < Gap::Cause::Limit || !isExcluded(gap.span))) gaps.insert(gap);
    std::set<Key> kernels;
    KernelCount count;
    for (const Subject &subject : unit.report.coverage.subjects) {
        // A header's helpers are not the business of each file that includes it.
        if (!belongs(subject.span) || isExcluded(subject.span) || (!subject.isKernel && subject.span.file != file))
            continue;
        const Gap *gap = best_.at(keyOf(subject));
        if (subject.isKernel && kernels.insert(keyOf(subject)).second) {
            ++count.total;
            count.analysed += !gap;
            if (gap) kernelGaps_.insert(*gap);
        }
        const bool mayBeUsedElsewhere = gap && gap->cause == Gap::Cause::NoInstance &&
                                        surroundings_.isIncludedElsewhere &&
                                        surroundings_.isIncludedElsewhere(subject.span.file);
        if (gap && !mayBeUsedElsewhere) gaps.insert(*gap);
    }
    kernels_.merge(kernels);
    gaps_.insert(gaps.begin(), gaps.end());
    return {count, {gaps.begin(), gaps.end()}};
}

GapLedger::Account GapLedger::accountOf(const Linted &unit) {
    return account(unit, unit.job.file, [](const Span &span) { return static_cast<bool>(span); });
}

GapLedger::Account GapLedger::accountOf(const std::string &header, const Linted &includer) {
    const std::set<std::string> files = surroundings_.closureOf ? surroundings_.closureOf(header) : std::set{header};
    return account(includer, header, [&](const Span &span) { return files.contains(span.file); });
}

KernelCount GapLedger::kernels() const {
    const auto isAnalysed = [&](const Key &kernel) { return !best_.at(kernel); };
    return {kernels_.size(), static_cast<size_t>(llvm::count_if(kernels_, isAnalysed))};
}

} // namespace cudalint
