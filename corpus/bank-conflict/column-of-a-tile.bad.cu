// shows: slower
constexpr int side = 1024;

__global__ void gram(const float *in, float *out) {
    __shared__ float tile[32][32];
    const int x = threadIdx.x, y = threadIdx.y;
    tile[y][x] = in[(blockIdx.y * 32 + y) * side + blockIdx.x * 32 + x];
    __syncthreads();
    float product = 1;
    for (int k = 0; k < 32; ++k) product += tile[x][k] * tile[y][k]; // expect: bank-conflict
    out[(blockIdx.y * 32 + y) * side + blockIdx.x * 32 + x] = product;
}

int main() {
    float *d_in;
    cudaMalloc(&d_in, side * side * sizeof(float));
    cudaMemset(d_in, 0, side * side * sizeof(float));
    float *d_out;
    cudaMalloc(&d_out, side * side * sizeof(float));
    cudaMemset(d_out, 0, side * side * sizeof(float));
    for (int round = 0; round < 200; ++round) gram<<<dim3(side / 32, side / 32), dim3(32, 32)>>>(d_in, d_out);
    float result = 0;
    cudaMemcpy(&result, d_out + 99, sizeof result, cudaMemcpyDeviceToHost);
    cudaFree(d_in);
    cudaFree(d_out);
    return result != 1;
}
