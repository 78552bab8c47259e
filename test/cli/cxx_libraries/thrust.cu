// Uses each family of Thrust. It includes no standard header, since real code leans on those that Thrust brings.
#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/complex.h>
#include <thrust/count.h>
#include <thrust/device_free.h>
#include <thrust/device_malloc.h>
#include <thrust/device_malloc_allocator.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/gather.h>
#include <thrust/host_vector.h>
#include <thrust/inner_product.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/logical.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/random.h>
#include <thrust/remove.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/system_error.h>
#include <thrust/transform_scan.h>
#include <thrust/unique.h>
#include <thrust/universal_vector.h>
#include <thrust/zip_function.h>

#define HAS_TYPE(expression, ...) static_assert(std::is_same<decltype(expression), __VA_ARGS__>::value)

using Floats = thrust::device_vector<float>;
using It = Floats::iterator;

struct Halve {
    __host__ __device__ double operator()(float x) const { return x / 2; }
};
struct Weigh {
    __host__ __device__ float operator()(const thrust::tuple<float, int> &both) const {
        return thrust::get<0>(both) * thrust::get<1>(both);
    }
};
struct Strided : thrust::iterator_adaptor<Strided, It> {
    Strided(It first) : thrust::iterator_adaptor<Strided, It>(first) {}
    friend class thrust::iterator_core_access;
    reference dereference() const { return *base(); }
};
struct Pooled : thrust::device_malloc_allocator<int> {
    pointer allocate(size_type count) { return thrust::device_malloc<int>(count); }
    void deallocate(pointer address, size_type) { thrust::device_free(address); }
};

void vectors(const std::vector<float> &given) {
    thrust::host_vector<float> onHost(given.begin(), given.end());
    Floats values = onHost, ones(10, 1), listed{1, 2};
    thrust::universal_vector<int> managed(3);
    thrust::device_vector<int, Pooled> pooled(4);
    values.resize(20);
    values.push_back(managed[0]);
    values.insert(values.end(), ones.begin(), ones.end());
    values.erase(values.begin(), values.begin() + 2);
    values[0] = values[1];
    values[1] += 2 * values.back();
    onHost = values;
    std::cout << values[0] << (values == onHost) << std::endl;
    HAS_TYPE(values[0], thrust::device_reference<float>);
    HAS_TYPE(&values[0], thrust::device_ptr<float>);
    HAS_TYPE(values.data() + 1, thrust::device_ptr<float>);
    HAS_TYPE(values.end() - values.cbegin(), std::ptrdiff_t);
    HAS_TYPE(*values.rbegin(), thrust::device_reference<float>);
    HAS_TYPE(onHost.data(), float *);
    HAS_TYPE(managed[0], int &);
    HAS_TYPE(thrust::raw_pointer_cast(std::as_const(values).data()), const float *);
    thrust::device_ptr<const float> first = values.data();
    if (first == nullptr || !first) throw thrust::system_error(cudaErrorInvalidValue, thrust::cuda_category(), "empty");
}

void algorithms(It a, It b, int *keys, long *out, cudaStream_t stream) {
    using namespace thrust::placeholders;
    const auto on = thrust::cuda::par.on(stream);
    const auto odd = [] __host__ __device__(int x) { return x % 2 == 1; };
    thrust::sort(on, a, b, thrust::greater<float>());
    thrust::stable_sort_by_key(thrust::device, keys, keys + 4, a);
    thrust::sequence(thrust::cuda::par_nosync, a, b, 1);
    thrust::transform(a, b, a, a, 2 * _1 + _2);
    thrust::for_each_n(thrust::device, keys, 4, odd);
    HAS_TYPE(thrust::reduce(a, b), float);
    HAS_TYPE(thrust::reduce(on, a, b, 0.0, thrust::maximum<double>()), double);
    HAS_TYPE(thrust::transform_reduce(a, b, Halve(), 0L, thrust::plus<long>()), long);
    HAS_TYPE(thrust::inner_product(a, b, a, 0.0), double);
    HAS_TYPE(thrust::count_if(a, b, _1 > 0), std::ptrdiff_t);
    HAS_TYPE(thrust::any_of(a, b, odd), bool);
    HAS_TYPE(thrust::remove_if(a, b, keys, odd), It);
    HAS_TYPE(thrust::copy(a, b, out), long *);
    HAS_TYPE(thrust::copy_n(on, a, 2, out), long *);
    HAS_TYPE(thrust::fill_n(a, 2, 0), It);
    HAS_TYPE(thrust::copy_if(a, b, keys, out, odd), long *);
    HAS_TYPE(thrust::transform(a, b, out, Halve()), long *);
    HAS_TYPE(thrust::transform_if(a, b, keys, out, Halve(), odd), long *);
    HAS_TYPE(thrust::exclusive_scan(a, b, out, 0), long *);
    HAS_TYPE(thrust::inclusive_scan_by_key(keys, keys, a, out), long *);
    HAS_TYPE(thrust::gather(keys, keys, a, out), long *);
    HAS_TYPE(thrust::set_union(a, b, keys, keys, out), long *);
    HAS_TYPE(thrust::lower_bound(a, b, 1, thrust::less<float>()), It);
    HAS_TYPE(thrust::lower_bound(a, b, keys, keys, out), long *);
    HAS_TYPE(thrust::binary_search(a, b, 1), bool);
    HAS_TYPE(thrust::minmax_element(a, b), thrust::pair<It, It>);
    HAS_TYPE(thrust::unique_by_key(keys, keys, a), thrust::pair<int *, It>);
    HAS_TYPE(thrust::reduce_by_key(keys, keys, a, out, a), thrust::pair<long *, It>);
    HAS_TYPE(thrust::partition_copy(a, b, keys, out, odd), thrust::pair<int *, long *>);
    HAS_TYPE(thrust::merge_by_key(a, b, a, b, a, a, keys, out), thrust::pair<int *, long *>);
    HAS_TYPE(thrust::set_intersection_by_key(a, b, a, b, a, keys, out), thrust::pair<int *, long *>);
}

void iterators(It a, thrust::device_ptr<int> keys) {
    using namespace thrust::placeholders;
    thrust::counting_iterator<int> zero(0);
    auto zipped = thrust::make_zip_iterator(thrust::make_tuple(a, keys));
    HAS_TYPE(zipped + 1, thrust::zip_iterator<thrust::tuple<It, thrust::device_ptr<int>>>);
    HAS_TYPE(thrust::make_zip_iterator(a, keys), decltype(zipped));
    HAS_TYPE(zero[3], int);
    HAS_TYPE(*thrust::make_constant_iterator(1.5), double);
    HAS_TYPE(*thrust::make_transform_iterator(a, Halve()), double);
    HAS_TYPE(*thrust::make_transform_iterator(zipped, Weigh()), float);
    HAS_TYPE(*thrust::make_transform_iterator(zero, _1 / 2), int);
    HAS_TYPE(*thrust::make_permutation_iterator(a, keys), thrust::device_reference<float>);
    HAS_TYPE(Strided(a) + 1, Strided);
    HAS_TYPE(thrust::reduce(zipped, zipped), thrust::tuple<float, int>);
    static_assert(std::is_same<thrust::iterator_system<It>::type, thrust::device_system_tag>::value);
    static_assert(std::is_same<thrust::iterator_system<int *>::type, thrust::host_system_tag>::value);
    thrust::copy(zero, zero + 2, thrust::make_transform_output_iterator(thrust::make_discard_iterator(), Halve()));
    thrust::for_each(zipped, zipped + 2, thrust::make_zip_function(thrust::plus<float>()));
    const thrust::tuple<float, int> first = zipped[0];
    zipped[1] = first;
    thrust::tie(a, keys) = thrust::unique_by_key(a, a + 2, keys);
}

__global__ void onDevice(thrust::device_ptr<float> out, thrust::complex<float> *waves, int *keys) {
    thrust::default_random_engine engine(threadIdx.x);
    engine.discard(2);
    thrust::uniform_real_distribution<float> uniform(0, 1);
    thrust::random::normal_distribution<float> normal;
    thrust::complex<float> wave = thrust::polar(uniform(engine), normal(engine));
    wave *= thrust::exp(wave) + 2.0f * thrust::conj(wave);
    HAS_TYPE(wave * 2.0, thrust::complex<double>);
    HAS_TYPE(thrust::abs(wave), float);
    static_assert(sizeof(wave) == 8 && alignof(thrust::complex<double>) == 16);
    static_assert(thrust::minstd_rand::max == 2147483646);
    waves[threadIdx.x] = wave;
    int own[2] = {keys[0], keys[1]};
    thrust::sort(thrust::seq, own, own + 2);
    thrust::swap(own[0], own[1]);
    const auto [low, high] = thrust::make_pair(own[0], thrust::max(own[1], 3));
    out[threadIdx.x] = Weigh()(thrust::make_tuple(wave.real(), thrust::plus<int>()(low, high)));
    thrust::reverse(own, own + 2); // expect: host-function-in-device
}

__global__ void clear(float *values) { values[threadIdx.x] = 0; } // expect: out-of-bounds

void launchesTooManyThreads() {
    Floats values(100);
    clear<<<1, 128>>>(thrust::raw_pointer_cast(values.data()));
}

void sortsOnTheHost() {
    int *d_keys;
    cudaMalloc(&d_keys, 64 * sizeof(int));
    cudaMemset(d_keys, 0, 64 * sizeof(int));
    thrust::sort(thrust::device_pointer_cast(d_keys), thrust::device_pointer_cast(d_keys) + 64);
    thrust::sort(d_keys, d_keys + 64); // expect: wrong-memory-space
    cudaFree(d_keys);
}
