#include "test/contexts/trial.h"

#include "gpu_verify/system/parallel.h"
#include "test/contexts/batch.h"
#include "test/contexts/compilers.h"
#include "test/contexts/stray_change.h"
#include "test/program.h"

#include <algorithm>
#include <span>

namespace cudalint::test {
namespace {

using Verdict = Trial::Verdict;
using Problem = std::optional<std::string>;

/// A fix that is held back has the whole batch linted again.
constexpr size_t batchSize = 16;

bool standsForCompilerError(const ReportedFinding &finding) {
    return std::ranges::any_of(allCases(), [&](const CorpusCase &each) {
        return each.check == finding.check && each.text.starts_with("// shows: compile-error");
    });
}

/// The default checks, and the case's own if that is a strict one.
Words optionsFor(const CorpusCase &origin) {
    Words options = origin.needsToolkit ? Words{} : Words{"--no-toolkit"};
    std::string checks;
    for (const ListedCheck &check : listedChecks())
        if (!check.strict || check.name == origin.check) checks += (checks.empty() ? "" : ",") + check.name;
    return options + Words{"--select", checks, "--"} + origin.flags;
}

/// The runs on one variant. The fixed twin is linted only if the others leave a doubt.
struct Runs {
    LintedProgram before;
    LintedProgram first;
    LintedProgram second;
    LintedProgram twin;
};

class Assessor {
public:
    Assessor(const Variant &variant, const Runs &runs, Judge judge) : variant_(variant), runs_(runs), judge_(judge) {}

    Trial assess() const {
        const auto trial = [&](Verdict verdict, const std::string &reason) {
            return Trial{variant_, runs_.first.files, verdict, reason};
        };
        if (const Problem damage = damageDone()) return trial(Verdict::Damaged, *damage);
        if (!runs_.before.has(check())) return trial(Verdict::NotReported, "the fault is not reported");
        if (!changed()) return trial(Verdict::NotRepaired, hasFix() ? "the fix is held back" : "there is no fix");
        if (runs_.first.has(check()) || mainErrorIn(runs_.first) || hostErrorIn(runs_.first.files))
            return trial(Verdict::NotRepaired, "it is repaired only in part");
        return trial(Verdict::Repaired, "");
    }

    /// Why the variant is no valid program. Where the C++ file rules out the twin's repair, it must read the fault.
    Problem invalidity() const {
        if (Problem error = mainErrorIn(runs_.twin)) return error;
        const Problem error = hostErrorIn(runs_.twin.files);
        return error && !variant_.twins.hasOneRepair ? hostErrorIn(runs_.before.files) : error;
    }

private:
    const std::string &check() const { return variant_.origin.check; }
    bool changed() const { return runs_.first.files != runs_.before.files; }
    bool hasFix() const { return std::ranges::any_of(runs_.before.findings, &ReportedFinding::hasFix); }

    Problem mainErrorIn(const LintedProgram &program) const {
        if (judge_ == Judge::Nvcc) return nvccErrorIn(program.files, variant_.origin.flags);
        const auto error = std::ranges::find_if(program.findings, standsForCompilerError);
        return error == program.findings.end() ? Problem() : error->text();
    }

    bool leavesASiteAlone() const {
        for (const auto &[file, text] : runs_.first.files)
            for (const Site &site : sitesOf(variant_.twins, file))
                if (site.onBothSides() && text.find(site.faulty.text()) != std::string::npos) return true;
        return false;
    }

    bool hasOnlyOldErrors() const {
        return std::ranges::all_of(runs_.first.findings, [&](const ReportedFinding &finding) {
            return finding.check != "compile-error" ||
                   std::ranges::count(runs_.before.findings, finding.message, &ReportedFinding::message) > 0;
        });
    }

    /// A program that did not compile need not do so while a part of its fault is still there.
    Problem breakage() const {
        const bool partial = hasOnlyOldErrors() && (runs_.first.has(check()) || leavesASiteAlone());
        if (Problem error = hostErrorIn(runs_.first.files); error && !(partial && hostErrorIn(runs_.before.files)))
            return error;
        Problem error = mainErrorIn(runs_.first);
        return error && !(partial && mainErrorIn(runs_.before)) ? error : Problem();
    }

    Problem damageDone() const {
        if (runs_.second.files != runs_.first.files) return "a second run changes it again";
        if (!changed()) return std::nullopt;
        if (const Problem error = breakage()) return "it does not compile: " + *error;
        // What the twin has too was uncovered, not caused.
        for (const ReportedFinding &finding : runs_.first.findings)
            if (!runs_.before.has(finding.check) && !runs_.twin.has(finding.check))
                return "it has a new finding: " + finding.text();
        return strayChangeIn(runs_.first.files, variant_.twins);
    }

    const Variant &variant_;
    const Runs &runs_;
    Judge judge_;
};

std::vector<Trial> tryBatch(std::span<const Variant> variants, Judge judge, unsigned jobs) {
    const Words options = Words{"-j", std::to_string(jobs)} + optionsFor(variants.front().origin);
    std::vector<Files> programs;
    programs.reserve(variants.size());
    for (const Variant &variant : variants) programs.push_back(variant.twins.faulty);
    const Words fixing = Words{"--fix", "--unsafe-fixes"} + options;
    const auto before = lintBatch(programs, options);
    const auto first = lintBatch(programs, fixing);
    for (size_t i = 0; i < programs.size(); ++i) programs[i] = first[i].files;
    const auto second = lintBatch(programs, fixing);

    std::vector<Trial> trials(variants.size());
    gpu_verify::forEachInParallel(variants.size(), jobs, [&](size_t i) {
        trials[i] = Assessor(variants[i], {before[i], first[i], second[i]}, judge).assess();
    });

    // A repair that compiles shows that the context is valid. The others need the twin.
    std::vector<size_t> doubtful;
    programs.clear();
    for (size_t i = 0; i < trials.size(); ++i) {
        if (trials[i].verdict == Verdict::Repaired) continue;
        doubtful.push_back(i);
        programs.push_back(variants[i].twins.fixed);
    }
    const auto twins = lintBatch(programs, options);
    gpu_verify::forEachInParallel(doubtful.size(), jobs, [&](size_t twin) {
        const size_t i = doubtful[twin];
        const Runs runs = {before[i], first[i], second[i], twins[twin]};
        const Assessor assessor(variants[i], runs, judge);
        const Problem invalidity = assessor.invalidity();
        trials[i] =
            invalidity ? Trial{variants[i], first[i].files, Verdict::Discarded, *invalidity} : assessor.assess();
    });
    return trials;
}

} // namespace

bool Trial::isPromised() const {
    return promisedChecks.contains(variant.origin.check) && variant.twins.hasOneRepair && verdict != Verdict::Discarded;
}

bool Trial::isFailure() const { return verdict == Verdict::Damaged || (isPromised() && verdict != Verdict::Repaired); }

std::vector<Trial> tryFixes(const std::vector<Variant> &variants, Judge judge, unsigned jobs,
                            const std::function<void(size_t)> &progress) {
    std::map<Words, std::vector<Variant>> byOptions;
    for (const Variant &variant : variants) byOptions[optionsFor(variant.origin)].push_back(variant);
    std::vector<Trial> trials;
    for (const auto &[options, alike] : byOptions) {
        for (size_t begin = 0; begin < alike.size(); begin += batchSize) {
            const auto some = std::span(alike).subspan(begin, std::min(batchSize, alike.size() - begin));
            std::ranges::move(tryBatch(some, judge, jobs), std::back_inserter(trials));
            if (progress) progress(trials.size());
        }
    }
    return trials;
}

} // namespace cudalint::test
