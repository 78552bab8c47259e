#include "corpus/case.h"

#include "system/files.h"
#include "system/sha256.h"

#include <map>
#include <set>
#include <stdexcept>

namespace fs = std::filesystem;

// Which files make up a case, and its hash, must agree with verified_checks.cmake.

namespace gpu_verify {
namespace {

/// Sorted, and relative to the check's folder.
using FileNames = std::set<std::string>;

/// The file or folder, directly in the check's folder, that holds a file.
fs::path entryOf(const fs::path &file) { return *file.begin(); }

/// NAME.bad for both NAME.bad.cu and NAME.bad/anything. Empty for a file of another kind, such as a header.
fs::path programOf(const fs::path &file) {
    if (file.has_parent_path()) return entryOf(file);
    return file.extension() == ".cu" || file.extension() == ".cpp" ? file.stem() : "";
}

/// The end of NAME.bad, with its dot.
std::string roleOf(const fs::path &file) { return programOf(file).extension().string(); }

std::optional<std::string> caseNameOf(const fs::path &file) {
    const std::string role = roleOf(file);
    if (role == ".ok") return programOf(file).string();
    if (role != ".bad" && role != ".fixed") return std::nullopt;
    return programOf(file).stem().string() + (file.has_parent_path() ? ".bad" : "");
}

bool isHeader(const fs::path &file) {
    static const std::set<std::string> extensions{".h", ".hh", ".hpp", ".hxx", ".cuh", ".inc", ".inl"};
    return extensions.contains(file.extension().string());
}

/// What sha256sum prints for the files.
std::string checksumLines(const fs::path &folder, const FileNames &files) {
    std::string lines;
    for (const std::string &file : files) lines += sha256(readFile(folder / file)) + "  " + file + "\n";
    return lines;
}

/// Fills in the programs of the case, and returns its defect if it has one.
std::string readPrograms(Case &found, const fs::path &folder, const FileNames &files) {
    std::map<std::string, Source> byRole;
    for (const fs::path file : files) {
        const fs::path entry = folder / entryOf(file);
        if (const auto known = byRole.find(roleOf(file)); known != byRole.end()) {
            if (known->second.path == entry) continue;
            return entry.string() + ": " + known->second.name() + " has the same name";
        }
        const std::optional<Source> source = file.has_parent_path() ? readSourceFolder(entry) : readSourceFile(entry);
        if (!source) return entry.string() + ": needs either a main.cu or a main.cpp";
        byRole[roleOf(file)] = *source;
    }

    if (byRole.contains(".ok")) {
        found.correct = byRole[".ok"];
        return "";
    }
    const fs::path first = *files.begin();
    const std::string place = (folder / entryOf(first)).string() + ": ";
    const auto twin = [&](const char *role) {
        return programOf(first).stem().string() + role + (first.has_parent_path() ? "/" : ".cu");
    };
    if (!byRole.contains(".bad")) return place + "no faulty twin " + twin(".bad");
    if (!byRole.contains(".fixed")) return place + "no fixed twin " + twin(".fixed");
    const Source &faulty = byRole[".bad"];
    if (!faulty.shows)
        return place + "the first line " + (first.has_parent_path() ? "of its main file " : "") +
               "is not '// shows: HOW'";
    const std::optional<Symptom> symptom = symptomNamed(*faulty.shows);
    if (!symptom) return place + "unknown value '" + *faulty.shows + "' in '// shows:'";

    found.fault = Case::Fault{faulty, *symptom};
    found.correct = byRole[".fixed"];
    // A fixed file may have lost all its marks, and still needs the same libraries.
    if (found.correct.nvccFlags.empty()) found.correct.nvccFlags = faulty.nvccFlags;
    return "";
}

void addCasesOfCheck(const fs::path &folder, std::vector<Case> &cases) {
    std::map<std::string, FileNames> filesByCase;
    // Those that belong to no folder case, and that any case may include.
    FileNames headers;
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(folder)) {
        const fs::path file = entry.path().lexically_relative(folder);
        if (!entry.is_regular_file() || file.filename().string().starts_with('.')) continue;
        if (const auto name = caseNameOf(file))
            filesByCase[*name].insert(file.string());
        else if (isHeader(file))
            headers.insert(file.string());
    }

    const std::string headerLines = checksumLines(folder, headers);
    for (const auto &[name, files] : filesByCase) {
        Case &found = cases.emplace_back();
        found.check = folder.filename().string();
        found.name = name;
        found.hash = sha256(checksumLines(folder, files) + headerLines);
        found.defect = readPrograms(found, folder, files);
    }
}

} // namespace

std::vector<Case> findCases(const fs::path &corpus) {
    if (!fs::is_directory(corpus)) throw std::runtime_error("no corpus at '" + corpus.string() + "'; see --corpus");
    std::set<fs::path> folders;
    for (const fs::directory_entry &entry : fs::directory_iterator(corpus))
        if (entry.is_directory()) folders.insert(entry.path());
    std::vector<Case> cases;
    for (const fs::path &folder : folders) addCasesOfCheck(folder, cases);
    if (cases.empty()) throw std::runtime_error("no cases in '" + corpus.string() + "'");
    return cases;
}

} // namespace gpu_verify
