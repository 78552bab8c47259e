#include "driver/frontend/dialect.h"

#include "checks/wording.h"
#include "driver/frontend/builtin_files.h"
#include "driver/frontend/installed_headers.h"
#include "driver/frontend/project_macros.h"
#include "driver/project/input_error.h"
#include "driver/project/toolkit/pytorch.h"

#include <clang/Driver/CreateInvocationFromArgs.h>
#include <clang/Frontend/CompilerInstance.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <map>

namespace cudalint {
namespace {

using Arguments = std::vector<std::string>;

constexpr const char *cStandard = "-std=gnu17";
constexpr const char *perThreadMacro = "CUDA_API_PER_THREAD_DEFAULT_STREAM";

/// What Clang's driver makes of a plain C or C++ compilation here: the target, and where the C and C++ libraries are.
/// Its CUDA mode is not used, since that brings Clang's own CUDA headers and their dialect.
Arguments askDriver(const Arguments &options) {
    const std::string resources = clangResourceFolder();
    std::vector<const char *> command = {"/usr/bin/clang++", "--no-default-config", "-resource-dir", resources.c_str(),
                                         "-ffile-compilation-dir=/"};
    for (const std::string &option : options) command.push_back(option.c_str());
    command.push_back("-");
    Arguments arguments;
    clang::DiagnosticOptions diagnosticOptions;
    clang::CreateInvocationOptions how{.CC1Args = &arguments};
    how.Diags = clang::CompilerInstance::createDiagnostics(*llvm::vfs::getRealFileSystem(), diagnosticOptions,
                                                           new clang::IgnoringDiagConsumer);
    if (!clang::createInvocation(command, how))
        throw InputError("Clang does not take the options " + llvm::join(options, " "));
    arguments.resize(arguments.size() - 3);
    // These depend on the terminal, and the arguments are part of the cache's key.
    std::erase_if(arguments,
                  [](llvm::StringRef a) { return a.starts_with("-fmessage-length") || a == "-fcolor-diagnostics"; });

    // GCC's own headers, such as omp.h, which nvcc would find.
    const auto inGcc = [](llvm::StringRef a) { return a.contains("/gcc/") && a.contains("/../include/c++/"); };
    if (const auto library = llvm::find_if(arguments, inGcc); library != arguments.end()) {
        const std::string headers = library->substr(0, library->find("/../", library->find("/gcc/"))) + "/include";
        arguments.insert(arguments.end(), {"-idirafter", headers});
    }
    return arguments;
}

bool findsStandardLibrary(const Arguments &arguments) {
    const Arguments folders = includePathOf({.arguments = arguments}).system;
    const auto finds = [&](const char *header) {
        return llvm::any_of(folders, [&](const std::string &folder) { return llvm::sys::fs::exists(folder + header); });
    };
    return finds("/stdio.h") && (finds("/cmath") || llvm::is_contained(arguments, cStandard));
}

/// The machine's own standard library goes first, since the project is built with that.
const Arguments &hostArguments(const Arguments &options) {
    static std::map<Arguments, Arguments> known;
    if (const auto entry = known.find(options); entry != known.end()) return entry->second;

    Arguments arguments = askDriver(options);
    if (!findsStandardLibrary(arguments)) {
        const std::optional<std::string> root = bundledSystemRoot();
        if (!root)
            throw InputError("the headers of the C++ standard library are not installed, and CUDA's need them; "
                             "install g++ in the version of the newest GCC here, or use cudalint's tarball");
        Arguments withRoot = options;
        withRoot.push_back("--sysroot=" + *root);
        arguments = askDriver(withRoot);
        // Other libraries are still the machine's.
        arguments.insert(arguments.end(), {"-idirafter", "/usr/local/include", "-idirafter", "/usr/include"});
    }
    return known[options] = std::move(arguments);
}

/// That of the GCC whose C++ library is used, as far as it is on record: most systems name its folder by the major
/// version alone. Empty with another library.
const std::string &gccVersion() {
    static const std::string version = [] {
        for (const std::string &folder : includePathOf({.arguments = hostArguments({"-xc++", "-std=gnu++17"})}).system)
            if (const llvm::StringRef name = llvm::sys::path::filename(folder).drop_until(llvm::isDigit);
                !name.empty() && llvm::sys::fs::exists(folder + "/bits/stl_algobase.h"))
                return name.str();
        return std::string();
    }();
    return version;
}

/// The C library's headers would use what only GCC has if they took Clang for it. And with the stream's macro the
/// toolkit's would rename every call.
ProjectMacros projectMacrosFor(const CompileFlags &flags, bool isC) {
    ProjectMacros macros;
    if (!flags.builtByClang && !flags.hostCompilerIsClang && !gccVersion().empty()) macros = macrosOfGcc(gccVersion());
    if (isC) macros.erase("__GNUG__");
    macros[perThreadMacro] = flags.perThreadDefaultStream ? std::optional<std::string>("1") : std::nullopt;
    for (const llvm::StringRef option : flags.macros) {
        const auto [name, value] = option.drop_front(2).split('=');
        if (const auto macro = macros.find(name.str()); macro != macros.end())
            macro->second =
                option.starts_with("-U") ? std::nullopt : std::optional(option.contains('=') ? value.str() : "1");
    }
    return macros;
}

const Arguments &pytorchFor(const std::string &root) {
    static std::map<std::string, Arguments> known;
    const auto [entry, isNew] = known.try_emplace(root);
    if (isNew) entry->second = findPytorch(root);
    return entry->second;
}

/// CUDA's headers need C++11.
std::string standardOption(llvm::StringRef standard) {
    if (standard.empty()) return "-std=gnu++17";
    const auto [family, year] = standard.split("++");
    return phrase("-std={0}++{1}", family, year == "98" || year == "03" ? "11" : year);
}

void addNvccMacros(Arguments &arguments, const Job &job, const Target &target, llvm::StringRef arch) {
    const auto define = [&](const std::string &macro) { arguments.push_back("-D" + macro); };
    arguments.emplace_back("-U__CUDA__");
    for (const char *macro : {"__CUDACC__", "__NVCC__", "__NVCC_DIAG_PRAGMA_SUPPORT__", "__NV_NO_HOST_COMPILER_CHECK",
                              "__CUDACC_VER_BUILD__=0", "CUDA_DOUBLE_MATH_FUNCTIONS"})
        define(macro);
    for (const char *family : {"__CUDACC_VER", "__CUDA_API_VER"}) {
        define(phrase("{0}_MAJOR__={1}", family, target.toolkitVersion / 1000));
        define(phrase("{0}_MINOR__={1}", family, target.toolkitVersion % 1000 / 10));
    }
    if (target.toolkitVersion >= 12080) define("__CUDACC_DEVICE_ATOMIC_BUILTINS__");
    // Without the build's command, take the switch to be on: code tests for it only to demand it.
    if (job.flags.extendedLambda || !job.flags.fromBuild) define("__CUDACC_EXTENDED_LAMBDA__");
    if (job.flags.relaxedConstexpr || !job.flags.fromBuild) define("__CUDACC_RELAXED_CONSTEXPR__");
    if (job.flags.relocatableDeviceCode) define("__CUDACC_RDC__");
    const std::vector<int> targets = job.flags.archList.empty() ? std::vector{target.arch} : job.flags.archList;
    define("__CUDA_ARCH_LIST__=" + llvm::join(llvm::map_range(targets, llvm::itostr), ","));
    if (!target.deviceSide) return;
    define(phrase("__CUDA_ARCH__={0}", target.arch));
    if (arch.ends_with("a")) {
        define(phrase("__CUDA_ARCH_SPECIFIC__={0}", target.arch));
        define(phrase("__CUDA_ARCH_FEAT_SM{0}_ALL", target.arch / 10));
    }
    if (arch.ends_with("a") || arch.ends_with("f")) define(phrase("__CUDA_ARCH_FAMILY_SPECIFIC__={0}", target.arch));
}

} // namespace

Dialect dialectFor(const Job &job, const std::optional<Toolkit> &toolkit, Side side) {
    const CompileFlags &flags = job.flags;
    const llvm::StringRef arch = flags.arch.empty() ? defaultArch : flags.arch;
    // A link may lead out of the project. That file is still linted, and its own folder is all of its project.
    const bool inRoot = job.file.starts_with(job.root);
    Dialect dialect{.root = inRoot ? job.root : llvm::sys::path::parent_path(job.file).str(),
                    .cuda = job.compiler == Compiler::Cuda,
                    .isAnalysed = job.isAnalysed(),
                    .generatedHeaders = flags.generatedHeaders};
    const bool isC = !dialect.cuda && job.file.ends_with(".c");
    const ProjectMacros projectMacros = projectMacrosFor(flags, isC);
    dialect.target = {.arch = std::stoi(arch.drop_until(llvm::isDigit).str()) * 10,
                      .archIsKnown = !flags.arch.empty(),
                      .toolkitVersion = toolkit ? toolkit->version : builtinToolkitVersion,
                      .buildToolkitVersion = flags.toolkitVersion,
                      .deviceSide = dialect.cuda && side == Side::Device,
                      .relaxedConstexpr = flags.relaxedConstexpr,
                      .perThreadDefaultStream = projectMacros.at(perThreadMacro).has_value(),
                      .relocatableDeviceCode = flags.relocatableDeviceCode,
                      .buildIsKnown = flags.fromBuild || job.compiler == Compiler::Host,
                      .builtByClang = flags.builtByClang,
                      .builtByMsvc = job.builtByMsvc,
                      .isHostFile = !dialect.cuda,
                      .hasIncluder = job.hasIncluder,
                      .hasGeneratedHeader = !flags.generatedHeaders.empty()};

    Arguments options = isC ? Arguments{"-xc", cStandard} : Arguments{"-xc++", standardOption(flags.standard)};
    // OpenMP's pragmas mean nothing to the checks, and would wrap the loops that they need to see.
    for (const std::string &option : flags.languageOptions)
        options.push_back(option == "-fopenmp" ? "-D_OPENMP=201511" : option);

    Arguments &arguments = dialect.arguments = hostArguments(options);
    const auto add = [&](std::initializer_list<std::string> more) { arguments.insert(arguments.end(), more); };
    // Past its error limit Clang stops instantiating templates.
    add({"-Wno-everything", "-ferror-limit", "0", "-fno-spell-checking", "-fno-caret-diagnostics"});
    add({"-x", dialect.cuda ? "cuda" : isC ? "c" : "c++"});
    if (dialect.cuda) {
        // Any version from 9.2 on picks the launch function that today's headers declare.
        add({"-target-sdk-version=12.9", "-fgpu-rdc", "-include", std::string(builtinRoot) + "prelude.h"});
        addNvccMacros(arguments, job, dialect.target, arch);
    } else if (dialect.isAnalysed) {
        add({"-include", std::string(builtinRoot) + "host_prelude.h"});
    }
    add({phrase("-D__CUDALINT_TOOLKIT={0}", dialect.target.toolkitVersion)});
    llvm::append_range(arguments, argumentsFor(projectMacros));
    for (const std::string &macro : flags.macros)
        if (!projectMacros.contains(macro.substr(2, macro.find('=') - 2))) add({macro});
    for (const std::string &header : flags.forcedIncludes) add({"-include", header});
    for (const std::string &folder : flags.quoteIncludeDirs) add({"-iquote", folder});
    for (const std::string &folder : flags.includeDirs) add({isFolderOfPytorch(folder) ? "-isystem" : "-I", folder});
    for (const std::string &folder : flags.systemIncludeDirs) add({"-isystem", folder});
    for (const std::string &folder : toolkit ? toolkit->includeDirs : Arguments{std::string(builtinRoot) + "include"})
        if (!llvm::is_contained(arguments, folder)) add({"-isystem", folder});
    for (const std::string &folder : isC ? Arguments() : pytorchFor(dialect.root))
        dialect.forPytorch.insert(dialect.forPytorch.end(), {"-isystem", folder});
    // Its newer releases need that.
    if (!dialect.forPytorch.empty() && flags.standard.empty()) dialect.forPytorch.emplace_back("-std=gnu++20");
    return dialect;
}

IncludePath includePathOf(const Dialect &dialect) {
    const auto valuesOf = [&](std::initializer_list<llvm::StringRef> options) {
        Arguments values;
        for (const llvm::StringRef option : options)
            for (size_t i = 1; i < dialect.arguments.size(); ++i)
                if (dialect.arguments[i - 1] == option) values.push_back(dialect.arguments[i]);
        return values;
    };
    IncludePath path{valuesOf({"-iquote"}), valuesOf({"-I"}),
                     valuesOf({"-isystem", "-internal-isystem", "-internal-externc-isystem", "-idirafter"})};
    // As for the compiler, a folder that is named both ways is a system folder.
    for (Arguments *folders : {&path.quoted, &path.user})
        std::erase_if(*folders, [&](const std::string &folder) { return llvm::is_contained(path.system, folder); });
    return path;
}

} // namespace cudalint
