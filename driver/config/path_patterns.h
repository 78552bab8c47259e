#pragma once

#include "driver/project/files/ignore_rules.h"

#include <memory>

namespace cudalint {

/// A set of files, written as in `.gitignore`.
class PathPatterns {
public:
    /// Later patterns win. Throws InputError for one that cannot match anything.
    void add(llvm::StringRef pattern);
    /// The path is relative to the configuration's folder. A file is matched through any folder that holds it.
    bool matches(std::string_view path) const;

private:
    std::unique_ptr<IgnoreRules> rules_ = std::make_unique<IgnoreRules>();
};

} // namespace cudalint
