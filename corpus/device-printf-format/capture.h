// Collects what kernels print, so that a case can check it.
#pragma once

#include <cstdio>
#include <cstring>
#include <unistd.h>

// Runs `launch`, and tells whether the kernels that it starts succeed and print exactly `expected`.
template <typename Launch> bool prints(const char *expected, Launch launch) {
    int ends[2];
    if (pipe(ends) != 0) return false;
    const int terminal = dup(STDOUT_FILENO);
    dup2(ends[1], STDOUT_FILENO);
    launch();
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    fflush(stdout);
    dup2(terminal, STDOUT_FILENO);
    close(terminal);
    close(ends[1]);

    char text[256] = {};
    const bool gotText = read(ends[0], text, sizeof(text) - 1) > 0;
    close(ends[0]);
    printf("%s%s\n", text, cudaGetErrorString(status));
    return gotText && status == cudaSuccess && strcmp(text, expected) == 0;
}
