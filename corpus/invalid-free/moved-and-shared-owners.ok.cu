// Owners that are moved or counted free their buffer once.
#include <cstdio>
#include <memory>
#include <utility>
#include <vector>

struct Buffer {
    int *data = nullptr;
    explicit Buffer(int count) { cudaMalloc(&data, count * sizeof(int)); }
    Buffer(Buffer &&other) noexcept : data(std::exchange(other.data, nullptr)) {}
    ~Buffer() { cudaFree(data); }
};

static bool isSet(std::shared_ptr<int> copy) { return copy != nullptr; }

int main() {
    int wrong = 0;
    {
        Buffer first(64), second(std::move(first));
        std::vector<Buffer> pool;
        pool.push_back(std::move(second));
        pool.emplace_back(32);
        int *raw;
        cudaMalloc(&raw, 64 * sizeof(int));
        std::shared_ptr<int> shared(raw, cudaFree), other = shared;
        wrong += !isSet(other) || pool[0].data == nullptr;
    }
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
