#pragma once

#include "test/survey/checkout_copy.h"
#include "test/survey/compile_judge.h"

#include <array>
#include <optional>

namespace cudalint::test {

enum class FixMode { Safe, Unsafe };

inline constexpr std::array fixModes = {FixMode::Safe, FixMode::Unsafe};

Words optionsOf(FixMode mode);

struct JudgedUnit {
    std::string file;
    /// Empty if it compiles after the fix.
    std::string error;
    /// Not asked where it would tell nothing.
    std::optional<bool> compiledBefore;

    bool compiles() const { return error.empty(); }
    bool isBroken() const { return !compiles() && compiledBefore == true; }
    bool isMended() const { return compiles() && compiledBefore == false; }
};

/// What one run with `--fix` did.
struct Repair {
    std::set<std::string> changed;
    /// Those that are or include a changed file.
    std::vector<JudgedUnit> units;
    /// The files that a second run changed.
    std::set<std::string> unsettled;
    /// Why cudalint gave no report, if so.
    std::string failure;
    /// A mutant has become, byte for byte, the original or what the same options make of that.
    bool restored = false;
};

/// Runs `--fix` in a copy of a checkout, has the result compiled, and puts the files back.
class Repairer {
public:
    Repairer(CheckoutCopy &copy, CompileJudge &judge) : copy_(copy), judge_(judge), tree_(copy.path()) {}

    /// Compiles a unit as it was only if it does not compile after.
    Repair repairAll(FixMode mode);
    Repair repairMutant(const Mutant &mutant, FixMode mode);

private:
    /// One fix, and the files that differ from the checkout's before and after it.
    struct Attempt {
        Repair repair;
        Texts before;
        Texts after;
        std::map<std::string, Words> macrosByUnit;
    };

    Attempt fixTwice(const Texts &before, const std::set<std::string> &paths, FixMode mode);
    void judgeUnits(Attempt &attempt, bool alwaysBefore);
    const Texts &fixedOriginal(const std::string &file, FixMode mode);
    /// Looks at the disk, since a fix may reach any file.
    const Texts &readChanges();
    /// Makes these the only files that differ from the checkout's.
    void put(const Texts &changes);

    CheckoutCopy &copy_;
    CompileJudge &judge_;
    SourceTree tree_;
    Texts changes_;
    std::map<std::pair<std::string, FixMode>, Texts> fixedOriginals_;
};

} // namespace cudalint::test
