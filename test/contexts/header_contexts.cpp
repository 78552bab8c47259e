#include "test/contexts/context.h"

namespace cudalint::test {
namespace {

constexpr Context::Layer layer = Context::Layer::Header;

const std::string header = "shared.h";
const std::string includeLine = "#include \"shared.h\"\n";

bool usesCuda(const Outline &code, Range tokens) {
    for (const std::string &token : code.spellings(tokens))
        for (const char *mark : {"cuda", "__", "<<<", "dim3", "threadIdx", "blockIdx", "atomic"})
            if (token.starts_with(mark) && token != "__VA_ARGS__") return true;
    return false;
}

/// The program as a header. If the host compiler reads it too, what only nvcc knows is kept from that one.
std::string asHeader(const std::string &text, bool shared) {
    const Outline code(text);
    std::vector<TextEdit> edits;
    const auto hide = [&](Range tokens) {
        edits.push_back({code.beginOf(tokens.begin), code.beginOf(tokens.begin), "\n#ifdef __CUDACC__\n"});
        edits.push_back({code.endOf(tokens.end - 1), code.endOf(tokens.end - 1), "\n#endif\n"});
    };
    const auto isDeviceCode = [&](Range tokens) {
        return code[tokens.begin] != "#" && code.mentions(tokens, {"__global__", "__device__"}) &&
               !code.mentions(tokens, {"__host__"});
    };
    for (const Range declaration : code.declarations())
        if (shared && isDeviceCode(declaration)) hide(declaration);
    for (const Clause &clause : code.clauses()) {
        const Range tokens = clause.tokens;
        if (shared && clause.kind == Clause::Kind::Statement && code.mentions(tokens, {"<<<"}) &&
            !isDeviceCode(code.declarationAround(tokens.begin)))
            hide({tokens.begin, tokens.end - 1});
        if (code[tokens.begin + 1] != "main") continue;
        const bool hasArguments = code[tokens.begin + 3] != ")";
        edits.push_back({code.beginOf(tokens.begin), code.endOf(tokens.end - 1),
                         hasArguments ? "inline int start(int count)" : "inline int start(int)"});
    }
    return (shared ? "#pragma once\n#include <cuda_runtime.h>\n" : "#pragma once\n") + edited(code.text(), edits);
}

void moveProgram(Twins &twins, const std::string &name, bool shared) {
    for (Files *files : {&twins.faulty, &twins.fixed}) {
        (*files)[name] = asHeader(files->at(mainFile), shared);
        (*files)[mainFile] = "#include \"" + name + "\"\n\nint main(int count, char **) { return start(count); }\n";
        if (shared) (*files)[hostFile] = includeLine;
    }
}

bool moveToCudaHeader(Twins &twins, SeededRandom &) {
    moveProgram(twins, "program.cuh", false);
    return true;
}

/// The C++ file has the runtime's declarations, and so compiles the host code.
bool shareWithRuntime(Twins &twins, SeededRandom &) {
    // The host compiler could not read the faulty twin of these.
    for (const char *check : {"unmarked-kernel", "unmarked-device-function", "redefined-builtin"})
        if (twins.check == check) return false;
    moveProgram(twins, header, true);
    // The C++ file would get a variable of its own, and it may be the one that needs the include.
    twins.hasOneRepair &= twins.check != "unmarked-global" && twins.check != "redundant-include";
    return true;
}

/// Moves the one declaration or macro that holds the site. The C++ file knows nothing of CUDA.
bool sharePlainly(Twins &twins, const Site &site) {
    if (!site.onBothSides() || site.kind == Site::Kind::Mixed) return false;
    Site whole = site;
    for (Place *place : {&whole.faulty, &whole.fixed})
        place->tokens = place->code->declarationAround(place->tokens.begin);
    const Outline &code = *whole.faulty.code;
    const Range tokens = whole.faulty.tokens;
    if (code.mentions(tokens, {"main", "include"}) || (code[tokens.begin] != "#" && usesCuda(code, tokens)))
        return false;
    wrap(twins, whole, {"\n" + includeLine});
    twins.faulty[header] = "#pragma once\n" + whole.faulty.text() + "\n";
    twins.fixed[header] = "#pragma once\n" + whole.fixed.text() + "\n";
    twins.faulty[hostFile] = twins.fixed[hostFile] = includeLine;
    // The host compiler does not know the qualifier that repairs it.
    twins.hasOneRepair &= !twins.check.starts_with("unmarked-");
    return true;
}

bool relyOnSemicolonInHostFile(Twins &twins, const Site &site) {
    const Outline &code = *site.faulty.code;
    const int name = site.faulty.tokens.begin + 2;
    if (twins.check != "macro-trailing-semicolon" || site.kind != Site::Kind::Directive ||
        code[site.faulty.tokens.end - 1] != ";" || !sharePlainly(twins, site))
        return false;
    const std::string use = code[name] + (code.text()[code.endOf(name)] == '(' ? "(2)" : "");
    twins.faulty[hostFile] += "int limit() {\n    int most = " + use + "\n    return most;\n}\n";
    twins.fixed[hostFile] += "int limit() {\n    int most = " + use + ";\n    return most;\n}\n";
    return true;
}

} // namespace

Contexts headerContexts() {
    return {
        {"cuda-header", layer, moveToCudaHeader},
        {"header-shared-with-runtime", layer, shareWithRuntime},
        atOneSite("header-shared-with-c++", layer, sharePlainly),
        atOneSite("use-relies-in-c++", layer, relyOnSemicolonInHostFile),
    };
}

} // namespace cudalint::test
