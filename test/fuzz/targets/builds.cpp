#include "driver/project/builds/build_script.h"
#include "driver/project/builds/compile_database.h"
#include "driver/project/builds/visual_studio_project.h"
#include "test/fuzz/fuzz_target.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint::test {
namespace {

void demandOnlyParsingFlags(const CompileFlags &flags) {
    for (const std::string &folder : llvm::concat<const std::string>(flags.includeDirs, flags.systemIncludeDirs))
        demand(folder.starts_with('/'), "a folder is absolute");
    for (const std::string &header : flags.forcedIncludes)
        demand(!header.starts_with('-') && !header.starts_with('@'), "a header does not read as an option");
    for (const std::string &macro : flags.macros)
        demand((macro.starts_with("-D") || macro.starts_with("-U")) && macro.find('\n') == std::string::npos,
               "a macro is one line");
    for (const std::string &option : flags.languageOptions)
        demand(option.starts_with("-f") || option.starts_with("-m"), "an option is of the language");
}

void readProject(const std::string &xml) {
    writeInput("project/sheet.props", "<Project><PropertyGroup><Sheet>inc</Sheet></PropertyGroup></Project>");
    VisualStudioProject project(writeInput("project/a.vcxproj", xml), fuzzFolder().path("project"));
    for (const MsBuildItem &item : project.items()) {
        demand(item.file.starts_with('/'), "a file is absolute");
        demandOnlyParsingFlags(project.flagsOf(item));
    }
}

const RegisteredTarget projectXml("project-xml", readProject);

/// The first line is a condition, and each other a new value of the property `P`. The XML around them is always valid.
const RegisteredTarget msbuildExpressions("msbuild-expressions", [](const std::string &input) {
    const auto escaped = [](llvm::StringRef text) {
        std::string xml;
        for (const unsigned char c : text) xml += "&#" + std::to_string(c) + ";";
        return xml;
    };
    const auto [condition, values] = llvm::StringRef(input).split('\n');
    std::string xml = "<Project><PropertyGroup>";
    for (const llvm::StringRef value : llvm::split(values, '\n')) xml += "<P>" + escaped(value) + "</P>";
    readProject(xml + "</PropertyGroup><ItemGroup><CudaCompile Include='a.cu' Condition='" + escaped(condition) +
                "'><Defines>$(P)</Defines><Include>$(P)</Include></CudaCompile></ItemGroup></Project>");
});

/// The first line is a command, and the rest is the response file `more.rsp`.
const RegisteredTarget commandLine("command-line", [](const std::string &input) {
    const auto [line, responses] = llvm::StringRef(input).split('\n');
    writeInput("command/more.rsp", responses.str());
    for (const bool strict : {false, true})
        for (const bool windows : {false, true}) {
            CommandPaths paths;
            const CommandContext context{
                .directory = fuzzFolder().path("command"), .windows = windows, .strict = strict};
            try {
                demandOnlyParsingFlags(translateCommand(splitCommandLine(line, windows), "a.cu", context, paths).flags);
            } catch (const InputError &) {
                // A line need make sense in one syntax only.
                if (!strict && !windows) throw;
            }
        }
});

const RegisteredTarget compileDatabase("compile-database", [](const std::string &input) {
    const std::string source = writeInput("database/a.cu", "");
    CompileDatabase database(writeInput("database/compile_commands.json", input));
    for (const auto *entry : {database.entryFor(source), database.nearestCudaEntry(fuzzFolder().path("database"))})
        if (entry) demandOnlyParsingFlags(database.flagsOf(*entry));
});

const RegisteredTarget buildScript("build-script", [](const std::string &input) {
    for (const char *name : {"script/Makefile", "script/CMakeLists.txt"}) {
        const std::vector<ScriptLine> script = readBuildScript(writeInput(name, input));
        demand(std::ranges::is_sorted(script, {}, &ScriptLine::number), "lines come in order");
        for (const Architecture &architecture : architecturesNamedIn(script))
            demand(architecture.isKnown(), "an architecture exists");
        buildsHostFilesForDevice(script);
        relaxesConstexpr(script);
    }
});

} // namespace
} // namespace cudalint::test
