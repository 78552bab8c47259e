#include "driver/project/planning/shard.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>

namespace cudalint {

namespace {

/// The shard of each job, from 0. The largest files are dealt first, there and back again.
std::vector<size_t> deal(const std::vector<Job> &jobs, size_t shards) {
    std::vector<std::pair<uint64_t, size_t>> bySize(jobs.size());
    for (size_t i = 0; i < jobs.size(); ++i) {
        bySize[i].second = i;
        std::ignore = llvm::sys::fs::file_size(jobs[i].file, bySize[i].first);
    }
    std::ranges::sort(bySize, std::greater<>());
    std::vector<size_t> owners(jobs.size());
    for (size_t turn = 0; turn < jobs.size(); ++turn)
        owners[bySize[turn].second] = turn / shards % 2 == 0 ? turn % shards : shards - 1 - turn % shards;
    return owners;
}

} // namespace

void keepShard(Plan &plan, Shard shard, IncludeGraph &graph) {
    if (shard.count == 1) return;
    const std::vector<size_t> owners = deal(plan.jobs, shard.count);
    std::vector<Job> jobs;
    IncludeGraph::Files claimed;
    IncludeGraph::Files ours;
    for (const auto &[job, owner] : llvm::zip(plan.jobs, owners)) {
        const bool isOurs = owner + 1 == shard.number;
        for (IncludeGraph::File *file : graph.reachedFrom(graph.file(job.file)))
            // Of a mere includer, only the findings in the plan's headers are reported.
            if ((claimed.insert(file).second || job.onlyAsIncluder) && isOurs) ours.insert(file);
        if (isOurs) jobs.push_back(std::move(job));
    }
    plan.jobs = std::move(jobs);
    std::erase_if(plan.included, [&](const Job &header) {
        IncludeGraph::File *file = graph.file(header.file);
        return claimed.contains(file) ? !ours.contains(file) : shard.number != 1;
    });
}

} // namespace cudalint
