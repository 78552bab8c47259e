#include "test/survey/checkout_copy.h"

#include "test/program.h"
#include "test/survey/timings_output.h"

#include <algorithm>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

std::string worstStatus(const LintReport &report) {
    std::string worst = report.statusByFile.empty() ? "failed" : "complete";
    for (const auto &[file, status] : report.statusByFile)
        if (status != "complete" && worst != "failed") worst = status;
    return worst;
}

/// A change can move an old finding within its line, or reword it.
std::vector<ReportedFinding> newFindings(const LintReport &unchanged, LintReport changed) {
    std::erase_if(changed.findings, [&](const ReportedFinding &finding) {
        return std::ranges::any_of(unchanged.findings, [&](const ReportedFinding &old) {
            return old.file == finding.file && old.line == finding.line && old.check == finding.check;
        });
    });
    return changed.findings;
}

std::string linesAround(const std::string &text, size_t offset, size_t length) {
    const size_t begin = std::string_view(text.data(), offset).rfind('\n') + 1;
    const size_t indented = std::min(offset, text.find_first_not_of(" \t", begin));
    return text.substr(indented, text.find_first_of("\r\n", offset + length) - indented);
}

} // namespace

CheckoutCopy::CheckoutCopy(const fs::path &checkout, Words forCudalint) : forCudalint_(std::move(forCudalint)) {
    for (auto entry = fs::recursive_directory_iterator(checkout); entry != fs::end(entry); ++entry) {
        const fs::path copied = copy_.path(entry->path().lexically_relative(checkout));
        // It marks the project's root, for which it need hold nothing.
        if (copied.filename() == ".git") entry.disable_recursion_pending();
        if (entry->is_symlink()) {
            fs::copy_symlink(*entry, copied);
        } else if (entry->is_directory()) {
            fs::create_directory(copied);
        } else if (entry->is_regular_file()) {
            fs::copy_file(*entry, copied);
            fs::permissions(copied, fs::perms::owner_write, fs::perm_options::add);
        }
    }
}

void CheckoutCopy::warmCache(const std::set<std::string> &files) const { lint(files); }

bool CheckoutCopy::suits(const Mutant &mutant) {
    return worstStatus(unchanged(mutant.file).report) == "complete" && isCompiled(mutant, read(mutant.file));
}

Trial CheckoutCopy::tryMutant(const Mutant &mutant) {
    const LintReport &before = unchanged(mutant.file).report;
    const std::string text = read(mutant.file);
    const std::string changedText = mutant.applyTo(text);
    const Outcome outcome = lintWithText(mutant.file, changedText);
    const LintReport changed = reportOf(outcome);
    return Trial{mutant,
                 linesAround(text, mutant.offset, mutant.before.size()),
                 linesAround(changedText, mutant.offset, changedText.size() + mutant.before.size() - text.size()),
                 newFindings(before, changed),
                 worstStatus(changed),
                 outcome.seconds};
}

Outcome CheckoutCopy::lint(const std::set<std::string> &files, const Words &options) const {
    Words command = {programPath(), "--format", "json", "--timings", "-j", "1"};
    for (const std::string &file : files) command.push_back("./" + file);
    return runProcess(command + options + forCudalint_, copy_.path());
}

void CheckoutCopy::write(const std::string &file, const std::string &bytes) const {
    if (contentsOf(copy_.write(file, bytes)) != bytes) throw std::runtime_error("cannot write " + copy_.path(file));
}

Outcome CheckoutCopy::lintWithText(const std::string &file, const std::string &text) {
    const std::string original = copy_.read(file);
    const std::set<std::string> &files = unchanged(file).files;
    write(file, text);
    Outcome outcome = lint(files);
    write(file, original);
    return outcome;
}

const CheckoutCopy::Unchanged &CheckoutCopy::unchanged(const std::string &file) {
    if (unchanged_.contains(file)) return unchanged_[file];
    const Outcome alone = lint({file});
    std::set<std::string> files = {file};
    for (const auto &[parsed, macros] : parseTimings(alone.err).macrosByFile) files.insert(parsed);
    return unchanged_[file] = {files, reportOf(files.size() == 1 ? alone : lint(files))};
}

/// Only cudalint knows the file's macros, so it is asked: does an `#error` in that branch get through?
bool CheckoutCopy::isCompiled(const Mutant &mutant, const std::string &text) {
    if (mutant.branch == 0) return true;
    const auto [known, isNew] = compiledBranches_.try_emplace({mutant.file, mutant.branch});
    if (isNew) {
        const std::string probed = std::string(text).insert(mutant.branch, "\n#error compiled");
        const LintReport report = reportOf(lintWithText(mutant.file, probed));
        known->second = std::ranges::count(report.findings, "compile-error", &ReportedFinding::check) > 0;
    }
    return known->second;
}

std::vector<Mutant> mutantsOfCheckout(const fs::path &checkout) {
    std::vector<Mutant> mutants;
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(checkout)) {
        const fs::path &file = entry.path();
        // A change to a link in the copy could reach the checkout.
        if (entry.is_symlink() || !entry.is_regular_file()) continue;
        if (file.extension() == ".cu" || file.extension() == ".cuh")
            std::ranges::move(mutantsOf(checkout.filename(), file.lexically_relative(checkout), contentsOf(file)),
                              std::back_inserter(mutants));
    }
    return mutants;
}

} // namespace cudalint::test
