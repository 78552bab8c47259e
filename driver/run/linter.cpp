#include "driver/run/linter.h"

#include "driver/run/relocation.h"

#include <chrono>

namespace cudalint {
namespace {

/// A run over this many changed files, or fewer, is taken for someone at work on them.
constexpr size_t mostFilesBeingEdited = 2;
/// A prefix starts before any file, since files wait for it.
constexpr uint64_t prefixPriority = uint64_t{1} << 40;

} // namespace

/// One call of `Linter::lint`.
class Linter::Batch {
public:
    /// `analyses` has one for each job, or none.
    Batch(Linter &linter, const Overlay &overlay, llvm::ArrayRef<Analysis> analyses = {})
        : linter_(linter), overlay_(overlay), analyses_(analyses), pool_(linter.settings_.limits) {}

    std::vector<Linted> run(const std::vector<Job> &jobs) {
        for (const Job &job : jobs) add(job);
        for (auto &[key, group] : groups_) schedule(group);
        pool_.run();
        return std::move(results_);
    }

private:
    struct Pending {
        size_t result;
        LintSettings settings;
        std::string cacheKey;
        unsigned cost = 0;
    };
    /// Files of one dialect, which can share prefixes.
    struct Group {
        Dialect dialect;
        std::vector<Pending> files;
        PrefixPlan plan;
    };

    Cache &cache() { return linter_.cache_; }

    /// It is what the files on disk give.
    bool isForCache(const Job &job, const FileReport &report) const {
        const auto isOverlaid = [&](const std::string &file) { return overlay_.contains(file); };
        return analyses_.empty() && !isOverlaid(job.file) && llvm::none_of(report.reached, isOverlaid);
    }

    /// The module goes from the worker to the cache, since only other workers need it.
    void setModuleAside(const Job &job, FileReport &report) {
        report.links->moduleName = cache().storeModule(std::exchange(report.module, ""));
        std::string sources = report.links->moduleName;
        // Which of these are among its own dependencies is up to its prefix.
        for (const std::string &file : std::set(report.reached.begin(), report.reached.end())) {
            const auto overlaid = overlay_.find(file);
            sources +=
                withoutRoot(file, job.root) +
                (overlaid != overlay_.end() ? overlaid->second : std::to_string(linter_.disk_.look(file).fingerprint));
        }
        report.links->identity = digestOf(sources);
    }

    void add(const Job &job) {
        results_.push_back({job});
        Dialect dialect = dialectFor(job, linter_.settings_.toolkit, Side::Device);
        LintSettings settings = linter_.settings_.settingsFor(job);
        const std::string key = cache().reportKey(job, dialect, settings);
        if (std::optional<FileReport> report =
                overlay_.contains(job.file) ? std::nullopt : cache().findReport(key, job.root);
            report && isForCache(job, *report)) {
            results_.back().report = std::move(*report);
            return;
        }
        Group &group = groups_[cache().prefixKey(dialect, "")];
        group.dialect = std::move(dialect);
        group.files.push_back({results_.size() - 1, std::move(settings), key});
        ++pending_;
    }

    void schedule(Group &group) {
        IncludeScanner scanner(group.dialect, linter_.disk_, overlay_);
        std::vector<std::vector<LeadingInclude>> leading;
        for (Pending &file : group.files) {
            leading.push_back(scanner.leadingIncludes(results_[file.result].job.file));
            file.cost = scanner.costOf(results_[file.result].job.file);
        }
        if (!group.dialect.isAnalysed || !cache().holdsPrefixes()) {
            for (const Pending &file : group.files) addFile(file, nullptr);
            return;
        }
        const auto isCached = [&](const std::string &lines) {
            const CachedPrefix *cached = cache().findPrefix(cache().prefixKey(group.dialect, lines));
            return cached && cached->prefix;
        };
        const bool isBeingEdited = pending_ <= mostFilesBeingEdited && !results_[group.files.front().result].job.isCopy;
        group.plan = planPrefixes(leading, isCached, cache().persists() && isBeingEdited);
        release(group, group.plan.filesWithoutPrefix, group.plan.prefixes, nullptr);
    }

    /// Starts what was waiting for `ready`.
    void release(const Group &group, const std::vector<size_t> &files, const std::vector<PlannedPrefix> &prefixes,
                 const CachedPrefix *ready) {
        for (const size_t file : files) addFile(group.files[file], ready);
        for (const PlannedPrefix &planned : prefixes) {
            const std::string key = cache().prefixKey(group.dialect, planned.includeLines);
            const auto proceed = [this, &group, &planned, ready](const CachedPrefix *built) {
                release(group, planned.files, planned.longer, built && built->prefix ? built : ready);
            };
            if (const CachedPrefix *cached = cache().findPrefix(key)) {
                proceed(cached);
                continue;
            }
            const auto build = [this, &group, &planned, ready] {
                cache().buildPrefix(group.dialect, planned.includeLines, ready);
                return std::string();
            };
            pool_.add({prefixPriority + planned.cost, build,
                       [this, key, proceed](const WorkerPool::Outcome &) { proceed(cache().reloadPrefix(key)); },
                       /*servesLaterRuns=*/true});
        }
    }

    void addFile(const Pending &file, const CachedPrefix *prefix) {
        const auto work = [this, &file, prefix] {
            const auto started = std::chrono::steady_clock::now();
            FileReport report =
                lintFile(results_[file.result].job, file.settings, overlay_, prefix ? prefix->prefix.get() : nullptr,
                         analyses_.empty() ? Analysis() : analyses_[file.result]);
            if (report.links) setModuleAside(results_[file.result].job, report);
            report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
            return encode(report);
        };
        const auto done = [this, &file, prefix](const WorkerPool::Outcome &outcome) {
            Linted &result = results_[file.result];
            result.report =
                outcome.failure.empty() ? decode<FileReport>(outcome.output) : FileReport{.failure = outcome.failure};
            // Another run may have removed the prefix meanwhile. No result may depend on that.
            if (result.report.status == FileStatus::Failed && prefix && !outcome.hitLimit)
                return addFile(file, nullptr);
            result.cached = false;
            if (prefix) result.prefix = prefix->includeLines;
            if (isForCache(result.job, result.report))
                cache().storeReport(file.cacheKey, result.job.root, result.report, prefix);
            if (linter_.settings_.onProgress) linter_.settings_.onProgress(++finished_, pending_);
        };
        pool_.add({file.cost, work, done});
    }

    Linter &linter_;
    const Overlay &overlay_;
    llvm::ArrayRef<Analysis> analyses_;
    WorkerPool pool_;
    std::vector<Linted> results_;
    std::map<std::string, Group> groups_;
    size_t pending_ = 0;
    size_t finished_ = 0;
};

std::vector<Linted> Linter::lint(const std::vector<Job> &jobs, const Overlay &overlay) {
    return Batch(*this, overlay).run(jobs);
}

std::vector<Linted> Linter::analyse(const std::vector<Job> &jobs, const std::vector<Analysis> &analyses,
                                    const Overlay &overlay) {
    return Batch(*this, overlay, analyses).run(jobs);
}

std::string Linter::keyOf(const Job &job) {
    return cache_.reportKey(job, dialectFor(job, settings_.toolkit, Side::Device), settings_.settingsFor(job));
}

std::vector<Linted> Linter::lint(const Plan &plan, const Overlay &overlay) {
    std::vector<Linted> results = lint(plan.jobs, overlay);
    std::set<std::string> reached;
    for (const Linted &result : results) reached.insert(result.report.reached.begin(), result.report.reached.end());
    std::vector<Job> unreached = plan.included;
    std::erase_if(unreached, [&](const Job &job) { return reached.contains(job.file); });
    llvm::append_range(results, lint(unreached, overlay));
    return results;
}

} // namespace cudalint
