#include "driver/frontend/error_repairs.h"

#include "analysis/syntax/tokens.h"
#include "checks/finding.h"

#include <clang/Basic/DiagnosticSema.h>

#include <set>

namespace cudalint {

std::vector<Fix> repairsForErrors(const ParsedFile &file) {
    std::vector<Fix> repairs;
    std::set<Span> seen;
    for (const auto &error : file.record().errors) {
        // nvcc looks a member up when the template is instantiated, and so knows `tile.load<4>(p)` for a call.
        using namespace clang::diag;
        if (!error.span ||
            !llvm::is_contained({err_template_kw_missing, err_bound_member_function, err_ovl_unresolvable}, error.id))
            continue;
        const llvm::ArrayRef<RawToken> tokens = file.tokens(error.span.file).all();
        const RawToken *name = file.tokens(error.span.file).from(error.span.begin);
        if (!name || name == tokens.begin() || name + 1 == tokens.end() || name[1].kind != clang::tok::less) continue;
        if (llvm::is_contained({".", "->", "::"}, name[-1].text) && seen.insert(error.span).second)
            repairs.push_back({"add 'template'", true, {insertBefore(error.span, "template ")}});
    }
    return repairs;
}

} // namespace cudalint
