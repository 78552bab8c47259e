#include "checks/evidence/kernel_picture.h"

#include "checks/flow_findings.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

/// Around each thread at fault.
constexpr size_t threadsShown = 16;

std::string nameOfPlace(const Unit &unit, const Event &event) {
    constexpr size_t longest = 60;
    const std::string code = unit.span(event.site) ? unit.text(event.site) : "";
    const bool isQuoted = !code.empty() && code.size() <= longest;
    if (isAccess(event))
        return llvm::StringRef(verbOf(event)).drop_back().str() + (isQuoted ? " of '" + code + "'" : "");
    return isQuoted ? "'" + code + "'" : event.is<event::Barrier, event::BarrierUse>() ? "the barrier" : "this code";
}

/// The threads that make the visit, around the first at fault. A shortfall shows at the last ones.
std::vector<size_t> threadsToShow(const Visit &visit, Harm harm) {
    std::vector<size_t> threads;
    for (size_t thread = 0; thread < visit.isAtFault.size(); ++thread)
        if (visit.active.mayHold(thread) && visit.positions.isKnown(thread)) threads.push_back(thread);
    const auto faulty = llvm::find_if(threads, [&](size_t thread) { return visit.isAtFault[thread]; });
    const size_t centre = faulty != threads.end()   ? faulty - threads.begin()
                          : harm == Harm::Shortfall ? threads.size()
                                                    : 0;
    const size_t end = std::min(std::max(centre + threadsShown / 2, threadsShown), threads.size());
    threads.resize(end);
    threads.erase(threads.begin(), threads.end() - static_cast<ptrdiff_t>(std::min(end, threadsShown)));
    return threads;
}

/// The size of the elements that the accesses have in common, or 1.
int64_t unitOf(const Staging &staging) {
    const Event &first = *staging.scene.events[0];
    const auto bytes = static_cast<int64_t>(isAccess(first) ? first.get<event::Access>().bytes->value : 1);
    const auto fits = [&](const std::optional<Visit> &visit) {
        return !visit || !isAccess(*visit->event) ||
               (visit->event->get<event::Access>().bytes->is(bytes) &&
                llvm::all_of(visit->positions.values, [&](int64_t at) { return at % bytes == 0; }));
    };
    return bytes > 0 && llvm::all_of(staging.visits, fits) ? bytes : 1;
}

std::optional<int64_t> limitOf(const Staging &staging, Replay &replay) {
    const Event &event = *staging.scene.events[0];
    if (const auto *bound = event.as<event::Bound>()) return replay.numberOf(bound->limit);
    if (const auto *subscript = event.as<event::Subscript>()) return replay.numberOf(subscript->count);
    if (const auto *overflow = event.as<event::Overflow>()) return static_cast<int64_t>(overflow->limit) + 1;
    return staging.size ? std::optional(*staging.size / unitOf(staging)) : std::nullopt;
}

AddressPicture drawAddresses(const Unit &unit, const Staging &staging) {
    const Event &first = *staging.scene.events[0];
    const int64_t element = unitOf(staging);
    Replay replay(staging.kernel, staging.scenario, {}, Reach::First);
    AddressPicture picture{.buffer = isAccess(first) ? nameOf(first.region()) : "the index",
                           .unit =
                               isAccess(first) && !first.get<event::Access>().bytes->is(element) ? "byte" : "element",
                           .size = limitOf(staging, replay)};
    std::vector<const Visit *> visits;
    for (const std::optional<Visit> &visit : staging.visits)
        if (visit && positionOf(*visit->event) && visit->event->region() == first.region()) visits.push_back(&*visit);

    std::map<std::pair<Index, size_t>, unsigned> rows;
    for (const Visit *visit : visits)
        for (const size_t thread : threadsToShow(*visit, staging.scene.harm)) rows.try_emplace({visit->block, thread});
    for (auto &[user, row] : rows) {
        row = picture.threads.size();
        picture.threads.push_back(replay.nameOfThread(user.second, user.first));
    }
    std::map<std::tuple<unsigned, unsigned, int64_t>, bool> marks;
    for (const Visit *visit : visits) {
        const std::string name = nameOfPlace(unit, *visit->event);
        if (!llvm::is_contained(picture.accesses, name)) picture.accesses.push_back(name);
        for (const auto &[user, row] : rows)
            if (const auto &[block, thread] = user;
                block == visit->block && visit->active.mayHold(thread) && visit->positions.isKnown(thread))
                marks[{row, picture.accesses.size() - 1, visit->positions.value(thread) / element}] |=
                    visit->isAtFault[thread];
    }
    for (const auto &[place, isAtFault] : marks)
        picture.marks.push_back({std::get<0>(place), std::get<1>(place), std::get<2>(place), isAtFault});
    return picture;
}

ThreadPicture drawThreads(const Unit &unit, const Staging &staging, const Visit &visit) {
    using enum ThreadPicture::Presence;
    ThreadPicture picture{nameOfBlock(visit.block, staging.scenario),
                          (isAccess(*visit.event) ? "the " : "") + nameOfPlace(unit, *visit.event),
                          {}};
    for (size_t thread = 0; thread < staging.scenario.threads(); ++thread)
        picture.threads.push_back(visit.active.holds(thread)     ? Present
                                  : visit.active.mayHold(thread) ? Unknown
                                                                 : Absent);
    return picture;
}

} // namespace

Picture drawKernel(const Unit &unit, const Staging &staging) {
    const std::optional<Visit> &visit = staging.visits[0];
    if (!visit) return {};
    if (AddressPicture addresses = drawAddresses(unit, staging); !addresses.marks.empty())
        return {.addresses = std::move(addresses)};
    return {.threads = drawThreads(unit, staging, *visit)};
}

} // namespace cudalint
