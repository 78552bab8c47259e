// Arguments that are promoted to what the conversion takes, or differ from it only in sign.
#include <cstdio>

#include "capture.h"

enum Stage { Load, Store };

__global__ void report(char letter, short small, bool flag, Stage stage, float level) {
    printf("%d %c %d %d %d\n", letter, letter, small, flag, stage);
    printf("%d %x %.1f %.1lf\n", threadIdx.x, 255, level, level);
}

int main() {
    return !prints("65 A -3 1 1\n0 ff 2.5 2.5\n", [] { report<<<1, 1>>>('A', -3, true, Store, 2.5f); });
}
