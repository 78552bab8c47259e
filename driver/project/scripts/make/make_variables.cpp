#include "driver/project/scripts/make/make_variables.h"

#include "driver/project/scripts/make/make_functions.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringExtras.h>

namespace cudalint {

namespace {

using llvm::StringRef;

std::optional<StringRef> oppositeOf(StringRef value) {
    constexpr std::pair<StringRef, StringRef> opposites[] = {{"0", "1"},        {"", "1"},     {"n", "y"},
                                                             {"no", "yes"},     {"NO", "YES"}, {"false", "true"},
                                                             {"FALSE", "TRUE"}, {"off", "on"}, {"OFF", "ON"}};
    for (const auto &[off, on] : opposites)
        if (value == off || value == on) return value == off ? on : off;
    return std::nullopt;
}

/// The words of a condition that are neither a variable's name nor a function's.
std::vector<StringRef> literalsOf(StringRef condition) {
    llvm::SmallVector<StringRef> words;
    llvm::SplitString(condition, words, " \t,(){}\"'$");
    std::vector<StringRef> literals;
    for (const StringRef word : words)
        if (const StringRef before = condition.take_front(word.data() - condition.data());
            llvm::isAlnum(word[0]) && !before.ends_with("$(") && !before.ends_with("${"))
            literals.push_back(word);
    return literals;
}

} // namespace

MakeVariables::MakeVariables(Evaluation &evaluation, std::string folder)
    : directory(std::move(folder)), evaluation_(evaluation) {
    set("CURDIR", directory);
    set("PWD", directory);
    set("MAKE", "make");
    for (const ScriptChoice &choice : evaluation.reading.choices) set(choice.option, choice.value);
}

void MakeVariables::set(const std::string &name, std::string value) {
    table[name] = std::make_shared<const Variable>(Variable{std::move(value), true, evaluation_.line});
}

std::shared_ptr<const MakeVariables::Variable> MakeVariables::find(StringRef name) const {
    const auto found = table.find(std::string_view(name));
    return found == table.end() ? nullptr : found->second;
}

void MakeVariables::assign(const MakeAssignment &assignment) {
    const auto &[name, kind, text, overrides] = assignment;
    const std::shared_ptr<const Variable> old = find(name);
    if ((evaluation_.chosen(name) && !overrides) || (kind == '?' && old)) return;
    const bool appends = kind == '+' && old;
    const bool isExpanded = kind == ':' || kind == '!' || (appends && old->isExpanded);
    std::string value = kind == '!'  ? evaluation_.unknown("a shell command is not run")
                        : isExpanded ? expand(text)
                                     : text;
    if (appends && !old->value.empty()) value = old->value + " " + value;
    evaluation_.spend(8 + name.size() / 16);
    table[name] =
        std::make_shared<const Variable>(Variable{evaluation_.made(std::move(value)), isExpanded, evaluation_.line});
}

MakeVariables::Table MakeVariables::snapshot() {
    for (const auto &entry : table) evaluation_.spend(4 + entry.first.size() / 16);
    return table;
}

void MakeVariables::merge(const Table &other) {
    const std::string mark = evaluation_.unknown("the condition cannot be decided without running the build");
    for (const auto &entry : other) table.try_emplace(entry.first);
    for (auto &[name, ours] : table) {
        const auto found = other.find(name);
        const std::shared_ptr<const Variable> theirs = found == other.end() ? nullptr : found->second;
        if (ours == theirs) continue;
        const Variable first = ours ? *ours : Variable(), second = theirs ? *theirs : Variable();
        evaluation_.spend(8 + first.value.size() + second.value.size());
        ours = std::make_shared<const Variable>(Variable{commonWords(first.value, second.value, mark),
                                                         first.isExpanded && second.isExpanded,
                                                         ours ? first.line : second.line});
    }
}

std::optional<bool> MakeVariables::isDefined(const std::string &name) {
    if (holdsUnknown(name)) return std::nullopt;
    const std::shared_ptr<const Variable> variable = find(name);
    const StringRef value = variable ? StringRef(variable->value) : "";
    if (oppositeOf(value.trim())) evaluation_.offer(name, value.empty() ? "1" : "");
    return hasText(value);
}

std::string MakeVariables::expandCondition(StringRef text, StringRef condition) {
    std::set<std::string> tested;
    const llvm::SaveAndRestore testing(tested_, &tested);
    std::string result = expand(text);
    for (const std::string &name : tested) {
        const std::shared_ptr<const Variable> variable = find(name);
        const StringRef value = variable ? StringRef(variable->value).trim() : "";
        evaluation_.spend((value.size() + condition.size()) / 4);
        if (!llvm::all_of(value, [](char c) { return llvm::isAlnum(c) || c == '_' || c == '-'; })) continue;
        bool hasOther = false;
        for (const StringRef literal : literalsOf(condition))
            if (literal != value) {
                evaluation_.offer(name, literal);
                hasOther = true;
            }
        if (const std::optional<StringRef> opposite = oppositeOf(value); opposite && !hasOther)
            evaluation_.offer(name, *opposite);
    }
    return result;
}

std::string MakeVariables::expand(StringRef text) {
    const auto nesting = evaluation_.nest();
    evaluation_.spend(text.size() / 16);
    std::string result;
    while (true) {
        const auto [literal, rest] = text.split('$');
        result += literal;
        if (rest.empty()) return evaluation_.made(std::move(result));
        const bool isBracketed = rest[0] == '(' || rest[0] == '{';
        const size_t last = isBracketed ? closingBracket(rest, 0) : 0;
        text = rest.substr(last + 1);
        if (rest[0] == '$')
            result += '$';
        else
            result += expandReference(isBracketed ? rest.slice(1, last) : rest.take_front(), result, text);
    }
}

std::string MakeVariables::valueOf(const std::string &name) {
    if (holdsUnknown(name)) return unknownMark(numberOfUnknown(name));
    evaluation_.spend(locals_.size() / 8);
    for (const auto &[local, value] : llvm::reverse(locals_))
        if (local == name) return evaluation_.made(value);
    if (tested_ && !name.empty() && !llvm::isPunct(name[0])) tested_->insert(name);
    const std::shared_ptr<const Variable> variable = find(name);
    if (!variable) return "";
    if (variable->isExpanded) return evaluation_.made(variable->value);
    const llvm::SaveAndRestore line(evaluation_.line, variable->line);
    if (!expanding_.insert(name).second) return evaluation_.unknown("the variable '" + name + "' refers to itself");
    const llvm::scope_exit done([&] { expanding_.erase(name); });
    return expand(variable->value);
}

std::string MakeVariables::expandReference(StringRef text, StringRef before, StringRef after) {
    if (const size_t blank = text.find_first_of(" \t"); blank != StringRef::npos)
        if (std::optional<std::string> result = callFunction(text.take_front(blank), text.substr(blank).ltrim()))
            return std::move(*result);
    const std::string name = expand(text);
    if (const auto [variable, change] = StringRef(name).split(':'); change.contains('=')) {
        const auto [from, to] = change.split('=');
        const std::string any = from.contains('%') ? "" : "%";
        return applyMakeFunction("patsubst", {any + from.str(), any + to.str(), valueOf(variable.str())}, evaluation_,
                                 directory);
    }
    std::string value = valueOf(name);
    // `$(SDK)/include` is not meant to be `/include`: the folder comes from the environment.
    const bool startsPath = after.starts_with('/') &&
                            (before.empty() || before.ends_with("-I") || StringRef(" \t=\"'").contains(before.back()));
    const bool isMissing = startsPath ? value.empty() || (value == "1" && evaluation_.chosen(name))
                                      : lacksInclude && value.empty() && before.ends_with('=');
    if (!isMissing) return value;
    return StringRef(name).contains_insensitive("cuda") ? unknownMark()
                                                        : evaluation_.unknown("the variable '" + name + "' is not set");
}

std::optional<std::string> MakeVariables::callFunction(StringRef name, StringRef text) {
    evaluation_.spend(text.size() / 8);
    if (name == "shell" || name == "file" || name == "guile")
        return evaluation_.unknown("$(" + name.str() + ") is not run");
    if (name == "info" || name == "warning" || name == "error") return "";
    if (name == "if") return choose(splitAtCommas(text, 3));
    if (name == "foreach") return forEach(splitAtCommas(text, 3));
    if (name == "call") return callVariable(splitAtCommas(text, 32));
    if (name == "eval") {
        evaluate(expand(text));
        return "";
    }
    if (name == "value" || name == "origin") {
        const std::string asked = expand(text);
        const std::shared_ptr<const Variable> variable = find(asked);
        if (name == "value") return variable ? evaluation_.made(variable->value) : "";
        return evaluation_.chosen(asked) ? "command line" : variable ? "file" : "undefined";
    }
    if (name == "or" || name == "and") {
        std::string value, doubt;
        for (const StringRef argument : splitAtCommas(text, StringRef::npos)) {
            value = expandCondition(argument.trim(), "");
            if (hasText(value) == (name == "or")) return name == "and" || doubt.empty() ? value : doubt;
            if (!hasText(value)) doubt = value;
        }
        return doubt.empty() ? value : doubt;
    }
    const size_t count = argumentsOfMakeFunction(name);
    if (count == 0) return std::nullopt;
    std::vector<std::string> arguments;
    for (const StringRef argument : splitAtCommas(text, count)) arguments.push_back(expand(argument));
    arguments.resize(count);
    return evaluation_.made(applyMakeFunction(name, arguments, evaluation_, directory));
}

std::string MakeVariables::choose(Arguments arguments) {
    arguments.resize(3);
    std::optional<bool> holds = hasText(expandCondition(arguments[0].trim(), arguments[0]));
    if (!holds) holds = evaluation_.chosenOutcome("if " + arguments[0].str());
    if (holds) return expand(arguments[*holds ? 1 : 2]);
    const std::string first = expand(arguments[1]), second = expand(arguments[2]);
    evaluation_.spend(first.size() + second.size());
    return commonWords(first, second, evaluation_.unknown("the condition cannot be decided without running the build"));
}

std::string MakeVariables::forEach(const Arguments &arguments) {
    if (arguments.size() < 3) return "";
    const std::string name = StringRef(expand(arguments[0])).trim().str();
    std::vector<std::string> words = wordsOf(expand(arguments[1]));
    locals_.emplace_back(name, "");
    const llvm::scope_exit done([&] { locals_.pop_back(); });
    for (std::string &word : words) {
        locals_.back().second = word;
        word = expand(arguments[2]);
    }
    return evaluation_.made(llvm::join(words, " "));
}

std::string MakeVariables::callVariable(const Arguments &arguments) {
    constexpr size_t hiddenOfOuterCall = 10;
    std::vector<std::string> values;
    for (const StringRef argument : arguments) values.push_back(expand(argument));
    const std::shared_ptr<const Variable> function = find(StringRef(values[0]).trim());
    if (!function || function->isExpanded) return valueOf(StringRef(values[0]).trim().str());
    values.resize(std::max(values.size(), hiddenOfOuterCall));
    const llvm::scope_exit done([&, size = locals_.size()] { locals_.resize(size); });
    for (size_t index = 0; index < values.size(); ++index) locals_.emplace_back(std::to_string(index), values[index]);
    return expand(function->value);
}

} // namespace cudalint
