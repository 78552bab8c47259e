#include "driver/cli/option_conflicts.h"

#include "driver/project/files/file_kind.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"

namespace cudalint {

void rejectConflicts(const Options &options) {
    const auto reject = [](bool isConflict, const char *message) {
        if (isConflict) throw InputError(message);
    };
    const bool fixes = options.fix || options.diff;
    const bool writesBaseline = !options.baselineToWrite.empty();
    reject(options.lint.noToolkit && !options.lint.cudaPath.empty(), "--no-toolkit takes no --cuda-path");
    reject(options.verify && !fixes, "--verify goes with --fix or --diff");
    reject(options.unsafeFixes && !fixes, "--unsafe-fixes goes with --fix or --diff");
    reject(options.diff && options.format != Format::Text, "--diff prints a patch, so it takes no --format");
    reject(options.dump && (options.command != Command::Lint || fixes || writesBaseline || options.listStale ||
                            options.format != Format::Text || !options.sarifFile.empty() || !options.depfile.empty()),
           "--dump lints nothing, so it goes with no command, no fixes and no other output");
    reject(options.diff && writesBaseline, "--diff changes nothing, so it takes no --write-baseline");
    reject(!options.lint.baselineFile.empty() && (writesBaseline || options.lint.noBaseline),
           "--baseline goes with neither --write-baseline nor --no-baseline");
    reject(options.lint.shard.count > 1 && (writesBaseline || options.listStale),
           "--write-baseline and --list-stale must see every includer of a header, so they take no --shard");
    reject(!options.depfile.empty() && options.outputFile.empty(), "--depfile needs -o, which names the rule's target");
    reject(options.clangd && options.command != Command::Init && options.command != Command::Server,
           "--clangd goes with init or server");
    reject(!options.clangdArguments.empty() && (!options.clangd || options.command != Command::Server),
           "--clangd-arg goes with server --clangd");
    reject(!options.lint.request.paths.empty() &&
               (options.command == Command::ListChecks || options.command == Command::Clean),
           "checks and clean take no path; to lint a folder of such a name, put ./ before it");
    const bool asksForReport =
        fixes || writesBaseline || options.listStale || options.format != Format::Text || !options.sarifFile.empty();
    const bool lowers = options.command == Command::Lower;
    reject(lowers && (asksForReport || options.lint.singleFile),
           "lower reports nothing, so it takes no fixes, no --single-file and no other output");
    reject(lowers && !options.outputFile.ends_with(unitExtension), "lower needs -o, with a name that ends in .unit");
    reject(options.command == Command::Merge && (options.lint.request.paths.empty() || options.isShard),
           "merge takes the JSON reports of all shards, and no --shard");
    reject(!options.changedSince.empty() && options.command != Command::Lint && options.command != Command::Merge,
           "--changed-since goes with a run that lints, or with merge");
    reject(!options.changedSince.empty() &&
               (writesBaseline || options.listStale || options.dump || !options.stdinFile.empty()),
           "--changed-since takes no --write-baseline, --list-stale, --dump or --stdin-filename");
    reject(!options.changedSince.empty() && options.isShard && options.format == Format::Json,
           "a shard's JSON report is for merge, so give --changed-since to that");
    const std::vector<std::string> &paths = options.lint.request.paths;
    reject(!options.stdinFile.empty() && (options.command != Command::Lint || options.dump || options.isShard ||
                                          writesBaseline || (!paths.empty() && paths != std::vector<std::string>{"-"})),
           "--stdin-filename lints one text, so it takes no path, no command, no --shard, --dump or --write-baseline");
    reject(!options.stdinFile.empty() && options.fix && !options.diff,
           "standard input cannot be fixed in place; use --diff");
    const bool reproduces = options.command == Command::Reproduce;
    reject(options.runsReproducer && !reproduces, "--run goes with reproduce");
    reject(reproduces && (asksForReport || !options.depfile.empty() || options.lint.shard.count > 1),
           "reproduce writes a program, so it takes no fixes, no --shard and no other output");
    reject(reproduces && !options.outputFile.empty() && !options.outputFile.ends_with(".cu"),
           "nvcc needs a name that ends in .cu, so give -o one");
    if (reproduces) return;
    std::set<std::string> written;
    for (const std::string &file :
         {options.outputFile, options.sarifFile, options.depfile, options.baselineToWrite, options.lint.baselineFile}) {
        if (isCode(file)) throw InputError(file + ": that is a source file's name; pick another for the output");
        if (!file.empty() && file != "/dev/null" && !written.insert(withRealFolder(file)).second)
            throw InputError(file + ": named for two purposes, and one would overwrite the other");
    }
}

} // namespace cudalint
