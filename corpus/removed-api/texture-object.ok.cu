// A texture object, which is read with the same function as a texture reference was.
#include <cstdio>

__global__ void reverse(int *out, cudaTextureObject_t texture) {
    out[threadIdx.x] = tex1Dfetch<int>(texture, 31 - threadIdx.x);
}

int main() {
    int in[32], *d_in;
    for (int i = 0; i < 32; ++i) in[i] = i;
    cudaMalloc(&d_in, sizeof(in));
    cudaMemcpy(d_in, in, sizeof(in), cudaMemcpyHostToDevice);
    cudaResourceDesc resource = {};
    resource.resType = cudaResourceTypeLinear;
    resource.res.linear.devPtr = d_in;
    resource.res.linear.desc = cudaCreateChannelDesc<int>();
    resource.res.linear.sizeInBytes = sizeof(in);
    cudaTextureDesc sampling = {};
    cudaTextureObject_t texture;
    cudaCreateTextureObject(&texture, &resource, &sampling, nullptr);
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    reverse<<<1, 32>>>(d_out, texture);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaDestroyTextureObject(texture);
    cudaFree(d_in);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 31 - i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
