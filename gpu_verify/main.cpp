#include "cli/command.h"
#include "system/process.h"

#include <cstdlib>
#include <iostream>
#include <sys/resource.h>

int main(int argc, char **argv) {
    // Some cases crash on purpose, and the core of a CUDA program is huge.
    const rlimit noCores{0, 0};
    setrlimit(RLIMIT_CORE, &noCores);
    // Makes programs number the cards as nvidia-smi does.
    setenv("CUDA_DEVICE_ORDER", "PCI_BUS_ID", 1);
    gpu_verify::stopProcessesOnInterrupt();
    return gpu_verify::runCommand({argv + 1, argv + argc}, gpu_verify::Environment::ofThisProcess(), std::cout,
                                  std::cerr);
}
