#pragma once

#include "driver/project/scripts/evaluation/evaluation.h"
#include "driver/project/scripts/make/make_text.h"

#include <functional>
#include <map>
#include <memory>

namespace cudalint {

struct MakeAssignment {
    std::string name;
    /// What comes before the `=`: one of `:+?!`, or the `=` itself.
    char kind = '=';
    std::string value;
    bool overrides = false;
};

/// make's variables, and the expansion of text that refers to them.
class MakeVariables {
public:
    struct Variable {
        std::string value;
        bool isExpanded = true;
        LineOfScript line;
    };
    using Table = std::map<std::string, std::shared_ptr<const Variable>, std::less<>>;

    MakeVariables(Evaluation &evaluation, std::string folder);

    std::string expand(llvm::StringRef text);
    /// The same, and offers other values for the plain variables that the condition reads.
    std::string expandCondition(llvm::StringRef text, llvm::StringRef condition);
    std::optional<bool> isDefined(const std::string &name);
    void assign(const MakeAssignment &assignment);
    void set(const std::string &name, std::string value);

    Table snapshot();
    /// Keeps what the variables share with their values in the other branch of a condition that is unknown.
    void merge(const Table &other);

    /// Where make would run, escaped.
    const std::string directory;
    Table table;
    /// A variable that is not set might have been set in a file that could not be read.
    bool lacksInclude = false;
    /// Takes the text of `$(eval)`.
    std::function<void(llvm::StringRef)> evaluate;

private:
    using Arguments = std::vector<llvm::StringRef>;

    std::shared_ptr<const Variable> find(llvm::StringRef name) const;
    std::string valueOf(const std::string &name);
    std::string expandReference(llvm::StringRef text, llvm::StringRef before, llvm::StringRef after);
    std::optional<std::string> callFunction(llvm::StringRef name, llvm::StringRef text);
    std::string callVariable(const Arguments &arguments);
    std::string choose(Arguments arguments);
    std::string forEach(const Arguments &arguments);

    Evaluation &evaluation_;
    /// Those of `foreach` and `call`, the innermost last.
    std::vector<std::pair<std::string, std::string>> locals_;
    std::set<std::string> expanding_;
    std::set<std::string> *tested_ = nullptr;
};

} // namespace cudalint
