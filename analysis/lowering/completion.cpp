#include "analysis/lowering/completion.h"

#include "analysis/syntax/syntax.h"

#include <clang/Index/USRGeneration.h>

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

/// Empty if it has none.
std::string symbolOf(const Decl *declaration) {
    llvm::SmallString<128> symbol;
    const bool failed = !declaration || index::generateUSRForDecl(declaration, symbol);
    return failed ? "" : symbol.str().str();
}

ir::Site::Source sourceOf(const ParsedFile &file, const Expr *expression) {
    const bool hasType = !expression->getType().isNull();
    ir::Site::Source source{.type = hasType ? file.text(expression->getType()) : ""};
    const Span span = file.span(expression);
    if (!span) return source;
    source.file = span.file;
    source.begin = span.begin;
    source.end = span.end;
    source.line = file.sources().getSpellingLineNumber(file.sources().getFileLoc(expression->getBeginLoc()));
    source.isEditable = static_cast<bool>(file.editable(expression));
    // What is in a macro's body is printed from the AST, which has to be whole for that.
    const bool isPrintable = source.isEditable || (hasType && !expression->containsErrors());
    source.spelling = isPrintable ? file.text(expression) : file.text(span).str();
    return source;
}

} // namespace

void complete(Context &context, ir::Definer &definer) {
    for (const FunctionDecl *function : context.file.syntax().functions) context.symbols.of(function);
    ir::Module &module = context.module;
    defineAll(module, definer);
    for (ir::Function &function : module.functions) function.symbol = symbolOf(context.symbols.originOf(function));
    for (ir::Variable &variable : module.variables)
        if (variable.storage != ir::Variable::Storage::Local && variable.storage != ir::Variable::Storage::Parameter)
            variable.symbol = symbolOf(context.symbols.originOf(variable));
    for (ir::Site &site : module.sites)
        if (!site.source) site.source = sourceOf(context.file, context.sites.originOf(site));
}

} // namespace cudalint::lowering
