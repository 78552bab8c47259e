#pragma once

#include "driver/embedded/python_tree.h"

#include <functional>
#include <map>
#include <set>

namespace cudalint {

/// Works out the strings of a Python module from its text. Nothing of it is ever run.
class PythonModule {
public:
    using Strings = std::vector<TracedText>;
    /// The project's module of that name, or null.
    using FindModule = std::function<const PythonModule *(llvm::StringRef name)>;

    struct Import {
        llvm::StringRef module;
        llvm::StringRef name;
    };

    PythonModule(TracedText source, FindModule findModule);

    PythonNode root() const { return tree_.root(); }
    const std::vector<PythonNode> &calls() const { return calls_; }
    /// What `from module import name` has brought, by the name that it has here.
    const std::map<llvm::StringRef, Import> &imports() const { return imports_; }
    const PythonModule *moduleNamed(llvm::StringRef name) const { return findModule_ ? findModule_(name) : nullptr; }
    /// What `import module` has brought, by the name that it has here. `from module import *` counts under `*`.
    const std::multimap<llvm::StringRef, llvm::StringRef> &wholeImports() const { return wholeImports_; }
    /// Whether it imports this package, or anything from it.
    bool usesPackage(llvm::StringRef package) const;

    /// One for a string, the items of a list or a tuple, and none for `None`. Nothing if only a run would tell.
    std::optional<Strings> stringsOf(const PythonNode &expression) const;
    /// The parameter that the expression hands on as it is, or as the one item of a list.
    PythonNode parameterIn(const PythonNode &expression) const;

private:
    struct Binding {
        /// An assignment, a parameter's name, or whatever else gives the name a value.
        PythonNode node;
        bool isParameter = false;
    };
    class Evaluation;

    void note(const PythonNode &node);
    void noteImport(const PythonNode &statement);
    void bind(const PythonNode &target, const PythonNode &statement);
    /// The one that holds at `use`. Null if there is none, or if it depends on the path taken.
    const Binding *bindingOf(llvm::StringRef name, const PythonNode &use) const;

    PythonTree tree_;
    FindModule findModule_;
    std::vector<PythonNode> calls_;
    std::map<llvm::StringRef, Import> imports_;
    std::multimap<llvm::StringRef, llvm::StringRef> wholeImports_;
    std::vector<llvm::StringRef> modules_;
    /// Some function declares these `global` or `nonlocal`, so it may change them at any time.
    std::set<llvm::StringRef> shared_;
    /// By scope and name, in the order of the text. A module's have no scope.
    std::map<std::pair<const void *, llvm::StringRef>, std::vector<Binding>> bindings_;
    /// What is assigned in the body of a class or after a dot, by name.
    std::multimap<llvm::StringRef, PythonNode> attributes_;
};

inline bool isSelf(llvm::StringRef name) { return name == "self" || name == "cls"; }

/// The name that one of a function's `parameters` declares.
PythonNode nameOfParameter(const PythonNode &parameter);

} // namespace cudalint
