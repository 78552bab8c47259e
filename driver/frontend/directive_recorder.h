#pragma once

#include "analysis/syntax/source_map.h"
#include "analysis/syntax/source_record.h"
#include "driver/frontend/source_tree.h"

#include <clang/Lex/PPCallbacks.h>

namespace cudalint {

/// Records the project's includes and conditionals. It also serves each included file from the source tree, and goes
/// on where a header is on no include path: with the one in the project's tree, with a stand-in, or without it.
class DirectiveRecorder : public clang::PPCallbacks {
public:
    struct Context {
        clang::Preprocessor &preprocessor;
        const SourceMap &map;
        SourceTree &tree;
        const std::string &root;
        SourceRecord &record;
        /// Set if a header of the prelude is missing, or any header is there and cannot be read.
        std::string &failure;
    };

    explicit DirectiveRecorder(const Context &context) : context_(context) {}

    /// Notes a project file, and has Clang read it as the source tree has it.
    void serve(clang::FileEntryRef file);

    bool FileNotFound(llvm::StringRef) override { return true; }
    void InclusionDirective(clang::SourceLocation hash, const clang::Token &, llvm::StringRef name, bool,
                            clang::CharSourceRange nameRange, clang::OptionalFileEntryRef file, llvm::StringRef,
                            llvm::StringRef, const clang::Module *, bool,
                            clang::SrcMgr::CharacteristicKind kind) override;

    void If(clang::SourceLocation at, clang::SourceRange, ConditionValueKind) override { open(at); }
    void Ifdef(clang::SourceLocation at, const clang::Token &, const clang::MacroDefinition &) override { open(at); }
    void Ifndef(clang::SourceLocation at, const clang::Token &, const clang::MacroDefinition &) override { open(at); }
    void Elif(clang::SourceLocation at, clang::SourceRange, ConditionValueKind, clang::SourceLocation) override {
        turn(at);
    }
    void Else(clang::SourceLocation at, clang::SourceLocation) override { turn(at); }
    void Endif(clang::SourceLocation at, clang::SourceLocation) override;
    void SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation) override;

private:
    struct Conditional {
        bool testsEditor;
        bool testsArch;
    };

    void open(clang::SourceLocation at);
    void turn(clang::SourceLocation at);
    bool testsArch(clang::SourceLocation directive);
    llvm::StringRef textOf(clang::SourceLocation directive) const;
    bool enterFromTree(clang::SourceLocation hash, llvm::StringRef name, clang::SourceLocation nameLocation);

    Context context_;
    std::vector<Conditional> conditionals_;
    /// Clang reports a skipped range after the directive that ends it.
    bool lastBranchTestedArch_ = false;
    /// No more headers are entered then, as a cycle that branches would take 2^200 steps.
    bool wasTooDeep_ = false;
};

} // namespace cudalint
