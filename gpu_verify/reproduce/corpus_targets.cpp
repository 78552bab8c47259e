#include "reproduce/corpus_targets.h"

#include "system/files.h"
#include "system/split.h"

#include <set>
#include <sstream>

namespace fs = std::filesystem;

namespace gpu_verify {
namespace {

constexpr std::string_view expectMark = "// expect:";

bool showsAsFailingRun(Symptom symptom) {
    return symptom != Symptom::CompileError && symptom != Symptom::LinkError && symptom != Symptom::SameOutput &&
           symptom != Symptom::Slower;
}

/// Headers may have marks too, so the units are not enough.
std::set<fs::path> filesOf(const Source &source) {
    if (!fs::is_directory(source.path)) return {source.path};
    std::set<fs::path> files;
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(source.path))
        if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.')) files.insert(entry.path());
    return files;
}

void addMarkedFindings(const fs::path &file, Target &target) {
    const std::string name = file.lexically_relative(target.folder).string();
    std::istringstream text(readFile(file));
    int number = 0;
    for (std::string line; std::getline(text, line);) {
        ++number;
        const std::size_t mark = line.find(expectMark);
        if (mark == std::string::npos) continue;
        for (const std::string &check : split(line.substr(mark + expectMark.size()), ", \t"))
            target.findings.push_back({name + ":" + std::to_string(number), check});
    }
}

Target targetOf(const Case &subject) {
    const auto &[source, symptom] = *subject.fault;
    Target target{.name = subject.id(),
                  .group = isSanitizerTool(symptom) ? Group::Sanitizer : Group::Other,
                  .folder = fs::is_directory(source.path) ? source.path : source.path.parent_path(),
                  .nvccFlags = source.nvccFlags};
    if (!showsAsFailingRun(symptom)) {
        target.exemption = "shows " + nameOf(symptom);
        return target;
    }
    for (const fs::path &file : filesOf(source)) addMarkedFindings(file, target);
    if (target.findings.empty()) target.exemption = "no line is marked";
    return target;
}

} // namespace

std::vector<Target> targetsOfCases(const std::vector<Case> &cases) {
    std::vector<Target> targets;
    for (const Case &subject : cases)
        if (subject.fault) targets.push_back(targetOf(subject));
    return targets;
}

} // namespace gpu_verify
