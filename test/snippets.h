#pragma once

#include <string>

/// One line each, so that a test can put them together and count.
namespace cudalint::test::snippet {

inline const std::string clean = "__global__ void idle() {}\n";
/// A note of `redundant-include`, with a safe fix.
inline const std::string redundantInclude = "#include <device_launch_parameters.h>\n";
/// A warning of `device-printf-format`.
inline const std::string wrongFormat = "__global__ void show(float x) { printf(\"%d\", x); }\n";
/// An error of `comma-dim3`.
inline const std::string commaShape = "inline dim3 shape() { return (4, 2); }\n";
/// An error of `unmarked-kernel`, and what its safe fix gives.
inline const std::string misspelledKernel = "global void step() {} void start() { step<<<1, 1>>>(); }\n";
inline const std::string mendedKernel = "__global__ void step() {} void start() { step<<<1, 1>>>(); }\n";

} // namespace cudalint::test::snippet
