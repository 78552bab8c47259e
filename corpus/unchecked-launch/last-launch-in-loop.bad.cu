// shows: same-output
// The first launch is checked, and those in the loop after it are not.
#include <cstdio>
#include <cstdlib>

#define CHECK(call) do { cudaError_t e_ = (call); if (e_ != cudaSuccess) { \
    printf("line %d: %s\n", __LINE__, cudaGetErrorString(e_)); exit(1); } } while (0)

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }
__global__ void twice(int *values) { values[threadIdx.x] *= 2; }

static void compute(int *d_values, int count, int passes) {
    number<<<1, count>>>(d_values);
    CHECK(cudaGetLastError());
    for (int pass = 0; pass < passes; ++pass) {
        twice<<<1, count>>>(d_values); // expect: unchecked-launch
    }
}

int main() {
    const int n = 64;
    int values[n], *d_values;
    CHECK(cudaMalloc(&d_values, sizeof(values)));
    compute(d_values, n, 3);
    CHECK(cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost));
    CHECK(cudaFree(d_values));
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 8 * i;
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
