// CuPy's complex numbers, which are Thrust's under their bare names.
#pragma once

#include <thrust/complex.h>

using thrust::abs;
using thrust::arg;
using thrust::complex;
using thrust::conj;
using thrust::norm;

template <class T> __host__ __device__ T real(const complex<T> &number) { return number.real(); }
template <class T> __host__ __device__ T imag(const complex<T> &number) { return number.imag(); }
