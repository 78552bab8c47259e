#pragma once

#include "driver/lsp/locator.h"

namespace cudalint::lsp {

inline constexpr llvm::StringLiteral quickFixKind = "quickfix";
inline constexpr llvm::StringLiteral fixAllKind = "source.fixAll.cudalint";
/// Its one argument is the URI of an open file.
inline constexpr llvm::StringLiteral fixAllCommand = "cudalint.fixAll";

/// Those of the document's `findings` whose fixes a `textDocument/codeAction` asks for.
Findings findingsWithQuickFixes(const Document &document, const Findings &findings, Field params, Locator &locator);

/// The answer to that request: the fix, if it has passed the gate, and the suppression of each of the document's
/// `findings` on the lines asked about, and all safe fixes at once.
Array codeActionsFor(const Document &document, const Findings &findings, Field params, Locator &locator,
                     llvm::function_ref<bool(const Fix &)> hasPassed);

} // namespace cudalint::lsp
