#pragma once

#include "checks/finding.h"

#include <span>
#include <string_view>

namespace cudalint {

class Unit;

/// Each has the checks of those before it, but advice on performance is in no other.
enum class Profile { Default, Performance, Strict, Guideline };

std::string_view nameOf(Profile profile);

/// When a check runs.
enum class Stage {
    /// On each parse, even if it is switched off. It works from tokens and compiler errors, and the frontend applies
    /// its fixes in memory and parses again, so that the fault hides no others.
    Unblock,
    /// On the last parse of a CUDA file.
    Analyse,
    /// On a file that goes to the host compiler.
    HostFile,
    /// On the results of all files together. It has no `run`.
    Report,
};

/// A check's record. It feeds `cudalint checks`, `cudalint explain` and the docs.
struct Check {
    std::string_view name;
    std::string_view category;
    /// That of its most certain findings.
    Severity severity;
    Profile profile = Profile::Default;
    Stage stage = Stage::Analyse;
    std::string_view summary;
    /// Markdown.
    std::string_view explanation;
    Findings (*run)(const Unit &) = nullptr;

    /// It runs on host files too, and across units.
    bool judgesUseOfCuda() const { return stage == Stage::Analyse && category != "source" && category != "spaces"; }
};

/// Each check's file has one of these at namespace scope.
struct RegisteredCheck {
    explicit RegisteredCheck(const Check &check);
};

/// Sorted by category, then by name.
std::span<const Check> allChecks();
const Check *findCheck(std::string_view name);

/// Runs it, signs its findings and drops what lies outside the project or in a doubtful branch of an `#if`, and the
/// fixes that do not suit every use.
Findings runCheck(const Check &check, const Unit &unit);

} // namespace cudalint
