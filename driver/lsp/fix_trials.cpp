#include "driver/lsp/fix_trials.h"

#include "driver/fix/fixer.h"
#include "driver/project/input_error.h"
#include "driver/project/text/shown_text.h"

namespace cudalint::lsp {
namespace {

constexpr char passed = '+';
constexpr char failed = '-';

/// A mark for each of the fixes. One that a fresh analysis does not ask for has failed.
std::string tryEach(const std::vector<std::vector<Edit>> &fixes, ConfiguredLinter &linter, const Overlay &unsaved) {
    const Findings sound = withTriedFixes(linter, linter.lint(unsaved), unsaved, [&](const Finding &finding) {
        return llvm::is_contained(fixes, finding.fix->edits);
    });
    std::string marks;
    for (const std::vector<Edit> &edits : fixes)
        marks +=
            llvm::any_of(sound, [&](const Finding &finding) { return finding.fix->edits == edits; }) ? passed : failed;
    return marks;
}

} // namespace

void FixTrials::advance() {
    if (std::exchange(editCount_, documents_.editCount()) != documents_.editCount()) {
        work_.reset();
        verdicts_.clear();
    }
    if (work_) collect();
}

bool FixTrials::settle(const Findings &findings) {
    std::map<std::string, std::vector<Edits>> untried;
    for (const Finding &finding : findings)
        if (!verdicts_.contains(finding.fix->edits)) untried[witnessOf(finding)].push_back(finding.fix->edits);
    if (untried.empty()) return true;
    if (!work_) start(untried.begin()->first, std::move(untried.begin()->second));
    return false;
}

bool FixTrials::hasPassed(const Fix &fix) const {
    const auto verdict = verdicts_.find(fix.edits);
    return verdict != verdicts_.end() && verdict->second;
}

void FixTrials::addChannels(std::vector<Channel *> &channels) {
    if (work_) channels.push_back(&work_->channel());
}

/// An open file whose analysis has the finding. One in a header may show through only some of its includers.
std::string FixTrials::witnessOf(const Finding &finding) const {
    const auto isIt = [&](const Finding &other) { return other.fix && other.fix->edits == finding.fix->edits; };
    for (const auto &[path, document] : documents_.all())
        if (llvm::any_of(linter_.accountOf(path).findings, isIt)) return path;
    return finding.span.file;
}

void FixTrials::start(const std::string &path, std::vector<Edits> fixes) {
    onTrial_ = std::move(fixes);
    work_.emplace(client_.folderFor(path), [&](const BackgroundWork::Send &send) {
        try {
            ConfiguredLinter linter(optionsFor(path, options_));
            send(tryEach(onTrial_, linter, documents_.unsaved()));
        } catch (const InputError &error) {
            llvm::errs() << "cudalint: cannot try a quick fix: " << printable(error.what()) << '\n';
            send(std::string(onTrial_.size(), failed));
        }
    });
}

void FixTrials::collect() {
    if (!work_->channel().hasEnded()) return;
    const std::optional<std::string> marks = work_->channel().receive();
    if (!marks) llvm::errs() << "cudalint: cannot try a quick fix: its process " << work_->whyItEnded() << '\n';
    for (const auto &[index, edits] : llvm::enumerate(onTrial_)) verdicts_[edits] = marks && marks->at(index) == passed;
    work_.reset();
}

} // namespace cudalint::lsp
