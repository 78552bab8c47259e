// cuRAND's generators that a thread runs for itself.
#pragma once

#define CURAND_KERNEL_H_

#include <curand.h>
#include <math.h>
#include <memory.h>
#include <stdlib.h>
#include <string.h>
#include <type_traits>

// Of most states only the size is of concern.
#define CUDALINT_STATE(Name, Word, words)                                                                              \
    typedef struct curandState##Name {                                                                                 \
        Word opaque[words];                                                                                            \
    } curandState##Name##_t
CUDALINT_STATE(MRG32k3a, double, 6);
CUDALINT_STATE(Sobol32, unsigned, 35);
CUDALINT_STATE(ScrambledSobol32, unsigned, 35);
CUDALINT_STATE(Sobol64, unsigned long long, 67);
CUDALINT_STATE(ScrambledSobol64, unsigned long long, 67);
CUDALINT_STATE(Mtgp32, unsigned long long, 514);
#undef CUDALINT_STATE
typedef struct curandStateXORWOW {
    unsigned d, v[5];
    int boxmuller_flag, boxmuller_flag_double;
    float boxmuller_extra;
    double boxmuller_extra_double;
} curandStateXORWOW_t, curandState_t, curandState;
typedef struct curandStatePhilox4_32_10 {
    uint4 ctr, output;
    uint2 key;
    unsigned STATE;
    int boxmuller_flag, boxmuller_flag_double;
    float boxmuller_extra;
    double boxmuller_extra_double;
} curandStatePhilox4_32_10_t;

// clang-format off
#define CUDALINT_DRAWS(State, Bits) \
    __device__ Bits curand(State *); \
    __device__ float curand_uniform(State *), curand_normal(State *), curand_log_normal(State *, float, float); \
    __device__ double curand_uniform_double(State *), curand_normal_double(State *), \
        curand_log_normal_double(State *, double, double); \
    __device__ unsigned curand_poisson(State *, double), curand_discrete(State *, curandDiscreteDistribution_t);
#define CUDALINT_PSEUDO(State) \
    CUDALINT_DRAWS(State, unsigned) \
    __device__ void curand_init(unsigned long long seed, unsigned long long sequence, unsigned long long offset, \
                                State *); \
    __device__ void skipahead(unsigned long long, State *), skipahead_sequence(unsigned long long, State *); \
    __device__ float2 curand_normal2(State *), curand_log_normal2(State *, float, float); \
    __device__ double2 curand_normal2_double(State *), curand_log_normal2_double(State *, double, double);
#define CUDALINT_SOBOL(width, Bits) \
    CUDALINT_DRAWS(curandStateSobol##width, Bits) \
    CUDALINT_DRAWS(curandStateScrambledSobol##width, Bits) \
    __device__ void curand_init(Bits *directions, Bits offset, curandStateSobol##width *), \
        curand_init(Bits *directions, Bits scramble, Bits offset, curandStateScrambledSobol##width *);
CUDALINT_PSEUDO(curandStateXORWOW)
CUDALINT_PSEUDO(curandStatePhilox4_32_10)
CUDALINT_PSEUDO(curandStateMRG32k3a)
CUDALINT_SOBOL(32, unsigned)
CUDALINT_SOBOL(64, unsigned long long)
CUDALINT_DRAWS(curandStateMtgp32, unsigned)
#undef CUDALINT_DRAWS
#undef CUDALINT_PSEUDO
#undef CUDALINT_SOBOL
// clang-format on

__device__ uint4 curand4(curandStatePhilox4_32_10 *), curand_poisson4(curandStatePhilox4_32_10 *, double),
    curand_Philox4x32_10(uint4, uint2);
__device__ float4 curand_uniform4(curandStatePhilox4_32_10 *), curand_normal4(curandStatePhilox4_32_10 *),
    curand_log_normal4(curandStatePhilox4_32_10 *, float, float);
__device__ double2 curand_uniform2_double(curandStatePhilox4_32_10 *);
