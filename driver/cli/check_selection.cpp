#include "driver/cli/check_selection.h"

#include "checks/wording.h"
#include "driver/project/input_error.h"

#include <llvm/Support/GlobPattern.h>

#include <set>

namespace cudalint {
namespace {

[[noreturn]] void rejectName(llvm::StringRef name) {
    const auto distance = [&](const Check &check) { return name.edit_distance(check.name); };
    const Check &nearest = *std::ranges::min_element(allChecks(), {}, distance);
    const bool isNear = distance(nearest) <= name.size() / 2;
    throw InputError(phrase("unknown check '{0}'; {1}", name,
                            isNear ? phrase("did you mean '{0}'?", nearest.name) : "'cudalint checks' lists them"));
}

std::set<const Check *> matching(const std::vector<std::string> &patterns) {
    std::set<const Check *> matches;
    for (const std::string &pattern : patterns) {
        llvm::Expected<llvm::GlobPattern> glob = llvm::GlobPattern::create(pattern);
        if (!glob) throw InputError(phrase("'{0}': {1}", pattern, llvm::toString(glob.takeError())));
        const auto isMatch = [&](const Check &check) { return glob->match(check.name) || pattern == check.category; };
        if (llvm::none_of(allChecks(), isMatch)) rejectName(pattern);
        for (const Check &check : allChecks())
            if (isMatch(check)) matches.insert(&check);
    }
    return matches;
}

} // namespace

std::vector<const Check *> selectChecks(Profile profile, const std::vector<std::string> &select,
                                        const std::vector<std::string> &ignore) {
    std::set<const Check *> selected = matching(select);
    // Whatever is selected, a file that was analysed only in part must not look clean.
    selected.merge(matching({"missing-header", "compile-error"}));
    const std::set<const Check *> ignored = matching(ignore);
    std::vector<const Check *> checks;
    for (const Check &check : allChecks())
        if ((select.empty() ? check.profile <= profile : selected.contains(&check)) && !ignored.contains(&check))
            checks.push_back(&check);
    return checks;
}

const Check &checkNamed(const std::string &name) {
    if (const Check *check = findCheck(name)) return *check;
    rejectName(name);
}

} // namespace cudalint
