#include "proof/timer.h"

#include <charconv>

namespace gpu_verify {
namespace {

constexpr std::string_view label = "gpu_verify: best time in microseconds: ";

constexpr const char *wrapper = R"cuda(
#include <chrono>
#include <cstdio>
#include <cuda_runtime_api.h>

extern "C" int __real_main(int, char **, char **);

static int reportError(cudaError_t error) {
    std::fprintf(stderr, "gpu_verify: the timer got %s\n", cudaGetErrorName(error));
    return 1;
}

extern "C" int __wrap_main(int argc, char **argv, char **environment) {
    typedef std::chrono::steady_clock Clock;
    const int timedCalls = 3;
    Clock::duration best = Clock::duration::max();
    // Call 0 warms up: it loads the kernels.
    for (int call = 0; call <= timedCalls; ++call) {
        // Creates the context, and does so again if main has reset the device.
        if (const cudaError_t error = cudaFree(0)) return reportError(error);
        const Clock::time_point start = Clock::now();
        if (const int status = __real_main(argc, argv, environment)) return status;
        if (const cudaError_t error = cudaDeviceSynchronize()) return reportError(error);
        const Clock::duration time = Clock::now() - start;
        if (call > 0 && time < best) best = time;
    }
    const long long nanoseconds = std::chrono::duration_cast<std::chrono::nanoseconds>(best).count();
    std::printf("\n%s%lld\n", label, nanoseconds / 1000 + 1);
    return 0;
}
)cuda";

} // namespace

std::string timerSource() { return "static const char label[] = \"" + std::string(label) + "\";\n" + wrapper; }

std::optional<std::chrono::microseconds> readTimerOutput(std::string_view printed) {
    const std::size_t found = printed.rfind(label);
    if (found == std::string_view::npos) return std::nullopt;
    std::chrono::microseconds::rep count = 0;
    std::from_chars(printed.data() + found + label.size(), printed.data() + printed.size(), count);
    if (count <= 0) return std::nullopt;
    return std::chrono::microseconds(count);
}

} // namespace gpu_verify
