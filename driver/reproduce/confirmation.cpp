#include "driver/reproduce/confirmation.h"

#include "checks/wording.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"

#include <llvm/Support/Regex.h>

#include <filesystem>
#include <fstream>

namespace cudalint {
namespace {

namespace fs = std::filesystem;
using llvm::StringRef;

constexpr size_t mostCompilerLines = 10;

std::string sanitizerBeside(const std::string &nvcc) {
    const fs::path beside = fs::weakly_canonical(nvcc).parent_path() / "compute-sanitizer";
    if (!fs::exists(beside))
        throw InputError(phrase("{0}: not there, and --run needs it to show this fault", beside.string()));
    return beside;
}

/// What the project's build would write, in a folder of its own.
void writeGeneratedHeaders(const CompileFlags &flags, CommandLine &command) {
    for (const GeneratedHeader &header : flags.generatedHeaders)
        for (const std::string &folder : flags.includeDirs) {
            if (!isBelow(header.path, folder)) continue;
            const fs::path copy = "generated" / fs::path(header.path).lexically_relative(folder);
            fs::create_directories(copy.parent_path());
            std::ofstream(copy, std::ios::binary) << header.text;
        }
    if (!flags.generatedHeaders.empty()) command.emplace_back("-Igenerated");
}

/// Runs in a worker, so that a hang ends with it.
ProgramResult runIn(const TemporaryFolder &folder, WorkerLimits limits, const char *what,
                    const std::function<CommandLine()> &prepare) {
    WorkerPool::Outcome outcome;
    // A GPU's driver maps far more than it uses.
    limits.megabytes = UINT32_MAX;
    WorkerPool pool(limits);
    pool.add({.cost = 0,
              .work =
                  [&] {
                      fs::current_path(folder.path());
                      setenv("TMPDIR", folder.path().c_str(), /*overwrite=*/1);
                      const ProgramResult result = runProgram(prepare());
                      return phrase("{0} {1}{2}", result.status, result.out, result.err);
                  },
              .done = [&](WorkerPool::Outcome done) { outcome = std::move(done); },
              .startsPrograms = true});
    pool.run();
    if (!outcome.failure.empty()) throw InputError(phrase("{0}: {1}", what, outcome.failure));
    const auto [status, output] = StringRef(outcome.output).split(' ');
    return {std::stoi(status.str()), output.str(), ""};
}

std::string errorsIn(StringRef log) {
    std::vector<StringRef> lines;
    const llvm::Regex marker("error|fatal|undefined reference");
    for (const StringRef line : llvm::split(log, '\n'))
        if (marker.match(line) && lines.size() < mostCompilerLines) lines.push_back(line.trim());
    return lines.empty() ? log.trim().str() : llvm::join(lines, "; ");
}

/// The rest of the line that starts so.
std::optional<StringRef> lineAfter(StringRef output, StringRef start) {
    for (StringRef line : llvm::split(output, '\n'))
        if (line.consume_front(start)) return line;
    return std::nullopt;
}

bool names(StringRef line, const Span &place) {
    const auto [file, number] = line.rsplit(':');
    unsigned value = 0;
    StringRef before = file;
    return !number.take_while(llvm::isDigit).getAsInteger(10, value) && value >= place.from.line &&
           value <= place.to.line && before.consume_back(fileNameOf(place.file)) &&
           (before.ends_with(" ") || before.ends_with("/"));
}

/// Only a report on the finding's own lines confirms it: any other may come from what the program had to make up.
Confirmation judge(const Reproduction &reproduction, const std::string &output) {
    if (const auto cause = lineAfter(output, "could not run: "))
        throw InputError("the reproducer could not run: " + cause->str());
    if (const auto shown = lineAfter(output, "fault shown: ")) return {true, output, shown->str()};
    if (const auto absent = lineAfter(output, "not shown: ")) return {false, output, absent->str()};
    const auto ending = lineAfter(output, "the kernel has ended: ");
    if (!reproduction.needsSanitizer() && ending)
        return {false, output, "the kernel has failed in another way: " + ending->str()};
    for (const StringRef line : llvm::split(output, '\n'))
        for (const Span &place : reproduction.reproducer.places)
            if (line.starts_with("=====") && !line.contains("Host Frame") && names(line, place))
                return {true, output,
                        phrase("compute-sanitizer reports an error in line {0} of {1}", place.from.line,
                               fileNameOf(place.file))};
    if (!ending)
        throw InputError("the reproducer did not get to the end of its launch: " +
                         StringRef(output).trim().take_front(500).str());
    const bool isClean = llvm::Regex("SUMMARY: 0 (errors|hazards)").match(output);
    return {false, output,
            isClean ? "compute-sanitizer reports nothing"
                    : "compute-sanitizer reports errors, but none on the finding's lines"};
}

} // namespace

Confirmation confirmOnGpu(const Reproduction &reproduction, const std::string &nvcc, WorkerLimits limits) {
    const std::string sanitizer = reproduction.needsSanitizer() ? sanitizerBeside(nvcc) : "";
    const std::string code = reproduction.code([](const std::string &path) { return path; });
    const TemporaryFolder folder;
    if (folder.path().empty()) throw InputError("--run cannot create a temporary folder");
    const auto attempt = [&](const CommandLine &moreFlags) {
        const ProgramResult built = runIn(folder, limits, "nvcc", [&] {
            std::ofstream("reproducer.cu", std::ios::binary) << code;
            CommandLine command = reproduction.buildCommand(nvcc, "reproducer.cu", "reproducer", plainLinkTo);
            writeGeneratedHeaders(reproduction.unit.job.flags, command);
            llvm::append_range(command, moreFlags);
            return command;
        });
        if (built.status != 0) throw InputError(phrase("nvcc rejects the reproducer: {0}", errorsIn(built.out)));
        return judge(reproduction, runIn(folder, limits, "the reproducer", [&] {
                                       return reproduction.runCommand(sanitizer, "./reproducer");
                                   }).out);
    };
    Confirmation optimised = attempt({});
    if (optimised.isConfirmed || !reproduction.needsSanitizer()) return optimised;
    try {
        Confirmation debugged = attempt({"-G"});
        debugged.reason += ", but only with -G";
        if (debugged.isConfirmed) return debugged;
    } catch (const InputError &error) {
        // Such a build may need more registers than a block has.
        optimised.output += phrase("With -G, {0}\n", error.what());
    }
    return optimised;
}

} // namespace cudalint
