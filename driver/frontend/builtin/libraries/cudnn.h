// cuDNN's descriptors and its classic layers.
#pragma once

#define CUDNN_H_

#include "cudalint/c_library.h"
#include <cuda_runtime_api.h>
#include <library_types.h>

#define CUDNN_MAJOR 9
#define CUDNN_MINOR 0
#define CUDNN_PATCHLEVEL 0
#define CUDNN_VERSION 90000
#define CUDNN_DIM_MAX 8
#define CUDNN_BN_MIN_EPSILON 0.0
#define CUDNNWINAPI

typedef enum {
    CUDNN_STATUS_SUCCESS,
    CUDNN_STATUS_NOT_INITIALIZED = 1001,
    CUDNN_STATUS_LICENSE_ERROR = 1005,
    CUDNN_STATUS_RUNTIME_IN_PROGRESS,
    CUDNN_STATUS_RUNTIME_FP_OVERFLOW,
    CUDNN_STATUS_BAD_PARAM = 2000,
    CUDNN_STATUS_INVALID_VALUE,
    CUDNN_STATUS_NOT_SUPPORTED = 3000,
    CUDNN_STATUS_ARCH_MISMATCH = 3007,
    CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING,
    CUDNN_STATUS_INTERNAL_ERROR = 4000,
    CUDNN_STATUS_ALLOC_FAILED = 4003,
    CUDNN_STATUS_MAPPING_ERROR = 4006,
    CUDNN_STATUS_EXECUTION_FAILED = 5000,
    CUDNN_STATUS_VERSION_MISMATCH = 1002
} cudnnStatus_t;
typedef enum {
    CUDNN_DATA_FLOAT,
    CUDNN_DATA_DOUBLE,
    CUDNN_DATA_HALF,
    CUDNN_DATA_INT8,
    CUDNN_DATA_INT32,
    CUDNN_DATA_UINT8 = 6,
    CUDNN_DATA_BFLOAT16 = 9,
    CUDNN_DATA_INT64
} cudnnDataType_t;
typedef enum { CUDNN_TENSOR_NCHW, CUDNN_TENSOR_NHWC, CUDNN_TENSOR_NCHW_VECT_C } cudnnTensorFormat_t;
typedef enum {
    CUDNN_DEFAULT_MATH,
    CUDNN_TENSOR_OP_MATH,
    CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION,
    CUDNN_FMA_MATH
} cudnnMathType_t;
typedef enum { CUDNN_NOT_PROPAGATE_NAN, CUDNN_PROPAGATE_NAN } cudnnNanPropagation_t;
typedef enum { CUDNN_NON_DETERMINISTIC, CUDNN_DETERMINISTIC } cudnnDeterminism_t;
typedef enum { CUDNN_CONVOLUTION, CUDNN_CROSS_CORRELATION } cudnnConvolutionMode_t;
typedef enum {
    CUDNN_ACTIVATION_SIGMOID,
    CUDNN_ACTIVATION_RELU,
    CUDNN_ACTIVATION_TANH,
    CUDNN_ACTIVATION_CLIPPED_RELU,
    CUDNN_ACTIVATION_ELU,
    CUDNN_ACTIVATION_IDENTITY
} cudnnActivationMode_t;
typedef enum {
    CUDNN_POOLING_MAX,
    CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING,
    CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING,
    CUDNN_POOLING_MAX_DETERMINISTIC
} cudnnPoolingMode_t;
typedef enum { CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_LOG } cudnnSoftmaxAlgorithm_t;
typedef enum { CUDNN_SOFTMAX_MODE_INSTANCE, CUDNN_SOFTMAX_MODE_CHANNEL } cudnnSoftmaxMode_t;
typedef enum {
    CUDNN_BATCHNORM_PER_ACTIVATION,
    CUDNN_BATCHNORM_SPATIAL,
    CUDNN_BATCHNORM_SPATIAL_PERSISTENT
} cudnnBatchNormMode_t;
typedef enum { CUDNN_LRN_CROSS_CHANNEL_DIM1 } cudnnLRNMode_t;
typedef enum {
    CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM,
    CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM,
    CUDNN_CONVOLUTION_FWD_ALGO_GEMM,
    CUDNN_CONVOLUTION_FWD_ALGO_DIRECT,
    CUDNN_CONVOLUTION_FWD_ALGO_FFT,
    CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING,
    CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD,
    CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED,
    CUDNN_CONVOLUTION_FWD_ALGO_COUNT
} cudnnConvolutionFwdAlgo_t;
typedef enum {
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_0,
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_1,
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED = 5,
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT
} cudnnConvolutionBwdDataAlgo_t;
typedef enum {
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0,
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1,
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED = 5,
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT = 7
} cudnnConvolutionBwdFilterAlgo_t;
typedef struct cudnnContext *cudnnHandle_t;

CUDALINT_EXTERN size_t cudnnGetVersion(void);
CUDALINT_EXTERN const char *cudnnGetErrorString(cudnnStatus_t);

// clang-format off
#define CUDALINT_PLAIN(name, ...) CUDALINT_EXTERN cudnnStatus_t cudnn##name(__VA_ARGS__);
#define CUDALINT_DNN(name, ...) CUDALINT_PLAIN(name, cudnnHandle_t, __VA_ARGS__)
CUDALINT_PLAIN(Create, cudnnHandle_t *)
CUDALINT_PLAIN(Destroy, cudnnHandle_t)
CUDALINT_DNN(SetStream, cudaStream_t)
CUDALINT_DNN(GetStream, cudaStream_t *)

#define CUDALINT_DESCRIPTOR(Kind) \
    typedef struct cudnn##Kind##Struct *cudnn##Kind##Descriptor_t; \
    CUDALINT_PLAIN(Create##Kind##Descriptor, cudnn##Kind##Descriptor_t *) \
    CUDALINT_PLAIN(Destroy##Kind##Descriptor, cudnn##Kind##Descriptor_t)
CUDALINT_DESCRIPTOR(Tensor) CUDALINT_DESCRIPTOR(Filter) CUDALINT_DESCRIPTOR(Convolution) CUDALINT_DESCRIPTOR(Pooling)
CUDALINT_DESCRIPTOR(Activation) CUDALINT_DESCRIPTOR(LRN) CUDALINT_DESCRIPTOR(Dropout) CUDALINT_DESCRIPTOR(RNN)

CUDALINT_PLAIN(SetTensor4dDescriptor, cudnnTensorDescriptor_t, cudnnTensorFormat_t, cudnnDataType_t, int, int, int, int)
CUDALINT_PLAIN(SetTensor4dDescriptorEx, cudnnTensorDescriptor_t, cudnnDataType_t, int, int, int, int, int, int, int,
               int)
CUDALINT_PLAIN(SetTensorNdDescriptor, cudnnTensorDescriptor_t, cudnnDataType_t, int, const int *, const int *)
CUDALINT_PLAIN(SetFilter4dDescriptor, cudnnFilterDescriptor_t, cudnnDataType_t, cudnnTensorFormat_t, int, int, int, int)
CUDALINT_PLAIN(SetFilterNdDescriptor, cudnnFilterDescriptor_t, cudnnDataType_t, cudnnTensorFormat_t, int, const int *)
CUDALINT_PLAIN(SetConvolution2dDescriptor, cudnnConvolutionDescriptor_t, int, int, int, int, int, int,
               cudnnConvolutionMode_t, cudnnDataType_t)
CUDALINT_PLAIN(SetConvolutionMathType, cudnnConvolutionDescriptor_t, cudnnMathType_t)
CUDALINT_PLAIN(SetConvolutionGroupCount, cudnnConvolutionDescriptor_t, int)
CUDALINT_PLAIN(SetPooling2dDescriptor, cudnnPoolingDescriptor_t, cudnnPoolingMode_t, cudnnNanPropagation_t, int, int,
               int, int, int, int)
CUDALINT_PLAIN(SetActivationDescriptor, cudnnActivationDescriptor_t, cudnnActivationMode_t, cudnnNanPropagation_t,
               double)
CUDALINT_PLAIN(SetLRNDescriptor, cudnnLRNDescriptor_t, unsigned, double, double, double)
CUDALINT_PLAIN(GetConvolution2dForwardOutputDim, cudnnConvolutionDescriptor_t, cudnnTensorDescriptor_t,
               cudnnFilterDescriptor_t, int *, int *, int *, int *)
CUDALINT_PLAIN(GetPooling2dForwardOutputDim, cudnnPoolingDescriptor_t, cudnnTensorDescriptor_t, int *, int *, int *,
               int *)

// A tensor that is read, and one that is written after being scaled.
#define CUDALINT_IN cudnnTensorDescriptor_t, const void *
#define CUDALINT_OUT const void *, cudnnTensorDescriptor_t, void *
CUDALINT_DNN(AddTensor, const void *, CUDALINT_IN, CUDALINT_OUT)
CUDALINT_DNN(TransformTensor, const void *, CUDALINT_IN, CUDALINT_OUT)
CUDALINT_DNN(ConvolutionBackwardBias, const void *, CUDALINT_IN, CUDALINT_OUT)
CUDALINT_DNN(SoftmaxForward, cudnnSoftmaxAlgorithm_t, cudnnSoftmaxMode_t, const void *, CUDALINT_IN, CUDALINT_OUT)
CUDALINT_DNN(SoftmaxBackward, cudnnSoftmaxAlgorithm_t, cudnnSoftmaxMode_t, const void *, CUDALINT_IN, CUDALINT_IN,
             CUDALINT_OUT)

#define CUDALINT_LAYER(Name, ...) \
    CUDALINT_DNN(Name##Forward, __VA_ARGS__, const void *, CUDALINT_IN, CUDALINT_OUT) \
    CUDALINT_DNN(Name##Backward, __VA_ARGS__, const void *, CUDALINT_IN, CUDALINT_IN, CUDALINT_IN, CUDALINT_OUT)
CUDALINT_LAYER(Activation, cudnnActivationDescriptor_t)
CUDALINT_LAYER(Pooling, cudnnPoolingDescriptor_t)
CUDALINT_LAYER(LRNCrossChannel, cudnnLRNDescriptor_t, cudnnLRNMode_t)

// A and B describe the inputs of a pass, and C its output.
#define CUDALINT_CONVOLUTION(Pass, Short, A, B, C) \
    typedef struct cudnnConvolution##Short##AlgoPerfStruct { \
        cudnnConvolution##Short##Algo_t algo; \
        cudnnStatus_t status; \
        float time; \
        size_t memory; \
        cudnnDeterminism_t determinism; \
        cudnnMathType_t mathType; \
        int reserved[3]; \
    } cudnnConvolution##Short##AlgoPerf_t; \
    CUDALINT_DNN(GetConvolution##Pass##AlgorithmMaxCount, int *) \
    CUDALINT_DNN(GetConvolution##Pass##Algorithm_v7, A, B, cudnnConvolutionDescriptor_t, C, int, int *, \
                 cudnnConvolution##Short##AlgoPerf_t *) \
    CUDALINT_DNN(FindConvolution##Pass##Algorithm, A, B, cudnnConvolutionDescriptor_t, C, int, int *, \
                 cudnnConvolution##Short##AlgoPerf_t *) \
    CUDALINT_DNN(GetConvolution##Pass##WorkspaceSize, A, B, cudnnConvolutionDescriptor_t, C, \
                 cudnnConvolution##Short##Algo_t, size_t *) \
    CUDALINT_DNN(Convolution##Pass, const void *, A, const void *, B, const void *, cudnnConvolutionDescriptor_t, \
                 cudnnConvolution##Short##Algo_t, void *, size_t, const void *, C, void *)
CUDALINT_CONVOLUTION(Forward, Fwd, cudnnTensorDescriptor_t, cudnnFilterDescriptor_t, cudnnTensorDescriptor_t)
CUDALINT_CONVOLUTION(BackwardData, BwdData, cudnnFilterDescriptor_t, cudnnTensorDescriptor_t, cudnnTensorDescriptor_t)
CUDALINT_CONVOLUTION(BackwardFilter, BwdFilter, cudnnTensorDescriptor_t, cudnnTensorDescriptor_t,
                     cudnnFilterDescriptor_t)

CUDALINT_DNN(BatchNormalizationForwardInference, cudnnBatchNormMode_t, const void *, const void *, CUDALINT_IN,
             cudnnTensorDescriptor_t, void *, CUDALINT_IN, const void *, const void *, const void *, double)
CUDALINT_DNN(BatchNormalizationForwardTraining, cudnnBatchNormMode_t, const void *, const void *, CUDALINT_IN,
             cudnnTensorDescriptor_t, void *, CUDALINT_IN, const void *, double, void *, void *, double, void *, void *)
CUDALINT_DNN(BatchNormalizationBackward, cudnnBatchNormMode_t, const void *, const void *, const void *, const void *,
             CUDALINT_IN, CUDALINT_IN, cudnnTensorDescriptor_t, void *, CUDALINT_IN, void *, void *, double,
             const void *, const void *)
// clang-format on
#undef CUDALINT_PLAIN
#undef CUDALINT_DNN
#undef CUDALINT_DESCRIPTOR
#undef CUDALINT_IN
#undef CUDALINT_OUT
#undef CUDALINT_LAYER
#undef CUDALINT_CONVOLUTION
