#include "test/corpus/corpus_copy.h"
#include "test/lines.h"

#include <gtest/gtest.h>

#include <fstream>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view heading = "# ";

/// The findings of each case as text, by the case's path.
using Sections = std::map<std::string, std::string>;

Sections sectionsIn(const std::string &snapshot) {
    Sections sections;
    std::string path;
    for (const std::string &line : linesOf(snapshot)) {
        if (line.starts_with(heading))
            path = line.substr(heading.size());
        else if (!line.empty())
            sections[path] += line + "\n";
    }
    return sections;
}

std::string sectionFor(const CorpusCase &each) {
    const auto shorten = [&](auto &place) {
        const fs::path file = place.file;
        if (*file.begin() == each.check) {
            place.file = file.lexically_relative(each.check);
        } else {
            // Where a system header is, and what is on its lines, differs between machines.
            place.file = "<" + file.filename().string() + ">";
            place.line = place.column = 0;
        }
    };
    std::string text;
    for (ReportedFinding finding : plainResult().findingsIn(each.path)) {
        shorten(finding);
        for (ReportedNote &note : finding.notes) shorten(note);
        for (const std::string &line : finding.fullText()) text += line + "\n";
    }
    return text;
}

/// A case that is not linted here, as for want of a toolkit, keeps what is stored.
std::string updatedSnapshot(const std::string &check, const std::string &stored) {
    Sections sections = sectionsIn(stored);
    for (const CorpusCase &each : casesToLint())
        if (each.check == check) sections[each.path] = sectionFor(each);
    std::string text;
    for (const CorpusCase &each : allCases())
        if (each.check == check && !sections[each.path].empty())
            text.append(text.empty() ? "" : "\n").append(heading).append(each.path + "\n" + sections[each.path]);
    return text;
}

TEST(CorpusSnapshots, HoldEveryMessage) {
    std::set<std::string> checks;
    for (const CorpusCase &each : casesToLint()) checks.insert(each.check);
    for (const std::string &check : checks) {
        const fs::path file = corpusFolder() / check / "findings.txt";
        const std::string stored = fs::exists(file) ? contentsOf(file) : "";
        const std::string now = updatedSnapshot(check, stored);
        if (now == stored) continue;
        if (std::getenv("CUDALINT_WRITE_SNAPSHOTS")) {
            EXPECT_TRUE((std::ofstream(file, std::ios::binary) << now).flush()) << "cannot write " << file;
            continue;
        }
        const ScratchFolder sides;
        sides.write("stored", stored);
        sides.write("now", now);
        ADD_FAILURE() << "corpus/" << check << "/findings.txt differs; if that is meant, run ./dev snapshot\n"
                      << runProcess({"diff", "-a", "-U2", "stored", "now"}, sides.path()).out;
    }
}

} // namespace
} // namespace cudalint::test
