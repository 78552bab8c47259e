#include "checks/evidence/launch_code.h"

#include "checks/evidence/launch_inputs.h"
#include "checks/flow_findings.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

/// How a launch is to show a fault.
struct Showing {
    Proof proof;
    std::string expectation;
    /// The call of `cudalint::Trial`.
    std::string trial = "once()";
};

Showing unseen(const char *cause) { return {Proof::None, cause}; }

const Region *regionAtFault(const Scene &scene) {
    const auto *peer = scene.events[0]->as<event::PeerAccess>();
    return peer ? peer->access.buffer.region : scene.events[0]->region();
}

Showing showOverrun(const Staging &staging) {
    const Region *region = regionAtFault(staging.scene);
    if (!staging.size) return unseen("no size was found for the buffer, so no access can be told to lie past its end");
    if (!staging.showsFault()) return unseen("no launch was found in which the access leaves the buffer as a whole");
    if (region->space == Space::Constant) return unseen("the sanitizer does not watch constant memory");
    if (region->space == Space::Local || region->space == Space::Shared)
        return {Proof::Memcheck, phrase("an invalid access to {0} memory, unless it lands in a neighbour of {1}",
                                        region->space == Space::Local ? "local" : "shared", nameOf(region))};
    return {Proof::Memcheck, phrase("an invalid access outside {0}", nameOf(region))};
}

/// The order of atomics may change a correct kernel's results too, unless they only count. Beside others, only a buffer
/// at fault is compared.
Showing compareRuns(const Staging &staging, const LaunchInputs &inputs) {
    const Events writes = staging.kernel.select(
        [](const Event &event) { return isAccess(event) && !event.accesses(event::Access::Mode::Read); });
    const Events atomics = staging.kernel.select([&](const Event &event) {
        if (!event.accesses(event::Access::Mode::Atomic)) return false;
        return !event.site || !event.site->type->isIntegral() || staging.kernel.usesResultOf(event);
    });
    // Any other result may differ for reasons of its own, such as a clock.
    const Scene &scene = staging.scene;
    Events users;
    for (const Event *use : staging.kernel.select(isAccess))
        if (scene.harm == Harm::Race && use->region() == regionAtFault(scene) &&
            use->accesses(event::Access::Mode::Read))
            llvm::append_range(users, staging.kernel.usersOf(*use));
    const auto mayShowIt = [&](const Event *write) {
        const Term *value = write->get<event::Access>().value;
        return scene.harm == Harm::Race
                   ? write->region() == regionAtFault(scene) || llvm::is_contained(users, write)
                   : !value || value->has(Data | Unset) || write->accesses(event::Access::Mode::Atomic);
    };
    std::set<std::string> compared;
    for (const Event *write : writes) {
        const Region *region = write->region();
        const bool isFree =
            atomics.empty() || (region == regionAtFault(staging.scene) &&
                                !llvm::is_contained(llvm::map_range(atomics, std::mem_fn(&Event::region)), region));
        if (isFree && mayShowIt(write) && !inputs.variableOf(region).empty())
            compared.insert("&" + inputs.variableOf(region));
    }
    if (compared.empty())
        return unseen(
            "the sanitizer cannot see this fault, and the kernel has no result that must be the same in each run");
    return {Proof::OwnMeans,
            "that the same launch on the same input gives different results; the sanitizer cannot see this fault",
            phrase("compareRuns({{{0}})", llvm::join(compared, ", "))};
}

Showing showShortfall(const Staging &staging, LaunchInputs &inputs) {
    const Event &write = *staging.scene.events[1];
    const Region *region = write.region();
    const auto *guard = staging.scene.events[0]->as<event::Bound>();
    const int64_t count = guard ? inputs.numberOf(guard->limit) : 1;
    if (!region->size || inputs.variableOf(region).empty() || count <= 0 || inputs.numberOf(region->size) % count != 0)
        return unseen("the size of the output is not in sight, so nothing tells which elements should be written");
    return {Proof::OwnMeans, phrase("that the last elements of {0} are never written", nameOf(region)),
            phrase("findUnwritten({0}, {1})", inputs.variableOf(region),
                   toString(write.get<event::Access>().bytes->value))};
}

/// Then it may hang for the data that the program has made up.
bool mayLoopOnData(const KernelRun &kernel) {
    return llvm::any_of(kernel.launch.events, [](const Event *event) {
        return event->is<event::LoopEntry>() && event->loop->continues && !event->loop->trips &&
               event->loop->continues->has(Data | Contended);
    });
}

Showing showingOf(const Staging &staging, LaunchInputs &inputs) {
    const Region *region = regionAtFault(staging.scene);
    switch (staging.scene.harm) {
    case Harm::Overrun: return showOverrun(staging);
    case Harm::BadAccess: return {Proof::Memcheck, "an access that the GPU refuses"};
    case Harm::Race:
        return region && region->space == Space::Shared
                   ? Showing{Proof::Racecheck, phrase("a race on {0}", nameOf(region))}
                   : compareRuns(staging, inputs);
    case Harm::Divergence:
        return {Proof::Synccheck, "a barrier error or a kernel that hangs, unless this GPU lets the threads through",
                mayLoopOnData(staging.kernel) ? "once()" : "awaitEnd()"};
    case Harm::Garbage: return compareRuns(staging, inputs);
    case Harm::UnsetBuffer: return {Proof::Initcheck, phrase("a read of {0} before it is set", nameOf(region))};
    case Harm::FreedBuffer:
        return {Proof::Memcheck, phrase("an invalid access to {0}, which is freed", nameOf(region))};
    case Harm::Shortfall: return showShortfall(staging, inputs);
    case Harm::Slowness: return unseen("what it costs is for a profiler to measure");
    case Harm::Other: break;
    }
    return unseen("this fault gives a wrong result, which no tool can tell from the right one");
}

std::string spell(const Index &shape) {
    return shape[2] > 1   ? phrase("dim3({0}, {1}, {2})", shape[0], shape[1], shape[2])
           : shape[1] > 1 ? phrase("dim3({0}, {1})", shape[0], shape[1])
                          : std::to_string(shape[0]);
}

std::string spellLaunch(const Staging &staging, LaunchInputs &inputs) {
    const Launch &launch = staging.kernel.launch;
    const bool isCooperative = !staging.kernel
                                    .select([](const Event &event) {
                                        const auto *barrier = event.as<event::Barrier>();
                                        return barrier && barrier->scope == Scope::Grid && barrier->isCertain;
                                    })
                                    .empty();
    Index cluster{1, 1, 1};
    for (int axis = 0; axis < 3; ++axis)
        if (launch.cluster[axis] && launch.kernel->clusterShape.empty())
            cluster[axis] = inputs.numberOf(launch.cluster[axis]);
    const std::string shape =
        phrase("{0}, {1}, shared, stream", spell(staging.scenario.grid), spell(staging.scenario.block));
    const std::string arguments = llvm::join(inputs.arguments(), ", ");
    if (!isCooperative && cluster == Index{1, 1, 1}) return phrase("kernel<<<{0}>>>({1});", shape, arguments);
    return phrase("cudalint::launchWith({0}, {1}, {2}, kernel{3}{4});", isCooperative, spell(cluster), shape,
                  arguments.empty() ? "" : ", ", arguments);
}

/// The events, and the calls in the kernel that lead to them. The first bad access ends a kernel, and that may be
/// another one to the same buffer.
std::vector<Span> placesOf(const Unit &unit, const Staging &staging) {
    const Scene &scene = staging.scene;
    Events events(scene.events.begin(), scene.events.end());
    if (scene.harm == Harm::Overrun || scene.harm == Harm::FreedBuffer || scene.harm == Harm::BadAccess)
        llvm::append_range(events, staging.kernel.select([&](const Event &event) {
            return isAccess(event) && event.region() == regionAtFault(scene);
        }));
    std::vector<Span> places;
    for (const Event *event : events) {
        const ir::Site *site = event ? event->site : nullptr;
        for (const CallStack *call = event ? event->stack : nullptr; call && call != event->inLaunch->stack;
             site = call->site, call = call->caller)
            if (const Span place = unit.span(site); place && !llvm::is_contained(places, place))
                places.push_back(place);
    }
    return places;
}

std::vector<std::string> assumptionsOf(const Staging &staging) {
    const Region *region = regionAtFault(staging.scene);
    std::vector<std::string> assumptions;
    if (staging.kernel.isImagined())
        assumptions.emplace_back("No launch is in sight, so its shape and arguments are examples");
    if (!staging.reachesFault())
        assumptions.emplace_back("Whether a thread gets to the fault depends on values that are made up here");
    if (staging.kernel.isGuessed)
        assumptions.emplace_back("No instance of the template is in sight, so its arguments are examples");
    if (staging.scene.harm == Harm::Overrun && staging.size && !region->size)
        assumptions.push_back(
            phrase("The size of {0} is not in sight, and is taken to be what the kernel's count says", nameOf(region)));
    if (staging.scene.harm == Harm::UnsetBuffer || staging.scene.harm == Harm::FreedBuffer)
        assumptions.push_back(
            phrase("The host's part is not run: {0} is put into the state that the finding names", nameOf(region)));
    return assumptions;
}

} // namespace

Reproducer reproducerFor(const Unit &unit, const Staging &staging) {
    const ir::Function &kernel = *staging.kernel.launch.kernel;
    const KernelSpelling spelling = spellKernel(unit, kernel);
    if (!spelling.obstacle.empty()) return {spelling.obstacle};
    if (!kernel.blockShape.empty())
        return {phrase("kernel '{0}' takes its shape from __block_size__", kernel.name.own)};
    LaunchInputs inputs(unit, staging, spelling);
    if (!inputs.obstacle().empty()) return {inputs.obstacle()};
    const Showing showing = showingOf(staging, inputs);
    const std::string types =
        llvm::join(llvm::map_range(spelling.parameters, std::mem_fn(&KernelSpelling::Parameter::type)), ", ");
    return {.unit = unit.mainFile(),
            .code =
                inputs.undefinitions() +
                phrase("void (*const kernel)({0}) = {1};\n{2}"
                       "cudalint::Trial trial((const void *)kernel, {3}, [&](size_t shared, cudaStream_t stream) {{\n"
                       "    {4}\n});\nreturn trial.{5};\n",
                       types, spelling.name, inputs.statements(), inputs.dynamicSharedBytes(),
                       spellLaunch(staging, inputs), showing.trial),
            .proof = showing.proof,
            .expectation = showing.expectation,
            .places = placesOf(unit, staging),
            .assumptions = assumptionsOf(staging)};
}

} // namespace cudalint
