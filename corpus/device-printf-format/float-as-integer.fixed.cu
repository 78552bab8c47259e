// A float printed as an int, in a member function.
#include <cstdio>

#include "capture.h"

struct Sample {
    int id;
    float level;
    __device__ void show() const {
        printf("sample %d: %f\n", id, level);
    }
};

__global__ void report(Sample sample) { sample.show(); }

int main() {
    return !prints("sample 7: 2.500000\n", [] { report<<<1, 1>>>(Sample{7, 2.5f}); });
}
