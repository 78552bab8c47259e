#include "test/disguises/disguise.h"

#include <optional>

namespace cudalint::test {
namespace {

/// A program as a header, the functions that it declares, and `main`.
struct Parts {
    std::string header = "#pragma once\n#include <cuda_runtime.h>\n";
    std::string functions = "#include \"program.h\"\n";
    /// The parameters of those that are no templates.
    std::map<std::string, Range> kernels;
    bool headerHasDeviceCode = false;
};

/// Without the commas between them.
std::vector<Range> itemsOf(const Outline &program, Range list) {
    std::vector<Range> items;
    for (int begin = list.begin, token = begin; list.size() > 0 && token <= list.end; token = program.skip(token))
        if (token == list.end || program[token] == ",") items.push_back({std::exchange(begin, token + 1), token});
    return items;
}

/// Gives nothing if a declaration can be neither repeated in each file nor moved to one.
std::optional<Parts> partsOf(const Outline &program) {
    Parts parts;
    for (Range whole : program.declarations()) {
        if (whole.end == bodyOfMain(program).end + 1) continue;
        const int brace = program.find(whole, {"{"});
        const bool isFunction = program[whole.end - 1] == "}" && program[brace - 1] == ")";
        if (program[whole.begin] == "#" && !program.isOneOf(whole.begin + 1, {"include", "define"})) return {};
        if (program.isOneOf(whole.begin, {"#", "template", "struct", "class", "union", "enum", "using", "typedef",
                                          "const", "constexpr", "inline", "namespace"}) ||
            program.mentions({whole.begin, brace}, {"inline", "constexpr", "__forceinline__"})) {
            parts.header += program.written(whole) + "\n";
            parts.headerHasDeviceCode |= program.mentions(whole, {"__global__", "__device__", "<<<", "threadIdx"});
            continue;
        }
        if (!isFunction || program.mentions({whole.begin, brace}, {"=", "::", "__launch_bounds__"})) return {};
        whole.begin += program[whole.begin] == "static";
        parts.header += program.written({whole.begin, brace}) + ";\n";
        parts.functions += program.written(whole) + "\n";
        const int open = program.find(whole, {"("});
        if (program.mentions({whole.begin, open}, {"__global__"}))
            parts.kernels[program[open - 1]] = {open + 1, brace - 1};
    }
    if (parts.kernels.empty()) return {};
    return parts;
}

CaseFiles filesOf(const Parts &parts, const std::string &mainFile, const std::string &statements) {
    return {{"program.h", parts.header},
            {"kernels.cu", parts.functions},
            {mainFile, "#include \"program.h\"\nint main() {\n" + statements + "\n}\n"}};
}

CaseFiles inAnotherFile(const Outline &program) {
    const std::optional<Parts> parts = partsOf(program);
    return parts ? filesOf(*parts, "main.cu", program.written(bodyOfMain(program))) : CaseFiles();
}

void addLauncher(const Outline &program, const std::string &kernel, Range parameters, Parts &parts) {
    std::string head =
        "void launch_" + kernel + "(dim3 gridShape, dim3 blockShape, size_t sharedBytes, cudaStream_t on";
    std::string arguments;
    for (const Range parameter : itemsOf(program, parameters)) {
        head += ", " + program.written(parameter);
        const int name = program.find(parameter, {"[", ")"}) - 1;
        arguments += (arguments.empty() ? "" : ", ") + program[name];
    }
    parts.header += head + ");\n";
    parts.functions +=
        head + ") {\n    " + kernel + "<<<gridShape, blockShape, sharedBytes, on>>>(" + arguments + ");\n}\n";
}

/// The usual project: `main.cpp` allocates, and calls thin wrappers that take the shape of the launch.
CaseFiles inAHostFile(const Outline &program) {
    std::optional<Parts> parts = partsOf(program);
    if (!parts || parts->headerHasDeviceCode) return {};
    for (const auto &[kernel, parameters] : parts->kernels) addLauncher(program, kernel, parameters, *parts);
    const Range body = bodyOfMain(program);
    if (program.mentions(body, {"__device__"})) return {};
    std::string statements;
    size_t copied = program.beginOf(body.begin);
    for (int token = body.begin; token < body.end; ++token) {
        if (!parts->kernels.contains(program[token])) continue;
        const int close = program.find({token, body.end}, {">>>"});
        if (program[token + 1] != "<<<" || program[close + 1] != "(") return {};
        statements += program.text().substr(copied, program.beginOf(token) - copied) + "launch_" + program[token] +
                      "(" + program.written({token + 2, close});
        for (size_t given = itemsOf(program, {token + 2, close}).size(); given < 4; ++given) statements += ", 0";
        if (program[close + 2] != ")") statements += ", ";
        copied = program.endOf(close + 1);
    }
    return filesOf(*parts, "main.cpp", statements + program.text().substr(copied, program.beginOf(body.end) - copied));
}

} // namespace

Disguises disguisesAcrossFiles() { return {{"another-file", inAnotherFile}, {"host-file", inAHostFile}}; }

} // namespace cudalint::test
