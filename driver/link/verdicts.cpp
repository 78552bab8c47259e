#include "driver/link/verdicts.h"

#include "checks/cause_ranking.h"

namespace cudalint {

Verdicts::Verdicts(const std::vector<const Linted *> &units) {
    for (const Linted *unit : units) {
        for (const Finding &finding : unit->report.findings) ownByFile_[finding.innermost().file].push_back(&finding);
        if (!unit->report.links) continue;
        for (const Span &kernel : unit->report.links->launchedKernels) launchedKernels_.insert(startOf(kernel));
        for (const Span &branch : unit->report.links->doubtful) doubtfulByFile_[branch.file].push_back(branch);
    }
}

const std::vector<const Finding *> &Verdicts::ownIn(const std::string &file) const {
    static const std::vector<const Finding *> none;
    const auto found = ownByFile_.find(file);
    return found == ownByFile_.end() ? none : found->second;
}

bool Verdicts::isNew(const Finding &linked) const {
    const auto isAsGood = [&](const Finding *own) {
        const bool isImagined = own->premise == Premise::ImaginedLaunch && linked.premise != Premise::ImaginedLaunch;
        return areTwins(*own, linked) && !isImagined &&
               (own->premise == Premise::None || own->severity >= linked.severity);
    };
    const auto isExplained = [&](const Span &span) {
        const auto doubtful = doubtfulByFile_.find(span.file);
        const auto isCause = [&](const Finding *own) {
            return own->premise == Premise::None && ranksBefore(own->check, linked.check) &&
                   own->check != "removed-api" && (span.contains(own->span) || own->span.contains(span));
        };
        return (doubtful != doubtfulByFile_.end() && liesIn(doubtful->second, span)) ||
               llvm::any_of(ownIn(span.file), isCause);
    };
    return llvm::none_of(ownIn(linked.innermost().file), isAsGood) && !isExplained(linked.span) &&
           llvm::none_of(linked.notes, [&](const Note &note) { return isExplained(note.span); });
}

std::vector<Former> Verdicts::faultsOf(const Finding &linked) const {
    std::vector<Former> faults = linked.formerly;
    faults.push_back({linked.innermost(), linked.check});
    for (const Finding *own : ownIn(linked.span.file))
        if (own->premise == Premise::AnyInputs && startOf(own->span) == startOf(linked.span) &&
            ranksBefore(linked.check, own->check))
            faults.push_back({own->innermost(), own->check});
    return faults;
}

void Verdicts::add(const RootResult &result) {
    for (const Finding &finding : result.findings) {
        foundAgain_.insert({finding.check, startOf(finding.innermost())});
        if (!isNew(finding)) continue;
        linked_.push_back(&finding);
        for (const Former &former : faultsOf(finding)) replaced_.insert({former.check, startOf(former.span)});
    }
    for (const Span &kernel : result.launchedKernels) launchedKernels_.insert(startOf(kernel));
    for (const Span &kernel : result.analysedKernels) analysedKernels_.insert(startOf(kernel));
    for (const Span &launch : result.judgedLaunches) judgedLaunches_.insert(startOf(launch));
    for (const Span &launch : result.confirmedLaunches) confirmedLaunches_.insert(startOf(launch));
}

bool Verdicts::isOverruled(const Finding &own) const {
    const std::pair fault(own.check, startOf(own.innermost()));
    if (replaced_.contains(fault)) return true;
    if (foundAgain_.contains(fault)) return false;
    const Start premise = startOf(own.premiseAt);
    if (own.premise == Premise::ImaginedLaunch) return launchedKernels_.contains(premise);
    return own.premise == Premise::AnyInputs && judgedLaunches_.contains(premise) &&
           !confirmedLaunches_.contains(premise);
}

Findings Verdicts::linkedFindings() const {
    Findings findings;
    for (const Finding *linked : linked_) {
        Finding &finding = findings.emplace_back(*linked);
        finding.formerly.clear();
        for (const Former &fault : faultsOf(*linked))
            for (const Finding *own : ownIn(fault.span.file))
                if (own->check == fault.check && startOf(own->innermost()) == startOf(fault.span) &&
                    (own->check != finding.check || startOf(own->span) != startOf(finding.span)))
                    finding.formerly.push_back({own->span, own->check});
    }
    sortAndMerge(findings);
    return findings;
}

} // namespace cudalint
