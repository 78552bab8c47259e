// An owner is copied to the device and destroyed, and a kernel uses the pointer in the copy.
#include <cstdio>

struct Palette {
    int *shades;
    explicit Palette(int count) {
        cudaMalloc(&shades, count * sizeof(int));
        cudaMemset(shades, 0, count * sizeof(int));
    }
    ~Palette() { cudaFree(shades); }
};

__global__ void paint(const Palette *palette, int *out) { out[threadIdx.x] = palette->shades[threadIdx.x] + 1; }

int main() {
    const int n = 64;
    int out[n] = {}, *d_out;
    Palette *palette = new Palette(n), *d_palette;
    cudaMalloc(&d_out, sizeof(out));
    cudaMalloc(&d_palette, sizeof(Palette));
    cudaMemcpy(d_palette, palette, sizeof(Palette), cudaMemcpyHostToDevice);
    paint<<<1, n>>>(d_palette, d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    delete palette;
    cudaFree(d_palette);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != 1;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
