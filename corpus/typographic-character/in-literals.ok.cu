// Typographic characters in string, raw string and character literals.
#include <cstdio>

#define TITLE "“Ranges” – a test"

__global__ void dashes(char32_t *out) { out[threadIdx.x] = U'–'; }

int main() {
    puts(TITLE);
    puts("an escaped \" and then ‘curly’， −1");
    puts(R"(a raw " and then
“a second line”)");
    char32_t out[8] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    dashes<<<1, 8>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 8; ++i) wrong += out[i] != 0x2013;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
