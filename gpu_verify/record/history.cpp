#include "record/history.h"

namespace gpu_verify {
namespace {

const CaseResult *entryFor(const Case &subject, const Result &result) {
    for (const CaseResult &entry : result.cases)
        if (entry.hash == subject.hash && entry.check == subject.check && entry.name == subject.name) return &entry;
    return nullptr;
}

bool isFromGpu(const CaseResult &entry) { return entry.status == Status::Passed || !entry.card.empty(); }

} // namespace

bool standsAsPassed(const Case &subject, const Result &result) {
    const CaseResult *entry = entryFor(subject, result);
    return entry != nullptr && entry->status == Status::Passed;
}

Result merge(const Result &earlier, const Result &latest, const std::vector<Case> &corpus) {
    // The card and the date are those of the last run that used a GPU.
    const bool latestUsedGpu = latest.isFromGpu() && !latest.cases.empty();
    Result merged = earlier.isFromGpu() && !latestUsedGpu ? earlier : latest;
    merged.cases.clear();
    for (const Case &subject : corpus) {
        const CaseResult *before = entryFor(subject, earlier);
        const CaseResult *now = entryFor(subject, latest);
        if (before != nullptr && (now == nullptr || (isFromGpu(*before) && !isFromGpu(*now))))
            merged.cases.push_back(*before);
        else if (now != nullptr)
            merged.cases.push_back(*now);
    }
    return merged;
}

} // namespace gpu_verify
