#include "analysis/models/calls.h"
#include "analysis/models/library_model.h"
#include "analysis/models/name_table.h"

namespace cudalint {
namespace {

enum class Wait { Barrier, NamedBarrier, Fence };

std::optional<Value> callBarrier(const Invocation &call, Effects &effects) {
    static const NameTable<Wait> waits = {
        {"::", "__syncthreads", "", Wait::Barrier},
        {"::", "__syncthreads_and __syncthreads_or __syncthreads_count", "n", Wait::Barrier},
        {"::", "__barrier_sync", "n", Wait::NamedBarrier},
        {"::", "__threadfence __threadfence_block __threadfence_cluster __threadfence_system", "", Wait::Fence},
        {"::", "__nv_atomic_thread_fence", "*", Wait::Fence},
    };
    const std::optional<Wait> wait = waits.find(call);
    if (!wait) return std::nullopt;
    if (wait == Wait::Fence) {
        effects.emit(event::Handshake{}, call.site);
        return Value{effects.terms.zero()};
    }
    effects.emit(event::Barrier{.scope = Scope::Block, .isCertain = wait == Wait::Barrier}, call.site);
    return unknownResult(call, Opaque, effects);
}

} // namespace

const Model &models::barriers() { return modelOf<CalledFrom::Device, callBarrier>(); }

} // namespace cudalint
