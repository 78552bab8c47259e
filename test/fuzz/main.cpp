// What libFuzzer calls. The environment variable CUDALINT_FUZZ_TARGET names the target.

#include "test/fuzz/fuzz_target.h"

#include <cstdint>
#include <cstdlib>
#include <iostream>

namespace cudalint::test {
namespace {

FuzzTarget chosenTarget() {
    const char *name = std::getenv("CUDALINT_FUZZ_TARGET");
    if (name && fuzzTargets().contains(name)) return fuzzTargets().at(name);
    std::cerr << "CUDALINT_FUZZ_TARGET must name a folder of test/fuzz/seeds\n";
    std::_Exit(2);
}

} // namespace
} // namespace cudalint::test

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const cudalint::test::FuzzTarget target = cudalint::test::chosenTarget();
    cudalint::test::feed(target, {reinterpret_cast<const char *>(data), size});
    return 0;
}
