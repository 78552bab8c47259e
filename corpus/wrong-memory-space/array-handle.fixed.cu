// The handle of a CUDA array is the destination of a plain copy.
#include <cstdio>

int main() {
    const int width = 64, height = 16, n = width * height;
    unsigned char photo[n], copy[n] = {};
    for (int i = 0; i < n; ++i) photo[i] = i % 251;
    cudaChannelFormatDesc format = cudaCreateChannelDesc<unsigned char>();
    cudaArray_t texels;
    cudaMallocArray(&texels, &format, width, height);
    cudaMemcpy2DToArray(texels, 0, 0, photo, width, width, height, cudaMemcpyHostToDevice);
    cudaMemcpy2DFromArray(copy, width, texels, 0, 0, width, height, cudaMemcpyDeviceToHost);
    cudaFreeArray(texels);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += copy[i] != photo[i];
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
