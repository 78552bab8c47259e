// CUDA arrays: their formats, allocation and copies.
#pragma once

#include <cudalint/runtime/copies.h>

#define cudaArrayDefault 0
#define cudaArrayLayered 1
#define cudaArraySurfaceLoadStore 2
#define cudaArrayCubemap 4
#define cudaArrayTextureGather 8
#define cudaArrayColorAttachment 32
#define cudaArraySparse 64
#define cudaArrayDeferredMapping 128
#define cudaArraySparsePropertiesSingleMipTail 1

enum cudaChannelFormatKind {
    cudaChannelFormatKindSigned,
    cudaChannelFormatKindUnsigned,
    cudaChannelFormatKindFloat,
    cudaChannelFormatKindNone,
    cudaChannelFormatKindNV12,
    cudaChannelFormatKindUnsignedNormalized8X1,
    cudaChannelFormatKindUnsignedNormalized8X2,
    cudaChannelFormatKindUnsignedNormalized8X4,
    cudaChannelFormatKindUnsignedNormalized16X1,
    cudaChannelFormatKindUnsignedNormalized16X2,
    cudaChannelFormatKindUnsignedNormalized16X4,
    cudaChannelFormatKindSignedNormalized8X1,
    cudaChannelFormatKindSignedNormalized8X2,
    cudaChannelFormatKindSignedNormalized8X4,
    cudaChannelFormatKindSignedNormalized16X1,
    cudaChannelFormatKindSignedNormalized16X2,
    cudaChannelFormatKindSignedNormalized16X4,
    cudaChannelFormatKindUnsignedBlockCompressed1,
    cudaChannelFormatKindUnsignedBlockCompressed1SRGB,
    cudaChannelFormatKindUnsignedBlockCompressed2,
    cudaChannelFormatKindUnsignedBlockCompressed2SRGB,
    cudaChannelFormatKindUnsignedBlockCompressed3,
    cudaChannelFormatKindUnsignedBlockCompressed3SRGB,
    cudaChannelFormatKindUnsignedBlockCompressed4,
    cudaChannelFormatKindSignedBlockCompressed4,
    cudaChannelFormatKindUnsignedBlockCompressed5,
    cudaChannelFormatKindSignedBlockCompressed5,
    cudaChannelFormatKindUnsignedBlockCompressed6H,
    cudaChannelFormatKindSignedBlockCompressed6H,
    cudaChannelFormatKindUnsignedBlockCompressed7,
    cudaChannelFormatKindUnsignedBlockCompressed7SRGB,
    cudaChannelFormatKindUnsignedNormalized1010102
};

struct cudaChannelFormatDesc {
    int x, y, z, w;
    enum cudaChannelFormatKind f;
};
struct cudaArrayMemoryRequirements {
    size_t size, alignment;
    unsigned reserved[4];
};
struct cudaArraySparseProperties {
    struct {
        unsigned width, height, depth;
    } tileExtent;
    unsigned miptailFirstLevel;
    unsigned long long miptailSize;
    unsigned flags, reserved[4];
};

#ifdef __cplusplus
template <class T> __host__ cudaChannelFormatDesc cudaCreateChannelDesc() { return {}; }
template <cudaChannelFormatKind> __host__ cudaChannelFormatDesc cudaCreateChannelDesc();
__host__ cudaChannelFormatDesc cudaCreateChannelDescHalf();
__host__ cudaChannelFormatDesc cudaCreateChannelDescHalf1();
__host__ cudaChannelFormatDesc cudaCreateChannelDescHalf2();
__host__ cudaChannelFormatDesc cudaCreateChannelDescHalf4();
__host__ cudaChannelFormatDesc cudaCreateChannelDescNV12();
#endif

CUDALINT_BEGIN_C
__host__ struct cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w,
                                                            enum cudaChannelFormatKind kind);
__host__ cudaError_t cudaGetChannelDesc(struct cudaChannelFormatDesc *format, cudaArray_const_t array);

__host__ cudaError_t cudaMallocArray(cudaArray_t *array, const struct cudaChannelFormatDesc *format, size_t width,
                                     size_t height CUDALINT_DEFAULT(0), unsigned flags CUDALINT_DEFAULT(0));
__host__ cudaError_t cudaMalloc3DArray(cudaArray_t *array, const struct cudaChannelFormatDesc *format,
                                       struct cudaExtent extent, unsigned flags CUDALINT_DEFAULT(0));
__host__ cudaError_t cudaFreeArray(cudaArray_t array);
__host__ cudaError_t cudaArrayGetInfo(struct cudaChannelFormatDesc *format, struct cudaExtent *extent, unsigned *flags,
                                      cudaArray_t array);
__host__ cudaError_t cudaArrayGetPlane(cudaArray_t *plane, cudaArray_t array, unsigned index);
__host__ cudaError_t cudaArrayGetMemoryRequirements(struct cudaArrayMemoryRequirements *needs, cudaArray_t array,
                                                    int device);
__host__ cudaError_t cudaArrayGetSparseProperties(struct cudaArraySparseProperties *properties, cudaArray_t array);

__host__ cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t *mipmap, const struct cudaChannelFormatDesc *format,
                                              struct cudaExtent extent, unsigned levels,
                                              unsigned flags CUDALINT_DEFAULT(0));
__host__ cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t mipmap);
__host__ cudaError_t cudaGetMipmappedArrayLevel(cudaArray_t *array, cudaMipmappedArray_const_t mipmap, unsigned level);
__host__ cudaError_t cudaMipmappedArrayGetMemoryRequirements(struct cudaArrayMemoryRequirements *needs,
                                                             cudaMipmappedArray_t mipmap, int device);
__host__ cudaError_t cudaMipmappedArrayGetSparseProperties(struct cudaArraySparseProperties *properties,
                                                           cudaMipmappedArray_t mipmap);

__host__ cudaError_t cudaMemcpyToArray(cudaArray_t dst, size_t xOffset, size_t yOffset, const void *src, size_t count,
                                       enum cudaMemcpyKind kind);
__host__ cudaError_t cudaMemcpyToArrayAsync(cudaArray_t dst, size_t xOffset, size_t yOffset, const void *src,
                                            size_t count, enum cudaMemcpyKind kind,
                                            cudaStream_t stream CUDALINT_DEFAULT(0));
__host__ cudaError_t cudaMemcpyFromArray(void *dst, cudaArray_const_t src, size_t xOffset, size_t yOffset, size_t count,
                                         enum cudaMemcpyKind kind);
__host__ cudaError_t cudaMemcpyFromArrayAsync(void *dst, cudaArray_const_t src, size_t xOffset, size_t yOffset,
                                              size_t count, enum cudaMemcpyKind kind,
                                              cudaStream_t stream CUDALINT_DEFAULT(0));
__host__ cudaError_t cudaMemcpyArrayToArray(cudaArray_t dst, size_t dstX, size_t dstY, cudaArray_const_t src,
                                            size_t srcX, size_t srcY, size_t count,
                                            enum cudaMemcpyKind kind CUDALINT_DEFAULT(cudaMemcpyDeviceToDevice));
__host__ cudaError_t cudaMemcpy2DToArray(cudaArray_t dst, size_t xOffset, size_t yOffset, const void *src,
                                         size_t spitch, size_t width, size_t height, enum cudaMemcpyKind kind);
__host__ cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t dst, size_t xOffset, size_t yOffset, const void *src,
                                              size_t spitch, size_t width, size_t height, enum cudaMemcpyKind kind,
                                              cudaStream_t stream CUDALINT_DEFAULT(0));
__host__ cudaError_t cudaMemcpy2DFromArray(void *dst, size_t dpitch, cudaArray_const_t src, size_t xOffset,
                                           size_t yOffset, size_t width, size_t height, enum cudaMemcpyKind kind);
__host__ cudaError_t cudaMemcpy2DFromArrayAsync(void *dst, size_t dpitch, cudaArray_const_t src, size_t xOffset,
                                                size_t yOffset, size_t width, size_t height, enum cudaMemcpyKind kind,
                                                cudaStream_t stream CUDALINT_DEFAULT(0));
__host__ cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t dst, size_t dstX, size_t dstY, cudaArray_const_t src,
                                              size_t srcX, size_t srcY, size_t width, size_t height,
                                              enum cudaMemcpyKind kind CUDALINT_DEFAULT(cudaMemcpyDeviceToDevice));
CUDALINT_END_C
