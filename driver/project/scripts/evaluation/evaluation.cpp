#include "driver/project/scripts/evaluation/evaluation.h"

#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/flags/command_line.h"

#include <llvm/ADT/StringExtras.h>

#include <fnmatch.h>

#include <climits>

namespace cudalint {

namespace {

using llvm::StringRef;

constexpr size_t allowance = 4'000'000;
constexpr size_t longestText = 1 << 20;
constexpr size_t mostListed = 200;
constexpr int deepest = 400;

struct Exhausted {};

} // namespace

bool isIdleOption(StringRef word) {
    if (!word.starts_with('-')) return false;
    const std::optional<OptionMatch> option = matchOption(word, OptionSyntax::Nvcc);
    return !option || option->effect == OptionEffect::None;
}

Evaluation::Evaluation(FolderTree &tree, std::vector<ScriptChoice> choices) : tree_(tree) {
    reading.choices = std::move(choices);
}

void Evaluation::bounded(llvm::function_ref<void()> work) {
    limit_ = spent_ + allowance;
    try {
        work();
    } catch (const Exhausted &) {
        complain("the script is too long or too deeply nested to follow");
    }
}

void Evaluation::spend(size_t steps) {
    spent_ += std::min(steps, allowance + 1);
    if (spent_ > limit_) throw Exhausted();
}

llvm::SaveAndRestore<int> Evaluation::nest() {
    spend(1);
    if (depth_ >= deepest) throw Exhausted();
    return {depth_, depth_ + 1};
}

std::string Evaluation::made(std::string text) {
    spend(1 + text.size() / 16);
    if (text.size() > longestText) return unknown("a value is longer than 1 MB");
    return text;
}

std::optional<std::pair<LineOfScript, StringRef>> Evaluation::read(const std::string &path) {
    if (const FolderEntry *entry = entryAt(path); !entry || entry->isFolder) return std::nullopt;
    const LineOfScript start{*reading.filesRead.insert(path).first, 1};
    if (line.script.empty()) line = start;
    std::string text = contentsIfReadable(path);
    spend(16 + text.size() / 4);
    if (text.size() > longestText) {
        record({path, 1, "the script is larger than 1 MB"});
        text.clear();
    }
    std::erase(text, '\r');
    return std::pair(start, StringRef(texts_.emplace_back(text)));
}

const FolderEntry *Evaluation::entryAt(const std::string &path) {
    spend(2 + path.size() / 32);
    if (holdsUnknown(path) || path.size() >= PATH_MAX) return nullptr;
    const std::string plain = unescapedPath(path);
    const Folder &folder = tree_.folder(parentOf(plain));
    if (foldersSeen_.insert(&folder).second) spend(64 + plain.size() / 8);
    return folder.find(fileNameOf(plain));
}

std::vector<std::string> Evaluation::glob(const std::string &folder, StringRef pattern, bool deep) {
    if (pattern.empty() || pattern.size() >= PATH_MAX) return {};
    std::vector<std::string> found = {pattern.starts_with('/') ? "/" : ""};
    const auto below = [](const std::string &path, StringRef name) {
        return path.empty() ? name.str() : childOf(path, name);
    };
    const auto entriesOf = [&](const std::string &path) -> const std::vector<FolderEntry> & {
        const Folder &listed = tree_.folder(unescapedPath(absoluteFrom(folder, path)));
        spend(64 + listed.entries.size() * (1 + (path.size() + pattern.size()) / 16));
        return listed.entries;
    };
    llvm::SmallVector<StringRef> parts;
    pattern.split(parts, '/', -1, false);
    if (deep && !parts.empty() && parts.back() == "**") parts.push_back("*");
    for (const StringRef part : parts) {
        if (deep && part == "**") {
            for (size_t next = 0; next < found.size(); ++next)
                for (const FolderEntry &entry : entriesOf(found[next]))
                    if (entry.isFolder && !entry.isLink && !entry.name.starts_with('.'))
                        found.push_back(below(found[next], entry.name));
            continue;
        }
        const std::string name = part.str();
        for (const std::string &path : std::exchange(found, {})) {
            if (part.find_first_of("*?[") == StringRef::npos) {
                if (entryAt(absoluteFrom(folder, below(path, name)))) found.push_back(below(path, name));
                continue;
            }
            for (const FolderEntry &entry : entriesOf(path))
                if (fnmatch(name.c_str(), entry.name.c_str(), FNM_PERIOD) == 0)
                    found.push_back(below(path, entry.name));
        }
    }
    return found;
}

std::string Evaluation::unknown(const std::string &cause) {
    spend(8 + (cause.size() + line.script.size()) / 16);
    unknowns_.push_back({line.script.str(), line.number, cause});
    return unknownMark(unknowns_.size());
}

void Evaluation::record(ScriptProblem problem) {
    const auto isSame = [&](const ScriptProblem &old) {
        return old.line == problem.line && old.script == problem.script;
    };
    if (reading.problems.size() < mostListed && llvm::none_of(reading.problems, isSame))
        reading.problems.push_back(std::move(problem));
}

void Evaluation::complain(const std::string &cause) { record({line.script.str(), line.number, cause}); }

void Evaluation::blame(StringRef text) {
    if (const size_t number = numberOfUnknown(text); number > 0 && number <= unknowns_.size())
        record(unknowns_[number - 1]);
}

void Evaluation::passOver(StringRef text) {
    spend(text.size() / 4);
    for (const char *sign : {"-D", "-I", "-std", "--expt", ".cu", "include", "macros", "Extension"})
        if (text.contains(sign)) return complain("the line cannot be read");
}

const std::string *Evaluation::chosen(StringRef option) const {
    for (const ScriptChoice &choice : reading.choices)
        if (choice.option == option) return &choice.value;
    return nullptr;
}

void Evaluation::offer(StringRef option, StringRef value) {
    spend(1 + offers.size() / 8 + (option.size() + value.size()) / 16);
    const auto isSame = [&](const ScriptChoice &old) { return old.option == option && old.value == value; };
    if (offers.size() < mostListed && !holdsUnknown(option) && !holdsUnknown(value) && llvm::none_of(offers, isSame))
        offers.push_back({option.str(), value.str()});
}

std::optional<bool> Evaluation::chosenOutcome(StringRef condition) {
    spend(condition.size() / 4);
    llvm::SmallVector<StringRef> words;
    llvm::SplitString(condition, words);
    const std::string option = llvm::join(words, " ");
    if (const std::string *outcome = chosen(option)) return *outcome == "true";
    offer(option, "true");
    offer(option, "false");
    return std::nullopt;
}

std::vector<std::string> Evaluation::knownOptions(llvm::ArrayRef<std::string> words) {
    const auto nesting = nest();
    std::vector<std::string> kept;
    for (size_t index = 0; index < words.size(); ++index) {
        const std::string &word = words[index];
        spend(4 + word.size() / 16);
        const std::optional<OptionMatch> option =
            word.starts_with('-') ? matchOption(word, OptionSyntax::Nvcc) : std::nullopt;
        if (!option) {
            if (hasText(word) != true || word.starts_with('-')) blame(word);
            continue;
        }
        if (option->valueFollows && ++index == words.size()) break;
        const std::string value = option->valueFollows ? words[index] : std::string(option->value);
        if (option->effect == OptionEffect::None) continue;
        if (!holdsUnknown(value)) {
            kept.push_back(word);
            if (option->valueFollows) kept.push_back(value);
        } else if (option->effect == OptionEffect::HostArguments) {
            for (const std::string &inner : knownOptions(splitCommandLine(value, false)))
                kept.insert(kept.end(), {"-Xcompiler", inner});
        } else {
            blame(value);
        }
    }
    return kept;
}

void Evaluation::addTarget(ScriptedTarget target) {
    target.arguments = knownOptions(target.arguments);
    for (std::string &word : llvm::concat<std::string>(target.arguments, target.sources)) word = unescapedPath(word);
    target.directory = unescapedPath(target.directory);
    target.name = unescapedPath(target.name);
    if (holdsUnknown(target.name)) target.name.clear();
    reading.targets.push_back(std::move(target));
}

} // namespace cudalint
