#include "analysis/syntax/parsed_file.h"

#include "analysis/syntax/device_code.h"
#include "analysis/syntax/syntax.h"
#include "analysis/syntax/tokens.h"
#include "analysis/syntax/unknowns.h"

namespace cudalint {

using namespace clang;

ParsedFile::ParsedFile(Parts parts) : parts_(std::move(parts)) {}
ParsedFile::~ParsedFile() = default;

const Tokens &ParsedFile::tokens(const std::string &file) const {
    std::unique_ptr<Tokens> &tokens = tokens_[file];
    if (!tokens) tokens = std::make_unique<Tokens>(fileText(file));
    return *tokens;
}

StringRef ParsedFile::text(const Span &span) const {
    return span ? fileText(span.file).slice(span.begin, span.end) : "";
}

std::string ParsedFile::text(const Stmt *node) const {
    if (const Span written = editable(node)) {
        const std::string code = text(written).str();
        return Tokens(code).code(0, code.size());
    }
    std::string printed;
    llvm::raw_string_ostream out(printed);
    node->printPretty(out, nullptr, ast().getPrintingPolicy());
    return printed;
}

std::string ParsedFile::text(QualType type) const {
    PrintingPolicy policy = ast().getPrintingPolicy();
    policy.AnonymousTagLocations = false;
    policy.SuppressUnwrittenScope = true;
    // Clang gives the result of `sizeof` a name of its own.
    const std::string name = type.getAsString(policy);
    return name == "__size_t" ? "size_t" : name;
}

Span ParsedFile::linesOf(const Span &span) const {
    const StringRef all = fileText(span.file);
    return {span.file, startOfLine(all, span.begin), endOfLine(all, span.end)};
}

bool ParsedFile::hasErrorIn(SourceRange range) const {
    if (record().errors.empty()) return false;
    const Span whole = map().characters(sources().getExpansionRange(range));
    return llvm::any_of(record().errors, [&](const CompilerError &error) { return whole.contains(error.span); });
}

bool ParsedFile::hasErrorOnLineOf(SourceLocation location) const {
    const Span place = record().errors.empty() ? Span() : map().span(location);
    const Span line = place ? linesOf(place) : Span();
    return llvm::any_of(record().errors, [&](const CompilerError &error) { return line.contains(error.span); });
}

const Syntax &ParsedFile::syntax() const {
    if (!syntax_) syntax_ = std::make_unique<Syntax>(indexSyntax(*this));
    return *syntax_;
}

const DeviceCode &ParsedFile::deviceCode() const {
    if (!deviceCode_) deviceCode_ = std::make_unique<DeviceCode>(*this);
    return *deviceCode_;
}

const Unknowns &ParsedFile::unknowns() const {
    if (!unknowns_) unknowns_ = std::make_unique<Unknowns>(*this);
    return *unknowns_;
}

} // namespace cudalint
