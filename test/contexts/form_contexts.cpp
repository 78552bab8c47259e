#include "test/contexts/context.h"

namespace cudalint::test {
namespace {

constexpr Context::Layer layer = Context::Layer::Form;

/// One more use of a macro that ends in a semicolon: `@` is the use, and `$` a semicolon that the repair must add.
/// A use that the semicolon breaks is sometimes made the only one, so that it has to be found too.
Context macroUse(std::string name, const std::string &pattern, bool breaks) {
    return {std::move(name), layer, [=](Twins &twins, SeededRandom &random) {
                if (twins.check != "macro-trailing-semicolon") return false;
                const Place definition = sitesOf(twins).at(0).faulty;
                const Outline &code = *definition.code;
                const int macro = definition.tokens.begin + 2;
                if (code[macro - 1] != "define") return false;
                std::string use = code[macro] + (code.text()[code.endOf(macro)] == '(' ? "(2)" : "");
                std::string &faulty = twins.faulty[mainFile];
                std::string &fixed = twins.fixed[mainFile];
                if (breaks && random.below(2)) {
                    use = "SIDE";
                    faulty = fixed + "\n#define SIDE 8;\n";
                    fixed += "\n#define SIDE 8\n";
                }
                const std::string added = "\n" + replacedAll(pattern, "@", use) + "\n";
                faulty += replacedAll(added, "$", "");
                fixed += replacedAll(added, "$", ";");
                // The semicolon that it relies on may go into its definition or after its use.
                twins.madeMacros.insert("RESET");
                return true;
            }};
}

Context breakingUse(const std::string &name, const std::string &pattern) {
    return macroUse("use-" + name, pattern, true);
}

Context harmlessUse(const std::string &name, const std::string &pattern) {
    return macroUse("use-" + name, pattern, false);
}

Contexts macroUses() {
    return {
        breakingUse("in-braces", "int extra() {\n    dim3 shape{@ * 2, @};\n    return shape.x;\n}"),
        breakingUse("ends-list", "int extra() {\n    int sizes[] = {1, @};\n    return sizes[1];\n}"),
        breakingUse("in-enum", "enum { extraFirst = @, extraLast = 2 * @ };"),
        breakingUse("in-cast", "float extra() { return (float)@ / static_cast<float>(@); }"),
        breakingUse("in-conditional", "int extra(int n) { return n > 0 ? @ : -@; }"),
        breakingUse("in-condition", "int extra(int n) {\n    if (n < @) return 1;\n    return 0;\n}"),
        breakingUse("in-loop-head", "void extra(int *out) {\n    for (int i = 0; i < @; i += @) out[i] = 0;\n}"),
        breakingUse("as-array-bound", "int extraTable[@][@ + 1];"),
        breakingUse("as-template-argument", "template <int N> struct Extra {};\nExtra<@> extra;"),
        breakingUse("as-default-argument", "int extra(int n = @) { return n; }"),
        breakingUse("through-macro", "#define TWICE (@ * 2)\nint extra() { return TWICE + 1; }"),
        breakingUse("through-alias", "#define ALIAS @\nint extra(int n) { return (ALIAS + n) * ALIAS; }"),
        breakingUse("as-macro-argument",
                    "#define LEAST(a, b) ((a) < (b) ? (a) : (b))\nint extra(int n) { return LEAST(n, @); }"),
        breakingUse("before-minus", "int extra(int n) {\n    int rest = @ - n;\n    return rest;\n}"),
        breakingUse("before-next-line", "int extra(int n) {\n    int all = @\n        * n;\n    return all;\n}"),
        breakingUse("before-else", "void extra(int &n) {\n    if (n) n = @;\n    else n = 1;\n}"),
        harmlessUse("ends-statement", "int extra() {\n    int most = @;\n    return most;\n}"),
        harmlessUse("relies-before-brace", "int extra() { return @$ }"),
        harmlessUse("relies-before-else", "void extra(int &n) {\n    if (n) n = @$\n    else n = 1;\n}"),
        harmlessUse("relies-before-star", "void extra(int *out) {\n    int most = @$\n    *out = most;\n}"),
        harmlessUse("relies-in-member", "struct Extra {\n    int most = @$\n};"),
        harmlessUse("relies-in-loop-head", "void extra(int *out) {\n    for (int i = @$ i > 0; --i) out[i] = 0;\n}"),
        harmlessUse("relies-through-macro",
                    "#define RESET(n) n = @\nint extra(int n) {\n    RESET(n)$\n    return n;\n}"),
        harmlessUse("relies-in-argument",
                    "#define ONCE(code) do { code } while (0)\nvoid extra(int &n) { ONCE(n = @$); }"),
    };
}

/// The declaration of an unmarked variable in another form. `$` is the qualifier, `@` all of the declaration but its
/// semicolon, and the words in capitals are its parts. Where the qualifier alone is no repair, `repaired` is one.
Context declarationForm(const std::string &name, const std::string &pattern, const std::string &repaired = "") {
    return atOneSite("declared-" + name, layer, [=](Twins &twins, const Site &site) {
        const Outline &code = *site.faulty.code;
        const Range tokens = site.withoutSemicolon().faulty.tokens;
        const int variable = code.find(tokens, {"[", "="}) - 1;
        const int equals = code.find(tokens, {"="});
        const bool constant = code.mentions(tokens, {"const"});
        const bool isStatic = code.mentions(tokens, {"static"});
        const auto has = [&](const char *part) { return pattern.find(part) != std::string::npos; };
        if (twins.check != "unmarked-global" || !site.atFileScope || !site.onBothSides() ||
            (has("const") && !constant) || ((has("volatile") || has("auto")) && constant) ||
            (has("VALUE") && equals == tokens.end) || ((has("extern") || has("inline")) && (isStatic || constant)))
            return false;
        const std::string value = code.written({equals + 1, tokens.end});
        const std::pair<const char *, std::string> parts[] = {
            {"@", code.written(tokens)},
            {"SPECIFIERS ", std::string(isStatic ? "static " : "") + (constant ? "const " : "")},
            {"TYPE", code[variable - 1]},
            {"NAME", code[variable]},
            {"BOUNDS", code.written({variable + 1, equals})},
            {" = INITIAL", value.empty() ? "" : " = " + value},
            {"{VALUE}", value.starts_with('{') ? value : "{" + value + "}"},
            {"VALUE", value}};
        rewrite(twins, site, [&](const Place &place) {
            const bool fixed = place.code == site.fixed.code;
            std::string text = fixed && !repaired.empty() ? repaired : pattern;
            for (const auto &[part, spelling] : parts) text = replacedAll(text, part, spelling);
            return Rewrite{replacedAll(text, "$", fixed ? (*place.code)[place.tokens.begin] + " " : "")};
        });
        twins.hasOneRepair &= repaired.empty();
        return true;
    });
}

Contexts declarationForms() {
    return {
        declarationForm("in-namespace", "namespace state {\n$@;\n}\nusing namespace state;"),
        declarationForm("in-unnamed-namespace", "namespace { $@; }"),
        declarationForm("with-c-linkage", "extern \"C\" {\n$@;\n}"),
        declarationForm("constexpr", "$static constexpr TYPE NAMEBOUNDS = VALUE;"),
        declarationForm("with-const-after-type", "$TYPE const NAMEBOUNDS = VALUE;"),
        declarationForm("with-braces", "$SPECIFIERS TYPE NAMEBOUNDS{VALUE};"),
        declarationForm("auto", "$auto NAME = VALUE;"),
        declarationForm("with-typedef", "typedef TYPE StoredBOUNDS;\n$SPECIFIERS Stored NAME = INITIAL;"),
        declarationForm("with-qualified-type",
                        "namespace types { using Cell = TYPE; }\n$SPECIFIERS ::types::Cell NAMEBOUNDS = INITIAL;"),
        declarationForm("with-macro-for-type", "#define CELL SPECIFIERS TYPE\n$CELL NAMEBOUNDS = INITIAL;"),
        declarationForm("with-attribute", "[[maybe_unused]] $@;"),
        declarationForm("aligned", "alignas(16) $@;"),
        declarationForm("after-another", "int hostOnly = 1; $@;"),
        declarationForm("with-another",
                        "SPECIFIERS TYPE other = 1, NAMEBOUNDS = INITIAL;\nint readOther() { return other; }",
                        "SPECIFIERS TYPE other = 1;\n$@;\nint readOther() { return other; }"),
        declarationForm("extern-first", "extern TYPE NAMEBOUNDS;\n@;", "$@;"),
        declarationForm("inline", "inline @;", "$static inline @;"),
        declarationForm("thread-local", "thread_local @;", "$@;"),
    };
}

/// The redundant include in another place: `@` is the header, and `PROGRAM` the rest of the file.
Context includePlace(const std::string &name, const std::string &pattern, const std::string &repaired) {
    return {"include-" + name, layer, [=](Twins &twins, SeededRandom &) {
                if (twins.check != "redundant-include") return false;
                const std::string header = tokensOf(sitesOf(twins).at(0).faulty.text()).back();
                const std::string program = twins.fixed[mainFile];
                twins.faulty[mainFile] = replacedAll(replacedAll(pattern, "@", header), "PROGRAM", program);
                twins.fixed[mainFile] = replacedAll(replacedAll(repaired, "@", header), "PROGRAM", program);
                return true;
            }};
}

Contexts includePlaces() {
    return {
        includePlace("on-first-line", "#include @\nPROGRAM", "PROGRAM"),
        includePlace("on-unended-last-line", "PROGRAM#include @", "PROGRAM"),
        includePlace("twice", "#include @\n#include <cstdlib>\n#include @\nPROGRAM", "#include <cstdlib>\nPROGRAM"),
        includePlace("through-macro", "#define NAMES @\n#include NAMES\nPROGRAM", "#define NAMES @\nPROGRAM"),
    };
}

} // namespace

Contexts formContexts() {
    Contexts all;
    for (const Contexts &some : {macroUses(), declarationForms(), includePlaces()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

} // namespace cudalint::test
