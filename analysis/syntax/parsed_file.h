#pragma once

#include "analysis/syntax/source_map.h"
#include "analysis/syntax/source_record.h"
#include "analysis/syntax/target.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>

#include <functional>
#include <map>
#include <memory>

namespace cudalint {

struct Syntax;
class DeviceCode;
class Tokens;
class Unknowns;

/// A translation unit as Clang has parsed it: its AST, its text, and what the preprocessor saw.
class ParsedFile {
public:
    struct Parts {
        clang::ASTContext &ast;
        const SourceMap &map;
        const SourceRecord &record;
        Target target;
        /// The project's top-level declarations, in source order.
        std::vector<const clang::Decl *> declarations;
        /// The text of a project file as it was parsed.
        std::function<llvm::StringRef(const std::string &)> fileText;
        /// Makes an instance of a function template. Null if it does not compile.
        std::function<const clang::FunctionDecl *(const clang::FunctionTemplateDecl *,
                                                  llvm::ArrayRef<clang::TemplateArgument>)>
            instantiate;
    };

    explicit ParsedFile(Parts parts);
    ~ParsedFile();

    const Parts &parts() const { return parts_; }
    clang::ASTContext &ast() const { return parts_.ast; }
    const clang::SourceManager &sources() const { return parts_.ast.getSourceManager(); }
    const SourceMap &map() const { return parts_.map; }
    const SourceRecord &record() const { return parts_.record; }
    const Target &target() const { return parts_.target; }
    const std::vector<const clang::Decl *> &declarations() const { return parts_.declarations; }

    const std::string &mainFile() const { return map().projectPath(sources().getMainFileID()); }

    Span span(const clang::Stmt *node) const { return map().span(node->getSourceRange()); }
    /// That of its name.
    Span span(const clang::Decl *node) const { return map().span(node->getLocation()); }
    Span editable(const clang::Stmt *node) const { return map().editable(node->getSourceRange()); }
    bool inProject(const clang::Decl *node) const { return map().inProject(node->getLocation()); }

    llvm::StringRef fileText(const std::string &file) const { return parts_.fileText(file); }
    const Tokens &tokens(const std::string &file) const;
    llvm::StringRef text(const Span &span) const;
    /// As it is written, on one line and without comments.
    std::string text(const clang::Stmt *node) const;
    /// As the user would write it.
    std::string text(clang::QualType type) const;
    /// The whole lines that `span` lies on, with the last one's end.
    Span linesOf(const Span &span) const;

    /// The compiler rejected something in this range, so the AST there may lack parts.
    bool hasErrorIn(clang::SourceRange range) const;
    bool hasErrorOnLineOf(clang::SourceLocation location) const;

    /// Computed on first use.
    const Syntax &syntax() const;
    const DeviceCode &deviceCode() const;
    const Unknowns &unknowns() const;

private:
    Parts parts_;
    mutable std::map<std::string, std::unique_ptr<Tokens>> tokens_;
    mutable std::unique_ptr<Syntax> syntax_;
    mutable std::unique_ptr<DeviceCode> deviceCode_;
    mutable std::unique_ptr<Unknowns> unknowns_;
};

} // namespace cudalint
