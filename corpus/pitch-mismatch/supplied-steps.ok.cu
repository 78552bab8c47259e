// Steps that arrive in bytes, every second row, and an array whose extent counts elements.
void uploadRows(float *device, size_t deviceStep, const float *host, size_t hostStep, size_t width, size_t height) {
    cudaMemcpy2D(device, deviceStep, host, hostStep, width, height, cudaMemcpyHostToDevice);
}

void evenRows(float *host, size_t width, size_t height) {
    const size_t rowBytes = width * sizeof(float);
    float *device;
    size_t pitch;
    cudaMallocPitch(&device, &pitch, rowBytes, 2 * height);
    cudaMemset2D(device, pitch, 0, pitch, 2 * height);
    cudaMemcpy2D(host, rowBytes, device, 2 * pitch, rowBytes, height, cudaMemcpyDeviceToHost);
    cudaFree(device);
}

void uploadVolume(cudaArray_t volume, float *host, size_t width, size_t height, size_t depth) {
    cudaMemcpy3DParms copy = {};
    copy.srcPtr = make_cudaPitchedPtr(host, width * sizeof(float), width, height);
    copy.dstArray = volume;
    copy.extent = make_cudaExtent(width, height, depth);
    copy.kind = cudaMemcpyHostToDevice;
    cudaMemcpy3D(&copy);
}
