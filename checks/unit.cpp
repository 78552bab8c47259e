#include "checks/unit.h"

#include "analysis/engine/entries.h"
#include "analysis/lowering/lowering.h"
#include "analysis/models/libraries.h"
#include "analysis/queries/kernels.h"
#include "analysis/queries/stream_order.h"
#include "checks/coverage.h"

namespace cudalint {

struct Unit::Analyses {
    explicit Analyses(const Unit &unit) : lowering(unit), libraries(unit.conventions().functions) {}

    Lowering lowering;
    Libraries libraries;
    Program program{lowering.module(), &lowering};
    std::optional<Trace> trace;
    std::map<const Run *, StreamOrder> streamOrders;
    std::optional<Kernels> kernels;
};

Unit::Unit(Parts parts, const Conventions &conventions, bool isQuick)
    : ParsedFile(std::move(parts)), conventions_(conventions), isQuick_(isQuick) {}
Unit::~Unit() = default;

Unit::Analyses &Unit::analyses() const {
    if (!analyses_) analyses_ = std::make_unique<Analyses>(*this);
    return *analyses_;
}

const Trace &Unit::trace() const {
    Analyses &all = analyses();
    if (!all.trace) traceProgram(all.program, all.libraries.models(), all.trace.emplace());
    return *all.trace;
}

const StreamOrder &Unit::streamOrder(const Run &run) const {
    const auto [order, isNew] = analyses().streamOrders.try_emplace(&run);
    if (isNew) order->second = orderStreams(trace(), run);
    return order->second;
}

const Kernels &Unit::kernels() const {
    Analyses &all = analyses();
    const auto imagine = [&](Trace &trace, const ir::Function &kernel, const Launch *like) -> const Event * {
        return all.program.bodyOf(kernel) ? &traceKernel(all.program, all.libraries.models(), trace, kernel, like)
                                          : nullptr;
    };
    if (!all.kernels) all.kernels.emplace(all.program.module(), trace(), imagine);
    return *all.kernels;
}

UnitCoverage Unit::coverage() const { return measureCoverage(*this, /*withKernels=*/!isQuick_); }

const ir::Module &Unit::completeModule() const {
    analyses().lowering.complete();
    return analyses().lowering.module();
}

const clang::Expr *Unit::expressionAt(const ir::Site *site) const { return analyses().lowering.originOf(site); }

const clang::FunctionDecl *Unit::declarationOf(const ir::Function *function) const {
    return analyses().lowering.originOf(function);
}

const clang::VarDecl *Unit::declarationOf(const ir::Variable *variable) const {
    return analyses().lowering.originOf(variable);
}

Span Unit::span(const ir::Site *site) const { return site ? span(expressionAt(site)) : Span(); }

std::string Unit::text(const ir::Site *site) const { return site ? text(expressionAt(site)) : ""; }

const ir::Function &Unit::functionOf(const clang::FunctionDecl *function) const {
    return *analyses().lowering.functionOf(function);
}

const ir::Type *Unit::typeOf(clang::QualType type) const { return analyses().lowering.typeOf(type); }

} // namespace cudalint
