#include "driver/project/files/ignore_rules.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringExtras.h>

namespace cudalint {

namespace {

/// Backs up only to the last `**`, which suffices and keeps the cost quadratic.
bool matchesComponents(llvm::ArrayRef<std::optional<llvm::GlobPattern>> patterns,
                       llvm::ArrayRef<llvm::StringRef> names) {
    size_t pattern = 0;
    size_t name = 0;
    std::optional<size_t> afterStars;
    size_t swallowedTo = 0;
    while (name < names.size()) {
        if (pattern < patterns.size() && !patterns[pattern]) {
            afterStars = ++pattern;
            swallowedTo = name;
        } else if (pattern < patterns.size() && patterns[pattern]->match(names[name])) {
            ++pattern;
            ++name;
        } else if (afterStars) {
            pattern = *afterStars;
            name = ++swallowedTo;
        } else {
            return false;
        }
    }
    // A last `**` is left over for the folder itself, which `folder/**` does not ignore.
    return pattern == patterns.size();
}

} // namespace

void IgnoreRules::add(std::string text) {
    for (const llvm::StringRef line : llvm::split(texts_.emplace_back(std::move(text)), '\n')) addLine(line);
}

void IgnoreRules::addLine(llvm::StringRef line) {
    line.consume_back("\r");
    while (line.ends_with(" ") && !line.ends_with("\\ ")) line = line.drop_back();
    if (line.starts_with("#")) return;
    Rule rule;
    rule.negated = line.consume_front("!");
    rule.foldersOnly = line.consume_back("/");
    rule.anchored = line.contains('/');
    line.consume_front("/");
    if (line.empty()) return;
    for (const llvm::StringRef component : llvm::split(line, '/')) {
        if (component == "**" && rule.anchored) {
            rule.components.emplace_back();
            continue;
        }
        llvm::Expected<llvm::GlobPattern> pattern = llvm::GlobPattern::create(component);
        if (!pattern) {
            // Git lets a malformed pattern match nothing.
            llvm::consumeError(pattern.takeError());
            return;
        }
        rule.components.emplace_back(std::move(*pattern));
    }
    rules_.push_back(std::move(rule));
}

std::optional<bool> IgnoreRules::ignores(std::string_view path, bool isFolder) const {
    llvm::SmallVector<llvm::StringRef, 12> names;
    llvm::StringRef(path).split(names, '/');
    for (const Rule &rule : llvm::reverse(rules_)) {
        if (rule.foldersOnly && !isFolder) continue;
        if (rule.anchored ? matchesComponents(rule.components, names) : rule.components[0]->match(names.back()))
            return !rule.negated;
    }
    return std::nullopt;
}

} // namespace cudalint
