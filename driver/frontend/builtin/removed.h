// What CUDA once had. Old code parses with these, and removed-api reports each use.
// The functions are templates, so that they give way to a project's own stand-ins.
#pragma once
#pragma clang system_header

#if CUDART_VERSION >= 13000
template <class = void> cudaError_t cudaThreadSynchronize();
template <class = void> cudaError_t cudaThreadExit();
template <class = void> cudaError_t cudaThreadSetLimit(cudaLimit limit, size_t value);
template <class = void> cudaError_t cudaThreadGetLimit(size_t *value, cudaLimit limit);
template <class = void> cudaError_t cudaThreadSetCacheConfig(cudaFuncCache config);
template <class = void> cudaError_t cudaThreadGetCacheConfig(cudaFuncCache *config);
template <class = void>
cudaError_t cudaMemAdvise(const void *pointer, size_t count, cudaMemoryAdvise advice, int device);
template <class = void>
cudaError_t cudaMemPrefetchAsync(const void *pointer, size_t count, int device, cudaStream_t stream = 0);
#endif

#if CUDART_VERSION >= 13000 || (defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 700)
template <class T> __device__ T __shfl(T value, int lane, int width = 32);
template <class T> __device__ T __shfl_up(T value, unsigned delta, int width = 32);
template <class T> __device__ T __shfl_down(T value, unsigned delta, int width = 32);
template <class T> __device__ T __shfl_xor(T value, int laneMask, int width = 32);
template <class T> __device__ unsigned __ballot(T predicate);
template <class T> __device__ int __any(T predicate);
template <class T> __device__ int __all(T predicate);
#endif

#if CUDART_VERSION >= 12000
struct textureReference {
    int normalized;
    cudaTextureFilterMode filterMode;
    cudaTextureAddressMode addressMode[3];
    cudaChannelFormatDesc channelDesc;
    int sRGB;
    unsigned maxAnisotropy;
    cudaTextureFilterMode mipmapFilterMode;
    float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
};
struct surfaceReference {
    cudaChannelFormatDesc channelDesc;
};

// Today's code has variables named `texture` and `surface`, so the frontend respells the old templates' names.
namespace __cudalint_removed {
template <class T, int Shape = 1, cudaTextureReadMode Mode = cudaReadModeElementType>
struct texture : textureReference {
    texture(int normalized = 0, cudaTextureFilterMode = cudaFilterModePoint,
            cudaTextureAddressMode = cudaAddressModeClamp);
};
template <class T, int Shape = 1> struct surface : surfaceReference {};

template <int Channels> struct Normalized {
    typedef float type;
};
template <> struct Normalized<2> {
    typedef float2 type;
};
template <> struct Normalized<4> {
    typedef float4 type;
};
template <class T> char (&channelsOf(decltype(T::x) *))[sizeof(T) / sizeof(T::x)];
template <class T> char channelsOf(...);
template <class T, cudaTextureReadMode Mode> struct Texel {
    typedef T type;
};
template <class T> struct Texel<T, cudaReadModeNormalizedFloat> : Normalized<sizeof(channelsOf<T>(nullptr))> {};

#define __CUDALINT_FETCH(name)                                                                                         \
    template <class T, int Shape, cudaTextureReadMode Mode, class... Coordinates>                                      \
    __device__ typename Texel<T, Mode>::type name(const texture<T, Shape, Mode> &, Coordinates...);
__CUDALINT_FETCH(tex1Dfetch)
__CUDALINT_FETCH(tex1D)
__CUDALINT_FETCH(tex2D)
__CUDALINT_FETCH(tex3D)
__CUDALINT_FETCH(tex1DLayered)
__CUDALINT_FETCH(tex2DLayered)
__CUDALINT_FETCH(texCubemap)
__CUDALINT_FETCH(tex1DLod)
__CUDALINT_FETCH(tex2DLod)
__CUDALINT_FETCH(tex3DLod)
#undef __CUDALINT_FETCH

#define __CUDALINT_SURFACE(name)                                                                                       \
    template <class T, int Shape, class... Coordinates>                                                                \
    __device__ void name(T value, const surface<void, Shape> &, Coordinates...);
__CUDALINT_SURFACE(surf1Dread)
__CUDALINT_SURFACE(surf2Dread)
__CUDALINT_SURFACE(surf3Dread)
__CUDALINT_SURFACE(surf1Dwrite)
__CUDALINT_SURFACE(surf2Dwrite)
__CUDALINT_SURFACE(surf3Dwrite)
#undef __CUDALINT_SURFACE
} // namespace __cudalint_removed

template <class T, int Shape = 1, cudaTextureReadMode Mode = cudaReadModeElementType>
using _Texref = __cudalint_removed::texture<T, Shape, Mode>;
template <class T, int Shape = 1> using _Surref = __cudalint_removed::surface<T, Shape>;

template <class... Arguments> cudaError_t cudaBindTexture(size_t *offset, const Arguments &...);
template <class... Arguments> cudaError_t cudaBindTexture2D(size_t *offset, const Arguments &...);
template <class... Arguments> cudaError_t cudaBindTextureToArray(const Arguments &...);
template <class... Arguments> cudaError_t cudaBindTextureToMipmappedArray(const Arguments &...);
template <class... Arguments> cudaError_t cudaBindSurfaceToArray(const Arguments &...);
template <class Texture> cudaError_t cudaUnbindTexture(const Texture &);
cudaError_t cudaGetTextureReference(const textureReference **reference, const void *symbol);
#endif
