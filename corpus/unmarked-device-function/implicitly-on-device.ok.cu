// Functions that need no qualifier: a lambda in a kernel, and implicit or defaulted members.
#include <cstdio>

struct Point {
    int x = 1, y = 2;
    Point() = default;
    Point(const Point &) = default;
    Point &operator=(const Point &) = default;
};

struct Segment {
    Point from, to;
};

__global__ void fill(int *out) {
    Segment segment;
    Point copy = segment.from;
    segment.to = copy;
    auto sum = [](Point p) { return p.x + p.y; };
    out[threadIdx.x] = sum(segment.to) + threadIdx.x;
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i + 3;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
