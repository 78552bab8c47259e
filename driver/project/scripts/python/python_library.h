#pragma once

#include "driver/project/scripts/language/interpreter.h"

namespace cudalint {

/// The part of Python's built-ins and standard library that lists files and flags. It only ever lists folders.
class PythonLibrary : public language::Interpreter {
public:
    PythonLibrary(Evaluation &evaluation, const std::string &path);

protected:
    using Value = language::Value;
    using Arguments = language::Arguments;

    std::optional<Value> constant(llvm::StringRef name) override;
    std::optional<Value> callSymbol(llvm::StringRef name, const Arguments &arguments) override;
    std::optional<Value> callMethod(const Value &owner, llvm::StringRef name, const Arguments *arguments) override;

    const std::string script;
    /// Escaped.
    const std::string directory;

private:
    std::optional<Value> callBuiltin(llvm::StringRef name, const Arguments &arguments);
    std::optional<Value> callOnPath(llvm::StringRef name, const std::string &path);
    Value environment(const Value &name, Value absent);
    Value glob(const std::string &pattern, bool deep);
    Value listFolder(const std::string &path, bool deep);

    std::set<std::string> environmentNames_;
};

} // namespace cudalint
