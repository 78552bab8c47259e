// Warp matrix operations on tensor cores.
#pragma once

#define __CUDA_MMA_H__

#include <cuda_bf16.h>

#if defined(__CUDACC__) && (!defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700)
namespace nvcuda {
namespace wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

namespace experimental {
namespace precision {
struct u4;
struct s4;
struct b1;
} // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
} // namespace experimental

namespace details {
// How a fragment stores elements of type T, and how many of them share one stored value.
template <class Element, class Stored = Element, int Packed = 1> struct stored_as {
    typedef Element element;
    typedef Stored type;
    static const int packed = Packed;
};
template <class T> struct storage : stored_as<T> {};
template <> struct storage<precision::tf32> : stored_as<precision::tf32, float> {};
template <> struct storage<experimental::precision::u4> : stored_as<experimental::precision::u4, unsigned, 8> {};
template <> struct storage<experimental::precision::s4> : stored_as<experimental::precision::s4, int, 8> {};
template <> struct storage<experimental::precision::b1> : stored_as<experimental::precision::b1, unsigned, 32> {};

// A lane holds a 32nd of the tile, except that half operands always have 16 elements.
template <class T> constexpr int per_lane(matrix_a *, T *, int m, int, int k) { return m * k / 32; }
template <class T> constexpr int per_lane(matrix_b *, T *, int, int n, int k) { return n * k / 32; }
template <class T> constexpr int per_lane(accumulator *, T *, int m, int n, int) { return m * n / 32; }
constexpr int per_lane(matrix_a *, __half *, int, int, int) { return 16; }
constexpr int per_lane(matrix_b *, __half *, int, int, int) { return 16; }
} // namespace details

template <class Use, int Rows, int Columns, int Depth, class T, class Layout = void> struct fragment {
    typedef T element_type;
    typedef typename details::storage<T>::type storage_element_type;
    enum {
        num_elements = details::per_lane((Use *)nullptr, (T *)nullptr, Rows, Columns, Depth),
        num_storage_elements = num_elements / details::storage<T>::packed
    };

    alignas(8) storage_element_type x[num_storage_elements];
};

template <class Fragment>
__device__ void fill_fragment(Fragment &tile, const typename Fragment::storage_element_type &value);
template <class Fragment, class T> __device__ void load_matrix_sync(Fragment &tile, const T *src, unsigned stride);
template <class Fragment, class T>
__device__ void load_matrix_sync(Fragment &tile, const T *src, unsigned stride, layout_t layout);
template <class Fragment, class T>
__device__ void store_matrix_sync(T *dst, const Fragment &tile, unsigned stride, layout_t layout);
template <class Result, class Left, class Right, class Addend>
__device__ void mma_sync(Result &d, const Left &a, const Right &b, const Addend &c, bool saturate = false);
template <class Result, class Left, class Right>
__device__ void bmma_sync(Result &d, const Left &a, const Right &b, const Result &c,
                          experimental::bmmaBitOp = experimental::bmmaBitOpXOR,
                          experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC);
__device__ float __float_to_tf32(float);

} // namespace wmma
} // namespace nvcuda
#endif
