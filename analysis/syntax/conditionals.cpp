#include "analysis/syntax/conditionals.h"

#include <limits>

namespace cudalint {

using namespace clang;

std::vector<Conditional> conditionalsIn(const Tokens &tokens) {
    std::vector<Conditional> conditionals;
    std::vector<size_t> open;
    for (llvm::ArrayRef<RawToken> rest = tokens.all(); rest.size() > 1; rest = rest.drop_front()) {
        if (rest[0].kind != tok::hash || !rest[0].startsLine || rest[1].startsLine) continue;
        const Branch branch{rest[1].text, rest.drop_front(2).take_until(std::mem_fn(&RawToken::startsLine)),
                            rest[0].offset, std::numeric_limits<unsigned>::max()};
        if (branch.directive.starts_with("if")) {
            open.push_back(conditionals.size());
            conditionals.push_back({branch});
        } else if (!open.empty() && (branch.directive.starts_with("el") || branch.directive == "endif")) {
            Conditional &conditional = conditionals[open.back()];
            conditional.back().end = branch.begin;
            if (branch.directive == "endif")
                open.pop_back();
            else
                conditional.push_back(branch);
        }
    }
    return conditionals;
}

} // namespace cudalint
