#include "corpus/selection.h"

#include <algorithm>
#include <fnmatch.h>
#include <stdexcept>

namespace gpu_verify {
namespace {

bool matches(const std::string &glob, const Case &candidate) {
    const auto fits = [&](const std::string &text) { return fnmatch(glob.c_str(), text.c_str(), 0) == 0; };
    const std::string id = candidate.id();
    const bool namesRole = id.ends_with(".ok") || id.ends_with(".bad");
    return fits(candidate.check) || fits(id) || (namesRole && fits(id.substr(0, id.rfind('.'))));
}

} // namespace

std::vector<Case> selectCases(const std::vector<Case> &cases, const std::vector<std::string> &globs) {
    for (const std::string &glob : globs)
        if (std::ranges::none_of(cases, [&](const Case &candidate) { return matches(glob, candidate); }))
            throw std::runtime_error("--select '" + glob + "' matches no case");

    std::vector<Case> selected;
    for (const Case &candidate : cases) {
        const auto selects = [&](const std::string &glob) { return matches(glob, candidate); };
        if (!globs.empty() && std::ranges::none_of(globs, selects)) continue;
        if (!candidate.defect.empty()) throw std::runtime_error(candidate.defect);
        selected.push_back(candidate);
    }
    return selected;
}

} // namespace gpu_verify
