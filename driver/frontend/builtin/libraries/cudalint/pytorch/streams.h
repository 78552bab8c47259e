// PyTorch's current device and stream, their guards, its events, and the handles and memory that it keeps.
#pragma once

#include "tensor.h"
#include <cuda.h>
#include <functional>
#ifndef CUBLAS_H_
#include <cublas_v2.h>
#endif

struct cublasLtContext;
struct cudnnContext;
struct cusolverDnContext;
struct cusparseContext;

#define CUDALINT_GUARD(Guard)                                                                                          \
    Guard(const Guard &) = delete;                                                                                     \
    ~Guard()

namespace c10 {

using StreamId = int64_t;
class Stream {
    Device __device;
    StreamId __id;

public:
    Device device() const;
    DeviceIndex device_index() const;
    StreamId id() const;
    void synchronize() const;
};
struct DeviceGuard {
    CUDALINT_GUARD(DeviceGuard);
    explicit DeviceGuard(Device device);
    void reset_device(Device device), set_index(DeviceIndex index);
};
struct OptionalDeviceGuard {
    CUDALINT_GUARD(OptionalDeviceGuard);
    OptionalDeviceGuard();
    explicit OptionalDeviceGuard(Device device);
    explicit OptionalDeviceGuard(optional<Device> device);
    void reset_device(Device device);
};
struct StreamGuard {
    CUDALINT_GUARD(StreamGuard);
    explicit StreamGuard(Stream stream);
};

namespace cuda {

DeviceIndex device_count(), current_device();
void set_device(DeviceIndex device), device_synchronize(), stream_synchronize(cudaStream_t);
cudaError_t GetDevice(DeviceIndex *device), SetDevice(DeviceIndex device), MaybeSetDevice(DeviceIndex device);
DeviceIndex ExchangeDevice(DeviceIndex device), MaybeExchangeDevice(DeviceIndex device);

class CUDAStream {
    Stream __stream;

public:
    explicit CUDAStream(Stream stream);
    operator cudaStream_t() const;
    operator Stream() const;
    cudaStream_t stream() const;
    Stream unwrap() const;
    Device device() const;
    DeviceIndex device_index() const;
    StreamId id() const;
    int priority() const;
    bool query() const, operator==(const CUDAStream &) const, operator!=(const CUDAStream &) const;
    void synchronize() const;
};
CUDAStream getCurrentCUDAStream(DeviceIndex device = -1), getDefaultCUDAStream(DeviceIndex device = -1);
CUDAStream getStreamFromPool(bool isHighPriority = false, DeviceIndex device = -1),
    getStreamFromPool(int priority, DeviceIndex device = -1);
CUDAStream getStreamFromExternal(cudaStream_t stream, DeviceIndex device);
void setCurrentCUDAStream(CUDAStream stream);

struct CUDAGuard {
    CUDALINT_GUARD(CUDAGuard);
    explicit CUDAGuard(DeviceIndex device);
    explicit CUDAGuard(Device device);
    void set_device(Device device), reset_device(Device device), set_index(DeviceIndex device);
    Device original_device() const, current_device() const;
};
struct OptionalCUDAGuard {
    CUDALINT_GUARD(OptionalCUDAGuard);
    OptionalCUDAGuard();
    explicit OptionalCUDAGuard(optional<Device> device);
    explicit OptionalCUDAGuard(optional<DeviceIndex> device);
    void set_device(Device device), reset_device(Device device), set_index(DeviceIndex device), reset();
};
struct CUDAStreamGuard {
    CUDALINT_GUARD(CUDAStreamGuard);
    explicit CUDAStreamGuard(Stream stream);
    void reset_stream(Stream stream);
    CUDAStream original_stream() const, current_stream() const;
};
struct OptionalCUDAStreamGuard {
    CUDALINT_GUARD(OptionalCUDAStreamGuard);
    OptionalCUDAStreamGuard();
    explicit OptionalCUDAStreamGuard(Stream stream);
    explicit OptionalCUDAStreamGuard(optional<Stream> stream);
    void reset_stream(Stream stream), reset();
};
struct CUDAMultiStreamGuard {
    CUDALINT_GUARD(CUDAMultiStreamGuard);
    explicit CUDAMultiStreamGuard(ArrayRef<CUDAStream> streams);
};

struct CUDAEvent {
    CUDAEvent();
    CUDAEvent(unsigned flags);
    CUDAEvent(CUDAEvent &&);
    CUDAEvent &operator=(CUDAEvent &&);
    ~CUDAEvent();
    operator cudaEvent_t() const;
    cudaEvent_t event() const;
    bool isCreated() const, query() const;
    void record(), record(const CUDAStream &), recordOnce(const CUDAStream &), block(const CUDAStream &),
        synchronize() const;
    float elapsed_time(const CUDAEvent &end) const;
};

enum class CaptureStatus { None, Active, Invalidated };
CaptureStatus currentStreamCaptureStatusMayInitCtx();
struct CUDAStreamCaptureModeGuard {
    CUDALINT_GUARD(CUDAStreamCaptureModeGuard);
    CUDAStreamCaptureModeGuard(cudaStreamCaptureMode mode);
};

namespace CUDACachingAllocator {
struct CUDAAllocator : Allocator {
    void *raw_alloc(size_t bytes), *raw_alloc_with_stream(size_t bytes, cudaStream_t stream), raw_delete(void *);
};
CUDAAllocator *get();
void *raw_alloc(size_t bytes), *raw_alloc_with_stream(size_t bytes, cudaStream_t stream), raw_delete(void *);
void emptyCache(), recordStream(const DataPtr &, CUDAStream stream);
} // namespace CUDACachingAllocator

} // namespace cuda
} // namespace c10

#undef CUDALINT_GUARD

namespace at::cuda {

using c10::cuda::getCurrentCUDAStream;

bool is_available(), canDeviceAccessPeer(DeviceIndex device, DeviceIndex peer);
int64_t getNumGPUs();
int warp_size();
cudaDeviceProp *getCurrentDeviceProperties(), *getDeviceProperties(DeviceIndex device);
Allocator *getCUDADeviceAllocator();
CaptureStatus currentStreamCaptureStatus();
cublasHandle_t getCurrentCUDABlasHandle();
cublasLtContext *getCurrentCUDABlasLtHandle();
cusparseContext *getCurrentCUDASparseHandle();
cusolverDnContext *getCurrentCUDASolverDnHandle();

} // namespace at::cuda

namespace at::native {
cudnnContext *getCudnnHandle();
}

namespace torch::cuda {
bool is_available(), cudnn_is_available();
size_t device_count();
void synchronize(int64_t device = -1);

namespace CUDAPluggableAllocator {
struct CUDAPluggableAllocator : c10::cuda::CUDACachingAllocator::CUDAAllocator {
    CUDAPluggableAllocator(std::function<void *(size_t bytes, int device, cudaStream_t)> allocate,
                           std::function<void(void *, size_t bytes, int device, cudaStream_t)> free);
};
} // namespace CUDAPluggableAllocator
} // namespace torch::cuda
