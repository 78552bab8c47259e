#pragma once

#include "driver/project/scripts/language/interpreter.h"

namespace cudalint {

/// What a Meson script can ask about: its options, its folders, the machine and what is installed on it.
class MesonLibrary : public language::Interpreter {
public:
    MesonLibrary(Evaluation &evaluation, const std::string &path);

protected:
    using Value = language::Value;
    using Arguments = language::Arguments;

    std::optional<Value> constant(llvm::StringRef) override { return std::nullopt; }
    std::optional<Value> callSymbol(llvm::StringRef name, const Arguments &arguments) override;
    std::optional<Value> callMethod(const Value &owner, llvm::StringRef name, const Arguments *arguments) override;

    /// From a dictionary or a list of `name=value`.
    std::map<std::string, std::string> settingsIn(const Value &settings);
    /// The build folder that mirrors a source folder.
    std::string buildFolderOf(const std::string &folder) const;

    /// Escaped, as is the folder of the current script.
    const std::string root;
    std::string directory;
    /// The project's `default_options`.
    std::map<std::string, std::string> defaults;

private:
    void startProject(const Arguments &arguments);
    Value option(const std::string &name);
    Value lookFor(const Arguments &arguments);
    std::optional<Value> configurationMethod(const Value &data, llvm::StringRef name, const Arguments &arguments);

    /// The keywords of each `option`.
    std::map<std::string, Value> options_;
    Value name_;
    Value version_;
};

} // namespace cudalint
