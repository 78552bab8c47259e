// shows: compile-error
// Curly quotes around a header's name, a character and a string.
#include “cuda_runtime.h” // expect: typographic-character
#include <cstdio>

__global__ void alphabet(char *out) {
    out[threadIdx.x] = ‘a’ + threadIdx.x; // expect: typographic-character
}

int main() {
    char letters[26] = {}, *d_letters;
    cudaMalloc(&d_letters, sizeof(letters));
    alphabet<<<1, 26>>>(d_letters);
    cudaMemcpy(letters, d_letters, sizeof(letters), cudaMemcpyDeviceToHost);
    cudaFree(d_letters);
    puts(“letters copied”); // expect: typographic-character
    int wrong = 0;
    for (int i = 0; i < 26; ++i) wrong += letters[i] != 'a' + i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
