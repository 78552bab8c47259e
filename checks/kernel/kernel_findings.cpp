#include "checks/kernel/kernel_findings.h"

#include "analysis/syntax/caller_inputs.h"
#include "analysis/syntax/syntax.h"
#include "checks/flow_findings.h"
#include "checks/unit.h"
#include "checks/wording.h"

#include "checks/evidence/evidence.h"
#include <cmath>

namespace cudalint {
namespace {

constexpr size_t mostCallNotes = 3;
constexpr int64_t pictureWidth = 32;

std::string countOf(const Index &shape, std::string_view noun) {
    if (shape[2] > 1) return phrase("{0} x {1} x {2} {3}s", shape[0], shape[1], shape[2], noun);
    return shape[1] > 1 ? phrase("{0} x {1} {2}s", shape[0], shape[1], noun) : counted(shape[0], noun);
}

/// A function on the way from the kernel to an event, and where it goes on.
struct Step {
    const CallStack *frame;
    /// These two are null in another unit.
    const clang::FunctionDecl *function;
    const clang::Expr *site;
    Span place;
};

/// Those in the project, innermost first.
std::vector<Step> stepsTo(const Unit &unit, const Event &event) {
    std::vector<Step> steps;
    const ir::Site *site = event.site;
    for (const CallStack *call = event.stack; call && call != event.inLaunch->stack;
         site = call->site, call = call->caller)
        if (const Span place = unit.span(site))
            steps.push_back({call, unit.declarationOf(call->function), unit.expressionAt(site), place});
    return steps;
}

/// The conditions of the branches and loops around the step.
std::vector<const clang::Expr *> conditionsOf(const Step &step) {
    std::vector<const clang::Expr *> conditions;
    for (const clang::Stmt *node : pathTo(step.function ? step.function->getBody() : nullptr, step.site)) {
        if (const auto *branch = llvm::dyn_cast<clang::IfStmt>(node)) conditions.push_back(branch->getCond());
        if (const auto *loop = llvm::dyn_cast<clang::ForStmt>(node)) conditions.push_back(loop->getCond());
        if (const auto *loop = llvm::dyn_cast<clang::WhileStmt>(node)) conditions.push_back(loop->getCond());
        if (const auto *loop = llvm::dyn_cast<clang::DoStmt>(node)) conditions.push_back(loop->getCond());
        if (const auto *branch = llvm::dyn_cast<clang::SwitchStmt>(node)) conditions.push_back(branch->getCond());
        if (const auto *choice = llvm::dyn_cast<clang::ConditionalOperator>(node))
            conditions.push_back(choice->getCond());
    }
    return conditions;
}

/// It would go wrong whoever called the first step's function, and with whatever arguments.
bool isOwnFault(llvm::ArrayRef<Step> steps, const Event &event, const std::vector<Step> &partner) {
    const auto restsOnArguments = [](const Step &step) {
        const auto rests = [&](const clang::Expr *part) { return restsOnParameters(step.function, part); };
        return !step.function || rests(step.site) || llvm::any_of(conditionsOf(step), rests);
    };
    const auto other = std::ranges::find(partner, steps.front().frame, &Step::frame);
    if (restsOnArguments(steps.front()) || (!partner.empty() && (other == partner.end() || restsOnArguments(*other))))
        return false;
    // Which threads come to a barrier or a warp operation is up to the callers too.
    return !synchronises(event) ||
           llvm::all_of(steps.drop_front(), [](const Step &step) { return conditionsOf(step).empty(); });
}

size_t stepAtFault(const Unit &unit, const std::vector<Step> &steps, const Event &event, const Involved &involved) {
    const std::vector<Step> partner = involved.partner ? stepsTo(unit, *involved.partner) : std::vector<Step>();
    size_t index = 0;
    // A kernel that calls a function object is there to run whichever it is given.
    while (index + 1 < steps.size() && steps[index].frame->function->name.own != "operator()" &&
           (involved.restsOnLaunch || !isOwnFault(llvm::ArrayRef(steps).drop_front(index), event, partner)))
        ++index;
    return index;
}

/// It is `p[i]`. Through a cast, the access's elements are not those of the buffer.
bool isPlainSubscript(const clang::Expr *access) {
    const auto *subscript = access ? llvm::dyn_cast<clang::ArraySubscriptExpr>(access->IgnoreParenImpCasts()) : nullptr;
    return subscript && !llvm::isa<clang::ExplicitCastExpr>(subscript->getBase()->IgnoreParenImpCasts());
}

/// What the first guessed instance of a template shows, and the others do too.
Findings findInGuess(const Unit &unit, const KernelRun &kernel,
                     llvm::function_ref<Findings(const Unit &, const KernelRun &)> look) {
    std::vector<const KernelRun *> guesses;
    for (const KernelRun &other : unit.kernels().runs())
        if (other.isGuessed && other.launch.kernel->pattern == kernel.launch.kernel->pattern) guesses.push_back(&other);
    Findings findings = guesses[0] == &kernel ? look(unit, kernel) : Findings();
    for (const KernelRun *other : llvm::drop_begin(guesses)) {
        const Findings also = findings.empty() ? Findings() : look(unit, *other);
        std::erase_if(findings, [&](const Finding &finding) {
            return std::ranges::find(also, finding.span, &Finding::span) == also.end();
        });
    }
    for (Finding &finding : findings) {
        std::string name;
        llvm::raw_string_ostream stream(name);
        unit.declarationOf(kernel.launch.kernel)
            ->getNameForDiagnostic(stream, unit.ast().getPrintingPolicy(), /*Qualified=*/false);
        finding.notes.push_back(
            {unit.span(kernel.launch.kernel), phrase("no instance is in sight; the example is '{0}'", name)});
        finding.severity = std::min(finding.severity, Severity::Warning);
        if (finding.fix) finding.fix->safe = false;
    }
    return findings;
}

/// For a check that names no scene: the event that the finding blames.
void addPlainEvidence(const Unit &unit, const KernelRun &kernel, Finding &finding) {
    if (finding.picture || finding.reproducer || finding.causes.empty()) return;
    const Events blamed = kernel.select([&](const Event &event) { return causeOf(&event) == finding.causes[0]; });
    if (!blamed.empty()) addEvidence(unit, kernel, {.events = {blamed[0]}}, nullptr, finding);
}

} // namespace

Findings findInKernels(const Unit &unit, llvm::function_ref<Findings(const Unit &, const KernelRun &)> look) {
    Findings findings;
    for (const KernelRun &kernel : unit.kernels().runs())
        for (Finding &finding : kernel.isGuessed ? findInGuess(unit, kernel, look) : look(unit, kernel)) {
            if (kernel.isImagined()) {
                finding.premise = Premise::ImaginedLaunch;
                finding.premiseAt = unit.span(kernel.launch.kernel);
            } else if (finding.severity == Severity::Warning) {
                finding.premise = kernel.run.isSecondLook ? Premise::Refuted : Premise::AnyInputs;
                finding.premiseAt = unit.span(kernel.event.site);
            }
            addPlainEvidence(unit, kernel, finding);
            findings.push_back(std::move(finding));
        }
    return findings;
}

Span placeOf(const Unit &unit, const Event &event) {
    const std::vector<Step> steps = stepsTo(unit, event);
    return steps.empty() ? Span() : steps[0].place;
}

Finding findingInKernel(const Unit &unit, const Event &event, std::string message, Involved involved) {
    const std::vector<Step> steps = stepsTo(unit, event);
    const size_t atFault = stepAtFault(unit, steps, event, involved);
    Finding finding{steps.empty() ? Span() : steps[atFault].place, std::move(message)};
    if (atFault > 0) {
        finding.inHelper = steps[0].place;
        finding.notes.push_back(
            {finding.inHelper, phrase("it happens here, in '{0}'", steps[0].frame->function->name.own)});
    }
    for (size_t i = 1; i < steps.size() && i <= mostCallNotes; ++i)
        if (i != atFault) finding.notes.push_back({steps[i].place, "called from here"});
    finding.causes = {causeOf(&event), causeAt(finding.span) + causeAt(finding.inHelper)};
    finding.symptomOf = {causeOf(event.inLaunch)};
    if (const Region *region = event.region()) finding.causes.push_back(causeOf(region));
    return finding;
}

void addLaunchNote(const Unit &unit, const KernelRun &kernel, const Scenario &scenario, Finding &finding) {
    const std::string shape = phrase("{0} of {1}", countOf(scenario.grid, "block"), countOf(scenario.block, "thread"));
    if (kernel.isImagined())
        finding.notes.push_back({unit.span(kernel.launch.kernel), "no launch is in sight; the example has " + shape});
    else if (const Span launch = unit.span(kernel.event.site); launch != finding.span)
        finding.notes.push_back({launch, "launched with " + shape});
}

const char *verbOf(const Event &access) {
    using Mode = event::Access::Mode;
    return access.accesses(Mode::Read) ? "reads" : access.accesses(Mode::Write) ? "writes" : "updates";
}

std::string nameOfElement(const Unit &unit, const Event &access, int64_t offset) {
    const Region *region = access.region();
    const auto size = static_cast<int64_t>(access.get<event::Access>().bytes->value);
    const ir::Type *type = region->variable ? region->variable->type : nullptr;
    if (type && !type->isArray())
        return type->isScalar() ? nameOf(region) : phrase("byte {0} of {1}", offset, nameOf(region));
    if (offset % size != 0 || region->name.empty() ||
        (size > 4 && !type && !isPlainSubscript(unit.expressionAt(access.site))))
        return phrase("byte {0} of {1}", offset, nameOf(region));
    std::string name = region->name;
    if (!type || offset < 0) return phrase("{0}[{1}]", name, offset / size);
    for (; type->isArray(); type = type->element) {
        const int64_t stride = std::max<int64_t>(static_cast<int64_t>(type->element->size), 1);
        name += phrase("[{0}]", offset / stride);
        offset %= stride;
    }
    return name;
}

std::string pictureOf(int64_t size, int64_t begin, int64_t end) {
    const double whole = static_cast<double>(std::max(size, end) - std::min<int64_t>(begin, 0));
    const auto bar = [&](int64_t count, char mark) {
        return std::string(
            count <= 0 ? 0 : std::max<int64_t>(1, std::lround(pictureWidth * static_cast<double>(count) / whole)),
            mark);
    };
    std::string picture =
        bar(-begin, '!') + "[" + bar(std::min(size, end), '#') + bar(size - end, '.') + "]" + bar(end - size, '!');
    if (begin < 0) picture += phrase("  {0} before it,", -begin);
    picture += phrase("{0}{1} inside", begin < 0 ? " " : "  ", std::min(size, end));
    if (end != size) picture += phrase(end > size ? ", {0} past the end" : ", {0} not reached", std::abs(end - size));
    return picture;
}

} // namespace cudalint
