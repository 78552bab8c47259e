#pragma once

#include "driver/config/lint_options.h"
#include "driver/project/toolkit/toolkit.h"

namespace cudalint::lsp {

/// Makes the command lines by which clangd reads CUDA files.
class ClangdCommands {
public:
    /// Without a toolkit they refer to our own declarations, in `headerFolder`. Throws InputError.
    ClangdCommands(const LintOptions &options, std::string headerFolder);

    /// `file` is the job's, or one that it includes.
    std::vector<std::string> commandFor(const std::string &file, const CompileFlags &flags) const;
    /// By path: what the commands need on disk.
    std::map<std::string, std::string_view> headers() const;

private:
    std::optional<Toolkit> toolkit_;
    std::string headerFolder_;
};

} // namespace cudalint::lsp
