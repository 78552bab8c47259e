#pragma once

#include "analysis/syntax/span.h"

#include <clang/Basic/LangOptions.h>
#include <clang/Basic/SourceManager.h>

#include <map>

namespace cudalint {

/// Turns Clang's locations into spans of the project's files.
class SourceMap {
public:
    SourceMap(const clang::SourceManager &sources, const clang::LangOptions &language, std::string root);

    const clang::SourceManager &sources() const { return sources_; }
    const clang::LangOptions &language() const { return language_; }

    /// The resolved path of a file below the project's root, else an empty string.
    const std::string &projectPath(clang::FileEntryRef file) const;
    /// The same, and empty for a system header too.
    const std::string &projectPath(clang::FileID file) const;
    bool inProject(clang::SourceLocation location) const;

    /// Where to report these tokens. What is in a macro's body is reported where the macro is used.
    Span span(clang::SourceRange tokens) const;
    /// Where exactly these tokens are written; no span if that is in a macro's body.
    Span editable(clang::SourceRange tokens) const;
    /// Where these tokens are written, even if that is in a macro's body.
    Span spelling(clang::SourceRange tokens) const;
    Span characters(clang::CharSourceRange range) const;

private:
    const clang::SourceManager &sources_;
    const clang::LangOptions &language_;
    std::string root_;
    mutable std::map<const clang::FileEntry *, std::string> pathOfEntry_;
    mutable llvm::DenseMap<clang::FileID, const std::string *> pathOfFile_;
};

} // namespace cudalint
