#include "driver/frontend/host_side.h"

#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/syntax.h"
#include "analysis/syntax/tokens.h"
#include "checks/unit.h"

namespace cudalint {
namespace {

using namespace clang;

/// Branches that only define macros, or only device functions for other architectures, are the usual ones.
bool mayHoldHostCode(StringRef text) {
    if ((text.contains("__device__") || text.contains("__global__")) && !text.contains("__host__")) return false;
    const std::string code = text.str();
    const Tokens tokens(code);
    return llvm::any_of(tokens.all(),
                        [](const RawToken &token) { return token.kind == tok::l_paren && !token.inDirective; });
}

/// The test before it compares versions, so this is device code too, with the host merely going along.
bool isForOtherGpus(const Unit &unit, const Span &skipped) {
    Span nearest;
    for (const Span &test : unit.record().archTests)
        if (test.file == skipped.file && unit.linesOf(test).begin <= skipped.begin) nearest = std::max(nearest, test);
    const StringRef line = nearest ? unit.text(unit.linesOf(nearest)) : "";
    return line.find_first_of("<>") != StringRef::npos && !line.rtrim().ends_with("> 0") && !line.contains("> 0)");
}

} // namespace

std::vector<Span> skippedHostCode(const Unit &unit) {
    std::vector<Span> code;
    for (const Span &skipped : unit.record().skippedForArch)
        if (mayHoldHostCode(unit.text(skipped))) code.push_back(skipped);
    for (const FunctionDecl *function : unit.syntax().functions) {
        if (code.empty()) break;
        const ExecutionSpace space = executionSpaceOf(function);
        if (function->isTemplateInstantiation() || space == ExecutionSpace::Host) continue;
        const Span whole = unit.map().span(function->getSourceRange());
        std::erase_if(code, [&](const Span &skipped) {
            return whole.contains(skipped) && (space != ExecutionSpace::HostAndDevice || isForOtherGpus(unit, skipped));
        });
    }
    return code;
}

} // namespace cudalint
