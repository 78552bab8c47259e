// A helper launches, and its caller asks for the error through another helper.
#include <cstdio>
#include <cstdlib>

#define CHECK(call) do { cudaError_t e_ = (call); if (e_ != cudaSuccess) { \
    printf("line %d: %s\n", __LINE__, cudaGetErrorString(e_)); exit(1); } } while (0)

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

static void numberAll(int *d_values, int count) { number<<<1, count>>>(d_values); }
static void checkLaunch() { CHECK(cudaPeekAtLastError()); }

int main() {
    const int n = 64;
    int values[n], *d_values;
    CHECK(cudaMalloc(&d_values, sizeof(values)));
    numberAll(d_values, n);
    checkLaunch();
    CHECK(cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost));
    CHECK(cudaFree(d_values));
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    return wrong != 0;
}
