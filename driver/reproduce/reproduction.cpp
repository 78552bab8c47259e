#include "driver/reproduce/reproduction.h"

#include "checks/wording.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/text/shown_text.h"
#include "driver/report/text_format.h"

#include "driver/project/toolkit/pytorch.h"
#include "driver/reproduce/support_files.h"
#include <filesystem>

namespace cudalint {
namespace {

namespace fs = std::filesystem;

/// It goes between double quotes, in a directive or on the line that nvcc makes for a shell.
std::string requireQuotable(std::string path) {
    if (path.find_first_of("\"\\$`\n\r") != std::string::npos)
        throw InputError(path + ": nvcc cannot be given a path with a quote, a backslash, $, ` or a line break");
    return path;
}

std::string forShell(const CommandLine &command) {
    std::string line;
    llvm::raw_string_ostream stream(line);
    for (const std::string &word : command) {
        const bool isPlain =
            llvm::all_of(word, [](char c) { return llvm::isAlnum(c) || llvm::StringRef("-_=+,./").contains(c); });
        stream << (line.empty() ? "" : " ") << (isPlain ? word : '"' + requireQuotable(word) + '"');
    }
    return line;
}

const char *toolFor(Proof proof) {
    return proof == Proof::Racecheck   ? "racecheck"
           : proof == Proof::Synccheck ? "synccheck"
           : proof == Proof::Initcheck ? "initcheck"
                                       : "memcheck";
}

void addPytorch(const Job &job, PathSpelling folder, CommandLine &command) {
    const std::vector<std::string> folders = findPytorch(job.root);
    if (folders.empty()) return;
    for (const std::string &headers : folders)
        if (fs::exists(headers)) command.push_back("-isystem=" + folder(headers));
    if (job.flags.standard.empty()) command.emplace_back("-std=c++20");
    const std::string libraries = folder(childOf(parentOf(folders[0]), "lib"));
    llvm::append_values(command, "-L" + libraries, "-Xlinker=-rpath," + libraries, "-lc10", "-ltorch_cpu");
}

/// Headers that the unit was linted without, and that nvcc will need.
std::vector<std::string> lackingHeadersOf(const Linted &unit, bool usesPytorch) {
    std::vector<std::string> lines;
    for (const GeneratedHeader &header : unit.job.flags.generatedHeaders)
        if (llvm::is_contained(unit.report.reached, header.path))
            lines.push_back(phrase("The project's build must have written {0}", displayPath(header.path)));
    if (usesPytorch && findPytorch(unit.job.root).empty())
        lines.emplace_back("No PyTorch was found, and nvcc will need its headers");
    if (unit.report.status != FileStatus::Complete)
        lines.emplace_back("The file was read only in part, so nvcc may need more flags");
    return lines;
}

} // namespace

CommandLine Reproduction::buildCommand(const std::string &nvcc, const std::string &source, const std::string &program,
                                       PathSpelling folder) const {
    const CompileFlags &flags = unit.job.flags;
    const std::string arch = plainArchOf(flags);
    CommandLine command = {nvcc, "-o", program, source, "-lineinfo", "-w"};
    // Only a target with a suffix has the instructions that are special to it.
    command.push_back("-arch=" + (!arch.empty() && llvm::isAlpha(arch.back()) ? arch : "native"));
    llvm::append_range(command, nvccFlagsFor(unit, folder));
    if (flags.relaxedConstexpr || !flags.fromBuild) command.emplace_back("--expt-relaxed-constexpr");
    if (flags.extendedLambda || !flags.fromBuild) command.emplace_back("--extended-lambda");
    if (flags.relocatableDeviceCode) command.emplace_back("-rdc=true");
    std::string hostFlags = "-Xcompiler=-ffunction-sections,-fdata-sections";
    if (llvm::is_contained(flags.languageOptions, "-fopenmp")) hostFlags += ",-fopenmp";
    // The linker drops the file's host code, and with it the need for the rest of the project.
    llvm::append_values(command, hostFlags, "-Xlinker=--gc-sections");
    if (usesPytorch) addPytorch(unit.job, folder, command);
    llvm::append_range(command, libraries);
    return command;
}

CommandLine Reproduction::runCommand(const std::string &sanitizer, const std::string &program) const {
    if (!needsSanitizer()) return {program};
    CommandLine command = {sanitizer, "--tool", toolFor(reproducer.proof)};
    // Else an overrun may land in the next buffer, unseen.
    if (reproducer.proof == Proof::Memcheck) llvm::append_values(command, "--padding", "4096");
    command.push_back(program);
    return command;
}

std::string Reproduction::code(PathSpelling included) const {
    const auto quotable = [&](const std::string &path) { return requireQuotable(included(path)); };
    std::string text = phrase("{0}\n#define main cudalintFormerMain\n{1}#undef main\n\nint main() {{\n",
                              supportFiles()[0].text, directivesFor(unit.job, quotable));
    for (const llvm::StringRef line : llvm::split(llvm::StringRef(reproducer.code).rtrim(), '\n'))
        text += phrase("    {0}\n", line);
    return text + "}\n";
}

std::string Reproduction::programFor(const std::string &file) const {
    const fs::path source = file.empty() ? "reproducer.cu" : fs::path(file).filename();
    const std::string program = "./" + source.stem().string();
    const auto fromProgram = [&](const std::string &path) {
        return file.empty() ? path : fs::path(path).lexically_proximate(parentOf(withRealFolder(file))).string();
    };
    std::vector<std::string> lines = {
        phrase("{0}: {1} [{2}]", placeOf(finding.span), finding.message, finding.check),
        "",
        file.empty() ? "Save this as reproducer.cu, and run:" : "In the folder of this file, run:",
        "    " + forShell(buildCommand("nvcc", (source.string().starts_with('-') ? "./" : "") + source.string(),
                                       program, fromProgram)),
        "    " + forShell(runCommand("compute-sanitizer", program)),
        phrase(reproducer.proof == Proof::None ? "This only makes the launch: {0}."
               : needsSanitizer()              ? "That will show {0}, in line {1} of {2}."
                                               : "That will show {0}.",
               reproducer.expectation, reproducer.places.empty() ? 0 : reproducer.places[0].from.line,
               reproducer.places.empty() ? "" : fileNameOf(reproducer.places[0].file))};
    if (needsSanitizer())
        lines.emplace_back("If it shows nothing, the optimiser may have moved or dropped the code: add -G.");
    lines.emplace_back();
    if (!finding.witness.empty()) lines.push_back("The witness: " + finding.witness[0] + ".");
    for (const std::string &line : reproducer.assumptions) lines.push_back(line + ".");
    for (const std::string &line : lackingHeadersOf(unit, usesPytorch)) lines.push_back(line + ".");
    lines.emplace_back("The launch is in main(), at the end.");
    std::string text;
    for (const std::string &line : lines) text += line.empty() ? "//\n" : "// " + printable(line) + "\n";
    return text + "\n" + code(fromProgram);
}

} // namespace cudalint
