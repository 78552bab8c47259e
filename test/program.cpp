#include "test/program.h"

#include "test/lines.h"
#include "test/scratch_folder.h"

#include <cstdlib>

namespace cudalint::test {

std::string programPath() {
    const char *chosen = std::getenv("CUDALINT_PROGRAM");
    return std::filesystem::absolute(chosen && *chosen ? chosen : BUILT_PROGRAM);
}

std::filesystem::path sourceFolder() { return SOURCE_FOLDER; }

LintReport reportOf(const Outcome &outcome) {
    if (outcome.status > 2 || outcome.out.empty())
        throw std::runtime_error("cudalint ended with status " + std::to_string(outcome.status) + ": " + outcome.err);
    return parseReport(outcome.out);
}

const std::vector<ListedCheck> &listedChecks() {
    static const std::vector<ListedCheck> checks = [] {
        std::vector<ListedCheck> listed;
        for (const std::string &line : linesOf(runProcess({programPath(), "checks"}).out))
            listed.push_back({line.substr(0, line.find(' ')), line.ends_with("(strict)") ||
                                                                  line.ends_with("(guideline)") ||
                                                                  line.ends_with("(performance)")});
        if (listed.empty()) throw std::runtime_error("cudalint lists no checks");
        return listed;
    }();
    return checks;
}

const FoundToolkit &foundToolkit() {
    static const FoundToolkit toolkit = [] {
        const ScratchFolder project;
        project.write("empty.cu", "");
        FoundToolkit found;
        for (const std::string &line : linesOf(runProcess({programPath(), "doctor"}, project.path()).out)) {
            const size_t path = line.find('/');
            const size_t origin = line.rfind(", found by ");
            if (path == std::string::npos) continue;
            if (line.starts_with("Toolkit:") && origin != std::string::npos)
                found.folder = line.substr(path, origin - path);
            if (line.starts_with("nvcc:") && std::filesystem::exists(line.substr(path))) found.nvcc = line.substr(path);
        }
        return found;
    }();
    return toolkit;
}

} // namespace cudalint::test
