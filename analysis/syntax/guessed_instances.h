#pragma once

#include "analysis/syntax/parsed_file.h"

namespace cudalint {

/// For a kernel template that nothing instantiates. An argument is what the file writes for it, else its default, else
/// a guess. Gives two instances that differ in all the guesses, one if nothing was guessed, or none.
std::vector<const clang::FunctionDecl *> guessInstances(const ParsedFile &file, const clang::FunctionDecl *pattern);

} // namespace cudalint
