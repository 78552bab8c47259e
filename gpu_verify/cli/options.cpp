#include "cli/options.h"

#include "system/split.h"

#include <charconv>
#include <functional>
#include <stdexcept>
#include <utility>

namespace gpu_verify {
namespace {

unsigned positiveNumber(const std::string &option, const std::string &value) {
    unsigned number = 0;
    const char *end = value.data() + value.size();
    if (std::from_chars(value.data(), end, number).ptr != end || number == 0)
        throw std::runtime_error(option + " needs a whole number above 0, not '" + value + "'");
    return number;
}

std::string architecture(const std::string &value) {
    // A letter may follow the number, as in sm_90a.
    const std::size_t end = std::min(value.find_first_not_of("0123456789", 3), value.size());
    const std::string suffix = value.substr(end);
    if (!value.starts_with("sm_") || end < 5 || (!suffix.empty() && suffix != "a" && suffix != "f"))
        throw std::runtime_error("--arch needs a value such as sm_90, not '" + value + "'");
    return value;
}

void addGlobs(std::vector<std::string> &globs, const std::string &list) {
    const std::vector<std::string> added = split(list, ",");
    if (added.empty()) throw std::runtime_error("--select needs a value");
    globs.insert(globs.end(), added.begin(), added.end());
}

void apply(Options &options, const std::string &option, const std::function<std::string()> &value) {
    if (option == "--help" || option == "-h")
        options.help = true;
    else if (option == "--corpus")
        options.corpus = value();
    else if (option == "--select")
        addGlobs(options.select, value());
    else if (option == "--compile-only")
        options.toolchain.compileOnly = true;
    else if (option == "--changed-since")
        options.changedSince = value();
    else if (option == "--passed-cache")
        options.passedCache = value();
    else if (option == "--json")
        options.json = value();
    else if (option == "--junit")
        options.junit = value();
    else if (option == "--markdown")
        options.markdown = value();
    else if (option == "-j")
        options.jobs = positiveNumber(option, value());
    else if (option == "--timeout")
        options.timeout = std::chrono::seconds(positiveNumber(option, value()));
    else if (option == "--arch")
        options.toolchain.arch = architecture(value());
    else if (option == "--nvcc")
        options.toolchain.nvcc = value();
    else
        throw std::runtime_error("unknown option '" + option + "'; see --help");
}

/// Takes "--json=FILE" and "-j4" apart.
std::pair<std::string, std::optional<std::string>> splitAttachedValue(const std::string &argument) {
    if (argument.starts_with("-j") && argument.size() > 2) return {"-j", argument.substr(2)};
    const std::size_t equals = argument.find('=');
    if (!argument.starts_with("--") || equals == std::string::npos) return {argument, std::nullopt};
    return {argument.substr(0, equals), argument.substr(equals + 1)};
}

} // namespace

Options parseOptions(const std::vector<std::string> &arguments) {
    Options options;
    for (auto next = arguments.begin(); next != arguments.end();) {
        auto [option, pending] = splitAttachedValue(*next++);
        apply(options, option, [&] {
            if (!pending && next != arguments.end() && !next->starts_with("--")) pending = *next++;
            if (pending.value_or("").empty()) throw std::runtime_error(option + " needs a value");
            return *std::exchange(pending, std::nullopt);
        });
        if (pending) throw std::runtime_error(option + " takes no value");
    }
    return options;
}

std::string_view usage() {
    return R"(usage: gpu_verify [options]

Builds the corpus with nvcc and runs it, to prove that each fault is real and that each fix cures it.

  --corpus DIR          the corpus (default: ./corpus)
  --select LIST         only these, separated by commas: CHECK, CHECK/NAME or globs
  --compile-only        build, but run nothing
  --changed-since FILE  leave out cases that passed, as they are now, in this result
  --passed-cache DIR    when nothing is run, remember which cases built as expected
  --json FILE           write the result, merged with that of --changed-since
  --markdown FILE       write the table by check, merged likewise
  --junit FILE          write the cases of this run as JUnit XML
  -j N                  cases at a time (default: the number of cores)
  --timeout S           seconds for one run of a program (default: 60)
  --arch sm_NN          architecture to build for (default: the card's, or else nvcc's)
  --nvcc PATH           the compiler (default: from PATH, CUDA_PATH, CUDA_HOME or /usr/local/cuda)

Exit status: 1 if a case fails, 2 for a wrong call or a malformed case, else 0.
)";
}

} // namespace gpu_verify
