// C++11 for a toolkit before 13.0, with the libraries in a namespace of the project's.
#define THRUST_CUB_WRAPPED_NAMESPACE project
#include <cub/cub.cuh>
#include <cuda/barrier>
#include <cuda/std/complex>
#include <thrust/complex.h>
#include <thrust/device_vector.h>
#include <thrust/random.h>

CUB_NAMESPACE_BEGIN
struct Min {};
CUB_NAMESPACE_END

using namespace project;
static_assert(!std::is_same<cub::Min, cuda::minimum<>>::value, "the project's replacement is taken");

struct Halve : thrust::unary_function<int, float> {
    __host__ __device__ result_type operator()(argument_type x) const { return x / 2.0f; }
};

void sumHalves(thrust::device_vector<int> &flags, float *out, void *storage, size_t bytes) {
    cub::CountingInputIterator<int> numbers(0);
    cub::TransformInputIterator<float, Halve, cub::CountingInputIterator<int>> halves(numbers, Halve());
    const int count = thrust::count_if(flags.begin(), flags.end(), thrust::identity<int>());
    cub::DeviceReduce::Reduce(storage, bytes, halves, out, count, cub::Sum(), 0.0f, 0, true);
}
