#pragma once

#include "driver/project/scripts/make/make_variables.h"

namespace cudalint {

struct MakeRule {
    std::vector<std::string> targets;
    std::vector<std::string> prerequisites;
    /// The middle part of a static pattern rule.
    std::string targetPattern;
    /// Not yet expanded.
    std::vector<std::pair<LineOfScript, std::string>> recipe;
};

struct MakeRules {
    std::deque<MakeRule> rules;
    /// Each with the target or pattern that it is for.
    std::vector<std::pair<std::string, MakeAssignment>> targetVariables;
    /// From `vpath`: a pattern, and a folder.
    std::vector<std::pair<std::string, std::string>> searchPaths;
};

/// make's first phase: reads the lines, follows conditionals and includes, and collects variables and rules.
class MakeParser {
public:
    MakeParser(Evaluation &evaluation, MakeVariables &variables);

    /// Returns whether the file is there.
    bool include(const std::string &name);
    const MakeRules &rules() const { return rules_; }

private:
    struct Conditional {
        LineOfScript line;
        bool isActive = false;
        bool isDone = false;
        /// It began with `else if`, and shares the `endif` of the one before.
        bool isChained = false;
        /// If the outcome is unknown, both branches are read. These are the variables that the other one leaves.
        std::optional<MakeVariables::Table> other;
    };

    void parse(llvm::StringRef text, bool countsLines);
    bool readConditional(llvm::StringRef line, std::vector<Conditional> &open);
    std::optional<bool> test(llvm::StringRef keyword, llvm::StringRef condition);
    void readStatement(llvm::StringRef line);
    void readIncludes(llvm::StringRef names, bool required);
    std::optional<MakeAssignment> assignmentIn(llvm::StringRef line);
    void readRule(llvm::StringRef line, size_t colon);

    Evaluation &evaluation_;
    MakeVariables &variables_;
    MakeRules rules_;
    /// The rule that a line with a tab belongs to.
    MakeRule *rule_ = nullptr;
    std::set<std::string> including_;
};

} // namespace cudalint
