#pragma once

#include <llvm/ADT/ArrayRef.h>

#include <cstdint>
#include <optional>

// What the memory system makes of the addresses of one warp.

namespace cudalint {

/// By lane: the byte at which it starts, unless it takes no part.
using WarpAddresses = llvm::ArrayRef<std::optional<int64_t>>;

struct RequestCost {
    int64_t actual = 0;
    /// If the same bytes lay side by side.
    int64_t least = 0;
};

/// In sectors of 32 bytes. Each lane takes `width` bytes.
RequestCost sectorsOf(WarpAddresses addresses, int64_t width);
/// In passes over the 32 banks of shared memory. Wide accesses are served for a half or a quarter of the warp at a
/// time.
RequestCost bankPassesOf(WarpAddresses addresses, int64_t width);

} // namespace cudalint
