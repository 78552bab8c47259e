#pragma once

#include "driver/run/linter.h"

// How to build a linted file with nvcc. nvcc hands its arguments to a shell, so none of the project's text may go on a
// command line that cudalint runs: folders get links with plain names, and macros go into a file.

namespace cudalint {

/// What a path is called where it is used.
using PathSpelling = llvm::function_ref<std::string(const std::string &path)>;

/// Throws InputError if there is no nvcc that `option` may run for this plan.
std::string trustedNvcc(const std::optional<Toolkit> &toolkit, const Plan &plan, const char *option);

/// Empty if the build names none.
std::string plainArchOf(const CompileFlags &flags);

/// The standard and the folders of headers, with those that cudalint found by searching the tree.
std::vector<std::string> nvccFlagsFor(const Linted &file, PathSpelling folder);

/// Directives that define the file's macros and include it.
std::string directivesFor(const Job &job, PathSpelling path);

/// Makes a link to `target` in the working folder, and gives its name.
std::string plainLinkTo(const std::string &target);

} // namespace cudalint
