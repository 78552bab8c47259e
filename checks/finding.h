#pragma once

#include "analysis/syntax/span.h"
#include "fixits/edit.h"

#include "checks/picture.h"
#include "checks/reproducer.h"
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace cudalint {

enum class Severity {
    /// A clean-up.
    Note,
    /// Needs a particular input, or is very likely.
    Warning,
    /// Certain.
    Error,
};

std::string_view nameOf(Severity severity);

/// What a finding takes for granted, and real callers may refute.
enum class Premise {
    None,
    /// The kernel has no launch in sight.
    ImaginedLaunch,
    /// The launch may get any ordinary inputs.
    AnyInputs,
    /// Its function may be called in a way that its real callers rule out. It is not heard.
    Refuted,
};

/// Where, and by which check, a fault is reported when files are looked at one by one.
struct Former {
    Span span;
    std::string check;

    auto operator<=>(const Former &) const = default;
};

/// Plain data, so that it crosses processes and goes into the cache.
struct Finding {
    Span span;
    std::string message;
    /// Concrete values for which it goes wrong, a line each.
    std::vector<std::string> witness;
    std::vector<Note> notes;
    std::optional<Fix> fix;
    /// A check sets this only to speak more softly than its record does.
    Severity severity = Severity::Error;
    /// It is heard only in the strict profile.
    bool isForStrict = false;
    /// Filled in from the check's record.
    std::string check;
    /// What it blames, such as a region. Of the checks that blame one thing, only the best-ranked is heard.
    std::vector<std::string> causes;
    /// It is not heard either if a better-ranked finding blames one of these.
    std::vector<std::string> symptomOf;
    /// If it is placed at a kernel's call of a helper: where in the helper it goes wrong. What hides that hides this.
    Span inHelper{};
    /// Nothing is wrong here, and it is not shown. Its fix goes with any other that starts with the same edit.
    bool isCompanion = false;
    Premise premise = Premise::None;
    /// The kernel's name for an imagined launch, and the launch for its inputs.
    Span premiseAt{};
    /// What hides one of these hides this.
    std::vector<Former> formerly{};
    Picture picture{};
    /// Only where it is asked for, and the fault is in a kernel.
    std::optional<Reproducer> reproducer{};

    /// Where it goes wrong, wherever it is placed.
    const Span &innermost() const { return inHelper ? inHelper : span; }

    auto operator<=>(const Finding &) const = default;
};

using Findings = std::vector<Finding>;

/// A check has one finding at a place, and at a call one for each place in the helper.
inline auto identityOf(const Finding &finding) {
    return std::tie(finding.span.file, finding.span.begin, finding.check, finding.inHelper.file,
                    finding.inHelper.begin);
}

/// Sorts by place. Of those with one identity, it keeps the gravest that is heard by default.
void sortAndMerge(Findings &findings);

/// For `Finding::causes`: the code at this place.
inline std::string causeAt(const Span &span) { return span.file + ":" + std::to_string(span.begin); }
/// For `Finding::causes`: a declaration, a region or an event of the unit.
inline std::string causeOf(const void *thing) { return std::to_string(reinterpret_cast<uintptr_t>(thing)); }

inline Edit replace(const Span &span, std::string text) {
    return {span.file, span.begin, span.end - span.begin, std::move(text)};
}
inline Edit insertBefore(const Span &span, std::string text) { return {span.file, span.begin, 0, std::move(text)}; }
inline Edit insertAfter(const Span &span, std::string text) { return {span.file, span.end, 0, std::move(text)}; }

} // namespace cudalint
