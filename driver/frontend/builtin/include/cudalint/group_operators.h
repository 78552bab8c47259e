// The operators that a group reduces and scans with.
#pragma once

#include <cooperative_groups.h>

#ifdef __CUDACC__
namespace cooperative_groups {

#define CUDALINT_OPERATOR(name, result)                                                                                \
    template <class T> struct name {                                                                                   \
        __device__ T operator()(T a, T b) const { return result; }                                                     \
    }
CUDALINT_OPERATOR(plus, a + b);
CUDALINT_OPERATOR(less, b < a ? b : a);
CUDALINT_OPERATOR(greater, a < b ? b : a);
CUDALINT_OPERATOR(bit_and, a &b);
CUDALINT_OPERATOR(bit_or, a | b);
CUDALINT_OPERATOR(bit_xor, a ^ b);
#undef CUDALINT_OPERATOR

} // namespace cooperative_groups
#endif
