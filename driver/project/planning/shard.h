#pragma once

#include "driver/project/planning/plan_rules.h"
#include "driver/project/sources/include_graph.h"

namespace cudalint {

/// Leaves one shard's part of the plan. The shards differ by at most one job, and each gets both large and small files.
/// A header goes with a file that includes it.
void keepShard(Plan &plan, Shard shard, IncludeGraph &graph);

} // namespace cudalint
