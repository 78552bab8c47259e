// A library with a C interface uploads to the address of its device pointer.
#include "scale.h"

#include <cstdio>

int main() {
    const int n = 100;
    float values[n];
    for (int i = 0; i < n; ++i) values[i] = i;
    const int failed = scaleOnDevice(values, n, 2);
    const int wrong = countWrong(values, n, 2);
    printf("%d wrong, %s\n", wrong, failed ? "a call failed" : "no error");
    return wrong != 0 || failed;
}
