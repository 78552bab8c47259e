// A host vector that is made from a device vector copies across by itself.
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>

float firstOf(int count) {
    thrust::device_vector<float> onDevice(count, 1.0f);
    thrust::host_vector<float> onHost(onDevice);
    return onHost[0];
}
