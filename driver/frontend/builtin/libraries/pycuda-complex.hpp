// PyCUDA's complex numbers, which have the interface of Thrust's.
#pragma once

#include <thrust/complex.h>

namespace pycuda {

using namespace thrust;

template <class T> __host__ __device__ typename T::value_type real(const T &number) { return number.real(); }
template <class T> __host__ __device__ typename T::value_type imag(const T &number) { return number.imag(); }

} // namespace pycuda
