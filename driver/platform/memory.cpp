#include "driver/platform/memory.h"

#include <fstream>
#include <string>

namespace cudalint {

uint64_t availableMemory() {
    std::ifstream memory("/proc/meminfo");
    for (std::string word; memory >> word;)
        if (uint64_t kilobytes = 0; word == "MemAvailable:" && memory >> kilobytes) return kilobytes * 1024;
    return UINT64_MAX;
}

uint64_t memoryLimitOfContainer() {
    uint64_t limit = 0;
    return std::ifstream("/sys/fs/cgroup/memory.max") >> limit ? limit : UINT64_MAX;
}

} // namespace cudalint
