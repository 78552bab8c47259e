// shows: wrong-result
// The address of a symbol is cast to void *, which still selects the overload that takes a reference.
#include <cstdio>

struct Settings { int gain, bias; };
__constant__ Settings settings;

__global__ void apply(int *out) { out[threadIdx.x] = threadIdx.x * settings.gain + settings.bias; }

static void publish(const Settings &chosen) {
    cudaMemcpyToSymbol((void *)&settings, &chosen, sizeof(Settings)); // expect: symbol-argument
}

int main() {
    const int n = 64;
    int out[n], *d_out;
    publish({3, 7});
    cudaMalloc(&d_out, sizeof(out));
    apply<<<1, n>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != 3 * i + 7;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
