// Raw device pointers go to Thrust with a device policy or wrapped in a device_ptr.
#include <thrust/device_ptr.h>
#include <thrust/execution_policy.h>
#include <thrust/fill.h>

int firstAfterFill(int count) {
    int *d_values;
    cudaMalloc(&d_values, count * sizeof(int));
    thrust::fill(thrust::device, d_values, d_values + count, 1);
    thrust::device_ptr<int> values(d_values);
    thrust::fill(values, values + count / 2, 2);
    int first = values[0];
    cudaFree(d_values);
    return first;
}
