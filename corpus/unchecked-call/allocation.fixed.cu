// The result of an allocation is dropped, so a refusal would be blamed on a later call.
#include <cstdio>
#include <cstdlib>

#define CHECK(call) do { cudaError_t e_ = (call); if (e_ != cudaSuccess) { \
    printf("line %d: %s\n", __LINE__, cudaGetErrorString(e_)); exit(1); } } while (0)

int main() {
    const int n = 64;
    int values[n], *d_values;
    CHECK(cudaMalloc(&d_values, sizeof(values)));
    CHECK(cudaMemset(d_values, 0, sizeof(values)));
    CHECK(cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost));
    CHECK(cudaFree(d_values));
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 0;
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
