constexpr int side = 4096;

__global__ void brighten(float *image) {
    const int row = blockIdx.y * blockDim.y + threadIdx.y;
    const int column = blockIdx.x * blockDim.x + threadIdx.x;
    image[row * side + column] += 1;
}

int main() {
    float *d_image;
    cudaMalloc(&d_image, side * side * sizeof(float));
    cudaMemset(d_image, 0, side * side * sizeof(float));
    for (int round = 0; round < 40; ++round) brighten<<<dim3(side / 32, side / 32), dim3(32, 32)>>>(d_image);
    float result = 0;
    cudaMemcpy(&result, d_image + side + 5, sizeof result, cudaMemcpyDeviceToHost);
    cudaFree(d_image);
    return result != 40;
}
