// Each instance gets the block that its bounds name, and a supplied height is the caller's concern.
template <int Threads> __global__ void __launch_bounds__(Threads, 2) clearRows(float *cells, int width) {
    for (int x = threadIdx.x; x < width; x += Threads) cells[(size_t)blockIdx.y * width + x] = 0;
}

void clearImage(float *cells, int width, int height) {
    const int threads = width > 256 ? 512 : 128;
    const dim3 grid(1, height);
    switch (threads) {
    case 512: clearRows<512><<<grid, threads>>>(cells, width); break;
    case 128: clearRows<128><<<grid, threads>>>(cells, width); break;
    }
}
