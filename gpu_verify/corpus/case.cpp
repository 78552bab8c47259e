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

/// The middle part of NAME.bad.cu, with its dot.
std::string roleOf(const fs::path &file) { return file.stem().extension().string(); }

std::optional<std::string> caseNameOf(const fs::path &file) {
    if (file.has_parent_path() || (file.extension() != ".cu" && file.extension() != ".cpp")) return std::nullopt;
    const std::string role = roleOf(file);
    if (role == ".ok") return file.stem().string();
    if (role == ".bad" || role == ".fixed") return file.stem().stem().string();
    return std::nullopt;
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
    for (const std::string &file : files)
        if (!byRole.emplace(roleOf(file), readSource(folder / file)).second)
            return (folder / file).string() + ": both a .cu and a .cpp file have this name";

    if (byRole.contains(".ok")) {
        found.correct = byRole[".ok"];
        return "";
    }
    const std::string place = (folder / *files.begin()).string() + ": ";
    if (!byRole.contains(".bad")) return place + "no faulty twin " + found.name + ".bad.cu";
    if (!byRole.contains(".fixed")) return place + "no fixed twin " + found.name + ".fixed.cu";
    const Source &faulty = byRole[".bad"];
    if (!faulty.shows) return place + "the first line is not '// shows: HOW'";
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
    FileNames headers;
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(folder)) {
        const fs::path file = entry.path().lexically_relative(folder);
        if (!entry.is_regular_file() || file.filename().string().starts_with('.')) continue;
        if (const auto name = caseNameOf(file)) filesByCase[*name].insert(file.string());
        if (isHeader(file)) headers.insert(file.string());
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
