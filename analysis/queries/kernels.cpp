#include "analysis/queries/kernels.h"

namespace cudalint {
namespace {

/// A launch at a place of its own counts against the larger of these alone.
constexpr size_t mostRunsOfKernel = 12;
constexpr size_t mostRunsAtSamePlaces = 4;
/// The instances of a template are much alike, and there may be hundreds.
constexpr size_t mostRunsOfNewInstances = 2;

} // namespace

Events KernelRun::select(llvm::function_ref<bool(const Event &)> wanted) const {
    Events events = launch.events;
    std::erase_if(events, [&](const Event *inner) { return !wanted(*inner); });
    return events;
}

Kernels::Kernels(llvm::ArrayRef<const ir::Function *> defined, const Trace &trace, Imagine imagine) {
    for (const ir::Function *kernel : defined) obstacles_.try_emplace(kernel->pattern, obstacles::noInstance);
    for (const Run &run : trace.runs)
        for (const Event *event : run.events)
            if (const auto *launch = event->as<Launch>(); launch && launch->firstTermId != 0) add(trace, run, *event);
    for (const ir::Function *kernel : defined) {
        if (kernel->isInvalid && obstacles_[kernel->pattern] == obstacles::noInstance)
            obstacles_[kernel->pattern] = obstacles::errors;
        if (kernel->isInvalid || taken_.contains(kernel->pattern)) continue;
        const Launch *vague = vagueLaunches_.lookup(kernel->pattern);
        if (const Event *event = imagine(imagined_, vague ? *vague->kernel : *kernel, vague))
            add(imagined_, imagined_.runs.back(), *event);
    }
}

bool Kernels::isWanted(const Event &event) const {
    const auto &launch = event.get<Launch>();
    if (launch.isJudgedAlone || signatures_.contains(launch.signature)) return false;
    const auto earlier = taken_.find(launch.kernel->pattern);
    const bool lacksShared =
        !launch.dynamicShared->name.empty() && launch.sharedBytes && launch.sharedBytes.term->is(0);
    if (earlier == taken_.end() || lacksShared) return true;
    const Events &others = earlier->second;
    if (llvm::none_of(others, [&](const Event *other) { return other->get<Launch>().kernel == launch.kernel; }))
        return others.size() < mostRunsOfNewInstances;
    const auto isAtSamePlace = [&](const Event *other) {
        return other->site == event.site && other->stack->site == event.stack->site;
    };
    const bool isNewPlace = launch.kernel == launch.kernel->pattern && llvm::none_of(others, isAtSamePlace);
    return others.size() < (isNewPlace ? mostRunsOfKernel : mostRunsAtSamePlaces);
}

void Kernels::add(const Trace &trace, const Run &run, const Event &event) {
    const auto &launch = event.get<Launch>();
    const ir::Function *written = launch.kernel->pattern;
    if (!isWanted(event)) return;
    llvm::StringRef obstacle = launch.obstacle;
    const bool vague = isVague(run, event);
    if (vague && !vagueLaunches_.try_emplace(written, &launch).second) return;
    if (runs_.emplace_back(trace, run, event).scenarios.ordinary()) {
        if (!vague && !run.isSecondLook) taken_[written].push_back(&event);
        if (!run.isSecondLook) signatures_.insert(launch.signature);
    } else {
        runs_.pop_back();
        obstacle = obstacles::noLaunch;
    }
    if (auto *known = obstacles_.find(written); known != obstacles_.end() && !known->second.empty())
        known->second = obstacle;
}

bool isVague(const Run &run, const Event &launch) { return run.metUnreadCode && hasOpaqueInput(launch); }

bool isAccess(const Event &event) {
    const auto *access = event.as<event::Access>();
    return access && access->buffer.region && access->bytes && access->bytes->op == Op::Constant &&
           !access->bytes->is(0);
}

bool isCommonAccess(const Event &event) {
    if (!isAccess(event)) return false;
    const Region *region = event.get<event::Access>().buffer.region;
    return region->space != Space::Local && (region->space != Space::Host || region->isRegistered);
}

bool isGlobalWrite(const Event &event) {
    if (!isCommonAccess(event)) return false;
    const auto &access = event.get<event::Access>();
    return access.mode != event::Access::Mode::Read && access.buffer.region->space != Space::Shared;
}

bool synchronises(const Event &event) { return event.is<event::Barrier, event::WarpOperation, event::Handshake>(); }

} // namespace cudalint
