#include "test/contexts/context.h"

namespace cudalint::test {
namespace {

/// The definition of a function at file scope.
struct Function {
    Range tokens;
    int name = 0;
    int body = 0;
};

/// One that is no template yet, and is not declared earlier.
std::optional<Function> plainFunctionAt(const Outline &code, int token) {
    const Range tokens = code.declarationAround(token);
    const int body = code.find(tokens, {"{"});
    const int name = code.find(tokens, {"("}) - 1;
    if (name >= body || body == tokens.end || code.skip(name + 1) != body || code[name - 1] == "::" ||
        code.isOneOf(tokens.begin, {"template", "#", "extern"}) || code.mentions({0, name}, {code[name]}))
        return std::nullopt;
    return Function{tokens, name, body};
}

/// The function that holds the fault. For a fault at file scope it is the first kernel, which uses what is at fault.
std::optional<Function> functionOf(const Site &site, const Place &place) {
    const Outline &code = *place.code;
    const bool outside = site.atFileScope && site.kind != Site::Kind::Head;
    return plainFunctionAt(code, outside ? code.find({0, code.size()}, {"__global__"}) : place.tokens.begin);
}

/// Gives each call of the function a second branch, with another instance.
void callTwoInstances(const Outline &code, const std::string &name, const std::string &type,
                      std::vector<TextEdit> &edits) {
    const std::string start = name + "<" + type + ", ";
    for (const Clause &clause : code.clauses()) {
        const Range call = clause.tokens;
        if (clause.kind != Clause::Kind::Statement || code[call.begin] != name) continue;
        const auto instance = [&](const char *number) {
            return start + number + ">" + code.written({call.begin + 1, call.end});
        };
        edits.push_back({code.beginOf(call.begin), code.endOf(call.end - 1),
                         "if (early) " + instance("0") + "\n    else " + instance("1")});
    }
}

/// With `Element` in place of `type`, so that the faulty code depends on it.
std::string asTemplate(const Outline &code, const Function &function, const std::string &type, bool twoInstances) {
    const size_t begin = code.beginOf(function.tokens.begin);
    const size_t end = code.endOf(function.tokens.end - 1);
    std::vector<TextEdit> edits = {
        {begin, begin,
         twoInstances ? "constexpr bool early = true;\ntemplate <typename Element = " + type + ", int Copy = 0> "
                      : "template <typename Element = " + type + "> "}};
    // A parameter that is passed by value might deduce another type.
    for (int token = function.name; token < function.tokens.end; ++token)
        if (code[token] == type && !code.isOneOf(token - 1, {"unsigned", "long", "short"}) &&
            (token > function.body || code[token + 1] == "*"))
            edits.push_back({code.beginOf(token), code.endOf(token), "Element"});
    if (code[function.name] == "main") {
        edits.push_back({code.beginOf(function.name), code.endOf(function.name), "program"});
        const std::string calls =
            twoInstances ? "count > 1 ? program<TYPE, 1>() : program<TYPE, 0>()" : "program<TYPE>()";
        edits.push_back(
            {end, end, "\n\nint main(int count, char **) { return " + replacedAll(calls, "TYPE", type) + "; }"});
    } else if (twoInstances) {
        callTwoInstances(code, code[function.name], type, edits);
    }
    return edited(code.text(), edits);
}

Context inTemplate(std::string name, bool twoInstances) {
    return atOneSite(std::move(name), Context::Layer::Template, [=](Twins &twins, const Site &site) {
        const std::optional<Function> faulty = functionOf(site, site.faulty);
        const std::optional<Function> fixed = functionOf(site, site.fixed);
        if (!faulty || !fixed) return false;
        std::string type = "int";
        for (const char *wider : {"float", "double"})
            if (site.fixed.code->mentions(fixed->tokens, {wider})) type = wider;
        twins.faulty[mainFile] = asTemplate(*site.faulty.code, *faulty, type, twoInstances);
        twins.fixed[mainFile] = asTemplate(*site.fixed.code, *fixed, type, twoInstances);
        return true;
    });
}

} // namespace

Contexts templateContexts() { return {inTemplate("template", false), inTemplate("template-twice", true)}; }

} // namespace cudalint::test
