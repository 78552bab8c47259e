#pragma once
#include <cstdlib>

#define TRY(call)                                                                                                      \
    do {                                                                                                               \
        if ((call) != cudaSuccess) abort();                                                                            \
    } while (0)
#define OLD_TRY(call)                                                                                                  \
    do {                                                                                                               \
        if ((call) != cudaSuccess) exit(1);                                                                            \
    } while (0)
#define NEW_TRY(call) TRY(call)

namespace pool {
void *take(int arena, size_t bytes);
void give(int arena, void *buffer);
} // namespace pool
__device__ void meet();
