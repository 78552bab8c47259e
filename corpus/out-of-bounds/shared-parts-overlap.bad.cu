// shows: wrong-result
// The second part of dynamic shared memory starts where the first would end if it had no halo.
#include <cstdio>

constexpr int threads = 128, halo = 4;

__global__ void weighAhead(const int *in, const int *weights, int *out) {
    extern __shared__ int storage[];
    int *tile = storage;
    int *factors = storage + blockDim.x;
    int t = threadIdx.x;
    for (int i = t; i < blockDim.x + halo; i += blockDim.x) tile[i] = in[i]; // expect: out-of-bounds
    __syncthreads();
    factors[t] = weights[t];
    __syncthreads();
    out[t] = tile[t + halo] * factors[blockDim.x - 1 - t];
}

int main() {
    int in[threads + halo], weights[threads], out[threads] = {}, *d_in, *d_weights, *d_out;
    for (int i = 0; i < threads + halo; ++i) in[i] = 100 + i;
    for (int i = 0; i < threads; ++i) weights[i] = i + 1;
    cudaMalloc(&d_in, sizeof(in));
    cudaMemcpy(d_in, in, sizeof(in), cudaMemcpyHostToDevice);
    cudaMalloc(&d_weights, sizeof(weights));
    cudaMemcpy(d_weights, weights, sizeof(weights), cudaMemcpyHostToDevice);
    cudaMalloc(&d_out, sizeof(out));
    weighAhead<<<1, threads, sizeof(in) + sizeof(weights)>>>(d_in, d_weights, d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_weights);
    cudaFree(d_in);
    int wrong = 0;
    for (int i = 0; i < threads; ++i) wrong += out[i] != in[i + halo] * weights[threads - 1 - i];
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
