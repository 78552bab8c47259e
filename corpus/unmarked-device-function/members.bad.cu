// shows: compile-error
// A constructor, an operator and a method with no qualifier, used in a kernel.
#include <cstdio>

struct Point {
    int x, y;
    Point(int across, int down) : x(across), y(down) {} // expect: unmarked-device-function
    void operator+=(int step) { x += step; } // expect: unmarked-device-function
    int sum() const;
};

int Point::sum() const { return x + y; } // expect: unmarked-device-function

__global__ void fill(int *out) {
    Point point(threadIdx.x, 2);
    point += 3;
    out[threadIdx.x] = point.sum();
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i + 5;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
