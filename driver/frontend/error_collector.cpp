#include "driver/frontend/error_collector.h"

#include "driver/frontend/nvcc_semantics.h"

#include <clang/AST/Decl.h>
#include <clang/Basic/DiagnosticLex.h>
#include <clang/Basic/DiagnosticSema.h>

namespace cudalint {

using namespace clang;

namespace {
constexpr size_t mostNotes = 3;
}

Span includeThatLedTo(SourceLocation location, const SourceManager &sources, const SourceMap &map) {
    while (location.isValid() && !map.inProject(location))
        location = sources.getIncludeLoc(sources.getFileID(sources.getExpansionLoc(location)));
    return map.span(location);
}

Span ErrorCollector::spanOf(const Diagnostic &diagnostic) const {
    return map_ ? map_->span(diagnostic.getLocation()) : Span();
}

void ErrorCollector::HandleDiagnostic(DiagnosticsEngine::Level level, const Diagnostic &diagnostic) {
    SmallString<128> message;
    if (level == DiagnosticsEngine::Note) {
        if (!pending_) return;
        const Span span = spanOf(diagnostic);
        if (span && !pending_->span) {
            pending_->span = span;
        } else if (span && pending_->notes.size() < mostNotes) {
            diagnostic.FormatDiagnostic(message);
            pending_->notes.push_back({span, message.str().str()});
        }
        return;
    }
    flush();
    if (level < DiagnosticsEngine::Error || nvccTolerates(diagnostic)) return;
    if (isHarmless_ && isHarmless_(diagnostic.getLocation())) return;
    diagnostic.FormatDiagnostic(message);
    begin(diagnostic, message.str().str());
    const bool placeless =
        diagnostic.getLocation().isInvalid() || (level == DiagnosticsEngine::Fatal && !pending_->span);
    if (placeless && fatalError_.empty()) fatalError_ = pending_->message;
}

void ErrorCollector::begin(const Diagnostic &diagnostic, std::string message) {
    pending_ = {.id = diagnostic.getID(), .message = std::move(message), .span = spanOf(diagnostic)};
    pending_->isOfSyntax = diagnostic.getID() < diag::DIAG_START_AST;
    pending_->isOfUndeclaredName = llvm::is_contained(
        {diag::err_undeclared_var_use, diag::err_undeclared_use, diag::err_unknown_typename, diag::err_no_template,
         diag::err_no_member, diag::err_no_member_template, diag::err_typename_nested_not_found},
        diagnostic.getID());
    includedFrom_ = {};
    if (!map_ || diagnostic.getLocation().isInvalid()) return;
    pending_->spelling = map_->spelling(diagnostic.getLocation());
    for (unsigned i = 0; i < diagnostic.getNumArgs() && !pending_->subject; ++i)
        if (diagnostic.getArgKind(i) == DiagnosticsEngine::ak_nameddecl)
            // NOLINTNEXTLINE(performance-no-int-to-ptr): Clang keeps a declaration as an integer.
            pending_->subject = map_->span(reinterpret_cast<const NamedDecl *>(diagnostic.getRawArg(i))->getLocation());
    // The toolkit's headers lean on nvcc's built-ins. If the project needs what failed there, it gets its own error.
    const SourceManager &sources = diagnostic.getSourceManager();
    if (!sources.isInSystemHeader(diagnostic.getLocation()) || diagnostic.getID() == diag::err_pp_hash_error)
        includedFrom_ = includeThatLedTo(diagnostic.getLocation(), sources, *map_);
}

void ErrorCollector::flush() {
    if (pending_ && !pending_->span) pending_->span = includedFrom_;
    if (pending_ && pending_->span) record_.errors.push_back(std::move(*pending_));
    pending_.reset();
}

} // namespace cudalint
