// Thrust's algorithms. Each has a form with a policy, which device code may call, and one without, which it may not.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cmath>
#include <cooperative_groups.h>
#include <cudalint/libcudacxx/limits.h>
#include <cudalint/thrust/memory.h>
#include <iostream>
#include <memory>
#include <tuple>
#include <vector>

THRUST_NAMESPACE_BEGIN

namespace detail {
template <size_t Index, class... T> struct picked : ::cuda::std::tuple_element<Index, tuple<T...>> {};
template <size_t Index, class... T>
using nth = typename ::cuda::std::enable_if_t<(Index < sizeof...(T)), picked<Index, T...>>::type;
template <size_t Index, class... T> using nth_last = nth<sizeof...(T) - 1 - Index, T...>;
// A search is for one value, or for a range of them with a place for the answers.
template <class OfOne, class... Rest> using found = nth<(sizeof...(Rest) > 2 ? 3 : 0), OfOne, Rest...>;
template <class It, class... Rest> using sum = nth<(sizeof...(Rest) > 0), it_value_t<It>, Rest...>;
} // namespace detail

// The result is a type in terms of the first iterator, `It`, and of the arguments after the range, `Rest`.
#define CUDALINT_OVER_RANGE(name, ...)                                                                                 \
    template <class It, class... Rest> __VA_ARGS__ name(It first, It last, Rest...) {}                                 \
    template <class Policy, class It, class... Rest>                                                                   \
    __host__ __device__ __VA_ARGS__ name(const detail::execution_policy_base<Policy> &, It first, It last, Rest...) {}
#define CUDALINT_OVER_COUNT(name, Result)                                                                              \
    template <class It, class Count, class Last> Result name(It first, Count count, Last) {}                           \
    template <class Policy, class It, class Count, class Last>                                                         \
    __host__ __device__ Result name(const detail::execution_policy_base<Policy> &, It first, Count count, Last) {}

CUDALINT_OVER_RANGE(sort, void)
CUDALINT_OVER_RANGE(stable_sort, void)
CUDALINT_OVER_RANGE(sort_by_key, void)
CUDALINT_OVER_RANGE(stable_sort_by_key, void)
CUDALINT_OVER_RANGE(fill, void)
CUDALINT_OVER_RANGE(uninitialized_fill, void)
CUDALINT_OVER_RANGE(generate, void)
CUDALINT_OVER_RANGE(sequence, void)
CUDALINT_OVER_RANGE(tabulate, void)
CUDALINT_OVER_RANGE(replace, void)
CUDALINT_OVER_RANGE(replace_if, void)
CUDALINT_OVER_RANGE(reverse, void)
CUDALINT_OVER_RANGE(scatter, void)
CUDALINT_OVER_RANGE(scatter_if, void)
CUDALINT_OVER_RANGE(shuffle, void)
CUDALINT_OVER_RANGE(shuffle_copy, void)

CUDALINT_OVER_RANGE(for_each, It)
CUDALINT_OVER_RANGE(find, It)
CUDALINT_OVER_RANGE(find_if, It)
CUDALINT_OVER_RANGE(find_if_not, It)
CUDALINT_OVER_RANGE(min_element, It)
CUDALINT_OVER_RANGE(max_element, It)
CUDALINT_OVER_RANGE(remove, It)
CUDALINT_OVER_RANGE(remove_if, It)
CUDALINT_OVER_RANGE(unique, It)
CUDALINT_OVER_RANGE(partition, It)
CUDALINT_OVER_RANGE(stable_partition, It)
CUDALINT_OVER_RANGE(partition_point, It)
CUDALINT_OVER_RANGE(is_sorted_until, It)

CUDALINT_OVER_RANGE(all_of, bool)
CUDALINT_OVER_RANGE(any_of, bool)
CUDALINT_OVER_RANGE(none_of, bool)
CUDALINT_OVER_RANGE(equal, bool)
CUDALINT_OVER_RANGE(is_sorted, bool)
CUDALINT_OVER_RANGE(is_partitioned, bool)

CUDALINT_OVER_RANGE(count, detail::it_difference_t<It>)
CUDALINT_OVER_RANGE(count_if, detail::it_difference_t<It>)
CUDALINT_OVER_RANGE(unique_count, detail::it_difference_t<It>)

CUDALINT_OVER_RANGE(copy, detail::nth<0, Rest...>)
CUDALINT_OVER_RANGE(uninitialized_copy, detail::nth<0, Rest...>)
CUDALINT_OVER_RANGE(reverse_copy, detail::nth<0, Rest...>)
CUDALINT_OVER_RANGE(remove_copy, detail::nth<0, Rest...>)
CUDALINT_OVER_RANGE(replace_copy, detail::nth<0, Rest...>)
CUDALINT_OVER_RANGE(unique_copy, detail::nth<0, Rest...>)
CUDALINT_OVER_RANGE(swap_ranges, detail::nth<0, Rest...>)
CUDALINT_OVER_RANGE(adjacent_difference, detail::nth<0, Rest...>)
CUDALINT_OVER_RANGE(inclusive_scan, detail::nth<0, Rest...>)
CUDALINT_OVER_RANGE(exclusive_scan, detail::nth<0, Rest...>)
CUDALINT_OVER_RANGE(transform_inclusive_scan, detail::nth<0, Rest...>)
CUDALINT_OVER_RANGE(transform_exclusive_scan, detail::nth<0, Rest...>)

CUDALINT_OVER_RANGE(gather, detail::nth<1, Rest...>)
CUDALINT_OVER_RANGE(inclusive_scan_by_key, detail::nth<1, Rest...>)
CUDALINT_OVER_RANGE(exclusive_scan_by_key, detail::nth<1, Rest...>)
CUDALINT_OVER_RANGE(transform_reduce, detail::nth<1, Rest...>)
CUDALINT_OVER_RANGE(inner_product, detail::nth<1, Rest...>)

CUDALINT_OVER_RANGE(gather_if, detail::nth<2, Rest...>)
CUDALINT_OVER_RANGE(merge, detail::nth<2, Rest...>)
CUDALINT_OVER_RANGE(set_union, detail::nth<2, Rest...>)
CUDALINT_OVER_RANGE(set_intersection, detail::nth<2, Rest...>)
CUDALINT_OVER_RANGE(set_difference, detail::nth<2, Rest...>)
CUDALINT_OVER_RANGE(set_symmetric_difference, detail::nth<2, Rest...>)

CUDALINT_OVER_RANGE(transform, detail::nth_last<1, Rest...>)
CUDALINT_OVER_RANGE(copy_if, detail::nth_last<1, Rest...>)
CUDALINT_OVER_RANGE(remove_copy_if, detail::nth_last<1, Rest...>)
CUDALINT_OVER_RANGE(transform_if, detail::nth_last<2, Rest...>)
CUDALINT_OVER_RANGE(replace_copy_if, detail::nth_last<2, Rest...>)

CUDALINT_OVER_RANGE(reduce, detail::sum<It, Rest...>)
CUDALINT_OVER_RANGE(lower_bound, detail::found<It, Rest...>)
CUDALINT_OVER_RANGE(upper_bound, detail::found<It, Rest...>)
CUDALINT_OVER_RANGE(binary_search, detail::found<bool, Rest...>)

CUDALINT_OVER_RANGE(minmax_element, pair<It, It>)
CUDALINT_OVER_RANGE(equal_range, pair<It, It>)
CUDALINT_OVER_RANGE(mismatch, pair<It, detail::nth<0, Rest...>>)
CUDALINT_OVER_RANGE(unique_by_key, pair<It, detail::nth<0, Rest...>>)
CUDALINT_OVER_RANGE(reduce_by_key, pair<detail::nth<1, Rest...>, detail::nth<2, Rest...>>)
CUDALINT_OVER_RANGE(unique_by_key_copy, pair<detail::nth<1, Rest...>, detail::nth<2, Rest...>>)
CUDALINT_OVER_RANGE(set_intersection_by_key, pair<detail::nth<3, Rest...>, detail::nth<4, Rest...>>)
CUDALINT_OVER_RANGE(merge_by_key, pair<detail::nth<4, Rest...>, detail::nth<5, Rest...>>)
CUDALINT_OVER_RANGE(set_union_by_key, pair<detail::nth<4, Rest...>, detail::nth<5, Rest...>>)
CUDALINT_OVER_RANGE(set_difference_by_key, pair<detail::nth<4, Rest...>, detail::nth<5, Rest...>>)
CUDALINT_OVER_RANGE(set_symmetric_difference_by_key, pair<detail::nth<4, Rest...>, detail::nth<5, Rest...>>)
CUDALINT_OVER_RANGE(partition_copy, pair<detail::nth_last<2, Rest...>, detail::nth_last<1, Rest...>>)
CUDALINT_OVER_RANGE(stable_partition_copy, pair<detail::nth_last<2, Rest...>, detail::nth_last<1, Rest...>>)

CUDALINT_OVER_COUNT(for_each_n, It)
CUDALINT_OVER_COUNT(fill_n, It)
CUDALINT_OVER_COUNT(uninitialized_fill_n, It)
CUDALINT_OVER_COUNT(generate_n, It)
CUDALINT_OVER_COUNT(copy_n, Last)
CUDALINT_OVER_COUNT(uninitialized_copy_n, Last)

#undef CUDALINT_OVER_RANGE
#undef CUDALINT_OVER_COUNT

THRUST_NAMESPACE_END
