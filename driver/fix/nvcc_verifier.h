#pragma once

#include "driver/run/linter.h"

namespace cudalint {

/// Compiles files with nvcc as they would be after a fix, without touching them.
class NvccVerifier {
public:
    /// Throws InputError if there is no nvcc that may be run for this plan.
    NvccVerifier(const std::optional<Toolkit> &toolkit, const Plan &plan, WorkerLimits limits);

    /// Names an error that one of `files` has with the texts `after` and not with the texts `before`. With
    /// `mayReveal`, new errors in a file that had some before are taken to have been hidden behind those.
    std::optional<std::string> whatBreaks(const std::vector<Linted> &files, const Overlay &before, const Overlay &after,
                                          bool mayReveal);

    /// For each file that nvcc rejects with or without its fixes, so that they could not be confirmed: the first error.
    const std::map<std::string, std::string> &stillRejected() const { return stillRejected_; }

private:
    using Errors = std::vector<std::string>;

    /// Without their positions, which fixes shift.
    std::vector<Errors> errorsOf(const std::vector<Linted> &files, const Overlay &texts);
    std::string compile(const Linted &file, const Overlay &texts) const;

    std::string nvcc_;
    WorkerLimits limits_;
    std::map<std::string, Errors> known_;
    std::map<std::string, std::string> stillRejected_;
};

} // namespace cudalint
