#include "driver/project/flags/option_values.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace cudalint {

using llvm::StringRef;

std::string_view withoutQuotes(std::string_view value) {
    return value.size() >= 2 && value.front() == '"' && value.find('"', 1) == value.size() - 1
               ? value.substr(1, value.size() - 2)
               : value;
}

std::vector<std::string> splitNvccList(std::string_view value) {
    std::vector<std::string> items(1);
    bool quoted = false;
    for (size_t index = 0; index < value.size(); ++index) {
        if (value[index] == '"' && (index == 0 || value[index - 1] != '\\')) quoted = !quoted;
        if (value.substr(index).starts_with("\\,") || (!quoted && value.substr(index).starts_with("\\\"")))
            items.back() += value[++index];
        else if (value[index] == ',' && !quoted)
            items.emplace_back();
        else
            items.back() += value[index];
    }
    std::erase(items, "");
    return items;
}

std::vector<std::string> splitNvccMacros(std::string_view value) {
    std::vector<std::string> macros = splitNvccList(value);
    auto isWhole = [](StringRef macro) { return isMacroDefinition(macro) && macro.count('(') == macro.count(')'); };
    if (macros.size() != 1 && (macros.empty() || !llvm::all_of(macros, isWhole))) return {llvm::join(macros, ",")};
    return macros;
}

bool isMacroDefinition(std::string_view text) {
    const StringRef rest = StringRef(text).drop_while([](char c) { return llvm::isAlnum(c) || c == '_' || c == '$'; });
    return rest.size() < text.size() && !llvm::isDigit(text[0]) && (rest.empty() || rest[0] == '=' || rest[0] == '(') &&
           rest.find_first_of(StringRef("\n\r\0", 3)) == StringRef::npos;
}

std::string normalStandard(std::string_view value) {
    const auto [family, spelled] = StringRef(value).split("++");
    const StringRef year = llvm::StringSwitch<StringRef>(spelled)
                               .Cases({"98", "03"}, "03")
                               .Cases({"11", "0x"}, "11")
                               .Cases({"14", "1y"}, "14")
                               .Cases({"17", "1z"}, "17")
                               .Cases({"20", "2a"}, "20")
                               .Cases({"23", "2b", "latest"}, "23")
                               .Cases({"26", "2c"}, "26")
                               .Default("");
    return year.empty() || (family != "c" && family != "gnu") ? "" : (family + "++" + year).str();
}

std::string_view virtualArchitectureOf(std::string_view value) {
    const size_t start = value.find("arch=");
    if (start == std::string_view::npos) return value;
    return StringRef(value).substr(start + 5).split(',').first.trim("\"\\");
}

std::string processorOption(std::string_view value) {
    constexpr StringRef known =
        "native x86-64 x86-64-v2 x86-64-v3 x86-64-v4 core2 corei7 nehalem westmere sandybridge "
        "ivybridge core-avx2 haswell broadwell skylake skylake-avx512 cascadelake "
        "icelake-client icelake-server alderlake sapphirerapids znver1 znver2 znver3 znver4 znver5";
    return llvm::is_contained(llvm::split(known, ' '), StringRef(value)) ? "-march=" + std::string(value) : "";
}

std::string msvcProcessorOption(std::string_view value) {
    return llvm::StringSwitch<const char *>(value)
        .Case("AVX", "-mavx")
        .Case("AVX2", "-march=x86-64-v3")
        .Case("AVX512", "-march=x86-64-v4")
        .Default("");
}

} // namespace cudalint
