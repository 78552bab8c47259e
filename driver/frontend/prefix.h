#pragma once

#include "analysis/syntax/source_record.h"

#include <memory>

namespace cudalint {

/// Headers that many files include first, precompiled. One prefix may stand on another.
struct Prefix {
    std::shared_ptr<const Prefix> parent;
    /// The precompiled header.
    std::string file;
    /// Of the whole chain.
    SourceRecord record;
    /// The IDs of the project's top-level declarations in this link alone.
    std::vector<uint64_t> declarations;
};

} // namespace cudalint
