#include "driver/project/scripts/make/make_functions.h"

#include "driver/project/files/paths.h"
#include "driver/project/scripts/make/make_text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace cudalint {

namespace {

using llvm::StringRef;
using Words = std::vector<std::string>;

/// For the functions that take each word of their last argument by itself.
std::string mapWord(StringRef name, llvm::ArrayRef<std::string> arguments, const std::string &word,
                    Evaluation &evaluation, const std::string &directory) {
    const StringRef first = StringRef(arguments[0]).trim();
    if (name == "addprefix") return arguments[0] + word;
    if (name == "addsuffix") return word + first.str();
    if (name == "patsubst") {
        const std::optional<StringRef> stem = stemOf(first, word);
        return stem ? withStem(arguments[1], *stem) : word;
    }
    if (holdsUnknown(word)) return unknownMark(numberOfUnknown(word));
    if (name == "wildcard") {
        const Words found = evaluation.glob(directory, word);
        // The machine that builds may have a toolkit where this one has none.
        const bool isElsewhere = word.starts_with('/') && !isBelow(word, directory);
        return found.empty() && isElsewhere ? unknownMark() : llvm::join(found, " ");
    }
    if (name == "abspath" || name == "realpath") {
        const std::string path = absoluteFrom(directory, word);
        return name == "abspath" || evaluation.entryAt(path) ? path : "";
    }
    const StringRef file = fileNameOf(word);
    if (name == "notdir") return file.str();
    if (name == "dir") return file.size() == word.size() ? "./" : word.substr(0, word.size() - file.size());
    const StringRef suffix = file.substr(file.rfind('.'));
    return name == "suffix" ? suffix.str() : word.substr(0, word.size() - suffix.size());
}

Words filtered(const Words &words, const std::string &text, bool keepsMatches, Evaluation &evaluation) {
    const Words patterns = wordsOf(text);
    const std::string doubt = holdsUnknown(text) ? unknownMark(numberOfUnknown(text)) : "";
    Words kept;
    for (const std::string &word : words) {
        evaluation.spend(2 + patterns.size() * (1 + word.size() / 256) / 8);
        const bool matches =
            llvm::any_of(patterns, [&](StringRef pattern) { return stemOf(pattern, word).has_value(); });
        if (matches == keepsMatches)
            kept.push_back(word);
        else if (keepsMatches && (holdsUnknown(word) || !doubt.empty()))
            kept.push_back(holdsUnknown(word) ? unknownMark(numberOfUnknown(word)) : doubt);
    }
    return kept;
}

Words wordRange(const Words &words, StringRef from, StringRef to) {
    size_t first = 0, last = 0;
    if (from.trim().getAsInteger(10, first) || to.trim().getAsInteger(10, last)) return {unknownMark()};
    last = std::min(last, words.size());
    // An unknown may be any number of words.
    for (size_t index = 0; index < last; ++index)
        if (!hasText(words[index])) return {words[index]};
    return first == 0 || first > last ? Words() : Words(words.begin() + first - 1, words.begin() + last);
}

} // namespace

size_t argumentsOfMakeFunction(StringRef name) {
    return llvm::StringSwitch<size_t>(name)
        .Cases({"strip", "sort", "words", "firstword", "lastword", "dir", "notdir", "suffix", "basename"}, 1)
        .Cases({"wildcard", "abspath", "realpath"}, 1)
        .Cases({"findstring", "filter", "filter-out", "word", "addprefix", "addsuffix", "join"}, 2)
        .Cases({"subst", "patsubst", "wordlist"}, 3)
        .Default(0);
}

std::string applyMakeFunction(StringRef name, llvm::ArrayRef<std::string> arguments, Evaluation &evaluation,
                              const std::string &directory) {
    const std::string &first = arguments.front(), &last = arguments.back();
    size_t otherBytes = 0;
    for (const std::string &argument : arguments.drop_back()) otherBytes += argument.size();
    if (name == "findstring" || name == "subst") {
        evaluation.spend(last.size() * (1 + first.size() / 64) / 16);
        if (name == "findstring" && StringRef(last).contains(first)) return first;
        if (name == "findstring") return holdsUnknown(first + last) ? unknownMark(numberOfUnknown(first + last)) : "";
        if (first.empty()) return last + arguments[1];
        llvm::SmallVector<StringRef> parts;
        StringRef(last).split(parts, first);
        evaluation.spend(parts.size() * (1 + otherBytes / 16));
        return llvm::join(parts, arguments[1]);
    }
    Words words = wordsOf(last);
    if (name.starts_with("filter")) return llvm::join(filtered(words, first, name == "filter", evaluation), " ");
    evaluation.spend(words.size() * (2 + otherBytes / 16));
    if (name == "words") return holdsUnknown(last) ? unknownMark() : std::to_string(words.size());
    if (name == "firstword") return words.empty() ? "" : words.front();
    if (name == "lastword") return words.empty() ? "" : words.back();
    if (name == "word" || name == "wordlist") {
        words = wordRange(words, first, arguments[arguments.size() - 2]);
    } else if (name == "sort") {
        llvm::sort(words);
        words.erase(llvm::unique(words), words.end());
    } else if (name == "join") {
        const Words heads = wordsOf(first);
        words.resize(std::max(words.size(), heads.size()));
        for (size_t index = 0; index < heads.size(); ++index) words[index].insert(0, heads[index]);
    } else if (name != "strip") {
        for (std::string &word : words) word = mapWord(name, arguments, word, evaluation, directory);
        std::erase(words, "");
    }
    return llvm::join(words, " ");
}

} // namespace cudalint
