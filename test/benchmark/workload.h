#pragma once

#include "test/process.h"

namespace cudalint::test {

/// What both tools are given. Files and flags are relative to the folder.
struct Workload {
    std::string folder;
    Words files;
    Words flags;

    Workload with(Words otherFiles) const { return {folder, std::move(otherFiles), flags}; }
    /// At most `count` of the files, evenly spread.
    Workload thinnedTo(size_t count) const;
};

/// The `.cu` files directly in `src/ggml-cuda`.
Workload ggmlKernels(const std::string &checkout);
Workload ggmlTemplateInstances(const std::string &checkout);
Workload cudaSamples(const std::string &checkout);

} // namespace cudalint::test
