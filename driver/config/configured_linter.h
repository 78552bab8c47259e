#pragma once

#include "driver/config/configurations.h"
#include "driver/config/lint_options.h"
#include "driver/report/baseline.h"
#include "driver/report/earlier_findings.h"
#include "driver/report/suppression.h"

namespace cudalint {

class EmbeddedCode;
class Planner;

/// The whole way from paths to the findings that the user is to see, for the command line and the editor alike:
///
///     ConfiguredLinter linter(options);
///     const Report report = linter.report(linter.lint(unsaved), unsaved);
///
/// It looks at each file on disk once, so make a new one for each run. Any member may throw InputError.
class ConfiguredLinter {
public:
    explicit ConfiguredLinter(LintOptions options, ProgressListener onProgress = {});
    ~ConfiguredLinter();

    /// The jobs have the flags of the build, the configuration and the command line.
    const Plan &plan() const { return plan_; }
    /// The files that were asked for and that a configuration excludes.
    const std::vector<std::string> &excluded() const;
    /// A Python file or a notebook among the paths has CUDA in it. Those are no jobs of the plan.
    bool hasScripts() const;
    /// As though `texts` were on disk.
    std::vector<Linted> lint(const Overlay &texts = {});
    /// Each file by itself, as `lint` begins.
    std::vector<Linted> lower() { return linter_.lint(plan_, {}); }
    /// With the configured severities, and without what the configuration, a NOLINT or a baseline hides.
    Report report(llvm::ArrayRef<Linted> results, const Overlay &texts = {});
    /// The same, and the NOLINTs and baseline entries that hide nothing.
    Report reportWithStale(llvm::ArrayRef<Linted> results, const Overlay &texts);

    /// From now on, reports leave these out too.
    void hide(EarlierFindings earlier) { earlier_ = std::move(earlier); }

    /// Among `results` and the units that were parsed for their sake; or null.
    const Linted *resultFor(const std::string &file, llvm::ArrayRef<Linted> results) const;
    /// It is, or lies below, a path that the user named, and is not excluded.
    bool isAskedFor(const std::string &file);
    bool failsOn(const Finding &finding);
    /// Where `results` hold all that a run over the whole project would find.
    Coverage coverageOf(llvm::ArrayRef<Linted> results);
    /// Those that run on any of the files.
    std::vector<const Check *> checksOf(llvm::ArrayRef<Linted> results);
    /// The sources, headers, build descriptions, configurations and baselines that `results` rest on.
    std::set<std::string> filesRead(llvm::ArrayRef<Linted> results);
    /// All translation units below `root`, plain C and C++ too, whether asked for, excluded or in another shard.
    std::vector<Job> jobsOfProject(const std::string &root);

    /// `texts` must outlive it.
    FileText fileText(const Overlay &texts);
    Configurations &configurations() { return configurations_; }
    Linter &linter() { return linter_; }
    Planner &planner() { return *planner_; }

private:
    LintSettings settingsFor(const Job &job);
    Surroundings surroundingsOf(llvm::ArrayRef<Linted> results);
    bool applySettings(Finding &finding);
    Report filter(llvm::ArrayRef<Linted> results, const Overlay &texts, const Coverage &staleWithin);
    void readBaselines();

    LintOptions options_;
    Configurations configurations_;
    Linter linter_;
    std::unique_ptr<Planner> planner_;
    Plan plan_;
    std::unique_ptr<EmbeddedCode> embedded_;
    std::optional<EarlierFindings> earlier_;
    /// The units that were parsed for the sake of those that were asked for.
    std::vector<Linted> linkedWith_;
    /// The request's paths, resolved.
    std::vector<std::string> named_;
    /// By path.
    std::map<std::string, Baseline> baselines_;
};

} // namespace cudalint
