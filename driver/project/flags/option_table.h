#pragma once

#include <optional>
#include <string_view>

namespace cudalint {

/// Whose options a command line has. nvcc's include GCC's and Clang's, since it hands on what it does not know.
enum class OptionSyntax { Nvcc, Gnu, Msvc };

enum class OptionEffect {
    None,
    IncludeDir,
    QuoteIncludeDir,
    SystemIncludeDir,
    ForcedInclude,
    Define,
    Undefine,
    Standard,
    Architecture,
    GenerateCode,
    Language,
    OptionsFile,
    /// The value is a list of the host compiler's arguments.
    HostArguments,
    /// The value is one argument for a part of the same compiler.
    InnerArgument,
    /// Clang takes the option as it is spelled.
    LanguageOption,
    /// The same, with a number after `=`.
    LanguageLimit,
    OpenMp,
    NoExceptions,
    Processor,
    MsvcProcessor,
    RelaxedConstexpr,
    ExtendedLambda,
    /// The value, if there is one, is `true` or `false`.
    RelocatableDeviceCode,
    WholeProgram,
    DefaultStream,
    DeviceDebug,
    ExtensibleWholeProgram,
    HostCompiler,
    ToolkitFolder,
};

struct OptionMatch {
    OptionEffect effect = OptionEffect::None;
    std::string_view name;
    std::string_view value;
    /// The value is the next argument.
    bool valueFollows = false;
};

/// What an argument that starts with `-` means; nothing if the table does not know it.
std::optional<OptionMatch> matchOption(std::string_view argument, OptionSyntax syntax);

} // namespace cudalint
