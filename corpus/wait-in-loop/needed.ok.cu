#include <chrono>
#include <cstdio>

constexpr int count = 4096;

__global__ void advance(float *state) { state[blockIdx.x * blockDim.x + threadIdx.x] += 1; }

double slowestStep(float *d_state) {
    double slowest = 0;
    for (int step = 0; step < 1000; ++step) {
        const auto start = std::chrono::steady_clock::now();
        advance<<<count / 256, 256>>>(d_state);
        cudaDeviceSynchronize();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        if (taken.count() > slowest) slowest = taken.count();
    }
    return slowest;
}

int stepsToReach(float goal) {
    float *state;
    cudaMallocManaged(&state, count * sizeof(float));
    cudaMemset(state, 0, count * sizeof(float));
    int steps = 0;
    for (; steps < 1000; ++steps) {
        advance<<<count / 256, 256>>>(state);
        cudaDeviceSynchronize();
        if (state[0] >= goal) break;
    }
    cudaFree(state);
    return steps;
}

void advanceThrice(float *d_state) {
    for (int step = 0; step < 3; ++step) {
        advance<<<count / 256, 256>>>(d_state);
        cudaDeviceSynchronize();
    }
}

void advanceWithPauses(float *d_state, int steps) {
    for (int step = 0; step < steps; ++step) {
        advance<<<count / 256, 256>>>(d_state);
        if (step % 1000 == 0) cudaDeviceSynchronize();
    }
}
