constexpr int count = 1 << 20;

__global__ void rollDice(unsigned *scores) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned state = scores[i] + i;
    unsigned faces[4] = {0, 0, 0, 0};
    for (int roll = 0; roll < 400; ++roll) {
        state = state * 1664525 + 1013904223;
        for (unsigned face = 0; face < 4; ++face) faces[face] += state >> 30 == face;
    }
    scores[i] = faces[0] + faces[1] + faces[2] + faces[3] + (faces[0] << 16);
}

int main() {
    unsigned *d_scores;
    cudaMalloc(&d_scores, count * sizeof(unsigned));
    cudaMemset(d_scores, 0, count * sizeof(unsigned));
    for (int round = 0; round < 20; ++round) rollDice<<<count / 256, 256>>>(d_scores);
    unsigned result = 0;
    cudaMemcpy(&result, d_scores + 3, sizeof result, cudaMemcpyDeviceToHost);
    cudaFree(d_scores);
    return result % 65536 != 400;
}
