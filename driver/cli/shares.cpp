#include "driver/cli/shares.h"

#include "checks/wording.h"
#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/report/json_text.h"
#include "driver/run/relocation.h"

#include <llvm/Support/Base64.h>

namespace cudalint {
namespace {

using Json = nlohmann::ordered_json;
using Words = std::vector<std::string>;

template <class Value> std::string nameAmong(const Choices<Value> &choices, Value value) {
    return std::ranges::find(choices, value, &Choices<Value>::value_type::second)->first;
}

/// The command line of the whole run, as far as it decides what is found.
Words argumentsOf(const LintOptions &options) {
    Words words;
    const auto add = [&](const char *option, const std::string &value) {
        if (!value.empty()) llvm::append_values(words, option, value);
    };
    add("-p", options.request.buildPath);
    add("--cuda-path", options.cudaPath);
    add("--config", options.configFile);
    add("--baseline", options.baselineFile);
    add("--size-limit", std::to_string(options.fileMegabytes));
    if (options.flags.profile) add("--profile", nameAmong(profilesByName(), *options.flags.profile));
    if (options.flags.failOn) add("--fail-on", nameAmong(gatesByName(), *options.flags.failOn));
    for (const Check *check : options.flags.select) add("--select", std::string(check->name));
    for (const Check *check : options.flags.ignore) add("--ignore", std::string(check->name));
    if (options.noToolkit) words.emplace_back("--no-toolkit");
    if (options.noBaseline) words.emplace_back("--no-baseline");
    if (options.request.skipsUnknown) words.emplace_back("--skip-unknown");
    if (options.singleFile) words.emplace_back("--single-file");
    // A bare name might be taken for a command.
    for (const std::string &path : options.request.paths)
        words.push_back(path.starts_with('/') || path.starts_with('.') ? path : "./" + path);
    words.emplace_back("--");
    llvm::append_range(words, options.request.compilerArguments);
    return words;
}

struct Share {
    Shard shard;
    Words arguments;
    Pack results;
};

Share readShare(const std::string &file) {
    const Json report = Json::parse(requiredContents(file, "report"), nullptr, /*allow_exceptions=*/false);
    if (!report.is_object() || !report.contains("findings")) throw InputError(file + ": not a JSON report of cudalint");
    if (!report.contains("shard"))
        throw InputError(file + ": it was written without --shard, so it lacks what merge needs");
    try {
        const Json &share = report.at("shard");
        std::vector<char> bytes;
        if (llvm::errorToBool(llvm::decodeBase64(share.at("results").get<std::string>(), bytes)))
            throw InputError(file + ": it is damaged or cut short");
        Pack results = packFrom({bytes.data(), bytes.size()}, file);
        Words arguments;
        for (const llvm::StringRef word : llvm::split(results["arguments"], '\0'))
            arguments.push_back(withRoot(word, workingFolder()));
        const Shard shard{share.at("number"), share.at("count")};
        if (shard.number == 0 || shard.number > shard.count) throw InputError(file + ": its field 'shard' is damaged");
        return {shard, std::move(arguments), std::move(results)};
    } catch (const Json::exception &) {
        throw InputError(file + ": its field 'shard' is damaged");
    }
}

} // namespace

std::string withShare(const std::string &jsonReport, const LintOptions &options, const Pack &results) {
    // They go with the results, since JSON cannot hold every name of a file.
    Pack pack = results;
    pack["arguments"] = withoutRoot(llvm::join(argumentsOf(options), llvm::StringRef("\0", 1)), workingFolder());
    Json report = Json::parse(jsonReport);
    report["shard"] = {{"number", options.shard.number},
                       {"count", options.shard.count},
                       {"results", llvm::encodeBase64(bytesOf(pack))}};
    return textOf(report);
}

Options optionsToMerge(Options merge) {
    const Words &files = merge.lint.request.paths;
    std::optional<Share> first;
    std::map<unsigned, std::string> given;
    Pack all;
    for (const std::string &file : files) {
        for (const std::string &output : {merge.outputFile, merge.sarifFile, merge.depfile})
            if (!output.empty() && withRealFolder(output) == withRealFolder(file))
                throw InputError(file + ": it is a report to merge, and the output would overwrite it");
        Share share = readShare(file);
        mergeInto(all, std::exchange(share.results, {}));
        if (!first) first = share;
        if (share.shard.count != first->shard.count || share.arguments != first->arguments)
            throw InputError(
                phrase("{0}: its paths, options or number of shards are not those of {1}", file, files[0]));
        if (const auto [other, isNew] = given.emplace(share.shard.number, file); !isNew)
            throw InputError(phrase("{0}: shard {1} is in {2} already", file, share.shard.number, other->second));
    }
    for (unsigned number = 1; number <= first->shard.count; ++number)
        if (!given.contains(number))
            throw InputError(phrase("the report of shard {0}/{1} is missing", number, first->shard.count));

    LintOptions bare;
    bare.request.paths = files;
    bare.flags.failOn = merge.lint.flags.failOn;
    bare.noBaseline = merge.lint.noBaseline;
    bare.baselineFile = merge.lint.baselineFile;
    if (argumentsOf(bare) != argumentsOf(merge.lint))
        throw InputError("merge takes the checks and the flags from the reports, so give those to the shards");
    LintOptions lint = parseOptions(first->arguments).value().lint;
    if (bare.flags.failOn) lint.flags.failOn = bare.flags.failOn;
    if (bare.noBaseline || !bare.baselineFile.empty())
        std::tie(lint.noBaseline, lint.baselineFile) = std::tie(bare.noBaseline, bare.baselineFile);
    lint.limits = merge.lint.limits;
    lint.cache = merge.lint.cache;
    lint.cache.given = std::make_shared<Pack>(std::move(all));
    merge.lint = std::move(lint);
    return merge;
}

} // namespace cudalint
