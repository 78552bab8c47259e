#include "test/contexts/context.h"

namespace cudalint::test {
namespace {

using Layer = Context::Layer;

/// A type that holds the value of a check's faulty operand; empty where the operands are of many sorts.
std::string typeOfOperand(const std::string &check, const Site &site) {
    static const std::map<std::string, std::string> types = {
        {"pointer-level", "void *"},  {"invalid-free", "void *"},       {"buffer-size", "size_t"},
        {"pitch-mismatch", "size_t"}, {"shared-memory-size", "size_t"}, {"builtin-without-component", "int"},
        {"comma-subscript", "int"},   {"empty-launch", "int"},          {"grid-coverage", "int"},
        {"out-of-bounds", "int"},     {"thread-index-formula", "int"}};
    const auto found = types.find(check);
    if (found == types.end()) return "";
    return found->second == "void *" && site.faulty.code->mentions(site.faulty.tokens, {"cudaMalloc"}) ? "void **"
                                                                                                       : found->second;
}

/// Around an operand that is read. The patterns have `TYPE` for its type.
Context aroundValue(std::string name, const Rewrite &forNumber, const Rewrite &forPointer) {
    return atOneSite(std::move(name), Layer::Operand, [=](Twins &twins, const Site &site) {
        const std::optional<Site> operand = site.operand();
        const std::string type = typeOfOperand(twins.check, site);
        if (!operand || type.empty() || operand->faulty.tokens.begin == site.faulty.tokens.begin) return false;
        const Rewrite &pattern = type.ends_with('*') ? forPointer : forNumber;
        wrap(twins, *operand, {replacedAll(pattern.text, "TYPE", type), pattern.definitions});
        return true;
    });
}

bool addParentheses(Twins &twins, const Site &site) {
    const std::optional<Site> operand = site.operand();
    if (operand) wrap(twins, *operand, {"(@)"});
    return operand.has_value();
}

bool braceInitializer(Twins &twins, const Site &site) {
    std::optional<Site> value = site.operand();
    if (!value || !site.declares() || (*site.faulty.code)[value->faulty.tokens.begin - 1] != "=") return false;
    wrap(twins, *value, {"{@}"});
    return true;
}

/// Around statements. The second pattern is for a twin that has several.
Context aroundStatements(std::string name, const Rewrite &pattern, const std::string &forSeveral) {
    return atOneSite(std::move(name), Layer::Statement, [=](Twins &twins, const Site &site) {
        if (!site.isPlainCode() || site.faulty.code->mentions(site.faulty.tokens, {"return"})) return false;
        rewrite(twins, site, [&](const Place &place) {
            const bool several = place.code->mentions({place.tokens.begin, place.tokens.end - 1}, {";"});
            return Rewrite{replacedAll(several ? forSeveral : pattern.text, "@", place.text()), pattern.definitions};
        });
        return true;
    });
}

bool putUnderDirective(Twins &twins, const Site &site) {
    if (site.kind == Site::Kind::Mixed || (site.kind == Site::Kind::Head && site.atFileScope)) return false;
    wrap(twins, site, {"\n#if FEATURE\n@\n#else\n#error the feature is needed\n#endif\n", "#define FEATURE 1\n"});
    return true;
}

} // namespace

Contexts codeContexts() {
    const std::string wanted = "constexpr bool wanted = true;\n";
    return {
        aroundValue("cast", {"(TYPE)(@)"}, {"(TYPE)@"}),
        aroundValue("named-cast", {"static_cast<TYPE>(@)"}, {"reinterpret_cast<TYPE>(@)"}),
        aroundValue("conditional-operator", {"wanted ? @ : 0", wanted}, {"wanted ? @ : nullptr", wanted}),
        atOneSite("parentheses", Layer::Operand, addParentheses),
        atOneSite("braced-initializer", Layer::Operand, braceInitializer),
        aroundStatements("block", {"{ @ }"}, "{ @ }"),
        aroundStatements("lambda", {"[&]() { @ }();"}, "[&]() { @ }();"),
        aroundStatements("if-without-braces", {"if (enabled) @ else (void)0;", "constexpr bool enabled = true;\n"},
                         "if (enabled) { @ } else (void)0;"),
        atOneSite("conditional-directive", Layer::Statement, putUnderDirective),
    };
}

} // namespace cudalint::test
