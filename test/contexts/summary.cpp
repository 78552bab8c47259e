#include "test/contexts/summary.h"

#include "test/lines.h"
#include "test/markdown_table.h"
#include "test/scratch_folder.h"

namespace cudalint::test {
namespace {

using Verdict = Trial::Verdict;

constexpr size_t mostDiffLines = 16;

/// A carriage return shows as `\r`, and one that stands alone ends its line.
std::string visible(const std::string &text) {
    return replacedAll(replacedAll(text, "\r\n", "\\r\\n\n"), "\r", "\\r\n");
}

std::string diffOf(const Files &before, const Files &after) {
    Words lines;
    for (const auto &[file, text] : before) {
        if (after.at(file) == text) continue;
        const ScratchFolder sides;
        const Words command = {"diff", "-aU0", sides.write("before", visible(text)),
                               sides.write("after", visible(after.at(file)))};
        const Words printed = linesOf(runProcess(command).out);
        for (size_t i = 2; i < printed.size(); ++i)
            lines.push_back(printed[i].starts_with("@@") ? printed[i] + " " + file : printed[i]);
    }
    if (lines.size() > mostDiffLines) {
        lines.resize(mostDiffLines);
        lines.emplace_back("...");
    }
    std::string text;
    for (const std::string &line : lines) text += "    " + line + "\n";
    return text;
}

} // namespace

void Tally::add(const Trial &trial) {
    ++verdicts[trial.verdict];
    if (!trial.variant.twins.hasOneRepair || trial.verdict == Verdict::Discarded) return;
    ++owed;
    repaired += trial.verdict == Verdict::Repaired;
}

Tallies talliesByCheck(const std::vector<Trial> &trials) {
    Tallies tallies;
    for (const Trial &trial : trials) tallies[trial.variant.origin.check].add(trial);
    return tallies;
}

Tallies talliesByContext(const std::vector<Trial> &trials) {
    Tallies tallies;
    for (const Trial &trial : trials)
        for (const std::string &context : trial.variant.contexts) tallies[context].add(trial);
    return tallies;
}

std::string tableOf(const std::string &heading, const Tallies &tallies) {
    std::vector<Words> rows = {{heading, "Repaired", "Not reported", "Not repaired", "Damaged", "Discarded",
                                "One repair", "Of those repaired"}};
    for (auto [name, tally] : tallies) {
        Words row = {name};
        for (const Verdict verdict :
             {Verdict::Repaired, Verdict::NotReported, Verdict::NotRepaired, Verdict::Damaged, Verdict::Discarded})
            row.push_back(std::to_string(tally.verdicts[verdict]));
        const std::string share = tally.owed ? withDecimals(100.0 * tally.repaired / tally.owed, 1) + "%" : "";
        rows.push_back(row + Words{std::to_string(tally.owed), share});
    }
    return markdownTable(rows);
}

std::string describe(const Trial &trial) {
    const Twins &twins = trial.variant.twins;
    const std::string head = trial.variant.title() + ": ";
    if (trial.verdict == Verdict::Discarded) return head + "discarded: " + trial.reason + "\n";
    if (trial.written == twins.faulty) return head + trial.reason + "\n  wanted:\n" + diffOf(twins.faulty, twins.fixed);
    return head + trial.reason + "\n  written:\n" + diffOf(twins.faulty, trial.written);
}

} // namespace cudalint::test
