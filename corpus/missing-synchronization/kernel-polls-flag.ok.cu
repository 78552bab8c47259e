// The kernel waits for the host to raise a volatile flag, so the host must not wait for the kernel.
__global__ void hold(volatile int *gate) {
    while (*gate == 0) {}
}

void letThrough(int *gate) {
    *gate = 0;
    hold<<<1, 1>>>(gate);
    *gate = 1;
    cudaDeviceSynchronize();
}

void run() {
    int *gate;
    cudaMallocHost(&gate, sizeof(int));
    letThrough(gate);
    cudaFreeHost(gate);
}
