#pragma once

#include "driver/config/lint_options.h"
#include "driver/frontend/file_report.h"
#include "driver/lsp/documents.h"
#include "driver/report/gaps.h"

namespace cudalint::lsp {

/// How far our account of a file can be trusted against clangd's.
enum class Verdict : char {
    /// It holds no CUDA, or the configuration excludes it.
    NotLinted,
    /// A configuration, database or baseline is broken.
    BrokenSetup,
    /// Not every compiler error is known: the analysis failed, lacks a header, or was not one of CUDA.
    Unsure,
    /// Each compiler error, if there is any, has its finding.
    AllErrorsKnown,
};

/// What one pass over a file comes to.
struct Pass {
    Verdict verdict = Verdict::NotLinted;
    /// The slow checks are still to come.
    bool isQuick = false;
    std::string root;
    KernelCount kernels{};
    /// The findings are those that the user is to see, and `reached` has all files that they rest on.
    FileReport report;
};

/// Whether the text has anything that only CUDA has.
bool looksLikeCuda(const Document &document);

/// The job that `plan`, which is for this one file, would parse it in. Null if it is of no concern to us, such as a
/// plain header that no CUDA file includes.
const Job *jobFor(const Document &document, const Plan &plan);

/// The options for linting this one file.
LintOptions optionsFor(const std::string &path, LintOptions options);

/// For a process of its own. Lints a file as the command line would if all buffers were saved: without the slow
/// checks, and then, if any is on, with them.
void analyse(const Document &document, const Documents &documents, LintOptions options,
             llvm::function_ref<void(const Pass &)> report);

bool isOfSlowCheck(const Finding &finding);

} // namespace cudalint::lsp
