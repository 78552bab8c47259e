// A template picks its sizes by typeid, and one byte of a flag is set on purpose.
#include <typeinfo>

template <typename Real> void upload(const void *host) {
    Real *device;
    cudaMalloc(&device, 8 * sizeof(Real));
    if (typeid(Real) == typeid(float))
        cudaMemcpy(device, host, 8 * sizeof(float), cudaMemcpyHostToDevice);
    else
        cudaMemcpy(device, host, 8 * sizeof(double), cudaMemcpyHostToDevice);
    cudaFree(device);
}

template void upload<float>(const void *);
template void upload<double>(const void *);

void raiseFlag(unsigned *flag) {
    cudaMemset(flag, 0, sizeof(unsigned));
    cudaMemset(flag, 1, 1);
}
