#include "driver/project/flags/command_line.h"

#include "driver/project/files/paths.h"
#include "driver/project/flags/architecture.h"
#include "driver/project/flags/option_values.h"
#include "driver/project/input_error.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/StringSaver.h>

#include <set>

namespace cudalint {

namespace {

using llvm::StringRef;

template <class Item> void addOnce(std::vector<Item> &list, const Item &item) {
    if (!llvm::is_contained(list, item)) list.push_back(item);
}

/// An input of the linker, or the value of nvcc's `-O 3` or `-Werror all-warnings`.
bool isHarmlessOperand(StringRef operand, StringRef previous) {
    return previous == "-O" || previous == "-Werror" || operand.ends_with(".o") || operand.ends_with(".a") ||
           operand.ends_with(".so") || operand.ends_with(".lib");
}

class Translator {
public:
    Translator(const CommandContext &context, CommandPaths &paths) : context_(context), paths_(paths) {}

    TranslatedArguments translate(llvm::ArrayRef<std::string> arguments, OptionSyntax syntax) {
        read(arguments, syntax);
        // These are read as one line, since an option and its value may each come with their own -Xcompiler.
        while (!hostArguments_.empty())
            read(std::exchange(hostArguments_, {}), context_.windows ? OptionSyntax::Msvc : OptionSyntax::Gnu);
        for (std::string &header : result_.flags.forcedIncludes) header = findForcedInclude(header);
        if (!architectures_.empty()) result_.flags.arch = architectures_.rbegin()->name();
        for (const Architecture &architecture : architectures_)
            addOnce(result_.flags.archList, architecture.number * 10);
        return std::move(result_);
    }

private:
    void reject(const std::string &message) const {
        if (context_.strict) throw InputError(message);
    }

    void read(llvm::ArrayRef<std::string> arguments, OptionSyntax syntax) {
        for (size_t index = 0; index < arguments.size(); ++index) {
            std::string argument = arguments[index];
            if (syntax == OptionSyntax::Msvc && argument.starts_with('/')) argument[0] = '-';
            if (argument.empty()) continue;
            if (argument == "--") return;
            if (argument.starts_with('@')) {
                readResponseFile(argument.substr(1), syntax);
            } else if (!argument.starts_with('-')) {
                if (syntax == OptionSyntax::Nvcc && !isHarmlessOperand(argument, index > 0 ? arguments[index - 1] : ""))
                    reject("'" + argument + "' is not a compiler option; paths to lint go before '--'");
            } else if (std::optional<OptionMatch> option = matchOption(argument, syntax)) {
                if (option->valueFollows && ++index == arguments.size())
                    return reject("the compiler option '" + argument + "' needs a value");
                if (option->valueFollows) option->value = arguments[index];
                apply(*option, syntax);
            } else {
                reject("unknown compiler option '" + argument + "'");
            }
        }
    }

    void readResponseFile(const std::string &name, OptionSyntax syntax) {
        // CMake names a module map for every C++20 file, and writes it only during the build.
        if (!context_.readResponseFiles || name.ends_with(".modmap")) return;
        const std::optional<std::string> file = paths_.resolve(context_.directory, name, context_.windows);
        if (!file) throw InputError(name + ": cannot read the response file: it is on a Windows drive");
        if (llvm::is_contained(openResponseFiles_, *file))
            throw InputError(*file + ": the response file includes itself");
        constexpr int mostResponseFiles = 256;
        if (++responseFilesRead_ > mostResponseFiles) throw InputError(*file + ": too many nested response files");
        openResponseFiles_.push_back(*file);
        read(splitCommandLine(paths_.responseFile(*file), context_.windows), syntax);
        openResponseFiles_.pop_back();
    }

    void apply(const OptionMatch &option, OptionSyntax syntax) {
        CompileFlags &flags = result_.flags;
        const StringRef value = option.value;
        auto addLanguageOption = [&](const std::string &spelled) {
            // The last of -frtti and -fno-rtti wins, so a repeated one moves to the end.
            std::erase(flags.languageOptions, spelled);
            if (!spelled.empty()) flags.languageOptions.push_back(spelled);
        };
        switch (option.effect) {
        case OptionEffect::None: break;
        case OptionEffect::IncludeDir: addFolders(flags.includeDirs, value, syntax); break;
        case OptionEffect::QuoteIncludeDir: addFolders(flags.quoteIncludeDirs, value, syntax); break;
        case OptionEffect::SystemIncludeDir: addFolders(flags.systemIncludeDirs, value, syntax); break;
        case OptionEffect::ForcedInclude:
            for (const std::string &header : pathsIn(value, syntax)) addOnce(flags.forcedIncludes, header);
            break;
        case OptionEffect::Define: addMacros("-D", value, syntax); break;
        case OptionEffect::Undefine: addMacros("-U", value, syntax); break;
        case OptionEffect::Standard: setStandard(value); break;
        case OptionEffect::Architecture:
            for (const StringRef name : llvm::split(value, ',')) addArchitecture(name);
            break;
        case OptionEffect::GenerateCode: addArchitecture(virtualArchitectureOf(value)); break;
        case OptionEffect::Language: result_.language = value; break;
        case OptionEffect::OptionsFile:
            for (const std::string &file : pathsIn(value, syntax)) readResponseFile(file, syntax);
            break;
        case OptionEffect::HostArguments:
            for (const std::string &item : splitNvccList(value))
                llvm::append_range(hostArguments_, splitCommandLine(item, context_.windows));
            break;
        case OptionEffect::InnerArgument: hostArguments_.push_back(value.str()); break;
        case OptionEffect::LanguageOption: addLanguageOption(std::string(option.name)); break;
        case OptionEffect::LanguageLimit:
            if (int limit = 0; !value.getAsInteger(10, limit) && limit > 0)
                addLanguageOption("-" + StringRef(option.name).ltrim('-').str() + "=" + std::to_string(limit));
            else
                rejectValue(option, "a number");
            break;
        case OptionEffect::OpenMp:
            if (value != "-") addLanguageOption("-fopenmp");
            break;
        case OptionEffect::NoExceptions: addLanguageOption("-fno-exceptions"); break;
        case OptionEffect::Processor: addLanguageOption(processorOption(value)); break;
        case OptionEffect::MsvcProcessor: addLanguageOption(msvcProcessorOption(value)); break;
        case OptionEffect::RelaxedConstexpr: flags.relaxedConstexpr = true; break;
        case OptionEffect::ExtendedLambda: flags.extendedLambda = true; break;
        case OptionEffect::RelocatableDeviceCode:
        case OptionEffect::WholeProgram:
            if (!value.empty() && value != "true" && value != "false") rejectValue(option, "true or false");
            flags.relocatableDeviceCode = option.effect == OptionEffect::RelocatableDeviceCode && value != "false";
            result_.setsRelocatableDeviceCode = true;
            break;
        case OptionEffect::DefaultStream:
            if (value != "per-thread" && value != "legacy" && value != "null")
                rejectValue(option, "legacy or per-thread");
            flags.perThreadDefaultStream = value == "per-thread";
            result_.setsDefaultStream = true;
            break;
        case OptionEffect::DeviceDebug: flags.macros.emplace_back("-D__CUDACC_DEBUG__"); break;
        case OptionEffect::ExtensibleWholeProgram: flags.macros.emplace_back("-D__CUDACC_EWP__"); break;
        case OptionEffect::HostCompiler:
            flags.hostCompilerIsClang = StringRef(fileNameOf(value)).contains("clang");
            break;
        case OptionEffect::ToolkitFolder: flags.toolkitVersion = paths_.toolkitVersionOf(value); break;
        }
    }

    void rejectValue(const OptionMatch &option, const std::string &expected) const {
        reject("'" + std::string(option.name) + "' takes " + expected + ", not '" + std::string(option.value) + "'");
    }

    std::vector<std::string> pathsIn(StringRef value, OptionSyntax syntax) const {
        std::vector<std::string> names = {value.str()};
        auto exists = [&] {
            const std::optional<std::string> path = paths_.locate(context_.directory, value, context_.windows);
            return path && llvm::sys::fs::exists(*path);
        };
        if (syntax == OptionSyntax::Nvcc && value.contains(',') && !exists()) names = splitNvccList(value);
        for (std::string &name : names) name = std::string(withoutQuotes(name));
        std::erase(names, "");
        return names;
    }

    void addFolders(std::vector<std::string> &folders, StringRef value, OptionSyntax syntax) {
        for (const std::string &name : pathsIn(value, syntax)) {
            if (int &version = result_.flags.toolkitVersion; version == 0) version = paths_.toolkitVersionOf(name);
            const std::optional<std::string> folder = paths_.resolve(context_.directory, name, context_.windows);
            if (folder && !paths_.isToolkitIncludeDir(*folder)) addOnce(folders, *folder);
        }
    }

    /// As the compiler looks for it. A name that is nowhere, such as `cstdint`, is left to Clang's own search.
    std::string findForcedInclude(const std::string &name) {
        const CompileFlags &flags = result_.flags;
        const std::vector<std::string> first = {context_.directory};
        for (const std::vector<std::string> *folders :
             {&first, &flags.quoteIncludeDirs, &flags.includeDirs, &flags.systemIncludeDirs})
            for (const std::string &folder : *folders) {
                const std::optional<std::string> header = paths_.resolve(folder, name, context_.windows);
                if (header && llvm::sys::fs::is_regular_file(*header)) return *header;
            }
        // The name must not read as an option or a response file further on.
        return name.starts_with('-') || name.starts_with('@') ? "./" + name : name;
    }

    void addMacros(const std::string &option, StringRef value, OptionSyntax syntax) {
        for (const std::string &macro :
             syntax == OptionSyntax::Nvcc ? splitNvccMacros(value) : std::vector{value.str()}) {
            if (isMacroDefinition(macro))
                result_.flags.macros.push_back(option + macro);
            else
                reject((llvm::Twine("'") + option + macro + "' does not name a macro").str());
        }
    }

    void setStandard(StringRef value) {
        if (std::string standard = normalStandard(value); !standard.empty())
            result_.flags.standard = std::move(standard);
        else
            reject("unknown C++ standard '" + value.str() + "'; expected one such as c++17");
    }

    void addArchitecture(StringRef name) {
        if (name == "native" || name == "all" || name == "all-major") return;
        const std::optional<Architecture> architecture = Architecture::parse(name);
        if (!architecture || !architecture->isKnown())
            reject("unknown GPU architecture '" + name.str() + "'; expected one such as sm_90");
        if (architecture) architectures_.insert(*architecture);
    }

    const CommandContext &context_;
    CommandPaths &paths_;
    TranslatedArguments result_;
    std::set<Architecture> architectures_;
    std::vector<std::string> hostArguments_;
    std::vector<std::string> openResponseFiles_;
    int responseFilesRead_ = 0;
};

void putFirst(std::vector<std::string> &list, std::vector<std::string> first) {
    for (const std::string &item : list) addOnce(first, item);
    list = std::move(first);
}

} // namespace

std::vector<std::string> splitCommandLine(std::string_view line, bool windows) {
    llvm::BumpPtrAllocator allocator;
    llvm::StringSaver saver(allocator);
    llvm::SmallVector<const char *, 64> words;
    (windows ? llvm::cl::TokenizeWindowsCommandLine : llvm::cl::TokenizeGNUCommandLine)(line, saver, words, false);
    return {words.begin(), words.end()};
}

TranslatedArguments translateArguments(llvm::ArrayRef<std::string> arguments, OptionSyntax syntax,
                                       const CommandContext &context, CommandPaths &paths) {
    return Translator(context, paths).translate(arguments, syntax);
}

void overrideFlags(CompileFlags &flags, const TranslatedArguments &winner) {
    const CompileFlags &given = winner.flags;
    putFirst(flags.includeDirs, given.includeDirs);
    putFirst(flags.quoteIncludeDirs, given.quoteIncludeDirs);
    putFirst(flags.systemIncludeDirs, given.systemIncludeDirs);
    for (const std::string &header : given.forcedIncludes) addOnce(flags.forcedIncludes, header);
    llvm::append_range(flags.macros, given.macros);
    llvm::append_range(flags.languageOptions, given.languageOptions);
    if (!given.standard.empty()) flags.standard = given.standard;
    if (!given.arch.empty()) {
        flags.arch = given.arch;
        flags.archList = given.archList;
    }
    if (given.toolkitVersion != 0) flags.toolkitVersion = given.toolkitVersion;
    flags.hostCompilerIsClang |= given.hostCompilerIsClang;
    flags.relaxedConstexpr |= given.relaxedConstexpr;
    flags.extendedLambda |= given.extendedLambda;
    if (winner.setsRelocatableDeviceCode) flags.relocatableDeviceCode = given.relocatableDeviceCode;
    if (winner.setsDefaultStream) flags.perThreadDefaultStream = given.perThreadDefaultStream;
}

} // namespace cudalint
