#include "test/contexts/context.h"

#include <algorithm>
#include <cctype>

namespace cudalint::test {
namespace {

constexpr Context::Layer layer = Context::Layer::Macro;

bool fitsMacro(const Site &site) {
    return site.onBothSides() && (site.kind == Site::Kind::Statements || site.kind == Site::Kind::Head);
}

/// The body of a macro that stands for the whole site, less its last semicolon.
std::string bodyFor(const Site &site) { return site.isPlainCode() ? "do { @; } while (0)" : "@"; }

/// Only macros that hold the faulty code are `made`. One that merely passes it on must stay as it is.
Context aroundOperand(std::string name, const Rewrite &pattern, const std::set<std::string> &made = {}) {
    return atOneSite(std::move(name), layer, [=](Twins &twins, const Site &site) {
        const std::optional<Site> operand = site.operand();
        if (!operand) return false;
        wrap(twins, *operand, pattern);
        twins.madeMacros.insert(made.begin(), made.end());
        return true;
    });
}

/// The definitions have `BODY` for the site as a macro's body.
Context aroundClause(std::string name, const Rewrite &pattern, const std::set<std::string> &made = {}) {
    return atOneSite(std::move(name), layer, [=](Twins &twins, const Site &site) {
        if (!fitsMacro(site)) return false;
        wrap(twins, site.withoutSemicolon(), {pattern.text, replacedAll(pattern.definitions, "BODY", bodyFor(site))});
        twins.madeMacros.insert(made.begin(), made.end());
        return true;
    });
}

bool stringizeCall(Twins &twins, const Site &site) {
    const Site call = site.withoutSemicolon();
    const auto isRuntimeCall = [](const Place &place) {
        const Outline &code = *place.code;
        return code[place.tokens.begin].starts_with("cuda") && code.skip(place.tokens.begin + 1) == place.tokens.end;
    };
    if (!site.isPlainCode() || !isRuntimeCall(call.faulty) || !isRuntimeCall(call.fixed)) return false;
    wrap(twins, call, {"VERIFY(@)", "#define VERIFY(call) do { if ((call) != cudaSuccess) puts(#call); } while (0)\n"});
    return true;
}

bool isVariable(const Outline &code, int token) {
    const std::string name = code[token];
    return std::islower(static_cast<unsigned char>(name[0])) && !name.starts_with("cuda") && !name.ends_with("_cast") &&
           !code.isOneOf(token - 1, {".", "->", "::"}) && !code.isOneOf(token + 1, {"(", "::", "<<<"}) &&
           !code.isOneOf(token, {"char", "const", "double", "float", "int", "long", "nullptr", "return", "size_t",
                                 "unsigned", "void", "blockDim", "blockIdx", "gridDim", "threadIdx"});
}

std::set<std::string> variablesOf(const Place &place) {
    std::set<std::string> names;
    for (int token = place.tokens.begin; token < place.tokens.end; ++token)
        if (isVariable(*place.code, token)) names.insert((*place.code)[token]);
    return names;
}

/// The variables become parameters, so that the fault is part body and part argument.
bool makeFunctionLike(Twins &twins, const Site &site) {
    const std::optional<Site> inner = site.isPlainCode() ? site.withoutSemicolon() : site.operand();
    const std::set<std::string> variables = inner ? variablesOf(inner->faulty) : std::set<std::string>();
    if (variables.empty()) return false;
    std::string arguments;
    for (const std::string &name : variables) arguments += (arguments.empty() ? "" : ", ") + name;
    const std::string head = "#define APPLY(" + replacedAll(arguments, ",", "_,") + "_) ";
    rewrite(twins, *inner, [&](const Place &place) {
        const Outline &code = *place.code;
        const size_t begin = code.beginOf(place.tokens.begin);
        std::vector<TextEdit> edits;
        for (int token = place.tokens.begin; token < place.tokens.end; ++token)
            if (isVariable(code, token) && variables.contains(code[token]))
                edits.push_back({code.endOf(token) - begin, code.endOf(token) - begin, "_"});
        const std::string body = replacedAll(edited(place.text(), edits), "\n", " \\\n");
        return Rewrite{"APPLY(" + arguments + ")", head + replacedAll(bodyFor(site), "@", body) + "\n"};
    });
    twins.madeMacros.insert("APPLY");
    // A variable that only the repair names could be a new parameter just as well.
    twins.hasOneRepair &= std::ranges::includes(variables, variablesOf(inner->fixed));
    return true;
}

/// The faulty macro gets another name, and the old name stands for that.
bool nestDefinition(Twins &twins, const Site &site) {
    if (site.kind != Site::Kind::Directive || !site.onBothSides() ||
        (*site.faulty.code)[site.faulty.tokens.begin + 1] != "define")
        return false;
    twins.madeMacros.insert("INNER_" + (*site.faulty.code)[site.faulty.tokens.begin + 2]);
    rewrite(twins, site, [](const Place &place) {
        const Outline &code = *place.code;
        const int name = place.tokens.begin + 2;
        const bool hasParameters = code.text()[code.endOf(name)] == '(';
        const std::string parameters = hasParameters ? code.written({name + 1, code.skip(name + 1)}) : "";
        return Rewrite{"#define INNER_" + code.written({name, place.tokens.end}) + "\n#define " + code[name] +
                       parameters + " INNER_" + code[name] + parameters};
    });
    return true;
}

} // namespace

Contexts macroContexts() {
    return {
        aroundOperand("macro-of-operand", {"VALUE", "#define VALUE (@)\n"}, {"VALUE"}),
        aroundClause("macro-of-statement", {"STEP()", "#define STEP() BODY\n"}, {"STEP"}),
        atOneSite("macro-with-parameters", layer, makeFunctionLike),
        aroundOperand("nested-macro-of-operand", {"OUTER", "#define INNER @\n#define OUTER (INNER)\n"},
                      {"INNER", "OUTER"}),
        aroundClause("nested-macro-of-statement", {"OUTER", "#define INNER() BODY\n#define OUTER INNER()\n"},
                     {"INNER", "OUTER"}),
        atOneSite("nested-definition", layer, nestDefinition),
        aroundOperand("argument-of-operand", {"PASS(@)", "#define PASS(...) (__VA_ARGS__)\n"}),
        aroundOperand("argument-used-twice",
                      {"EITHER(@)", "#define EITHER(...) (sizeof(long) == 8 ? (__VA_ARGS__) : (__VA_ARGS__))\n"}),
        aroundClause("argument-of-statement", {"RUN(@)", "#define RUN(...) __VA_ARGS__\n"}),
        aroundClause("argument-passed-on",
                     {"RELAY(@)", "#define RUN(...) __VA_ARGS__\n#define RELAY(...) RUN(__VA_ARGS__)\n"}),
        atOneSite("argument-stringized", layer, stringizeCall),
    };
}

} // namespace cudalint::test
