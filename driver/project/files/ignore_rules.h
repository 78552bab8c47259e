#pragma once

#include <llvm/Support/GlobPattern.h>

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cudalint {

/// The `.gitignore` rules of one folder.
class IgnoreRules {
public:
    IgnoreRules() = default;
    IgnoreRules(const IgnoreRules &) = delete;
    IgnoreRules &operator=(const IgnoreRules &) = delete;

    /// Later rules win over earlier ones.
    void add(std::string text);
    bool empty() const { return rules_.empty(); }
    /// Whether a path relative to the folder is ignored; nothing if no rule speaks of it.
    std::optional<bool> ignores(std::string_view path, bool isFolder) const;

private:
    struct Rule {
        /// A pattern for each component; none for `**`.
        std::vector<std::optional<llvm::GlobPattern>> components;
        bool negated = false;
        bool foldersOnly = false;
        bool anchored = false;
    };

    void addLine(llvm::StringRef line);

    /// The patterns point into these.
    std::deque<std::string> texts_;
    std::vector<Rule> rules_;
};

} // namespace cudalint
