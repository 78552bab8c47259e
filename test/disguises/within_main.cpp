#include "test/disguises/disguise.h"

#include "test/contexts/twins.h"

#include <cctype>

namespace cudalint::test {
namespace {

/// `pattern` takes the place of `main`, with `@` for its statements.
CaseFiles withMain(const Outline &program, const std::string &pattern, const std::string &statements) {
    const Range whole = program.declarationAround(bodyOfMain(program).begin);
    return {{"main.cu", program.text().substr(0, program.beginOf(whole.begin)) + replacedAll(pattern, "@", statements) +
                            program.text().substr(program.endOf(whole.end - 1))}};
}

Disguise around(std::string name, std::string pattern) {
    return {std::move(name), [pattern = std::move(pattern)](const Outline &program) {
                return withMain(program, pattern, "\n" + program.written(bodyOfMain(program)) + "\n");
            }};
}

/// The statements of `main`, with what `rewriter` makes of those that lie in no block.
std::string rewriteStatements(const Outline &program, const std::function<std::string(Range)> &rewriter) {
    const Range body = bodyOfMain(program);
    std::string text;
    size_t copied = program.beginOf(body.begin);
    for (const Clause &clause : program.clauses()) {
        const Range tokens = clause.tokens;
        if (clause.kind != Clause::Kind::Statement || clause.depth != 1 || tokens.begin < body.begin ||
            tokens.end > body.end || !program.isOneOf(tokens.begin - 1, {";", "{", "}"}))
            continue;
        text += program.text().substr(copied, program.beginOf(tokens.begin) - copied) + rewriter(tokens);
        copied = program.endOf(tokens.end - 1);
    }
    return text + program.text().substr(copied, program.beginOf(body.end) - copied);
}

CaseFiles withLogging(const Outline &program) {
    const auto log = [&](Range statement) { return "logStep(\"next\");\n" + program.written(statement); };
    return withMain(program, "void logStep(const char *text);\nint main() {\n@}", rewriteStatements(program, log));
}

/// The name may be where the language wants a constant: in the bound of an array or among a template's arguments.
bool mayNeedConstant(const Outline &program, const std::string &name) {
    const Range body = bodyOfMain(program);
    for (int token = body.begin; token < body.end; ++token) {
        const bool isDeclared =
            program.isName(token - 1) && (program.isName(token - 2) || program.isOneOf(token - 2, {"*", ",", ">"}));
        if (program[token] == "[" && isDeclared && program.mentions({token, program.skip(token)}, {name})) return true;
        if (program[token] == name && program.isOneOf(token - 1, {"<", ","}) && program[token + 1] == ">") return true;
    }
    return program.mentions(body, {"constexpr", "static", "__device__"});
}

/// The first constant becomes the default of an argument.
CaseFiles withSizeFromArguments(const Outline &program) {
    bool isDone = false;
    const auto read = [&](Range statement) {
        const int name = statement.begin + 2;
        if (isDone || program[statement.begin] != "const" || !program.isOneOf(name - 1, {"int", "size_t"}) ||
            program[name + 1] != "=" || !std::isdigit(static_cast<unsigned char>(program[name + 2][0])) ||
            mayNeedConstant(program, program[name]))
            return program.written(statement);
        isDone = true;
        const int end = program.find({name, statement.end}, {",", ";"});
        return program.written({statement.begin, name + 2}) +
               " argc > 1 ? atoi(argv[1]) : " + program.written({name + 2, end}) +
               program.written({end, statement.end});
    };
    const std::string statements = rewriteStatements(program, read);
    if (!isDone) return {};
    return withMain(program, "#include <cstdlib>\nint main(int argc, char **argv) {\n@}", statements);
}

} // namespace

Range bodyOfMain(const Outline &program) {
    for (const Range declaration : program.declarations())
        if (program.spellings({declaration.begin, declaration.begin + 5}) == Words{"int", "main", "(", ")", "{"})
            return {declaration.begin + 5, declaration.end - 1};
    return {};
}

Disguises disguisesOfMain() {
    return {
        around("class", R"(class Application {
public:
    int execute() {@return 0; }
};
int main() { return Application().execute(); })"),
        around("template", R"(template <class Policy> int execute() {@return 0; }
int main() { return execute<float>(); })"),
        around("bit-field", R"(struct CommandLine { unsigned wantsHelp : 1, isVerbose : 1; };
int main(int argc, char **) {
    CommandLine commandLine;
    commandLine.wantsHelp = argc > 4;
    if (commandLine.wantsHelp) return 0;@})"),
        around("break", R"(int main(int argc, char **) {
    for (int attempt = 0; attempt < 50; ++attempt) {
        if (attempt < argc) continue;
        {@}
        break;
    }
})"),
        around("warm-up", R"(__global__ void warmUpDevice() {}
int main() {
    for (int round = 0; round < 10; ++round) warmUpDevice<<<1, 32>>>();
    if (cudaGetLastError() != cudaSuccess || cudaDeviceSynchronize() != cudaSuccess) return 2;@})"),
        {"logging", withLogging},
        {"arguments", withSizeFromArguments},
    };
}

} // namespace cudalint::test
