#include "analysis/syntax/device_code.h"

#include "analysis/syntax/parsed_file.h"

namespace cudalint {
namespace {

using namespace clang;
using FunctionSet = llvm::DenseSet<const FunctionDecl *>;
using CallGraph = llvm::DenseMap<const FunctionDecl *, SmallVector<const FunctionDecl *, 4>>;

void addReachable(FunctionSet &reached, const CallGraph &graph) {
    std::vector<const FunctionDecl *> pending(reached.begin(), reached.end());
    while (!pending.empty()) {
        const auto edges = graph.find(pending.back());
        pending.pop_back();
        if (edges == graph.end()) continue;
        for (const FunctionDecl *next : edges->second)
            if (reached.insert(next).second) pending.push_back(next);
    }
}

bool isStandardMathOverload(const FunctionDecl *function) {
    if (!function->isInStdNamespace() || !function->getIdentifier() || function->getName() == "min" ||
        function->getName() == "max")
        return false;
    if (llvm::is_contained({"isnan", "isinf", "isfinite", "signbit", "frexp", "modf", "remquo"}, function->getName()))
        return true;
    const auto onDevice = [](const NamedDecl *found) {
        const auto *namesake = dyn_cast<FunctionDecl>(found->getUnderlyingDecl());
        return namesake && isFromLibrary(namesake) && executionSpaceOf(namesake) != ExecutionSpace::Host;
    };
    return llvm::any_of(function->getASTContext().getTranslationUnitDecl()->lookup(function->getDeclName()), onDevice);
}

bool isAlwaysAllowed(const FunctionDecl *function) {
    const StringRef name = identifierOf(function);
    if (name.starts_with("__builtin_") || function->isReservedGlobalPlacementOperator() ||
        function->isReplaceableGlobalAllocationFunction())
        return true;
    if (function->isInStdNamespace() && (name == "move" || name == "forward") && function->getNumParams() == 1)
        return true;
    const auto *method = dyn_cast<CXXMethodDecl>(function);
    if (method && method->getParent()->isInStdNamespace() && identifierOf(method->getParent()) == "initializer_list")
        return true;
    // nvcc treats the plain overloads of the math functions as their C namesakes, and of the templates only pow.
    return (!function->getPrimaryTemplate() || name == "pow") && isStandardMathOverload(function);
}

} // namespace

bool isMathTemplate(const FunctionDecl *function) {
    return function->getPrimaryTemplate() && isStandardMathOverload(function);
}

bool isFolded(const ASTContext &ast, const Expr *expression, const Nesting *around) {
    for (; expression; around = around->outer) {
        if (expression->isValueDependent() || (expression->isPRValue() && expression->getType()->isArithmeticType() &&
                                               expression->isCXX11ConstantExpr(ast)))
            return true;
        if (!around) break;
        expression = dyn_cast<Expr>(around->node);
    }
    return false;
}

DeviceCode::DeviceCode(const ParsedFile &file) : file_(file) {
    for (const FunctionDecl *function : file.syntax().functions) {
        const ExecutionSpace space = executionSpaceOf(function);
        if (space == ExecutionSpace::Kernel || space == ExecutionSpace::Device)
            onDevice_.insert(function->getCanonicalDecl());
    }
    CallGraph callees;
    CallGraph unmarkedCallers;
    for (const Call &call : file.syntax().calls) {
        if (!call.runs || !call.function) continue;
        const FunctionDecl *caller = call.function->getCanonicalDecl();
        const FunctionDecl *callee = call.callee->getCanonicalDecl();
        const ExecutionSpace space = executionSpaceOf(callee);
        // Behind an unmarked constexpr function nvcc reports nothing more.
        if (space != ExecutionSpace::Host || !callee->isConstexpr()) callees[caller].push_back(callee);
        if (space == ExecutionSpace::Host) unmarkedCallers[callee].push_back(caller);
        // The toolkit declares the runtime's calls once for each side, and Clang may see only the device's.
        const bool isRuntimeCall = identifierOf(callee).starts_with("cuda") && isFromLibrary(callee);
        if (space == ExecutionSpace::Device && !callee->isConstexpr() && !isRuntimeCall)
            deviceOnlyUse_.try_emplace(caller, call.node);
    }
    for (const Use<DeclRefExpr> &use : file.syntax().references) {
        const auto *variable = dyn_cast<VarDecl>(use.node->getDecl());
        if (use.runs && use.function && variable &&
            (isBuiltinVariable(variable) || variableSpaceOf(variable) == VariableSpace::Shared))
            deviceOnlyUse_.try_emplace(use.function->getCanonicalDecl(), use.node);
    }
    // On the host side, the body of a function for both is the host's.
    if (file.target().deviceSide) addReachable(onDevice_, callees);
    for (const auto &entry : deviceOnlyUse_) needsDevice_.insert(entry.first);
    addReachable(needsDevice_, unmarkedCallers);
}

bool DeviceCode::runsOnDevice(const FunctionDecl *function) const {
    return function && onDevice_.contains(function->getCanonicalDecl());
}

bool DeviceCode::isRejected(const Call &call) const {
    // What device code calls is judged on the device's side, where the callee may be another.
    if (!file_.target().deviceSide) return false;
    if (!runsOnDevice(call.function) || executionSpaceOf(call.callee) != ExecutionSpace::Host ||
        call.callee->isTrivial() || isAlwaysAllowed(call.callee))
        return false;
    if (!call.callee->isConstexpr()) return true;
    // A framework whose headers are missing may well pass the switch for the user.
    const Target &target = file_.target();
    const bool mayBeRelaxed =
        target.relaxedConstexpr || target.builtByClang || (!target.buildIsKnown && file_.record().lacksHeader());
    return !mayBeRelaxed && !isFolded(file_.ast(), call.node, call.around);
}

bool DeviceCode::hasDoubtfulQualifiers(const FunctionDecl *function) const {
    if (file_.record().errors.empty() && file_.record().guessedMacroUses.empty()) return false;
    return llvm::any_of(asWritten(function)->redecls(), [&](const FunctionDecl *declaration) {
        const Span name = file_.span(declaration);
        if (!name) return false;
        // An unknown macro in front of a declaration is not part of it.
        const StringRef before = file_.fileText(name.file).take_front(name.begin);
        const Span head{name.file, static_cast<unsigned>(before.find_last_of(";{}") + 1), name.end};
        const auto isInHead = [&](const auto &placed) { return head.contains(placed.span); };
        return llvm::any_of(file_.record().errors, isInHead) ||
               llvm::any_of(file_.record().guessedMacroUses, [&](const Span &use) { return head.contains(use); });
    });
}

bool DeviceCode::isInArchBranch(const FunctionDecl *function) const {
    if (!file_.target().deviceSide || file_.record().archTests.empty()) return false;
    const Span whole = file_.map().span(function->getSourceRange());
    return llvm::any_of(file_.record().archTests, [&](const Span &test) { return whole.contains(test); });
}

const Expr *DeviceCode::deviceOnlyUseIn(const FunctionDecl *function) const {
    return deviceOnlyUse_.lookup(function->getCanonicalDecl());
}

bool DeviceCode::needsDevice(const FunctionDecl *function) const {
    return needsDevice_.contains(function->getCanonicalDecl());
}

} // namespace cudalint
