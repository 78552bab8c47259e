// A refused launch would go unseen, since the checked copy after it does not report one.
#include <cstdio>
#include <cstdlib>

#define CHECK(call) do { cudaError_t e_ = (call); if (e_ != cudaSuccess) { \
    printf("line %d: %s\n", __LINE__, cudaGetErrorString(e_)); exit(1); } } while (0)

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

int main() {
    const int n = 64;
    int values[n], *d_values;
    CHECK(cudaMalloc(&d_values, sizeof(values)));
    number<<<1, n>>>(d_values);
    CHECK(cudaGetLastError());
    CHECK(cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost));
    CHECK(cudaFree(d_values));
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
