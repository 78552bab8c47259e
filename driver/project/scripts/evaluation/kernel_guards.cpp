#include "driver/project/scripts/evaluation/kernel_guards.h"

#include "driver/project/flags/command_line.h"

#include <llvm/ADT/StringExtras.h>

#include <utility>

namespace cudalint {

namespace {

using llvm::StringRef;

bool isWordCharacter(char character) { return llvm::isAlnum(character) || character == '_'; }

Guards guardsOfCondition(StringRef condition) {
    Guards guards;
    if (condition.contains("||")) return guards;
    for (StringRef term : llvm::split(condition, "&&")) {
        term = term.ltrim(" \t(");
        const bool negated = term.consume_front("!");
        term = term.ltrim(" \t(");
        term.consume_front("defined");
        guards.emplace(term.ltrim(" \t(").take_while(isWordCharacter).str(), !negated);
    }
    return guards;
}

} // namespace

Guards guardsOfSource(StringRef source) {
    constexpr size_t deepest = 32, mostDirectives = 2000;
    size_t directives = 0;
    bool hasKernel = false, hasCode = false;
    std::vector<Guards> open;
    std::optional<Guards> aroundKernels, aroundCode;
    const auto narrow = [&](std::optional<Guards> &common) {
        if (common && common->empty()) return;
        Guards here;
        for (const Guards &guards : open) here.insert(guards.begin(), guards.end());
        if (common) std::erase_if(here, [&](const auto &guard) { return !common->contains(guard); });
        common = std::move(here);
    };
    for (StringRef line : llvm::split(source, '\n')) {
        line = line.take_front(200).split("//").first.trim();
        if (!line.consume_front("#")) {
            if (line.starts_with('*') || line.starts_with("/*")) continue;
            // Once between two directives is enough.
            if ((line.contains("__global__") || line.contains("<<<")) && !std::exchange(hasKernel, true))
                narrow(aroundKernels);
            if (aroundKernels && aroundKernels->empty()) return {};
            if (!aroundKernels && line.contains('{') && !std::exchange(hasCode, true)) narrow(aroundCode);
            continue;
        }
        if (++directives > mostDirectives) return {};
        hasKernel = hasCode = false;
        const StringRef directive = line.ltrim().take_while(llvm::isAlpha);
        const StringRef condition = line.ltrim().drop_front(directive.size());
        if (directive.starts_with("if")) {
            if (open.size() == deepest) return {};
            open.push_back(guardsOfCondition((directive == "ifndef" ? "!" : "") + condition.str()));
        } else if (open.empty()) {
            continue;
        } else if (directive == "endif") {
            open.pop_back();
        } else if (directive == "else" && open.back().size() == 1) {
            open.back() = Guards{{open.back().begin()->first, !open.back().begin()->second}};
        } else if (directive.starts_with("el")) {
            open.back() = directive == "elif" ? guardsOfCondition(condition) : Guards();
        }
    }
    return aroundKernels.value_or(aroundCode.value_or(Guards()));
}

std::set<std::string> macrosTurnedOn(const ScriptedTarget &target, llvm::ArrayRef<GeneratedHeader> headers,
                                     CommandPaths &paths) {
    std::set<std::string> defined;
    const auto define = [&](StringRef text) {
        const StringRef name = text.take_while(isWordCharacter);
        if (text.drop_front(name.size()).trim(" \t=") != "0") defined.insert(name.str());
    };
    const CommandContext context{.directory = target.directory, .readResponseFiles = false};
    for (const std::string &macro :
         translateArguments(target.arguments, OptionSyntax::Nvcc, context, paths).flags.macros)
        if (macro.starts_with("-D"))
            define(StringRef(macro).drop_front(2));
        else
            defined.erase(macro.substr(2));
    for (const GeneratedHeader &header : headers)
        for (StringRef line : llvm::split(header.text, '\n'))
            if (line.consume_front("#define")) define(line.ltrim());
    return defined;
}

} // namespace cudalint
