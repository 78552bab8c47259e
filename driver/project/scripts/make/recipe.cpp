#include "driver/project/scripts/make/recipe.h"

#include "driver/project/files/paths.h"
#include "driver/project/scripts/make/make_text.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

namespace {

using llvm::StringRef;
using Words = std::vector<std::string>;

/// The offset of the last character of the substitution that starts at `at`.
size_t endOfSubstitution(StringRef line, size_t at) {
    if (line[at] == '`') return std::min(line.find('`', at + 1), line.size());
    const StringRef rest = line.substr(at + 1);
    if (rest.starts_with('(') || rest.starts_with('{')) return closingBracket(line, at + 1);
    return at + rest.take_while([](char c) { return llvm::isAlnum(c) || c == '_'; }).size();
}

std::vector<Words> shellCommands(StringRef line, Evaluation &evaluation) {
    std::vector<Words> commands(1);
    std::string word;
    const auto endWord = [&] {
        if (!word.empty()) commands.back().push_back(std::exchange(word, {}));
    };
    char quote = 0;
    for (size_t at = 0; at < line.size(); ++at) {
        const char c = line[at];
        if (quote ? c == quote : c == '"' || c == '\'') {
            quote = quote ? '\0' : c;
        } else if (quote != '\'' && c == '\\' && at + 1 < line.size()) {
            if (quote && !StringRef("\"\\$`").contains(line[at + 1])) word += c;
            word += line[++at];
        } else if (quote != '\'' && (c == '`' || c == '$')) {
            word += evaluation.unknown("the shell would fill in a word of this command");
            at = endOfSubstitution(line, at);
        } else if (!quote && c == '#' && word.empty()) {
            at = std::min(line.find('\n', at), line.size()) - 1;
        } else if (!quote && StringRef(";&|()\n").contains(c)) {
            endWord();
            if (!commands.back().empty()) commands.emplace_back();
        } else if (!quote && llvm::isSpace(c)) {
            endWord();
        } else {
            word += c;
        }
    }
    endWord();
    return commands;
}

bool hasOption(const Words &words, std::initializer_list<StringRef> options) {
    return llvm::any_of(words, [&](StringRef word) { return llvm::is_contained(options, word); });
}

/// Launchers such as `ccache` may come first. A compiler that is not known passes if it is called like one.
bool callsCudaCompiler(const Words &words) {
    if (hasOption(words, {"echo", "printf", "-M", "-MM", "-E"})) return false;
    bool isUnknown = words[0].starts_with('-');
    for (const StringRef word : llvm::ArrayRef(words).take_until([](StringRef w) { return w.starts_with('-'); })) {
        const StringRef program = fileNameOf(word);
        if (program.contains("nvcc") || program.contains("clang") || program == "nvc++") return true;
        isUnknown |= !hasText(program);
    }
    return isUnknown && hasOption(words, {"-c", "-dc", "-o"});
}

StringRef languageOf(const Words &words) {
    StringRef language;
    for (size_t index = 0; index < words.size(); ++index) {
        StringRef word = words[index];
        if (word.consume_front("-x") || word.consume_front("--x"))
            language = word.empty() && index + 1 < words.size() ? StringRef(words[index + 1]) : word.ltrim('=');
    }
    return language;
}

} // namespace

std::vector<RecipeCommand> cudaCommandsIn(StringRef line, std::string directory, Evaluation &evaluation) {
    if (!line.contains_insensitive("cu")) return {};
    evaluation.spend(line.size() / 4);
    std::vector<RecipeCommand> found;
    for (Words &words : shellCommands(line, evaluation)) {
        if (words.empty()) continue;
        words[0] = StringRef(words[0]).ltrim("@+").str();
        if (words[0].empty() && words.size() > 1) words.erase(words.begin());
        if (words[0] == "cd" && words.size() > 1) directory = evaluation.made(absoluteFrom(directory, words[1]));
        const StringRef language = languageOf(words);
        const bool allAreCuda = language == "cu" || language == "cuda";
        if (holdsUnknown(directory) || !callsCudaCompiler(words) || (!language.empty() && !allAreCuda)) continue;
        RecipeCommand command{.directory = evaluation.made(directory)};
        for (size_t index = 1; index < words.size(); ++index) {
            const std::string &word = words[index];
            const FileKind kind = kindOfFile(word);
            if (word.starts_with('-') || words[index - 1] == "-o" || words[index - 1] == "-include") continue;
            if (kind != FileKind::CudaSource && (!allAreCuda || kind != FileKind::HostSource)) continue;
            command.hasUnknownSource |= holdsUnknown(word);
            for (const std::string &name : evaluation.glob(directory, word))
                command.sources.push_back(absoluteFrom(directory, name));
        }
        command.arguments = std::move(words);
        if (command.hasUnknownSource || !command.sources.empty()) found.push_back(std::move(command));
    }
    return found;
}

} // namespace cudalint
