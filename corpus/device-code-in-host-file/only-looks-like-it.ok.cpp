// Kernel source in a literal, a template's operator<< followed by <, and the project's own threadIdx.
#include <cstdio>
#include <cstring>

// Compiled at run time, and started as if by number<<<1, 32>>>(out).
static const char source[] = R"(__global__ void number(int *out) { out[threadIdx.x] = threadIdx.x; })";

struct Sum {
    int total;
};
template <typename T> void operator<<(Sum &sum, T term) { sum.total += term; }

struct Index {
    int x;
};

int main() {
    Sum sum = {0};
    for (Index threadIdx = {0}; threadIdx.x < 4; ++threadIdx.x) operator<<<int>(sum, threadIdx.x);
    const int wrong = sum.total != 6 || !strstr(source, "__global__");
    printf("%d wrong\n", wrong);
    return wrong;
}
