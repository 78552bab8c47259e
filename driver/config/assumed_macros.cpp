#include "driver/config/assumed_macros.h"

#include "driver/config/configured_linter.h"
#include "driver/project/input_error.h"

namespace cudalint {
namespace {

std::vector<Linted> lintWithoutBuild(LintOptions options) {
    options.noBaseline = true;
    try {
        ConfiguredLinter linter(std::move(options));
        std::vector<Job> jobs = linter.plan().jobs;
        std::erase_if(jobs, [](const Job &job) { return job.flags.fromBuild || job.compiler != Compiler::Cuda; });
        return linter.linter().lint(jobs, {});
    } catch (const InputError &) {
        // The caller goes over the same files and settings, and names what is wrong with them.
        return {};
    }
}

} // namespace

AssumedMacros findAssumedMacros(const LintOptions &options) {
    AssumedMacros assumed;
    size_t files = 0;
    std::set<std::string> usedAsValues;
    for (const Linted &result : lintWithoutBuild(options)) {
        files += !result.report.assumedMacros.empty();
        for (const AssumedMacro &macro : result.report.assumedMacros) {
            ++assumed.counts[macro.definition];
            if (macro.isUsedInCode) usedAsValues.insert(macro.definition);
        }
    }
    for (const auto &[definition, count] : assumed.counts)
        if (count == files && !usedAsValues.contains(definition)) assumed.common.push_back(definition);
    return assumed;
}

} // namespace cudalint
