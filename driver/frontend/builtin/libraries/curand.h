// cuRAND's generators that the host drives.
#pragma once

#define CURAND_H_

#include "cudalint/c_library.h"
#include <cuda_runtime.h>

#define CURAND_VER_MAJOR 10
#define CURAND_VER_MINOR 4
#define CURAND_VER_PATCH 0
#define CURAND_VERSION 10400
#define CURANDAPI

typedef enum curandStatus {
    CURAND_STATUS_SUCCESS,
    CURAND_STATUS_VERSION_MISMATCH = 100,
    CURAND_STATUS_NOT_INITIALIZED,
    CURAND_STATUS_ALLOCATION_FAILED,
    CURAND_STATUS_TYPE_ERROR,
    CURAND_STATUS_OUT_OF_RANGE,
    CURAND_STATUS_LENGTH_NOT_MULTIPLE,
    CURAND_STATUS_DOUBLE_PRECISION_REQUIRED,
    CURAND_STATUS_LAUNCH_FAILURE = 201,
    CURAND_STATUS_PREEXISTING_FAILURE,
    CURAND_STATUS_INITIALIZATION_FAILED,
    CURAND_STATUS_ARCH_MISMATCH,
    CURAND_STATUS_INTERNAL_ERROR = 999
} curandStatus_t;
typedef enum curandRngType {
    CURAND_RNG_TEST,
    CURAND_RNG_PSEUDO_DEFAULT = 100,
    CURAND_RNG_PSEUDO_XORWOW,
    CURAND_RNG_PSEUDO_MRG32K3A = 121,
    CURAND_RNG_PSEUDO_MTGP32 = 141,
    CURAND_RNG_PSEUDO_MT19937,
    CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161,
    CURAND_RNG_QUASI_DEFAULT = 200,
    CURAND_RNG_QUASI_SOBOL32,
    CURAND_RNG_QUASI_SCRAMBLED_SOBOL32,
    CURAND_RNG_QUASI_SOBOL64,
    CURAND_RNG_QUASI_SCRAMBLED_SOBOL64
} curandRngType_t;
typedef enum curandOrdering {
    CURAND_ORDERING_PSEUDO_BEST = 100,
    CURAND_ORDERING_PSEUDO_DEFAULT,
    CURAND_ORDERING_PSEUDO_SEEDED,
    CURAND_ORDERING_PSEUDO_LEGACY,
    CURAND_ORDERING_PSEUDO_DYNAMIC,
    CURAND_ORDERING_QUASI_DEFAULT = 201
} curandOrdering_t;
typedef enum curandDirectionVectorSet {
    CURAND_DIRECTION_VECTORS_32_JOEKUO6 = 101,
    CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6,
    CURAND_DIRECTION_VECTORS_64_JOEKUO6,
    CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6
} curandDirectionVectorSet_t;
typedef unsigned curandDirectionVectors32_t[32];
typedef unsigned long long curandDirectionVectors64_t[64];
typedef struct curandGenerator_st *curandGenerator_t;
typedef struct curandDiscreteDistribution_st *curandDiscreteDistribution_t;

CUDALINT_EXTERN curandStatus_t curandCreateGenerator(curandGenerator_t *, curandRngType_t),
    curandCreateGeneratorHost(curandGenerator_t *, curandRngType_t), curandDestroyGenerator(curandGenerator_t),
    curandGenerateSeeds(curandGenerator_t), curandGetVersion(int *),
    curandCreatePoissonDistribution(double, curandDiscreteDistribution_t *),
    curandDestroyDistribution(curandDiscreteDistribution_t),
    curandGetDirectionVectors32(curandDirectionVectors32_t **, curandDirectionVectorSet_t),
    curandGetDirectionVectors64(curandDirectionVectors64_t **, curandDirectionVectorSet_t),
    curandGetScrambleConstants32(unsigned **), curandGetScrambleConstants64(unsigned long long **);

#define CUDALINT_RAND(name, ...) CUDALINT_EXTERN curandStatus_t curand##name(curandGenerator_t, __VA_ARGS__)
CUDALINT_RAND(SetStream, cudaStream_t);
CUDALINT_RAND(SetPseudoRandomGeneratorSeed, unsigned long long);
CUDALINT_RAND(SetGeneratorOffset, unsigned long long);
CUDALINT_RAND(SetGeneratorOrdering, curandOrdering_t);
CUDALINT_RAND(SetQuasiRandomGeneratorDimensions, unsigned);
CUDALINT_RAND(Generate, unsigned *, size_t);
CUDALINT_RAND(GenerateLongLong, unsigned long long *, size_t);
CUDALINT_RAND(GenerateUniform, float *, size_t);
CUDALINT_RAND(GenerateUniformDouble, double *, size_t);
CUDALINT_RAND(GenerateNormal, float *, size_t, float, float);
CUDALINT_RAND(GenerateNormalDouble, double *, size_t, double, double);
CUDALINT_RAND(GenerateLogNormal, float *, size_t, float, float);
CUDALINT_RAND(GenerateLogNormalDouble, double *, size_t, double, double);
CUDALINT_RAND(GeneratePoisson, unsigned *, size_t, double);
#undef CUDALINT_RAND
