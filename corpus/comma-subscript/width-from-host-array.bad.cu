// shows: wrong-result
// A comma in the subscript of a flat array, whose width is that of the host array copied into it.
#include <cstdio>

__global__ void areas(const int *sides, int *out) {
    int box = threadIdx.x;
    int width = sides[box, 0]; // expect: comma-subscript
    int height = sides[box, 1]; // expect: comma-subscript
    out[box] = width * height;
}

int main() {
    int sides[3][2] = {{1, 2}, {3, 4}, {5, 6}}, *d_sides;
    cudaMalloc(&d_sides, sizeof(sides));
    cudaMemcpy(d_sides, sides, sizeof(sides), cudaMemcpyHostToDevice);
    int out[3] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    areas<<<1, 3>>>(d_sides, d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_sides);
    int wrong = 0;
    for (int i = 0; i < 3; ++i) wrong += out[i] != sides[i][0] * sides[i][1];
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
