// Symbols that arrive by reference, in a namespace or as an instance of a variable template.
namespace filter {
__constant__ float taps[16];
__constant__ int radius;
} // namespace filter

template <typename T> __device__ T scale;

template <typename T> void publish(T &symbol, const T &value) { cudaMemcpyToSymbol(symbol, &value, sizeof(T)); }

void configure(const float *taps, int radius, float gain) {
    cudaMemcpyToSymbol((filter::taps), taps, 8 * sizeof(float), 8 * sizeof(float));
    publish(filter::radius, radius);
    publish(scale<float>, gain);
}
