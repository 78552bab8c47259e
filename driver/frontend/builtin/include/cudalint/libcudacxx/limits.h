// libcu++'s numeric limits: the standard ones, callable from device code.
#pragma once

#include <cudalint/libcudacxx/type_traits.h>
#include <limits>

namespace cuda {
namespace std {

#define CUDALINT_LIMIT(name)                                                                                           \
    static __host__ __device__ constexpr T name() noexcept { return ::std::numeric_limits<T>::name(); }
template <class T> class numeric_limits : public ::std::numeric_limits<T> {
public:
    CUDALINT_LIMIT(min)
    CUDALINT_LIMIT(max)
    CUDALINT_LIMIT(lowest)
    CUDALINT_LIMIT(epsilon)
    CUDALINT_LIMIT(round_error)
    CUDALINT_LIMIT(infinity)
    CUDALINT_LIMIT(quiet_NaN)
    CUDALINT_LIMIT(signaling_NaN)
    CUDALINT_LIMIT(denorm_min)
};
#undef CUDALINT_LIMIT

} // namespace std
} // namespace cuda
