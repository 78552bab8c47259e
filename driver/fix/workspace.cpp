#include "driver/fix/workspace.h"

#include "checks/wording.h"

#include <clang/Basic/CharInfo.h>
#include <llvm/Support/Path.h>

namespace cudalint {
namespace {

bool hasWord(llvm::StringRef text, llvm::StringRef word) {
    const auto isPartOfName = [&](size_t at) { return at < text.size() && clang::isAsciiIdentifierContinue(text[at]); };
    for (size_t at = text.find(word); at != llvm::StringRef::npos; at = text.find(word, at + 1))
        if (!isPartOfName(at - 1) && !isPartOfName(at + word.size())) return true;
    return false;
}

bool asksFor(const Linted &result, const Edit &edit) {
    return llvm::any_of(result.report.findings, [&](const Finding &finding) {
        return finding.fix && llvm::is_contained(finding.fix->edits, edit);
    });
}

} // namespace

Workspace::Workspace(ConfiguredLinter &project, std::vector<Linted> asked, Overlay texts)
    : project_(&project), results_(std::move(asked)), askedCount_(results_.size()), texts_(std::move(texts)) {}

Findings Workspace::findingsWithFixes() const {
    Findings findings = project_->report(asked(), texts_).findings;
    std::erase_if(findings, [](const Finding &finding) { return !finding.fix; });
    return findings;
}

void Workspace::addCompanions(Fix &fix) const {
    for (const Linted &result : results_)
        for (const Fix &companion : result.report.companionFixes) {
            if (companion.edits.front() != fix.edits.front() || !project_->isAskedFor(result.job.file)) continue;
            for (const Edit &edit : companion.edits)
                if (!llvm::is_contained(fix.edits, edit) && project_->configurations().excluderOf(edit.file).empty())
                    fix.edits.push_back(edit);
        }
}

std::vector<Workspace::Unlinted> &Workspace::unlinted() {
    if (unlinted_) return *unlinted_;
    unlinted_.emplace();
    std::set<std::string> roots;
    std::set<std::string> linted;
    for (const Linted &result : results_) {
        roots.insert(result.job.root);
        linted.insert(result.job.file);
    }
    Linter &linter = project_->linter();
    std::map<std::vector<std::string>, IncludeScanner> scanners;
    for (const std::string &root : roots)
        for (Job &job : project_->jobsOfProject(root)) {
            if (!linted.insert(job.file).second) continue;
            const Dialect dialect = dialectFor(job, linter.settings().toolkit, Side::Device);
            IncludeScanner &scanner =
                scanners.try_emplace(dialect.arguments, dialect, linter.disk(), texts_).first->second;
            std::set<std::string> files = scanner.closureOf(job.file);
            files.insert(job.file);
            unlinted_->push_back({std::move(job), std::move(files)});
        }
    return *unlinted_;
}

/// Only a declaration can lead to a symbol of another unit.
bool Workspace::mayUse(const std::string &file, const SharedCode &symbol) const {
    const llvm::StringRef text = textOf(file);
    const llvm::StringRef name = llvm::StringRef(symbol.name).substr(symbol.name.rfind(':') + 1);
    return hasWord(text, name) && (symbol.kind != SharedCode::Kind::Variable || hasWord(text, "extern"));
}

void Workspace::cover(const Findings &findings) {
    std::set<std::string> edited;
    std::set<SharedCode> symbols;
    for (const Finding &finding : findings) {
        for (const Edit &edit : finding.fix->edits) edited.insert(edit.file);
        for (const SharedCode &code : finding.fix->sharedCode)
            if (code.file.empty() && coveredSymbols_.insert(code).second) symbols.insert(code);
    }
    if (edited.empty()) return;
    std::map<std::string, bool> verdicts;
    const auto matters = [&](const std::string &file) {
        const auto [verdict, isNew] = verdicts.try_emplace(file, edited.contains(file));
        if (isNew) verdict->second |= llvm::any_of(symbols, [&](const SharedCode &code) { return mayUse(file, code); });
        return verdict->second;
    };
    std::vector<Job> jobs;
    std::vector<std::set<std::string>> closures;
    std::erase_if(unlinted(), [&](const Unlinted &unit) {
        if (llvm::none_of(unit.files, matters)) return false;
        jobs.push_back(unit.job);
        closures.push_back(unit.files);
        return true;
    });
    std::vector<Linted> linted = project_->linter().lint(jobs, texts_);
    // One that fails cannot say what it includes, and must still be heard.
    for (const auto &[result, files] : llvm::zip(linted, closures))
        if (result.report.status == FileStatus::Failed) result.report.reached.assign(files.begin(), files.end());
    llvm::append_range(results_, linted);
}

std::set<size_t> Workspace::unitsAffectedBy(const Fix &fix) const {
    std::set<std::string> files;
    for (const Edit &edit : fix.edits) files.insert(edit.file);
    std::set<size_t> units;
    for (const auto &[index, result] : llvm::enumerate(results_))
        if (llvm::any_of(result.report.reached, [&](const std::string &file) { return files.contains(file); }))
            units.insert(index);
    return units;
}

std::optional<std::string> Workspace::obstacleToEditing(const std::string &file) const {
    const auto holds = [&](const Linted &result) {
        return file.starts_with(result.job.root + "/") || result.job.root == "/";
    };
    if (llvm::none_of(results_, holds)) return "the file lies outside the project";
    const DiskView::Entry &entry = project_->linter().disk().look(file);
    const auto sawOtherText = [&](const Linted &result) {
        const auto seen = result.report.dependencies.paths.find(file);
        return seen != result.report.dependencies.paths.end() && seen->second != entry.fingerprint;
    };
    if (!entry.contents || llvm::any_of(results_, sawOtherText)) return "the file changed while it was being linted";
    return std::nullopt;
}

std::optional<std::string> Workspace::obstacleTo(const Fix &fix) const {
    for (const Edit &edit : fix.edits)
        if (std::optional<std::string> obstacle =
                texts_.contains(edit.file) ? std::nullopt : obstacleToEditing(edit.file))
            return obstacle;
    for (const SharedCode &code : fix.sharedCode)
        for (const Linted &result : results_) {
            const auto isAgreed = [&](const Edit &edit) { return asksFor(result, edit); };
            if (std::ranges::binary_search(result.report.sharedCodeUsed, code.key()) &&
                (code.file.empty() || llvm::is_contained(result.report.reached, code.file)) &&
                llvm::none_of(fix.edits, isAgreed))
                return phrase("{0} uses '{1}' too, and the fix may be wrong there",
                              llvm::sys::path::filename(result.job.file), code.name);
        }
    return std::nullopt;
}

Overlay Workspace::textsAfter(const Trial &trial) const {
    Overlay texts = texts_;
    for (const auto &[file, edits] : trial.edits.byFile()) texts[file] = applyEdits(textOf(file), edits);
    return texts;
}

void Workspace::tryOut(std::vector<Trial> &trials) const {
    Overlay texts = texts_;
    std::vector<Job> jobs;
    for (Trial &trial : trials) {
        Fix all;
        for (const auto &[file, edits] : trial.edits.byFile()) {
            trial.texts[file] = textOf(file);
            texts[file] = applyEdits(textOf(file), edits);
            all.edits.push_back(edits.front());
        }
        for (const size_t unit : unitsAffectedBy(all)) {
            trial.before.push_back(&results_[unit]);
            jobs.push_back(results_[unit].job);
        }
    }
    std::vector<Linted> linted = project_->linter().lint(jobs, texts);
    auto next = linted.begin();
    for (Trial &trial : trials)
        while (trial.after.size() < trial.before.size()) trial.after.push_back(std::move(*next++));
}

void Workspace::accept(Trial &trial) {
    for (const auto &[file, edits] : trial.edits.byFile()) {
        std::string edited = applyEdits(textOf(file), edits);
        texts_[file] = std::move(edited);
    }
    for (const auto &[before, after] : llvm::zip(trial.before, trial.after))
        results_[before - results_.data()] = std::move(after);
}

} // namespace cudalint
