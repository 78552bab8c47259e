#include "driver/link/root_runs.h"

#include "analysis/lowering/lowering.h"
#include "analysis/program/program.h"
#include "analysis/queries/buffers.h"
#include "analysis/queries/kernels.h"
#include "checks/cause_ranking.h"
#include "checks/memory/field_facts.h"
#include "checks/wording.h"
#include "driver/frontend/parse.h"
#include "driver/frontend/unit_links.h"
#include "driver/link/module_links.h"
#include "driver/project/files/paths.h"

namespace cudalint {
namespace {

Findings check(const Unit &unit, const LintSettings &settings) {
    Findings findings;
    for (const Check *check : settings.checks)
        if (check->stage == Stage::Analyse && (check->judgesUseOfCuda() || !unit.target().isHostFile))
            llvm::append_range(findings, runCheck(*check, unit));
    if (settings.profile < Profile::Strict) std::erase_if(findings, std::mem_fn(&Finding::isForStrict));
    keepBestPerCause(findings, /*namesSymptoms=*/true);
    for (Finding &finding : findings) {
        finding.causes.clear();
        finding.symptomOf.clear();
        // Another caller in another unit may need another.
        if (finding.fix) finding.fix->safe = false;
    }
    return findings;
}

void addLaunches(const Unit &unit, RootResult &result) {
    for (const KernelRun *run : clearLaunchesOf(unit)) {
        result.launchedKernels.push_back(unit.span(run->launch.kernel));
        result.judgedLaunches.push_back(unit.span(run->event.site));
    }
    for (const KernelRun &run : unit.kernels().runs())
        if (run.launch.isComplete && run.launch.obstacle.empty() && !run.isCutShort)
            result.analysedKernels.push_back(unit.span(run.launch.kernel));
    forEachEvent(unit.trace(), [&](const Run &, const Event &event) {
        if (const auto *launch = event.as<Launch>(); launch && launch->isJudgedAlone)
            result.confirmedLaunches.push_back(unit.span(event.site));
    });
}

/// `lowering` is null where nothing was parsed.
RootResult follow(const RootRunner &runner, OpenModules &modules, const Unit &parsed, Lowering *lowering,
                  const Root &root) {
    RootResult result{root.usr};
    modules.closeIfMany();
    ModuleLinks links(runner.units, modules, *root.unit, result);
    const ir::Function *function = links.home().functions.lookup(root.usr);
    if (!function) return result;
    const Unit unit(parsed, lowering, Program(*links.home().module, *function, links));
    unit.kernels();
    if (links.isIncomplete()) return result;
    result.findings = check(unit, runner.linter.settings().settingsFor(root.unit->job));
    result.fieldFacts = fieldFactsOf(unit);
    addLaunches(unit, result);
    for (const std::string &file : links.failed())
        result.gaps.push_back(
            {unit.span(function), Gap::Cause::Limit,
             phrase("'{0}' leads into {1}, which could not be analysed", function->name.own, fileNameOf(file))});
    return result;
}

} // namespace

RootResults RootRunner::run(const Linted &unit, const std::vector<std::string> &roots) const {
    // The checks want a parse, and get that of an empty file.
    const Job blank{.file = childOf(unit.job.root, "<nothing>.cpp"), .root = unit.job.root, .compiler = Compiler::Host};
    const LintSettings settings = linter.settings().settingsFor(unit.job);
    Dialect dialect = dialectFor(blank, settings.toolkit, Side::Host);
    dialect.target = dialectFor(unit.job, settings.toolkit, Side::Device).target;
    Overlay texts = overlay;
    texts[blank.file] = "\n";
    SourceTree tree(linter.disk(), std::move(texts), dialect.target.toolkitVersion);
    OpenModules modules(linter, overlay);
    RootResults results;
    parse({.dialect = dialect,
           .tree = tree,
           .prefix = nullptr,
           .conventions = settings.conventions,
           .effort = settings.effort()},
          blank.file, [&](const Unit &nothing) {
              for (const std::string &usr : roots)
                  results.push_back(follow(*this, modules, nothing, nullptr, {&unit, usr}));
          });
    return results;
}

Findings RootRunner::runWithParse(const Unit &parsed, const Linted &owner, const std::set<Root> &roots) const {
    Lowering lowering(parsed, Lowering::Purpose::Linking);
    OpenModules modules(linter, overlay);
    modules.lend(owner, lowering.module());
    Findings findings;
    for (const Root &root : roots)
        llvm::append_range(findings, follow(*this, modules, parsed, &lowering, root).findings);
    return findings;
}

} // namespace cudalint
