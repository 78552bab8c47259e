// Pointers that are set through a reference, a lambda and a loop over their addresses.
#include <cstdio>
#include <initializer_list>

template <typename T> void allocate(T *&pointer, int count) { cudaMalloc(&pointer, count * sizeof(T)); }

int main() {
    const int n = 64;
    int values[n], *a = nullptr, *b, *c = nullptr, *d;
    for (int i = 0; i < n; ++i) values[i] = i;
    allocate(a, n);
    auto prepare = [&] { cudaMalloc(&b, sizeof(values)); };
    prepare();
    for (int **slot : {&c, &d}) cudaMalloc(slot, sizeof(values));
    cudaMemcpy(a, values, sizeof(values), cudaMemcpyHostToDevice);
    cudaMemcpy(b, a, sizeof(values), cudaMemcpyDeviceToDevice);
    cudaMemcpy(c, b, sizeof(values), cudaMemcpyDeviceToDevice);
    cudaMemcpy(d, c, sizeof(values), cudaMemcpyDeviceToDevice);
    cudaMemcpy(values, d, sizeof(values), cudaMemcpyDeviceToHost);
    for (int *buffer : {a, b, c, d}) cudaFree(buffer);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
