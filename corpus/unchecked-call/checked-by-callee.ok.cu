// Statements that look like bare API calls, where a macro or a function of the project does the checking.
#include <cstdio>
#include <cstdlib>

#define CHECK(call) do { cudaError_t e_ = (call); if (e_ != cudaSuccess) { \
    printf("line %d: %s\n", __LINE__, cudaGetErrorString(e_)); exit(1); } } while (0)
#define CUDA(name, ...) CHECK(cuda##name(__VA_ARGS__))

static void cudaClear(void *block, size_t bytes) { CHECK(cudaMemset(block, 0, bytes)); }

int main() {
    int value = 1, *d_value;
    CUDA(Malloc, &d_value, sizeof(int));
    cudaClear(d_value, sizeof(int));
    auto download = [&] { return cudaMemcpy(&value, d_value, sizeof(int), cudaMemcpyDeviceToHost); };
    CHECK(download());
    CUDA(Free, d_value);
    return value != 0;
}
