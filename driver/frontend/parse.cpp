#include "driver/frontend/parse.h"

#include "checks/unit.h"
#include "checks/wording.h"
#include "driver/frontend/builtin_files.h"
#include "driver/frontend/directive_recorder.h"
#include "driver/frontend/error_collector.h"
#include "driver/frontend/generated_files.h"
#include "driver/frontend/instantiation.h"
#include "driver/frontend/macro_recorder.h"
#include "driver/frontend/nvcc_semantics.h"
#include "driver/frontend/project_macro_switch.h"
#include "driver/frontend/semicolon_recorder.h"
#include "driver/frontend/token_recorder.h"
#include "driver/frontend/unknown/doubt_recorder.h"
#include "driver/frontend/unknown/opaque_names.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <clang/Sema/Sema.h>
#include <clang/Serialization/ASTReader.h>
#include <clang/Serialization/ASTWriter.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/xxhash.h>

namespace cudalint {
namespace {

using namespace clang;

/// One run of Clang, with all that is recorded of it.
class Session {
public:
    explicit Session(const ParseSetup &setup)
        : setup_(setup), record_(setup.prefix ? setup.prefix->record : SourceRecord()), errors_(record_) {
        record_.hasAssumedMacros = !setup.assumedMacros.empty();
    }

    /// `text` stands in for what is on disk, if anything. Clang fixes the main file's length before any callback runs.
    void run(FrontendAction &action, const std::string &file, std::optional<StringRef> text) {
        CompilerInstance compiler(invocationFor(file, text));
        compiler.setVirtualFileSystem(withBuiltinFiles(withGeneratedHeaders(
            setup_.tree.disk().fileSystem(setup_.prefix ? llvm::sys::path::parent_path(setup_.prefix->file).str() : ""),
            setup_.dialect.generatedHeaders)));
        compiler.createDiagnostics(&errors_, /*ShouldOwnClient=*/false);
        compiler.ExecuteAction(action);
        if (failure_.empty()) failure_ = errors_.fatalError();
        if (failure_.empty() && !finished_) failure_ = "Clang stopped before the end of the file";
        if (!failure_.empty()) throw ParseFailure(failure_);
    }

    void attachTo(CompilerInstance &compiler, StringRef file) {
        Preprocessor &preprocessor = compiler.getPreprocessor();
        map_.emplace(compiler.getSourceManager(), compiler.getLangOpts(), setup_.dialect.root);
        errors_.locateWith(&*map_);
        auto directives = std::make_unique<DirectiveRecorder>(
            DirectiveRecorder::Context{preprocessor, *map_, setup_.tree, setup_.dialect.root, record_, failure_});
        if (const auto main = compiler.getFileManager().getOptionalFileRef(file)) directives->serve(*main);
        auto macros = std::make_unique<MacroRecorder>(*map_, record_);
        auto semicolons = std::make_unique<SemicolonRecorder>(*map_, record_);
        auto tokens = std::make_unique<TokenRecorder>(*map_, record_, !setup_.dialect.cuda);
        macros_ = macros.get();
        opaqueNames_ = llvm::makeIntrusiveRefCnt<OpaqueNames>(*map_, record_);
        errors_.dropIf([this](SourceLocation location) { return opaqueNames_->takesErrorAt(location); });
        preprocessor.setTokenWatcher([this, semicolons = semicolons.get(), tokens = tokens.get()](const Token &token) {
            if (token.isAnnotation()) return;
            semicolons->see(token);
            tokens->see(token);
            opaqueNames_->see(token);
        });
        preprocessor.addPPCallbacks(std::move(directives));
        preprocessor.addPPCallbacks(std::move(macros));
        preprocessor.addPPCallbacks(std::move(semicolons));
        preprocessor.addPPCallbacks(std::move(tokens));
        preprocessor.addPPCallbacks(std::make_unique<ProjectMacroSwitch>(preprocessor, *map_));
        adoptNvccConstants(compiler, astLanguage_);
        preprocessor.addPPCallbacks(std::make_unique<DoubtRecorder>(preprocessor, *map_, record_));
    }

    /// Reading a prefix replaces what is predefined, so this comes after.
    void assumeMacros(Preprocessor &preprocessor) const {
        preprocessor.setPredefines(preprocessor.getPredefines() + setup_.assumedMacros);
    }

    void begin(Sema &sema) const {
        if (!setup_.prefix) adoptNvccSemantics(sema);
        if (setup_.dialect.isAnalysed && sema.getLangOpts().CPlusPlus) opaqueNames_->attachTo(sema);
    }

    /// The checks know library calls from a table, so their bodies need not be parsed, nor instantiated.
    static bool skipsBodyOf(const Decl *function) {
        const SourceManager &sources = function->getASTContext().getSourceManager();
        // Those of unique_ptr are what instantiates the constructors and destructors of what it owns.
        return sources.isInSystemHeader(function->getLocation()) &&
               !sources.getFilename(function->getLocation()).ends_with("/unique_ptr.h");
    }

    /// Returns false if there is no usable AST.
    bool finish() {
        errors_.flush();
        macros_->placeErrors();
        finished_ = true;
        return failure_.empty() && errors_.fatalError().empty();
    }

    /// Those that were parsed in this run. Walking those of a prefix would load all of its system headers.
    std::vector<const Decl *> parsedDeclarations(const ASTContext &ast) const {
        std::vector<const Decl *> declarations;
        for (const Decl *declaration : ast.getTranslationUnitDecl()->noload_decls())
            if (!declaration->isFromASTFile() && !declaration->isImplicit() &&
                map_->inProject(declaration->getLocation()))
                declarations.push_back(declaration);
        return declarations;
    }

    Unit unit(CompilerInstance &compiler) {
        std::vector<const Decl *> declarations;
        loadDeclarations(setup_.prefix, compiler, declarations);
        llvm::append_range(declarations, parsedDeclarations(compiler.getASTContext()));
        return Unit({compiler.getASTContext(), *map_, record_, setup_.dialect.target, std::move(declarations),
                     [this](const std::string &path) { return setup_.tree.text(path); },
                     std::bind_front(instantiateQuietly, std::ref(compiler.getSema()))},
                    setup_.conventions, setup_.effort);
    }

    const SourceRecord &record() const { return record_; }

private:
    std::shared_ptr<CompilerInvocation> invocationFor(const std::string &file, std::optional<StringRef> text) {
        std::vector<const char *> arguments;
        arguments.reserve(setup_.dialect.arguments.size() + 1);
        for (const std::string &argument : setup_.dialect.arguments) arguments.push_back(argument.c_str());
        arguments.push_back(file.c_str());
        DiagnosticOptions options;
        DiagnosticsEngine diagnostics(DiagnosticIDs::create(), options, &errors_, /*ShouldOwnClient=*/false);
        auto invocation = std::make_shared<CompilerInvocation>();
        if (!CompilerInvocation::CreateFromArgs(*invocation, arguments, diagnostics))
            throw ParseFailure(errors_.fatalError());

        invocation->getFrontendOpts().SkipFunctionBodies = true;
        // The worker is about to end, and that frees the AST faster than its destructors would.
        invocation->getFrontendOpts().DisableFree = true;
        PreprocessorOptions &preprocessing = invocation->getPreprocessorOpts();
        if (text) preprocessing.addRemappedFile(file, llvm::MemoryBuffer::getMemBufferCopy(*text, file).release());
        if (setup_.prefix) {
            preprocessing.ImplicitPCHInclude = setup_.prefix->file;
            // The cache has checked the prefix by content. Clang would go by file times.
            preprocessing.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
            preprocessing.AllowPCHWithCompilerErrors = true;
            preprocessing.Macros.clear();
            preprocessing.Includes.clear();
        }
        return invocation;
    }

    static void loadDeclarations(const Prefix *prefix, CompilerInstance &compiler, std::vector<const Decl *> &all) {
        if (!prefix) return;
        loadDeclarations(prefix->parent.get(), compiler, all);
        ASTReader &reader = *compiler.getASTReader();
        serialization::ModuleFile *file = reader.getModuleManager().lookupByFileName(prefix->file);
        for (const uint64_t id : prefix->declarations)
            all.push_back(reader.GetLocalDecl(*file, LocalDeclID::get(reader, *file, id)));
    }

    const ParseSetup &setup_;
    SourceRecord record_;
    ErrorCollector errors_;
    std::optional<SourceMap> map_;
    LangOptions astLanguage_;
    MacroRecorder *macros_ = nullptr;
    llvm::IntrusiveRefCntPtr<OpaqueNames> opaqueNames_;
    std::string failure_;
    bool finished_ = false;
};

class Analyser : public SemaConsumer {
public:
    Analyser(Session &session, CompilerInstance &compiler, llvm::function_ref<void(const Unit &)> use)
        : session_(session), compiler_(compiler), use_(use) {}

    void InitializeSema(Sema &sema) override { session_.begin(sema); }
    bool shouldSkipFunctionBody(Decl *function) override { return Session::skipsBodyOf(function); }
    void HandleTranslationUnit(ASTContext &) override {
        if (session_.finish()) use_(session_.unit(compiler_));
    }

private:
    Session &session_;
    CompilerInstance &compiler_;
    llvm::function_ref<void(const Unit &)> use_;
};

class PrefixWriter : public PCHGenerator {
public:
    PrefixWriter(Session &session, CompilerInstance &compiler, Precompiled &result)
        : PCHGenerator(compiler.getPreprocessor(), compiler.getModuleCache(), "", "", std::make_shared<PCHBuffer>(),
                       compiler.getCodeGenOpts(), {}, /*AllowASTWithErrors=*/true, /*IncludeTimestamps=*/false),
          session_(session), result_(result) {}

    void InitializeSema(Sema &sema) override {
        PCHGenerator::InitializeSema(sema);
        session_.begin(sema);
        sema_ = &sema;
    }
    bool shouldSkipFunctionBody(Decl *function) override { return Session::skipsBodyOf(function); }
    void HandleTranslationUnit(ASTContext &ast) override {
        if (!session_.finish()) return;
        // Each user of the prefix would load all of these, for errors about execution spaces that the prelude rules
        // out.
        sema_->DeclsToCheckForDeferredDiags.clear();
        const std::vector<const Decl *> declarations = session_.parsedDeclarations(ast);
        PCHGenerator::HandleTranslationUnit(ast);
        for (const Decl *declaration : declarations)
            result_.prefix.declarations.push_back(getWriter().getDeclID(declaration).getRawValue());
        result_.bytes = std::move(getBufferPtr()->Data);
    }

private:
    Session &session_;
    Precompiled &result_;
    Sema *sema_ = nullptr;
};

class Action : public ASTFrontendAction {
public:
    using MakeConsumer = std::function<std::unique_ptr<ASTConsumer>(CompilerInstance &)>;

    Action(Session &session, TranslationUnitKind kind, MakeConsumer makeConsumer)
        : session_(session), kind_(kind), makeConsumer_(std::move(makeConsumer)) {}

protected:
    TranslationUnitKind getTranslationUnitKind() override { return kind_; }
    std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler, StringRef file) override {
        session_.attachTo(compiler, file);
        return makeConsumer_(compiler);
    }
    void ExecuteAction() override {
        session_.assumeMacros(getCompilerInstance().getPreprocessor());
        ASTFrontendAction::ExecuteAction();
    }

private:
    Session &session_;
    TranslationUnitKind kind_;
    MakeConsumer makeConsumer_;
};

} // namespace

void parse(const ParseSetup &setup, const std::string &file, llvm::function_ref<void(const Unit &)> use) {
    Session session(setup);
    Action action(session, TU_Complete,
                  [&](CompilerInstance &compiler) { return std::make_unique<Analyser>(session, compiler, use); });
    session.run(action, file, setup.tree.differsFromDisk(file) ? std::optional(setup.tree.text(file)) : std::nullopt);
}

Precompiled precompile(const ParseSetup &setup, const std::string &includeLines) {
    Precompiled result;
    Session session(setup);
    Action action(session, TU_Prefix, [&](CompilerInstance &compiler) {
        return std::make_unique<PrefixWriter>(session, compiler, result);
    });
    session.run(action, phrase("{0}prefix-{1:x-}.h", builtinRoot, llvm::xxh3_64bits(includeLines)), includeLines);
    result.prefix.record = session.record();
    return result;
}

} // namespace cudalint
