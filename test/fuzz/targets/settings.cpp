#include "driver/config/yaml.h"
#include "driver/project/files/ignore_rules.h"
#include "test/fuzz/fuzz_target.h"

namespace cudalint::test {
namespace {

/// The first line is a path, and the rest are the rules.
const RegisteredTarget gitignore("gitignore", [](const std::string &input) {
    const auto [path, text] = llvm::StringRef(input).split('\n');
    IgnoreRules rules;
    rules.add(text.str());
    demand(!rules.ignores(path, false) || rules.ignores(path, true), "a rule for a file is one for a folder too");
    rules.add("!*");
    demand(rules.ignores(path, false) == false, "the last rule wins");
});

const RegisteredTarget yaml("yaml", [](const std::string &input) {
    const auto demandLine = [&](unsigned line) {
        demand(line >= 1 && line <= llvm::StringRef(input).count('\n') + 1, "a line is one of the text");
    };
    try {
        demandLine(parseYaml(input).line);
    } catch (const YamlError &error) {
        demandLine(error.line);
        throw InputError(error.what());
    }
});

} // namespace
} // namespace cudalint::test
