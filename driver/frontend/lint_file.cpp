#include "driver/frontend/lint_file.h"

#include "analysis/ir/codec.h"
#include "checks/cause_ranking.h"
#include "checks/editing/shared_code.h"
#include "checks/memory/field_facts.h"
#include "checks/unit.h"
#include "driver/frontend/builtin_files.h"
#include "driver/frontend/error_repairs.h"
#include "driver/frontend/host_side.h"
#include "driver/frontend/parse.h"
#include "driver/frontend/positions.h"
#include "driver/frontend/unit_links.h"
#include "driver/frontend/unknown/assumptions.h"

#include "driver/project/files/paths.h"
#include <clang/Basic/DiagnosticSema.h>

namespace cudalint {

std::string_view nameOf(FileStatus status) {
    switch (status) {
    case FileStatus::Complete: return "complete";
    case FileStatus::Partial: return "partial";
    case FileStatus::Failed: break;
    }
    return "failed";
}

namespace {

constexpr size_t mostRepairRounds = 4;
constexpr const char *cxx20 = "-std=gnu++20";

class FileLinter {
public:
    FileLinter(const Job &job, const LintSettings &settings, const Overlay &overlay, const Prefix *prefix,
               const Analysis &analysis)
        : job_(job), settings_(settings), overlay_(overlay), prefix_(prefix), analysis_(analysis),
          dialect_(dialectFor(job, settings.toolkit, Side::Device)), disk_(settings.fileMegabytes),
          tree_(disk_, overlay, dialect_.target.toolkitVersion), assumptions_(job.flags) {}

    FileReport run() {
        try {
            checkText();
            for (size_t applied = 0; !parseAndCheck();)
                if (applied < repairs_.size()) tree_.apply(repairs_[applied++]);
            if (!hostOnlyCode_.empty()) checkHostSide();
            SourceTree original(disk_, overlay_, dialect_.target.toolkitVersion);
            for (const EditSet &round : llvm::reverse(repairs_)) undoRepairs(report_.coverage, round);
            fillInPositions(report_.findings, report_.coverage, original);
            sortAndMerge(report_.findings);
        } catch (const ParseFailure &failure) {
            report_ = {.failure = failure.what()};
        }
        report_.dependencies = disk_.dependencies();
        // Clang looks at all the folders above a file that is repaired in memory, and they change when a checkout
        // moves.
        std::erase_if(report_.dependencies.paths, [&](const auto &looked) { return isBelow(job_.root, looked.first); });
        return std::move(report_);
    }

private:
    void checkText() {
        const DiskView::Entry &entry = disk_.look(job_.file);
        if (!entry.status && !overlay_.contains(job_.file))
            throw ParseFailure(entry.obstacle.empty() ? entry.status.getError().message() : entry.obstacle);
        if (const auto cause = whyNotSourceText(tree_.text(job_.file))) throw ParseFailure(*cause);
    }

    /// The longest part of the prefix that holds no file whose text has changed since, or that uses an assumed macro.
    const Prefix *usablePrefix() {
        const Prefix *prefix = prefix_;
        const auto changed = [&](const std::string &file) {
            return tree_.overlay().contains(file) || file == job_.file || assumptions_.concern(tree_.text(file));
        };
        while (prefix && llvm::any_of(prefix->record.files, changed)) prefix = prefix->parent.get();
        return prefix;
    }

    ParseSetup setupFor(const Dialect &dialect, const Prefix *prefix) {
        return {dialect, tree_, prefix, settings_.conventions, assumptions_.definitions(), settings_.effort()};
    }

    /// Returns false if it found repairs to make or macros to try first.
    bool parseAndCheck() {
        bool done = false;
        parse(setupFor(dialect_, usablePrefix()), job_.file, [&](const Unit &unit) {
            const SourceRecord &record = unit.record();
            if (repairs_.empty()) {
                report_.errorsAsWritten = record.errors;
                report_.companionFixes.clear();
            }
            if (dialect_.isAnalysed && (turnsToInstalledPytorch(record) || turnsToCxx20(record))) return;
            if (dialect_.isAnalysed && (assumptions_.reviseLostMacros(unit) || (dialect_.cuda && findRepairs(unit)) ||
                                        assumptions_.reviseSwitches(unit)))
                return;
            done = true;
            const bool whole = !dialect_.cuda || (record.errors.empty() && !record.lacksHeader());
            report_.status = whole ? FileStatus::Complete : FileStatus::Partial;
            if (analysis_) {
                report_.findings.clear();
                return keep(analysis_(unit));
            }
            if (!dialect_.cuda) findCompanions(unit);
            keep(analyse(unit));
            report_.reached = record.files;
            report_.sharedCodeUsed = sharedCodeUsedBy(unit);
            report_.assumedMacros = assumptions_.switchesIn(unit);
            report_.compilerErrors = record.errors.size();
            if (settings_.wantsModule) report_.module = ir::encodeModule(unit.completeModule(), job_.root);
            if (settings_.wantsModule || !dialect_.isAnalysed) return;
            report_.coverage = unit.coverage();
            addWhatOthersNeed(unit);
            if (dialect_.cuda)
                hostOnlyCode_ = skippedHostCode(unit);
            else
                settleHostGaps(unit);
        });
        return done;
    }

    /// The real headers take twenty times as long, so they are read only if the stand-ins may lack something.
    bool turnsToInstalledPytorch(const SourceRecord &record) {
        const auto standsIn = [](const Include &include) { return include.isStandIn && isOfPytorch(include.name); };
        const bool suffices = record.errors.empty() && record.unknownNames.empty() && record.unknownMembers.empty();
        if (dialect_.forPytorch.empty() || suffices || record.lacksHeader() || llvm::none_of(record.includes, standsIn))
            return false;
        llvm::append_range(dialect_.arguments, std::exchange(dialect_.forPytorch, {}));
        prefix_ = nullptr;
        return true;
    }

    /// nvcc takes `auto` parameters in C++17 too, and Clang has no switch for them alone.
    bool turnsToCxx20(const SourceRecord &record) {
        const auto isAutoParameter = [](const CompilerError &error) {
            return error.id == clang::diag::err_auto_not_allowed && error.message.ends_with("function prototype");
        };
        if (needsCxx20_ || llvm::none_of(record.errors, isAutoParameter)) return false;
        needsCxx20_ = true;
        dialect_.arguments.emplace_back(cxx20);
        prefix_ = nullptr;
        return true;
    }

    bool findRepairs(const Unit &unit) {
        EditSet edits;
        Findings repaired;
        Findings all;
        for (const Check &check : allChecks()) {
            if (check.stage != Stage::Unblock) continue;
            for (Finding &finding : runCheck(check, unit)) {
                if (repairs_.empty() && finding.fix) report_.companionFixes.push_back(*finding.fix);
                if (finding.isCompanion) continue;
                const bool repairs = repairs_.size() < mostRepairRounds && finding.fix && edits.add(*finding.fix);
                if (!llvm::is_contained(settings_.checks, &check)) continue;
                if (repairs) repaired.push_back(finding);
                all.push_back(std::move(finding));
            }
        }
        for (const Fix &fix : repairs_.size() < mostRepairRounds ? repairsForErrors(unit) : std::vector<Fix>())
            edits.add(fix);
        // What could not be repaired is found again after the next parse.
        if (edits.empty()) {
            lastUnblockFindings_ = std::move(all);
            return false;
        }
        keep(std::move(repaired));
        repairs_.push_back(std::move(edits));
        return true;
    }

    /// A host file has no findings of these checks, but may need edits when a header is fixed for another file.
    void findCompanions(const Unit &unit) {
        for (const Check &check : allChecks())
            for (Finding &finding : check.stage == Stage::Unblock ? runCheck(check, unit) : Findings())
                if (finding.fix) report_.companionFixes.push_back(std::move(*finding.fix));
    }

    bool applies(const Check &check) const {
        if (dialect_.cuda) return check.stage == Stage::Analyse;
        return check.stage == Stage::HostFile ||
               (dialect_.isAnalysed && (check.judgesUseOfCuda() || check.name == "missing-header"));
    }

    /// Its errors are the host compiler's business, so they matter only where they cost code that uses CUDA.
    void settleHostGaps(const Unit &unit) {
        std::vector<Gap> &gaps = report_.coverage.gaps;
        const auto isExplained = [](const Gap &gap) { return gap.cause == Gap::Cause::Explained; };
        const auto hasStrayDeviceCode = [](const Finding &it) { return findCheck(it.check)->stage == Stage::HostFile; };
        if (!unit.record().lacksHeader() && llvm::none_of(report_.findings, hasStrayDeviceCode))
            for (Gap &gap : llvm::make_filter_range(gaps, isExplained)) gap.cause = Gap::Cause::Limit;
        if (llvm::any_of(gaps, isExplained)) return;
        std::erase_if(gaps, [](const Gap &gap) { return gap.cause == Gap::Cause::Include; });
        std::erase_if(report_.findings, [](const Finding &finding) { return finding.check == "missing-header"; });
    }

    void addWhatOthersNeed(const Unit &unit) {
        const auto judgesOwners = [](const Check *check) {
            return check->name == "memory-leak" || check->name == "invalid-free";
        };
        if (llvm::any_of(settings_.checks, judgesOwners)) report_.fieldFacts = fieldFactsOf(unit);
        for (FieldFact &fact : report_.fieldFacts)
            for (const EditSet &round : llvm::reverse(repairs_)) {
                undoRepairs(fact.site, round);
                undoRepairs(fact.functionAt, round);
            }
        if (settings_.exports) exportUnit(unit, repairs_, job_.root, report_);
    }

    Findings analyse(const Unit &unit) {
        Findings findings = std::exchange(lastUnblockFindings_, {});
        for (const Check *check : settings_.checks)
            if (applies(*check)) llvm::append_range(findings, runCheck(*check, unit));
        if (settings_.profile < Profile::Strict) std::erase_if(findings, std::mem_fn(&Finding::isForStrict));
        keepBestPerCause(findings);
        return findings;
    }

    void checkHostSide() {
        Dialect host = dialectFor(job_, settings_.toolkit, Side::Host);
        // The device's side has turned to an installed PyTorch.
        if (dialect_.forPytorch.empty()) llvm::append_range(host.arguments, host.forPytorch);
        if (needsCxx20_) host.arguments.emplace_back(cxx20);
        parse(setupFor(host, nullptr), job_.file, [&](const Unit &unit) {
            const auto isHostOnly = [&](const auto &placed) {
                return llvm::any_of(hostOnlyCode_, [&](const Span &code) { return code.contains(placed.span); });
            };
            // Nothing is repaired in this parse, but what would be is still reported.
            for (const Check *check : settings_.checks)
                if (check->stage == Stage::Unblock) llvm::append_range(lastUnblockFindings_, runCheck(*check, unit));
            Findings findings = analyse(unit);
            std::erase_if(findings,
                          [&](const Finding &finding) { return finding.isCompanion || !isHostOnly(finding); });
            if (repairs_.empty())
                llvm::copy_if(unit.record().errors, std::back_inserter(report_.errorsAsWritten), isHostOnly);
            keep(std::move(findings));
            const UnitCoverage coverage = unit.coverage();
            for (const Gap &gap : llvm::make_filter_range(coverage.gaps, isHostOnly)) {
                report_.coverage.gaps.push_back(gap);
                if (gap.cause < Gap::Cause::Limit) report_.status = FileStatus::Partial;
            }
        });
    }

    void keep(Findings findings) {
        for (Finding &finding : findings) {
            finding.causes.clear();
            finding.symptomOf.clear();
            assumptions_.mark(finding);
            for (const EditSet &round : llvm::reverse(repairs_)) undoRepairs(finding, round);
            report_.findings.push_back(std::move(finding));
        }
    }

    const Job &job_;
    const LintSettings &settings_;
    const Overlay &overlay_;
    const Prefix *prefix_;
    const Analysis &analysis_;
    Dialect dialect_;
    bool needsCxx20_ = false;
    DiskView disk_;
    SourceTree tree_;
    Assumptions assumptions_;
    std::vector<EditSet> repairs_;
    Findings lastUnblockFindings_;
    std::vector<Span> hostOnlyCode_;
    FileReport report_;
};

} // namespace

FileReport lintFile(const Job &job, const LintSettings &settings, const Overlay &overlay, const Prefix *prefix,
                    const Analysis &analysis) {
    return FileLinter(job, settings, overlay, prefix, analysis).run();
}

} // namespace cudalint
