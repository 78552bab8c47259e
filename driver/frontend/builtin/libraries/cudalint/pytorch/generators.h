// The generators of random numbers, and the state that a kernel takes from one.
#pragma once

#include "tensor.h"
#include <mutex>

namespace at {

struct Generator {
    Generator();
    ~Generator();
    bool defined() const;
    Device device() const;
    std::mutex &mutex();
    uint64_t current_seed() const, get_offset() const, seed();
    void set_current_seed(uint64_t seed), set_offset(uint64_t offset), set_state(const Tensor &state);
    Tensor get_state() const;
    template <class Impl> Impl *get() const;

private:
    void *__impl;
};
template <class Impl> Impl *check_generator(optional<Generator> generator);
template <class Impl> Impl *get_generator_or_default(const optional<Generator> &generator, const Generator &fallback);
void manual_seed(uint64_t seed);

struct PhiloxCudaState {
    union Payload {
        uint64_t val;
        int64_t *ptr;
    };
    Payload seed_{}, offset_{};
    uint64_t offset_intragraph_ = 0;
    bool captured_ = false;

    PhiloxCudaState() = default;
    PhiloxCudaState(uint64_t seed, uint64_t offset);
    PhiloxCudaState(int64_t *seed, int64_t *offset, uint64_t offsetInGraph);
};

struct CUDAGeneratorImpl {
    std::mutex mutex_;
    PhiloxCudaState philox_cuda_state(uint64_t increment);
    std::pair<uint64_t, uint64_t> philox_engine_inputs(uint64_t increment);
    uint64_t current_seed() const, get_offset() const, philox_offset_per_thread() const, seed();
    void set_current_seed(uint64_t seed), set_offset(uint64_t offset), set_philox_offset_per_thread(uint64_t offset);
};

namespace cuda::detail {
const Generator &getDefaultCUDAGenerator(DeviceIndex device = -1);
Generator createCUDAGenerator(DeviceIndex device = -1);
} // namespace cuda::detail
namespace cuda::philox {
// The seed and the offset.
C10_HOST_DEVICE std::tuple<uint64_t, uint64_t> unpack(PhiloxCudaState state);
} // namespace cuda::philox

} // namespace at
