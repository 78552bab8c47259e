#include "analysis/queries/costs/requests.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/Support/MathExtras.h>

#include <algorithm>
#include <array>

namespace cudalint {
namespace {

constexpr int64_t sectorBytes = 32;
constexpr int64_t bankBytes = 4;
constexpr int64_t banks = 32;

/// The pieces of that size which the lanes touch.
llvm::SmallDenseSet<int64_t, 64> piecesOf(WarpAddresses addresses, int64_t width, int64_t size) {
    llvm::SmallDenseSet<int64_t, 64> pieces;
    for (const std::optional<int64_t> &at : addresses)
        for (int64_t piece = at ? llvm::divideFloorSigned(*at, size) : 0; at && piece * size < *at + width; ++piece)
            pieces.insert(piece);
    return pieces;
}

} // namespace

RequestCost sectorsOf(WarpAddresses addresses, int64_t width) {
    const auto distinct = static_cast<int64_t>(piecesOf(addresses, 1, 1).size());
    return {static_cast<int64_t>(piecesOf(addresses, width, sectorBytes).size()),
            llvm::divideCeilSigned(distinct * width, sectorBytes)};
}

RequestCost bankPassesOf(WarpAddresses addresses, int64_t width) {
    const size_t lanesAtOnce = banks * bankBytes / std::clamp(width, bankBytes, 4 * bankBytes);
    RequestCost cost;
    for (; !addresses.empty(); addresses = addresses.drop_front(std::min(lanesAtOnce, addresses.size()))) {
        std::array<int64_t, banks> words{};
        const auto used = piecesOf(addresses.take_front(lanesAtOnce), width, bankBytes);
        for (const int64_t word : used) ++words[word & (banks - 1)];
        cost.actual += std::ranges::max(words);
        cost.least += llvm::divideCeilSigned(static_cast<int64_t>(used.size()), banks);
    }
    return cost;
}

} // namespace cudalint
