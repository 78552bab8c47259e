// CuPy's complex numbers, which are Thrust's under their bare names.
#pragma once

#include <thrust/complex.h>

using thrust::abs;
using thrust::arg;
using thrust::complex;
using thrust::conj;
using thrust::norm;

template <class T> __host__ __device__ typename T::value_type real(const T &number) { return number.real(); }
template <class T> __host__ __device__ typename T::value_type imag(const T &number) { return number.imag(); }
