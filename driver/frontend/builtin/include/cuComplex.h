// Complex numbers.
#pragma once

#define CU_COMPLEX_H_

#include <math.h>
#include <vector_types.h>

typedef float2 cuFloatComplex, cuComplex;
typedef double2 cuDoubleComplex;

// F is the suffix that names the function for Real.
#define CUDALINT_COMPLEX(T, Real, F)                                                                                   \
    __host__ __device__ T make_##T(Real real, Real imaginary);                                                         \
    __host__ __device__ Real cuCreal##F(T), cuCimag##F(T), cuCabs##F(T);                                               \
    __host__ __device__ T cuConj##F(T), cuCfma##F(T, T, T);                                                            \
    __host__ __device__ T cuCadd##F(T, T), cuCsub##F(T, T), cuCmul##F(T, T), cuCdiv##F(T, T)
CUDALINT_COMPLEX(cuFloatComplex, float, f);
CUDALINT_COMPLEX(cuDoubleComplex, double, );
#undef CUDALINT_COMPLEX

__host__ __device__ cuComplex make_cuComplex(float real, float imaginary);
__host__ __device__ cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex);
__host__ __device__ cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex);
