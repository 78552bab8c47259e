#include "driver/cli/options.h"

#include "driver/project/input_error.h"

#include <CLI/CLI.hpp>

namespace cudalint {
namespace {

constexpr const char *footer = R"(Flags after -- are read as nvcc's or Clang's.

Commands:
  cudalint checks           List the checks
  cudalint explain CHECK    Say what a check finds and how to mend it
  cudalint doctor [PATH]    Show the toolkit, compiler and database, and name set-up faults
  cudalint clean            Empty the cache

Exit status: 0 if clean, 1 for findings or a patch, 2 for a wrong call or a file that could not be analysed.)";

template <class Value>
void addChoice(CLI::App &app, const std::string &name, Value &value,
               const std::vector<std::pair<std::string, Value>> &choices, const std::string &help) {
    std::vector<std::string> names;
    names.reserve(choices.size());
    for (const auto &choice : choices) names.push_back(choice.first);
    const auto choose = [&value, choices](const std::string &chosen) {
        for (const auto &choice : choices)
            if (choice.first == chosen) value = choice.second;
    };
    app.add_option_function<std::string>(name, choose, help)->check(CLI::IsMember(names))->type_name("");
}

void addProjectOptions(CLI::App &app, Options &options) {
    app.option_defaults()->group("Project");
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
    CLI::Option *cudaPath = app.add_option("--cuda-path", options.cudaPath, "The CUDA toolkit")->type_name("DIR");
    app.add_flag("--no-toolkit", options.noToolkit, "Use the built-in CUDA declarations")->excludes(cudaPath);
}

void addCheckAndFixOptions(CLI::App &app, Options &options) {
    app.option_defaults()->group("Checks");
    addChoice(app, "--profile", options.profile, {{"default", Profile::Default}, {"strict", Profile::Strict}},
              "Which checks run");
    const auto addList = [&](const char *name, std::vector<std::string> &list, const char *help) {
        app.add_option(name, list, help)->type_name("LIST")->delimiter(',')->allow_extra_args(false)->take_all();
    };
    addList("--select", options.select, "Run only these: names, categories or globs");
    addList("--ignore", options.ignore, "Leave these out");

    app.option_defaults()->group("Fixes");
    app.add_flag("--fix", options.fix, "Apply the safe fixes");
    app.add_flag("--diff", options.diff, "Print the fixes as a patch, and change nothing");
    app.add_flag("--unsafe-fixes", options.unsafeFixes, "Also those that guess at intent");
    app.add_flag("--verify", options.verify, "Compile with nvcc first, and hold back what breaks the build");
}

void addOutputAndRunOptions(CLI::App &app, Options &options, bool &noCache) {
    app.option_defaults()->group("Output");
    addChoice(app, "--format", options.format, {{"text", Format::Text}, {"json", Format::Json}}, "The output format");
    app.add_option("-o", options.outputFile, "Write the output to a file")->type_name("FILE");
    addChoice(
        app, "--fail-on", options.failOn,
        {{"note", Severity::Note}, {"warning", Severity::Warning}, {"error", Severity::Error}, {"never", std::nullopt}},
        "The least severity that gives exit status 1 (default: warning)");
    app.add_flag("--timings", options.timings, "Show each file's time and flags");

    app.option_defaults()->group("Run");
    const auto addNumber = [&](const char *name, unsigned &value, const char *type, const std::string &help) {
        app.add_option(name, value, help)->type_name(type)->check(CLI::Range(1U, 1U << 30).description(""));
    };
    const auto withDefault = [](const char *help, unsigned value) {
        return help + (" (default: " + std::to_string(value) + ")");
    };
    addNumber("-j", options.limits.workers, "N", "Worker processes (default: one per core)");
    addNumber("--time-limit", options.limits.seconds, "SECONDS", withDefault("For one file", options.limits.seconds));
    addNumber("--memory-limit", options.limits.megabytes, "MB", withDefault("For one file", options.limits.megabytes));
    app.add_option("--cache-dir", options.cache.folder, "Where the cache lives")->type_name("DIR");
    addNumber("--cache-size", options.cache.megabytes, "MB", withDefault("The cache's cap", options.cache.megabytes));
    app.add_flag("--no-cache", noCache, "Neither read nor write the cache");
}

} // namespace

std::optional<Options> parseOptions(std::vector<std::string> arguments) {
    Options options;
    options.cache.folder = CacheFolder::defaultPath();
    const auto dashes = std::ranges::find(arguments, "--");
    const std::vector<std::string> compilerArguments(dashes + (dashes != arguments.end()), arguments.end());
    arguments.erase(dashes, arguments.end());

    static const std::map<std::string, Command> commands = {{"checks", Command::ListChecks},
                                                            {"explain", Command::Explain},
                                                            {"doctor", Command::Doctor},
                                                            {"clean", Command::Clean}};
    if (!arguments.empty() && commands.contains(arguments.front())) {
        options.command = commands.at(arguments.front());
        arguments.erase(arguments.begin());
    }

    CLI::App app("Finds mistakes in CUDA code, with no GPU.", "cudalint");
    app.footer(footer);
    app.get_formatter()->column_width(28);
    app.set_version_flag("--version", "cudalint " CUDALINT_VERSION);
    app.add_option("PATH", options.request.paths, "Files or folders (default: .)")->type_name("");
    app.option_defaults()->take_last();
    bool noCache = false;
    addProjectOptions(app, options);
    addCheckAndFixOptions(app, options);
    addOutputAndRunOptions(app, options, noCache);
    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::Success &request) {
        app.exit(request);
        return std::nullopt;
    } catch (const CLI::ParseError &error) {
        throw InputError(std::string(error.what()) + "; see 'cudalint --help'");
    }

    if (options.verify && !options.fix && !options.diff) throw InputError("--verify goes with --fix or --diff");
    if (options.unsafeFixes && !options.fix && !options.diff)
        throw InputError("--unsafe-fixes goes with --fix or --diff");
    if (options.diff && options.format != Format::Text)
        throw InputError("--diff prints a patch, so it takes no --format");
    if (noCache) options.cache.folder.clear();
    if (options.request.paths.empty() && options.command != Command::Explain) options.request.paths = {"."};
    llvm::append_range(options.request.compilerArguments, compilerArguments);
    return options;
}

} // namespace cudalint
