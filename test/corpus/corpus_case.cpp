#include "test/corpus/corpus_case.h"

#include "test/lines.h"
#include "test/program.h"
#include "test/scratch_folder.h"

#include <algorithm>
#include <fnmatch.h>
#include <iterator>
#include <optional>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;
using Kind = CorpusCase::Kind;

constexpr std::string_view expectMark = "// expect:";
constexpr std::string_view showsMark = "// shows:";
constexpr std::string_view flagsMark = "// nvcc:";
constexpr std::string_view toolkitMark = "// needs: toolkit";

Words wordsOf(const std::string &text) {
    std::istringstream in(text);
    return {std::istream_iterator<std::string>(in), {}};
}

std::optional<Kind> kindOf(const fs::path &file) {
    if (file.extension() != ".cu" && file.extension() != ".cpp") return std::nullopt;
    const fs::path kind = file.stem().extension();
    if (kind == ".bad") return Kind::Faulty;
    if (kind == ".fixed") return Kind::Fixed;
    if (kind == ".ok") return Kind::LookAlike;
    return std::nullopt;
}

CorpusCase readCase(const fs::path &file, Kind kind) {
    const fs::path relative = file.lexically_relative(corpusFolder());
    CorpusCase read{.path = relative, .check = *relative.begin(), .kind = kind, .text = contentsOf(file)};
    int number = 0;
    for (std::string line : linesOf(read.text)) {
        ++number;
        if (line.starts_with(flagsMark)) read.flags = read.flags + wordsOf(line.substr(flagsMark.size()));
        if (line.starts_with(toolkitMark)) read.needsToolkit = true;
        const size_t mark = line.find(expectMark);
        if (mark == std::string::npos) continue;
        std::ranges::replace(line, ',', ' ');
        for (const std::string &check : wordsOf(line.substr(mark + expectMark.size())))
            read.marks.insert(markAt(number, check));
    }
    return read;
}

CorpusCases readCorpus() {
    CorpusCases cases;
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(corpusFolder()))
        if (const std::optional<Kind> kind = kindOf(entry.path())) cases.push_back(readCase(entry.path(), *kind));
    std::ranges::sort(cases, {}, &CorpusCase::path);
    for (const CorpusCase &faulty : cases) {
        if (faulty.kind != Kind::Faulty) continue;
        const auto fixed = std::ranges::find(cases, faulty.fixedTwin(), &CorpusCase::path);
        if (fixed != cases.end() && fixed->flags.empty()) fixed->flags = faulty.flags;
    }
    return cases;
}

} // namespace

std::string markAt(int line, const std::string &check) { return "line " + std::to_string(line) + ": " + check; }

std::string CorpusCase::fixedTwin() const { return fs::path(path).replace_extension().replace_extension(".fixed.cu"); }

fs::path corpusFolder() { return sourceFolder() / "corpus"; }

const CorpusCases &allCases() {
    static const CorpusCases cases = readCorpus();
    return cases;
}

const CorpusCases &casesToLint() {
    static const CorpusCases cases = [] {
        const char *chosen = std::getenv("CUDALINT_CASES");
        const std::string glob = std::string(chosen ? chosen : "") + "*";
        CorpusCases kept = allCases();
        std::erase_if(kept, [&](const CorpusCase &each) {
            return fnmatch(glob.c_str(), each.path.c_str(), 0) != 0 ||
                   (each.needsToolkit && foundToolkit().folder.empty());
        });
        if (kept.empty()) throw std::runtime_error("no case matches " + glob);
        return kept;
    }();
    return cases;
}

std::string withoutMarks(const std::string &text) {
    std::string plain;
    for (const std::string &line : linesOf(text)) {
        if (line.starts_with(showsMark) || line.starts_with(flagsMark) || line.starts_with(toolkitMark)) continue;
        const size_t mark = line.find(expectMark);
        if (mark == std::string::npos)
            plain += line + "\n";
        else
            plain +=
                line.substr(0, line.find_last_not_of(" \t", mark - 1) + 1) + (line.ends_with('\r') ? "\r\n" : "\n");
    }
    if (!text.ends_with('\n') && !plain.empty()) plain.pop_back();
    return plain;
}

} // namespace cudalint::test
