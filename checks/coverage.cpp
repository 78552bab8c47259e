#include "checks/coverage.h"

#include "analysis/queries/kernels.h"
#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/switched_off.h"
#include "analysis/syntax/syntax.h"
#include "checks/flow_findings.h"
#include "checks/wording.h"

#include <clang/AST/ASTLambda.h>

namespace cudalint {
namespace {

using namespace clang;
using Cause = Gap::Cause;

class CoverageMeter {
public:
    explicit CoverageMeter(const Unit &unit) : unit_(unit), record_(unit.record()) {}

    UnitCoverage run(bool withKernels) {
        for (const Include &include : record_.includes)
            if (!include.found)
                coverage_.gaps.push_back({include.span, Cause::Include, phrase("'{0}' was not found", include.name)});
        if (withKernels && !isHostFile()) addKernels();
        addUnreadKernels();
        addHostTemplates();
        addErrors();
        addLosses();
        for (const UnknownName &unknown : record_.unknownNames) passOver(functionAround(unknown.span));
        llvm::append_range(coverage_.passedOver, record_.doubtful);
        std::ranges::sort(coverage_.passedOver);
        coverage_.passedOver.erase(llvm::unique(coverage_.passedOver), coverage_.passedOver.end());
        return std::move(coverage_);
    }

private:
    bool isHostFile() const { return unit_.target().isHostFile; }
    Span extentOf(const FunctionDecl *function) const { return unit_.map().span(function->getSourceRange()); }

    void passOver(const Span &extent) {
        if (extent && (coverage_.passedOver.empty() || coverage_.passedOver.back() != extent))
            coverage_.passedOver.push_back(extent);
    }

    /// Sorted, and without those inside others.
    const std::vector<Span> &functions() {
        if (functions_) return *functions_;
        std::vector<Span> &all = functions_.emplace();
        for (const FunctionDecl *function : unit_.syntax().functions)
            if (function->doesThisDeclarationHaveABody() && !function->isTemplateInstantiation())
                all.push_back(extentOf(function));
        std::ranges::sort(all);
        all.erase(llvm::unique(all, [](const Span &outer, const Span &next) { return outer.contains(next); }),
                  all.end());
        return all;
    }

    Span functionAround(const Span &place) {
        const auto next = std::ranges::upper_bound(functions(), Span{place.file, place.begin, ~0U});
        return next != functions().begin() && std::prev(next)->contains(place) ? *std::prev(next) : Span();
    }

    bool hasCudaCode(const Span &span) const {
        const StringRef text = unit_.text(span);
        return (text.contains("cuda") || text.contains("<<") || text.contains("__")) &&
               firstCudaToken(unit_.tokens(span.file).within(span.begin, span.end));
    }

    /// For what rests on code that could not be read.
    Gap unreadGap(const Span &span, const std::string &what) const {
        if (record_.lacksHeader()) return {span, Cause::Explained, what + " rests on a header that was not found"};
        if (record_.mayLackDeclarations())
            return {span, Cause::Limit,
                    what + (record_.usesUnknownValue ? " rests on a value that only the build can tell"
                                                     : " needs more of a library than the built-in declarations have")};
        return record_.errors.empty() ? Gap{span, Cause::Limit, what + " rests on the value of an assumed macro"}
                                      : Gap{span, Cause::Explained, what + " does not compile"};
    }

    /// Then that code would have instantiated it.
    bool isNamedInUnreadCode(const Subject &subject) {
        return llvm::any_of(record_.errors, [&](const CompilerError &error) {
            const Span function = functionAround(error.span);
            const Span code = function ? function : unit_.linesOf(error.span);
            return !code.contains(subject.span) &&
                   llvm::is_contained(llvm::map_range(unit_.tokens(code.file).within(code.begin, code.end),
                                                      std::mem_fn(&RawToken::text)),
                                      subject.name);
        });
    }

    void addKernels() {
        llvm::DenseMap<const ir::Function *, bool> isCutShort;
        for (const KernelRun &run : unit_.kernels().runs())
            isCutShort.try_emplace(run.launch.kernel->pattern, true).first->second &= run.isCutShort;
        for (auto [kernel, obstacle] : unit_.kernels().obstacles()) {
            if (obstacle.empty() && isCutShort.lookup(kernel)) obstacle = obstacles::size;
            const FunctionDecl *declaration = unit_.declarationOf(kernel);
            Subject &subject = coverage_.subjects.emplace_back(unit_.span(declaration), kernel->name.own, true);
            const std::string what = phrase("kernel '{0}'", subject.name);
            if (obstacle == obstacles::errors || record_.isInDoubt(subject.span) ||
                (obstacle == obstacles::noInstance && isNamedInUnreadCode(subject)))
                subject.gap = unreadGap(subject.span, what);
            else if (!obstacle.empty())
                subject.gap = {subject.span, obstacle == obstacles::noInstance ? Cause::NoInstance : Cause::Limit,
                               phrase("{0} {1}", what, obstacle)};
            if (subject.gap) passOver(extentOf(declaration));
        }
    }

    void addUnreadKernels() {
        const Span allOff = switchedOffCudaCode(unit_);
        if (allOff)
            coverage_.gaps.push_back({allOff, isHostFile() ? Cause::SwitchedOff : Cause::AllSwitchedOff,
                                      "all CUDA code in this file is switched off"});
        for (const Span &skipped : record_.skipped)
            if (skipped.file == allOff.file) passOver(skipped);
        for (const UnreadKernel &kernel : isHostFile() ? std::vector<UnreadKernel>() : unreadKernels(unit_)) {
            const std::string name = unit_.text(kernel.name).str();
            const std::string what = phrase("kernel '{0}'", name);
            coverage_.subjects.push_back(
                {kernel.name, name, true,
                 kernel.isSwitchedOff ? Gap{kernel.name, Cause::SwitchedOff, what + " is switched off by an #if"}
                                      : unreadGap(kernel.name, what)});
            passOver(kernel.extent);
        }
    }

    void addHostTemplates() {
        llvm::DenseSet<const FunctionDecl *> instantiated;
        for (const FunctionDecl *function : unit_.syntax().functions)
            if (function->isTemplateInstantiation() && (function->getBody() || function->isInvalidDecl()))
                instantiated.insert(asWritten(function));
        for (const FunctionDecl *function : unit_.syntax().functions) {
            if (!function->isDependentContext() || !function->doesThisDeclarationHaveABody() ||
                function->isTemplateInstantiation() || isLambdaCallOperator(function) ||
                executionSpaceOf(function) != ExecutionSpace::Host || !hasCudaCode(extentOf(function)))
                continue;
            Subject &subject =
                coverage_.subjects.emplace_back(unit_.span(function), function->getNameAsString(), false);
            if (instantiated.contains(function)) continue;
            const std::string what = phrase("'{0}'", subject.name);
            subject.gap = isNamedInUnreadCode(subject)
                              ? unreadGap(subject.span, what)
                              : Gap{subject.span, Cause::NoInstance, phrase("{0} {1}", what, obstacles::noInstance)};
            passOver(extentOf(function));
        }
    }

    /// From an error outside any function up to the next one that the parser has made out.
    Span codeAfter(const Span &error) {
        const auto next = std::ranges::upper_bound(functions(), error);
        const bool isInFile = next != functions().end() && next->file == error.file;
        const unsigned begin = unit_.linesOf(error).begin;
        return {error.file, begin, isInFile ? next->begin : static_cast<unsigned>(unit_.fileText(error.file).size())};
    }

    void addOnce(const Span &extent, Gap gap) {
        passOver(extent);
        const auto isItsKernel = [&](const Subject &subject) { return subject.gap && extent.contains(subject.span); };
        if (withGap_.insert(extent).second &&
            (gap.cause == Cause::Limit || llvm::none_of(coverage_.subjects, isItsKernel)))
            coverage_.gaps.push_back(std::move(gap));
    }

    void addErrors() {
        for (const CompilerError &error : record_.errors) {
            const Span function = functionAround(error.span);
            const Span extent = function ? function : codeAfter(error.span);
            // Plain C++ that lacks its header costs nothing.
            if ((record_.mayLackDeclarations() || isHostFile()) && !hasCudaCode(extent))
                passOver(extent);
            else
                addOnce(extent, unreadGap(error.span, function ? "this function" : "this code"));
        }
        for (const Span &doubtful : record_.doubtful)
            if (hasCudaCode(doubtful))
                addOnce(doubtful,
                        unreadGap(unit_.linesOf({doubtful.file, doubtful.begin, doubtful.begin}), "this #if"));
    }

    void addLosses() {
        std::vector<Loss> losses = unit_.trace().losses;
        for (const auto &[index, run] : llvm::enumerate(unit_.trace().runs))
            if (unit_.trace().solver.hasSpentBudgetOf(index)) losses.push_back({run.entry, nullptr, obstacles::size});
        for (const Loss &loss : losses) {
            if (const Span span = loss.site ? unit_.span(loss.site) : unit_.span(loss.function))
                addOnce(unit_.extentOf(loss.function),
                        {span, Cause::Limit, phrase("'{0}' {1}", loss.function->name.own, loss.reason)});
        }
        for (const Run &run : unit_.trace().runs)
            for (const Event *event : run.metUnreadCode ? run.events : Events()) {
                const auto *launch = event->as<Launch>();
                const bool isOfCuda = launch || (event->api && event->api->name.starts_with("cu"));
                const Span span = isOfCuda && hasOpaqueInput(*event) ? unit_.span(event->site) : Span();
                if (!span) continue;
                const Span function = functionAround(span);
                addOnce(function ? function : span, unreadGap(span, launch ? "this launch" : "this call"));
                if (launch && launch->kernel) passOver(unit_.extentOf(launch->kernel));
            }
    }

    const Unit &unit_;
    const SourceRecord &record_;
    std::optional<std::vector<Span>> functions_;
    std::set<Span> withGap_;
    UnitCoverage coverage_;
};

} // namespace

UnitCoverage measureCoverage(const Unit &unit, bool withKernels) { return CoverageMeter(unit).run(withKernels); }

} // namespace cudalint
