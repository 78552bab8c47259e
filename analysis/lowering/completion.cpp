#include "analysis/lowering/completion.h"

#include "analysis/lowering/exports.h"

namespace cudalint::lowering {
namespace {

using namespace clang;

/// Each definition may add to all three lists.
void defineAll(const ir::Module &module, ir::Definer &definer) {
    size_t functions = 0;
    size_t variables = 0;
    size_t records = 0;
    while (true) {
        if (functions < module.functions.size())
            definer.define(module.functions[functions++]);
        else if (variables < module.variables.size())
            definer.define(module.variables[variables++]);
        else if (records < module.records.size())
            definer.define(module.records[records++]);
        else
            return;
    }
}

ir::Site::Source sourceOf(const ParsedFile &file, const Expr *expression) {
    const bool hasType = !expression->getType().isNull();
    ir::Site::Source source{.type = hasType ? file.text(expression->getType()) : ""};
    const Span span = file.span(expression);
    if (!span) return source;
    source.line = file.sources().getSpellingLineNumber(file.sources().getFileLoc(expression->getBeginLoc()));
    source.isEditable = static_cast<bool>(file.editable(expression));
    // What is in a macro's body is printed from the AST, which has to be whole for that.
    const bool isPrintable = source.isEditable || (hasType && !expression->containsErrors());
    source.spelling = isPrintable ? file.text(expression) : file.text(span).str();
    return source;
}

} // namespace

void detachFromClang(Context &context, ir::Definer &definer) {
    ir::Module &module = context.module;
    const ParsedFile &file = context.file;
    Symbols &symbols = context.symbols;
    defineAll(module, definer);
    for (ir::Function &function : module.functions) {
        const FunctionDecl *origin = symbols.originOf(function);
        if (function.isLibrary) continue;
        function.symbol = usrOf(origin);
        if (!origin) continue;
        function.place = symbols.placeOf(file.span(origin));
        function.extent = symbols.placeOf(file.map().span(origin->getSourceRange()));
    }
    for (ir::Variable &variable : module.variables)
        if (const VarDecl *origin = symbols.originOf(variable)) {
            if (variable.linkage != ir::Linkage::Internal) variable.symbol = usrOf(origin);
            variable.place = symbols.placeOf(file.span(origin));
        }
    for (ir::Site &site : module.sites) site.place = symbols.placeOf(file.span(context.sites.originOf(site)));
}

void addSources(Context &context) {
    for (ir::Site &site : context.module.sites)
        if (!site.source) site.source = sourceOf(context.file, context.sites.originOf(site));
}

} // namespace cudalint::lowering
