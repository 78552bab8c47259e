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

std::optional<Kind> kindOf(const fs::directory_entry &entry) {
    const fs::path &path = entry.path();
    if (!entry.is_directory() && path.extension() != ".cu" && path.extension() != ".cpp") return std::nullopt;
    const fs::path kind = (entry.is_directory() ? path : path.stem()).extension();
    if (kind == ".bad") return Kind::Faulty;
    if (kind == ".fixed") return Kind::Fixed;
    if (kind == ".ok") return Kind::LookAlike;
    return std::nullopt;
}

std::set<std::string> marksIn(const std::string &file, const std::string &text) {
    std::set<std::string> marks;
    int number = 0;
    for (std::string line : linesOf(text)) {
        ++number;
        const size_t mark = line.find(expectMark);
        if (mark == std::string::npos) continue;
        std::ranges::replace(line, ',', ' ');
        for (const std::string &check : wordsOf(line.substr(mark + expectMark.size())))
            marks.insert(markAt(number, check, file));
    }
    return marks;
}

CorpusCase readCase(const fs::directory_entry &entry, Kind kind) {
    const fs::path relative = entry.path().lexically_relative(corpusFolder());
    CorpusCase read{.path = relative, .check = *relative.begin(), .kind = kind, .isFolder = entry.is_directory()};
    read.text = contentsOf(corpusFolder() / read.mainFile());
    for (const std::string &line : linesOf(read.text)) {
        if (line.starts_with(flagsMark)) read.flags = read.flags + wordsOf(line.substr(flagsMark.size()));
        if (line.starts_with(toolkitMark)) read.needsToolkit = true;
    }
    for (const auto &[file, text] : filesAt(entry)) read.marks.merge(marksIn(file, text));
    return read;
}

CorpusCases readCorpus() {
    CorpusCases cases;
    for (const fs::directory_entry &check : fs::directory_iterator(corpusFolder())) {
        if (!check.is_directory()) continue;
        for (const fs::directory_entry &entry : fs::directory_iterator(check))
            if (const std::optional<Kind> kind = kindOf(entry)) cases.push_back(readCase(entry, *kind));
    }
    std::ranges::sort(cases, {}, &CorpusCase::path);
    for (const CorpusCase &faulty : cases) {
        if (faulty.kind != Kind::Faulty) continue;
        const auto fixed = std::ranges::find(cases, faulty.fixedTwin(), &CorpusCase::path);
        if (fixed != cases.end() && fixed->flags.empty()) fixed->flags = faulty.flags;
    }
    return cases;
}

} // namespace

std::string markAt(int line, const std::string &check, const std::string &file) {
    return (file.empty() ? "" : file + ", ") + "line " + std::to_string(line) + ": " + check;
}

bool isPartOf(const std::string &file, const std::string &casePath) {
    return file == casePath || file.starts_with(casePath + "/");
}

std::string CorpusCase::fixedTwin() const {
    if (isFolder) return fs::path(path).replace_extension(".fixed");
    return fs::path(path).replace_extension().replace_extension(".fixed.cu");
}

std::string CorpusCase::mainFile() const {
    if (!isFolder) return path;
    return path + (fs::exists(corpusFolder() / path / "main.cpp") ? "/main.cpp" : "/main.cu");
}

fs::path corpusFolder() { return sourceFolder() / "corpus"; }

CaseFiles filesAt(const fs::path &place) {
    if (!fs::is_directory(place)) return {{"", contentsOf(place)}};
    CaseFiles files;
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(place))
        if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.'))
            files[entry.path().lexically_relative(place)] = contentsOf(entry);
    return files;
}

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
