#include "driver/frontend/directive_recorder.h"

#include "analysis/syntax/tokens.h"
#include "checks/wording.h"
#include "driver/frontend/builtin_files.h"
#include "driver/frontend/error_collector.h"
#include "driver/frontend/unknown/submodules.h"

#include <clang/Basic/DiagnosticLex.h>
#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Preprocessor.h>

namespace cudalint {

using namespace clang;

namespace {
constexpr unsigned deepestInclude = 200;

void enter(Preprocessor &preprocessor, FileEntryRef file, SourceLocation name, SrcMgr::CharacteristicKind kind) {
    bool isFirst = false;
    if (!preprocessor.getHeaderSearchInfo().ShouldEnterIncludeFile(preprocessor, file, false, false, nullptr, isFirst))
        return;
    SourceManager &sources = preprocessor.getSourceManager();
    const SourceLocation at = sources.getExpansionLoc(name);
    preprocessor.EnterSourceFile(sources.createFileID(file, at, kind), nullptr, at, isFirst);
}

bool enterStandIn(Preprocessor &preprocessor, StringRef header, SourceLocation name) {
    const std::optional<std::string> path = libraryStandInFor(header);
    const OptionalFileEntryRef file = path ? preprocessor.getFileManager().getOptionalFileRef(*path) : std::nullopt;
    if (file) enter(preprocessor, *file, name, SrcMgr::C_System);
    return file.has_value();
}
} // namespace

void DirectiveRecorder::serve(FileEntryRef file) {
    const std::string &path = context_.map.projectPath(file);
    if (path.empty()) return;
    if (!llvm::is_contained(context_.record.files, path)) context_.record.files.push_back(path);
    SourceManager &sources = context_.preprocessor.getSourceManager();
    if (context_.tree.differsFromDisk(path) && !sources.isFileOverridden(file))
        sources.overrideFileContents(file, llvm::MemoryBuffer::getMemBuffer(context_.tree.text(path), path));
}

bool DirectiveRecorder::enterFromTree(SourceLocation hash, StringRef name, SourceLocation nameLocation) {
    Preprocessor &preprocessor = context_.preprocessor;
    SourceManager &sources = preprocessor.getSourceManager();
    const std::string &includer = context_.map.projectPath(sources.getFileID(hash));
    if (includer.empty()) return false;
    const std::optional<std::string> path = context_.tree.disk().searchTree(context_.root, includer, name);
    const OptionalFileEntryRef file = path ? sources.getFileManager().getOptionalFileRef(*path) : std::nullopt;
    if (!file) return false;

    unsigned depth = 0;
    for (SourceLocation at = hash; at.isValid(); at = sources.getIncludeLoc(sources.getFileID(at))) ++depth;
    if (depth > deepestInclude && !std::exchange(wasTooDeep_, true))
        preprocessor.Diag(nameLocation, diag::err_pp_include_too_deep);
    if (wasTooDeep_) return true;
    serve(*file);
    enter(preprocessor, *file, nameLocation, SrcMgr::C_User);
    return true;
}

void DirectiveRecorder::InclusionDirective(SourceLocation hash, const Token &, StringRef name, bool isAngled,
                                           CharSourceRange nameRange, OptionalFileEntryRef file, StringRef, StringRef,
                                           const Module *, bool, SrcMgr::CharacteristicKind kind) {
    const SourceManager &sources = context_.preprocessor.getSourceManager();
    const bool system = file && SrcMgr::isSystem(kind);
    if (file && !system) serve(*file);
    Include include{
        .name = name.str(), .system = system, .isQuoted = !isAngled, .isStandIn = file && isStandIn(file->getName())};
    if (context_.map.inProject(hash)) {
        // A macro may name the header.
        const SourceLocation end =
            nameRange.getBegin().isMacroID()
                ? context_.preprocessor.getLocForEndOfToken(sources.getExpansionRange(nameRange.getBegin()).getEnd())
                : sources.getFileLoc(nameRange.getEnd());
        include.span = context_.map.characters(CharSourceRange::getCharRange(hash, end));
        include.forEditor = llvm::any_of(conditionals_, std::mem_fn(&Conditional::testsEditor));
        include.found = file || enterFromTree(hash, name, nameRange.getBegin());
        if (!include.found && enterStandIn(context_.preprocessor, name, nameRange.getBegin())) {
            include.system = include.isStandIn = true;
            // No release has had cutil for years, so the build lacks it too.
            include.found = !name.starts_with("cutil");
        }
        if (!include.found) include.emptySubmodule = emptySubmoduleFor(name, context_.root, context_.tree.disk());
    } else if (!file && !enterStandIn(context_.preprocessor, name, nameRange.getBegin())) {
        include.span = includeThatLedTo(hash, sources, context_.map);
        include.found = false;
        if (!include.span && context_.failure.empty())
            context_.failure = phrase("the header '{0}' is missing; 'cudalint doctor' shows the set-up", name);
    }
    if (const std::string obstacle = include.found ? "" : context_.tree.disk().obstacleTo(name); !obstacle.empty())
        context_.failure = "cannot read the header " + obstacle;
    if (include.span) context_.record.includes.push_back(std::move(include));
}

StringRef DirectiveRecorder::textOf(SourceLocation directive) const {
    const SourceManager &sources = context_.preprocessor.getSourceManager();
    const StringRef rest = sources.getBufferData(sources.getFileID(directive)).substr(sources.getFileOffset(directive));
    return rest.take_front(endOfContinuedLine(rest, 0)).split("//").first;
}

bool DirectiveRecorder::testsArch(SourceLocation directive) {
    if (!textOf(directive).contains("__CUDA_ARCH__")) return false;
    context_.record.archTests.push_back(context_.map.span(directive));
    return true;
}

void DirectiveRecorder::open(SourceLocation at) {
    if (context_.map.inProject(at)) conditionals_.push_back({textOf(at).contains("__INTELLISENSE__"), testsArch(at)});
}

void DirectiveRecorder::turn(SourceLocation at) {
    if (!context_.map.inProject(at) || conditionals_.empty()) return;
    conditionals_.back().testsArch |= testsArch(at);
    lastBranchTestedArch_ = conditionals_.back().testsArch;
}

void DirectiveRecorder::Endif(SourceLocation at, SourceLocation) {
    if (!context_.map.inProject(at) || conditionals_.empty()) return;
    lastBranchTestedArch_ = conditionals_.back().testsArch;
    conditionals_.pop_back();
}

void DirectiveRecorder::SourceRangeSkipped(SourceRange range, SourceLocation) {
    const Span span = context_.map.characters(CharSourceRange::getCharRange(range));
    if (!span) return;
    context_.record.skipped.push_back(span);
    if (lastBranchTestedArch_) context_.record.skippedForArch.push_back(span);
}

} // namespace cudalint
