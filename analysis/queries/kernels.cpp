#include "analysis/queries/kernels.h"

namespace cudalint {
namespace {

/// The instances of a template are much alike, and there may be hundreds.
constexpr unsigned mostRunsOfKernel = 4;
constexpr unsigned mostRunsOfTemplate = 2;

} // namespace

Events KernelRun::select(llvm::function_ref<bool(const Event &)> wanted) const {
    Events events = launch.events;
    std::erase_if(events, [&](const Event *inner) { return !wanted(*inner); });
    return events;
}

Kernels::Kernels(const ir::Module &module, const Trace &trace, Imagine imagine) {
    for (const ir::Function *kernel : module.kernels) obstacles_.try_emplace(kernel->pattern, obstacles::noInstance);
    for (const Run &run : trace.runs)
        for (const Event *event : run.events)
            if (const auto *launch = event->as<Launch>(); launch && launch->firstTermId != 0) add(trace, run, *event);
    for (const ir::Function *kernel : module.kernels) {
        if (kernel->isInvalid && obstacles_[kernel->pattern] == obstacles::noInstance)
            obstacles_[kernel->pattern] = obstacles::errors;
        if (kernel->isInvalid || counts_.contains(kernel->pattern)) continue;
        const Launch *vague = vagueLaunches_.lookup(kernel->pattern);
        if (const Event *event = imagine(imagined_, vague ? *vague->kernel : *kernel, vague))
            add(imagined_, imagined_.runs.back(), *event);
    }
}

void Kernels::add(const Trace &trace, const Run &run, const Event &event) {
    const auto &launch = event.get<Launch>();
    const ir::Function *written = launch.kernel->pattern;
    const bool lacksShared =
        !launch.dynamicShared->name.empty() && launch.sharedBytes && launch.sharedBytes.term->is(0);
    if (!lacksShared && counts_.lookup(written) >= (written == launch.kernel ? mostRunsOfKernel : mostRunsOfTemplate))
        return;
    llvm::StringRef obstacle = launch.obstacle;
    // Such a launch shows less than an imagined one, and so does not take its place.
    const bool isVague = run.metUnreadCode && hasOpaqueInput(event);
    if (isVague && !vagueLaunches_.try_emplace(written, &launch).second) return;
    if (runs_.emplace_back(trace, run, event).scenarios.ordinary()) {
        if (!isVague) ++counts_[written];
    } else {
        runs_.pop_back();
        obstacle = obstacles::noLaunch;
    }
    if (auto *known = obstacles_.find(written); known != obstacles_.end() && !known->second.empty())
        known->second = obstacle;
}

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
