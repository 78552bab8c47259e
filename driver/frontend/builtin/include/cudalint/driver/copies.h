// Copying and filling memory.
#pragma once

#include <cudalint/driver/memory.h>

#define CUDALINT_SIDE(side, Pointee)                                                                                   \
    CUmemorytype side##MemoryType;                                                                                     \
    Pointee *side##Host;                                                                                               \
    CUdeviceptr side##Device;                                                                                          \
    CUarray side##Array
#define CUDALINT_SIDE_3D(side, Pointee, extra)                                                                         \
    size_t side##XInBytes, side##Y, side##Z, side##LOD;                                                                \
    CUDALINT_SIDE(side, Pointee);                                                                                      \
    extra;                                                                                                             \
    size_t side##Pitch, side##Height

typedef struct CUDA_MEMCPY2D_st {
    size_t srcXInBytes, srcY;
    CUDALINT_SIDE(src, const void);
    size_t srcPitch, dstXInBytes, dstY;
    CUDALINT_SIDE(dst, void);
    size_t dstPitch, WidthInBytes, Height;
} CUDA_MEMCPY2D;
typedef struct CUDA_MEMCPY3D_st {
    CUDALINT_SIDE_3D(src, const void, void *reserved0);
    CUDALINT_SIDE_3D(dst, void, void *reserved1);
    size_t WidthInBytes, Height, Depth;
} CUDA_MEMCPY3D;
typedef struct CUDA_MEMCPY3D_PEER_st {
    CUDALINT_SIDE_3D(src, const void, CUcontext srcContext);
    CUDALINT_SIDE_3D(dst, void, CUcontext dstContext);
    size_t WidthInBytes, Height, Depth;
} CUDA_MEMCPY3D_PEER;

typedef enum CUmemcpySrcAccessOrder_enum {
    CU_MEMCPY_SRC_ACCESS_ORDER_INVALID,
    CU_MEMCPY_SRC_ACCESS_ORDER_STREAM,
    CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL,
    CU_MEMCPY_SRC_ACCESS_ORDER_ANY,
    CU_MEMCPY_SRC_ACCESS_ORDER_MAX = 0x7FFFFFFF
} CUmemcpySrcAccessOrder;
typedef struct CUmemcpyAttributes_st {
    CUmemcpySrcAccessOrder srcAccessOrder;
    CUmemLocation srcLocHint, dstLocHint;
    unsigned flags;
} CUmemcpyAttributes;
typedef struct CUDA_MEMCPY3D_BATCH_OP_st CUDA_MEMCPY3D_BATCH_OP;
typedef struct CUmemDecompressParams_st CUmemDecompressParams;

#define CUDALINT_WITH_ASYNC(name, ...)                                                                                 \
    CUresult name(__VA_ARGS__);                                                                                        \
    CUresult name##Async(__VA_ARGS__, CUstream stream)
#define CUDALINT_FILL(bits, T)                                                                                         \
    CUDALINT_WITH_ASYNC(cuMemsetD##bits, CUdeviceptr dst, T value, size_t count);                                      \
    CUDALINT_WITH_ASYNC(cuMemsetD2D##bits, CUdeviceptr dst, size_t pitch, T value, size_t width, size_t height)

CUDALINT_BEGIN_C
CUDALINT_WITH_ASYNC(cuMemcpy, CUdeviceptr dst, CUdeviceptr src, size_t bytes);
CUDALINT_WITH_ASYNC(cuMemcpyHtoD, CUdeviceptr dst, const void *src, size_t bytes);
CUDALINT_WITH_ASYNC(cuMemcpyDtoH, void *dst, CUdeviceptr src, size_t bytes);
CUDALINT_WITH_ASYNC(cuMemcpyDtoD, CUdeviceptr dst, CUdeviceptr src, size_t bytes);
CUDALINT_WITH_ASYNC(cuMemcpyPeer, CUdeviceptr dst, CUcontext dstContext, CUdeviceptr src, CUcontext srcContext,
                    size_t bytes);
CUDALINT_WITH_ASYNC(cuMemcpyHtoA, CUarray dst, size_t dstOffset, const void *src, size_t bytes);
CUDALINT_WITH_ASYNC(cuMemcpyAtoH, void *dst, CUarray src, size_t srcOffset, size_t bytes);
CUresult cuMemcpyDtoA(CUarray dst, size_t dstOffset, CUdeviceptr src, size_t bytes);
CUresult cuMemcpyAtoD(CUdeviceptr dst, CUarray src, size_t srcOffset, size_t bytes);
CUresult cuMemcpyAtoA(CUarray dst, size_t dstOffset, CUarray src, size_t srcOffset, size_t bytes);
CUDALINT_WITH_ASYNC(cuMemcpy2D, const CUDA_MEMCPY2D *copy);
CUresult cuMemcpy2DUnaligned(const CUDA_MEMCPY2D *copy);
CUDALINT_WITH_ASYNC(cuMemcpy3D, const CUDA_MEMCPY3D *copy);
CUDALINT_WITH_ASYNC(cuMemcpy3DPeer, const CUDA_MEMCPY3D_PEER *copy);
CUresult cuMemcpyBatchAsync(CUdeviceptr *dsts, CUdeviceptr *srcs, size_t *sizes, size_t count,
                            CUmemcpyAttributes *attributes, size_t *starts, size_t attributeCount, CUstream stream);
CUresult cuMemcpy3DBatchAsync(size_t count, CUDA_MEMCPY3D_BATCH_OP *copies, unsigned long long flags, CUstream stream);
CUresult cuMemBatchDecompressAsync(CUmemDecompressParams *jobs, size_t count, unsigned flags, size_t *failedIndex,
                                   CUstream stream);

CUDALINT_FILL(8, unsigned char);
CUDALINT_FILL(16, unsigned short);
CUDALINT_FILL(32, unsigned);
CUDALINT_END_C

#undef CUDALINT_SIDE
#undef CUDALINT_SIDE_3D
#undef CUDALINT_WITH_ASYNC
#undef CUDALINT_FILL
