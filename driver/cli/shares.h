#pragma once

#include "driver/cli/options.h"

// A shard's JSON report carries what it has worked out. `merge` is then an ordinary run over the whole project that
// finds all of it in its cache, and so cannot differ from one.

namespace cudalint {

/// Adds the field `shard` to a JSON report.
std::string withShare(const std::string &jsonReport, const LintOptions &options, const Pack &results);

/// Those of the shards' run, with their results and with the output options of `merge`. Throws InputError.
Options optionsToMerge(Options merge);

} // namespace cudalint
