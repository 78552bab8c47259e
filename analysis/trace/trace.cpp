#include "analysis/trace/trace.h"

#include <llvm/ADT/SmallPtrSet.h>

namespace cudalint {

const Events &Run::eventsOn(const Region *region) const {
    static const Events none;
    const auto found = byRegion.find(region);
    return found == byRegion.end() ? none : found->second;
}

void Run::index() {
    const auto add = [&](const Event *event) {
        llvm::SmallPtrSet<const Region *, 4> regions{event->region()};
        for (const Buffer *buffer : event->buffers()) regions.insert(buffer->region);
        for (const Region *region : regions)
            if (region) byRegion[region].push_back(event);
    };
    for (const Event *event : events) {
        add(event);
        if (event->is<event::Reset>()) resets.push_back(event);
        if (const auto *launch = event->as<Launch>()) llvm::for_each(launch->events, add);
    }
}

} // namespace cudalint
