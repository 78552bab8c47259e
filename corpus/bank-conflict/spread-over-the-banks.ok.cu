__global__ void padded(const float *in, float *out, int side) {
    __shared__ float tile[32][33];
    const int x = threadIdx.x, y = threadIdx.y;
    tile[y][x] = in[(blockIdx.y * 32 + y) * side + blockIdx.x * 32 + x];
    __syncthreads();
    out[(blockIdx.x * 32 + y) * side + blockIdx.y * 32 + x] = tile[x][y];
}

__global__ void swizzled(const float *in, float *out, int side) {
    __shared__ float tile[32][32];
    const int x = threadIdx.x, y = threadIdx.y;
    tile[y][x ^ y] = in[(blockIdx.y * 32 + y) * side + blockIdx.x * 32 + x];
    __syncthreads();
    out[(blockIdx.x * 32 + y) * side + blockIdx.y * 32 + x] = tile[x][x ^ y];
}

// Wide elements take several passes whatever their order, and one word serves all who want it.
__global__ void wideAndBroadcast(const double *in, double *out) {
    __shared__ double cells[256];
    cells[threadIdx.x] = in[blockIdx.x * 256 + threadIdx.x];
    __syncthreads();
    out[blockIdx.x * 256 + threadIdx.x] = cells[255 - threadIdx.x] - cells[0];
}

void launchAll(const float *in, float *out, const double *wideIn, double *wideOut, int side) {
    const dim3 grid(side / 32, side / 32), block(32, 32);
    padded<<<grid, block>>>(in, out, side);
    swizzled<<<grid, block>>>(in, out, side);
    wideAndBroadcast<<<side, 256>>>(wideIn, wideOut);
}
