// One check after the branches or the loop that launch, and a launch function that returns its own result.
__global__ void twice(int *values) { values[threadIdx.x] *= 2; }

cudaError_t doubleEither(int *values, bool wide) {
    if (wide) twice<<<1, 256>>>(values);
    else twice<<<1, 32>>>(values);
    return cudaGetLastError();
}

bool doubleRepeatedly(int *values, int count, int passes) {
    for (int pass = 0; pass < passes; ++pass) twice<<<1, count>>>(values);
    const cudaError_t status = cudaGetLastError();
    return status == cudaSuccess;
}

cudaError_t doubleByCall(int *values, int count) {
    void *arguments[] = {&values};
    return cudaLaunchKernel((const void *)twice, dim3(1), dim3(count), arguments, 0, nullptr);
}
