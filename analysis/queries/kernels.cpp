#include "analysis/queries/kernels.h"

namespace cudalint {
namespace {

/// A launch at a place of its own counts against the larger of these alone.
constexpr size_t mostRunsOfKernel = 12;
constexpr size_t mostRunsAtSamePlaces = 4;
/// The instances of a template are much alike, and there may be hundreds.
constexpr size_t mostRunsOfNewInstances = 2;

/// The size of the narrowest elements that the kernel is given, where it casts them to something wider; or else 0.
uint64_t widenedElementOf(const Launch &launch) {
    uint64_t narrowest = 16;
    for (const ir::Type *parameter : launch.kernel->parameters)
        if (parameter->isPointer()) narrowest = std::min(narrowest, parameter->element->size);
    const auto isWide = [](const Event *event) {
        return isCommonAccess(*event) && event->get<event::Access>().alignment == 16;
    };
    return llvm::any_of(launch.events, isWide) ? narrowest : 0;
}

/// Its block is of another kind, its vectors are made of narrower elements, or it has more barriers and uses of shared
/// memory than any of the others.
bool showsMore(const Launch &launch, const Events &others) {
    bool hasNewKindOfBlock = true;
    for (const Event *other : others) hasNewKindOfBlock &= kindOfBlock(other->get<Launch>()) != kindOfBlock(launch);
    const auto meetings = [](const Launch &run) {
        return llvm::count_if(run.events, [](const Event *event) {
            return event->is<event::Barrier>() || (isAccess(*event) && event->region()->space == Space::Shared);
        });
    };
    const auto isWider = [own = widenedElementOf(launch)](const Event *other) {
        return own != 0 && own < widenedElementOf(other->get<Launch>());
    };
    return hasNewKindOfBlock || llvm::all_of(others, isWider) ||
           llvm::all_of(others, [&](const Event *other) { return meetings(other->get<Launch>()) < meetings(launch); });
}

} // namespace

bool KernelRun::testsBlockIndex(const Term *term) const {
    return term->has(Ranging) &&
           llvm::any_of(launch.blockIndex, [&](const Term *index) { return restsOn(term, index); });
}

bool KernelRun::differsInBlock(const Term *term) const {
    return llvm::any_of(symbolsOf(term), [&](const Term *unknown) {
        if (unknown->source) return differsInBlock(unknown->source);
        return llvm::is_contained(launch.threadIndex, unknown) ||
               (unknown->has(Data | Opaque) && unknown->id >= launch.firstTermId);
    });
}

bool KernelRun::usesResultOf(const Event &atomic) const {
    const Term *result = atomic.get<event::Access>().result;
    return result && llvm::any_of(launch.events, [&](const Event *other) {
               const auto *access = other->as<event::Access>();
               return restsOn(other->guard, result) || (other->loop && restsOn(other->loop->continues, result)) ||
                      (access && (restsOn(access->buffer.term, result) || restsOn(access->value, result)));
           });
}

Events KernelRun::usersOf(const Event &read) const {
    const Term *value = loadedBy(read.get<event::Access>());
    return select([&](const Event &other) {
        if (!value || other.order <= read.order ||
            other.is<event::Bound, event::Subscript, event::Formula, event::Overflow>())
            return false;
        TermList used = {other.guard};
        addSteering(other, used);
        if (const auto *access = other.as<event::Access>())
            used.push_back(other.accesses(event::Access::Mode::Read) ? nullptr : access->value);
        if (const auto *operation = other.as<event::WarpOperation>()) used.push_back(operation->operand);
        // What a loop carries may be used anywhere after it.
        for (const LoopNest *loop = other.loop; loop; loop = loop->outer)
            for (const LoopNest::Recurrence &recurrence : loop->recurrences)
                llvm::append_values(used, recurrence.first, recurrence.next);
        return llvm::any_of(used, [&](const Term *term) { return restsOn(term, value); });
    });
}

const Term *KernelRun::forFirstThread(const Term *term, Substitution given) const {
    for (const Term *unknown : symbolsOf(term))
        if (unknown->has(Ranging)) given.try_emplace(unknown, trace.terms.zero());
    return trace.terms.substitute(term, given);
}

const Term *KernelRun::knownPartOf(const Term *term) const {
    Substitution data;
    for (const Term *unknown : symbolsOf(term))
        if (restsOnData(unknown)) data[unknown] = trace.terms.zero();
    return trace.terms.substitute(term, data);
}

Events KernelRun::select(llvm::function_ref<bool(const Event &)> wanted) const {
    Events events = launch.events;
    std::erase_if(events, [&](const Event *inner) { return !wanted(*inner); });
    return events;
}

Kernels::Kernels(llvm::ArrayRef<const ir::Function *> defined, const Trace &trace, Imagine imagine, Guess guess) {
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
    // A guess shows too little to close the gap.
    for (const auto &[pattern, obstacle] : obstacles_) {
        const size_t before = runs_.size();
        bool allRun = true;
        for (const ir::Function *instance :
             guess &&obstacle == obstacles::noInstance ? guess(*pattern) : std::vector<const ir::Function *>()) {
            const Event *event = imagine(imagined_, *instance, nullptr);
            if (event) runs_.emplace_back(imagined_, imagined_.runs.back(), *event).isGuessed = true;
            allRun &= event && runs_.back().scenarios.ordinary();
        }
        while (!allRun && runs_.size() > before) runs_.pop_back();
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
    if (others.size() < mostRunsOfKernel && showsMore(launch, others)) return true;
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
        const bool isRefused = runs_.back().scenarios.isRefused();
        runs_.pop_back();
        if (!isRefused) obstacle = obstacles::noLaunch;
        vagueLaunches_.try_emplace(written, &launch);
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

bool isUpdate(const Event &access) {
    using Mode = event::Access::Mode;
    if (!access.inLaunch || !access.site || !access.is<event::Access>() || access.accesses(Mode::Atomic)) return false;
    const Events &events = access.inLaunch->get<Launch>().events;
    const auto place = std::ranges::lower_bound(events, access.order, {}, &Event::order);
    const auto isOtherHalf = [&](const Event *other) {
        return other->accesses(access.accesses(Mode::Read) ? Mode::Write : Mode::Read) && other->site == access.site &&
               other->target()->term == access.target()->term;
    };
    // Only what the arithmetic notes lies between the two.
    constexpr ptrdiff_t near = 4;
    return std::any_of(place - std::min(near, place - events.begin()), place + std::min(near, events.end() - place),
                       isOtherHalf);
}

const Term *loadedBy(const event::Access &read) {
    const Term *value = read.value;
    if (value && value->op == Op::Real && value->operands.size() == 1) value = value->operands[0];
    return value && value->op == Op::Symbol && value->has(Data | Supplied) ? value : nullptr;
}

bool synchronises(const Event &event) {
    return event.is<event::Barrier, event::BarrierUse, event::WarpOperation, event::Fence, event::Handshake>();
}

} // namespace cudalint
