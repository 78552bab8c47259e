#include "driver/cli/options.h"

#include "driver/config/check_selection.h"
#include "driver/project/files/file_kind.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"

#include <CLI/CLI.hpp>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

namespace cudalint {
namespace {

constexpr const char *footer = R"(Flags after -- are read as nvcc's or Clang's.

Commands:
  cudalint checks             List the checks
  cudalint explain CHECK      Say what a check finds and how to mend it
  cudalint reproduce PLACE    Write a program that shows the finding in a kernel at FILE:LINE
  cudalint doctor [PATH]      Show the toolkit, compiler and database, and name set-up faults
  cudalint init [--clangd]    Write a first .cudalint.yaml, or the files that plain clangd needs
  cudalint server [--clangd]  Serve an editor over LSP, alone or in front of clangd
  cudalint lower FILE -o UNIT Analyse one file by itself, for --units
  cudalint merge REPORT...    Join the JSON reports of all shards into that of one run
  cudalint clean              Empty the cache

Exit status: 0 if clean, 1 for findings or a patch, 2 for a wrong call or a file that could not be analysed.)";

template <class Value, class Named>
void addChoice(CLI::App &app, const std::string &name, Value &value, const Named &choices, const std::string &help) {
    std::vector<std::string> names;
    names.reserve(choices.size());
    for (const auto &choice : choices) names.push_back(choice.first);
    const auto choose = [&value, choices](const std::string &chosen) {
        for (const auto &choice : choices)
            if (choice.first == chosen) value = choice.second;
    };
    app.add_option_function<std::string>(name, choose, help)
        ->check(CLI::IsMember(names).description(""))
        ->type_name(llvm::join(names, "|"));
}

/// An empty name, as from a variable that is not set, would pass for no option at all.
CLI::Option *addFile(CLI::App &app, const char *name, std::string &file, const char *help) {
    const auto isNamed = [](const std::string &value) { return std::string(value.empty() ? "the name is empty" : ""); };
    return app.add_option(name, file, help)->type_name("FILE")->check(isNamed);
}

bool isNamedLikeSource(const std::string &path) {
    return llvm::is_contained({FileKind::CudaSource, FileKind::CudaHeader, FileKind::HostSource, FileKind::Header},
                              kindOfFile(path));
}

/// A shell's glob or a hook passes names as they are, and the tree may hold a file such as `-omain.cu`.
void keepFilesFromPassingForOptions(std::vector<std::string> &arguments) {
    for (std::string &argument : arguments) {
        llvm::sys::fs::file_status status;
        if (!argument.starts_with('-') || argument == "-" || llvm::sys::fs::status(argument, status, /*Follow=*/false))
            continue;
        if (!isNamedLikeSource(argument))
            throw InputError("'" + argument + "' is both an option and a file here; rename the file");
        argument.insert(0, "./");
    }
}

Shard parseShard(const std::string &text) {
    const auto [number, count] = llvm::StringRef(text).split('/');
    Shard shard;
    if (number.getAsInteger(10, shard.number) || count.getAsInteger(10, shard.count) || shard.number == 0 ||
        shard.number > shard.count)
        throw InputError("--shard " + text + ": expected I/N with I from 1 to N, such as 2/4");
    return shard;
}

void addProjectOptions(CLI::App &app, LintOptions &options) {
    app.option_defaults()->group("Project");
    addFile(app, "--config", options.configFile, "In place of the nearest .cudalint.yaml");
    app.add_option("-p", options.request.buildPath, "The folder of compile_commands.json")->type_name("DIR");
    const auto passOn = [&](const char *name, const std::string &flag, const char *type, const char *help) {
        const auto append = [&options, flag](const std::vector<std::string> &values) {
            for (const std::string &value : values) options.request.compilerArguments.push_back(flag + value);
        };
        app.add_option_function<std::vector<std::string>>(name, append, help)
            ->type_name(type)
            ->allow_extra_args(false)
            ->take_all();
    };
    passOn("-I", "-I", "DIR", "Look for headers here too");
    passOn("-D", "-D", "NAME[=V]", "Define a macro");
    passOn("--arch", "-arch=", "sm_NN", "The GPU architecture (default: the build's, or sm_90)");
    app.add_option("--cuda-path", options.cudaPath, "The CUDA toolkit")->type_name("DIR");
    app.add_flag("--skip-unknown", options.request.skipsUnknown, "Pass over paths that are missing or are no CUDA");
    app.add_flag("--single-file", options.singleFile, "Follow no call into another file");
    app.add_flag("--no-toolkit", options.noToolkit, "Use the built-in CUDA declarations");
}

void addCheckAndFixOptions(CLI::App &app, Options &options) {
    app.option_defaults()->group("Checks");
    Layer &flags = options.lint.flags;
    addChoice(app, "--profile", flags.profile, profilesByName(), "Which checks run");
    const auto addList = [&](const char *name, CheckSet &checks, const char *help) {
        const auto add = [&checks](const std::vector<std::string> &patterns) {
            for (const std::string &pattern : patterns) checks.merge(checksMatching(pattern));
        };
        app.add_option_function<std::vector<std::string>>(name, add, help)
            ->type_name("LIST")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->take_all();
    };
    addList("--select", flags.select, "Run only these: names, categories or globs");
    addList("--ignore", flags.ignore, "Leave these out");

    app.option_defaults()->group("Suppression");
    addFile(app, "--baseline", options.lint.baselineFile, "Hide the findings that this file lists");
    addFile(app, "--write-baseline", options.baselineToWrite, "List today's findings in this file");
    app.add_flag("--no-baseline", options.lint.noBaseline, "Pass over the configured baseline");
    addFile(app, "--changed-since", options.changedSince, "Hide what was there before this branch parted from REF")
        ->type_name("REF");
    app.add_flag("--list-stale", options.listStale, "Name the NOLINTs and baseline entries that hide nothing");

    app.option_defaults()->group("Fixes");
    app.add_flag("--fix", options.fix, "Apply the safe fixes");
    app.add_flag("--diff", options.diff, "Print the fixes as a patch, and change nothing");
    app.add_flag("--unsafe-fixes", options.unsafeFixes, "Also those that guess at intent");
    app.add_flag("--verify", options.verify, "Compile with nvcc first, and hold back what breaks the build");
}

void addOutputOptions(CLI::App &app, Options &options) {
    app.option_defaults()->group("Output");
    addChoice(app, "--format", options.format, formatsByName(), "The output format");
    addFile(app, "-o", options.outputFile, "Write the output to a file");
    addFile(app, "--sarif", options.sarifFile, "Write SARIF to a file as well");
    addFile(app, "--depfile", options.depfile, "Write a Make rule: the file of -o depends on all that was read");
    addChoice(app, "--fail-on", options.lint.flags.failOn, gatesByName(),
              "The least severity that gives exit status 1 (default: warning)");
    app.add_flag("--timings", options.timings, "Show each file's time and flags");
    addChoice(app, "--dump", options.dump, std::map<std::string, Dump>{{"ir", Dump::Ir}, {"trace", Dump::Trace}},
              "Print what the analysis sees, and lint nothing");
}

void addRunOptions(CLI::App &app, Options &all, bool &noCache) {
    LintOptions &options = all.lint;
    app.option_defaults()->group("Run");
    const auto addNumber = [&](const char *name, unsigned &value, const char *type, const std::string &help) {
        app.add_option(name, value, help)->type_name(type)->check(CLI::Range(1U, 1U << 30).description(""));
    };
    const auto withDefault = [](const char *help, unsigned value) {
        return help + (" (default: " + std::to_string(value) + ")");
    };
    addNumber("-j", options.limits.workers, "N", "Worker processes (default: one per core)");
    const auto setShard = [&all](const std::string &text) {
        all.lint.shard = parseShard(text);
        all.isShard = true;
    };
    app.add_option_function<std::string>("--shard", setShard, "Lint only part I of N, from 1")->type_name("I/N");
    app.add_option("--units", all.units, "Use what 'lower' has written: a file, or a folder of them")
        ->type_name("FILE")
        ->allow_extra_args(false)
        ->take_all();
    addNumber("--size-limit", options.fileMegabytes, "MB", withDefault("For one file", options.fileMegabytes));
    addNumber("--time-limit", options.limits.seconds, "SECONDS", withDefault("For one file", options.limits.seconds));
    addNumber("--memory-limit", options.limits.megabytes, "MB", withDefault("For one file", options.limits.megabytes));
    app.add_option("--cache-dir", options.cache.folder, "Where the cache lives")->type_name("DIR");
    addNumber("--cache-size", options.cache.megabytes, "MB", withDefault("The cache's cap", options.cache.megabytes));
    app.add_flag("--no-cache", noCache, "Neither read nor write the cache");
}

void addCommandOptions(CLI::App &app, Options &options) {
    app.option_defaults()->group("Reproducers");
    app.add_flag("--run", options.runsReproducer, "For reproduce: build the program with nvcc, and run it on the GPU");

    app.option_defaults()->group("Editors");
    app.add_flag("--clangd", options.clangd, "For init and server: work with clangd");
    app.add_option("--clangd-arg", options.clangdArguments, "For server --clangd: pass this on to clangd")
        ->type_name("ARG")
        ->allow_extra_args(false)
        ->take_all();
}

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
        if (isNamedLikeSource(file))
            throw InputError(file + ": that is a source file's name; pick another for the output");
        if (!file.empty() && file != "/dev/null" && !written.insert(withRealFolder(file)).second)
            throw InputError(file + ": named for two purposes, and one would overwrite the other");
    }
}

} // namespace

std::string programVersion() { return CUDALINT_VERSION; }

std::optional<Options> parseOptions(std::vector<std::string> arguments) {
    Options options;
    options.lint.cache.folder = CacheFolder::defaultPath();
    keepFilesFromPassingForOptions(arguments);
    const auto dashes = std::ranges::find(arguments, "--");
    const std::vector<std::string> compilerArguments(dashes + (dashes != arguments.end()), arguments.end());
    arguments.erase(dashes, arguments.end());

    static const std::map<std::string, Command> commands = {
        {"checks", Command::ListChecks},   {"explain", Command::Explain}, {"doctor", Command::Doctor},
        {"init", Command::Init},           {"server", Command::Server},   {"clean", Command::Clean},
        {"reproduce", Command::Reproduce}, {"lower", Command::Lower},     {"merge", Command::Merge}};
    if (!arguments.empty() && commands.contains(arguments.front())) {
        options.command = commands.at(arguments.front());
        arguments.erase(arguments.begin());
    }

    CLI::App app("Finds mistakes in CUDA code, with no GPU.", "cudalint");
    app.footer(footer);
    app.get_formatter()->column_width(28);
    app.set_version_flag("--version", "cudalint " + programVersion());
    app.add_option("PATH", options.lint.request.paths, "Files, folders or solutions (default: .)")->type_name("");
    app.option_defaults()->take_last();
    bool noCache = false;
    addProjectOptions(app, options.lint);
    addFile(app, "--stdin-filename", options.stdinFile, "Lint standard input, as though it were this file");
    addCheckAndFixOptions(app, options);
    addOutputOptions(app, options);
    addRunOptions(app, options, noCache);
    addCommandOptions(app, options);
    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::Success &request) {
        app.exit(request);
        return std::nullopt;
    } catch (const CLI::ParseError &error) {
        throw InputError(std::string(error.what()) + "; see 'cudalint --help'");
    }

    rejectConflicts(options);
    PlanRequest &request = options.lint.request;
    if (noCache) options.lint.cache.folder.clear();
    if (!options.baselineToWrite.empty()) options.lint.noBaseline = true;
    if (!options.changedSince.empty() && options.command == Command::Lint) request.skipsUnknown = true;
    if (request.paths.empty() && options.command != Command::Explain) request.paths = {"."};
    llvm::append_range(request.compilerArguments, compilerArguments);
    return options;
}

} // namespace cudalint
