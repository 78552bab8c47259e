// shows: same-output
// The wait that would report a kernel's fault has its result dropped.
#include <cstdio>
#include <cstdlib>

#define CHECK(call) do { cudaError_t e_ = (call); if (e_ != cudaSuccess) { \
    printf("line %d: %s\n", __LINE__, cudaGetErrorString(e_)); exit(1); } } while (0)

__global__ void answer(int *out) { *out = 42; }

int main() {
    int *result;
    CHECK(cudaMallocHost(&result, sizeof(int)));
    answer<<<1, 1>>>(result);
    CHECK(cudaGetLastError());
    cudaDeviceSynchronize(); // expect: unchecked-call
    int wrong = *result != 42;
    CHECK(cudaFreeHost(result));
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
