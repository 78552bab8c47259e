#include "checks/unit.h"

#include "checks/analysis/device_code.h"
#include "checks/analysis/kernels.h"
#include "checks/analysis/stream_order.h"
#include "checks/analysis/syntax.h"
#include "checks/analysis/trace.h"
#include "checks/editing/tokens.h"

namespace cudalint {

using namespace clang;

Unit::Unit(Parts parts) : parts_(std::move(parts)) {}
Unit::~Unit() = default;

const Tokens &Unit::tokens(const std::string &file) const {
    std::unique_ptr<Tokens> &tokens = tokens_[file];
    if (!tokens) tokens = std::make_unique<Tokens>(fileText(file));
    return *tokens;
}

StringRef Unit::text(const Span &span) const { return span ? fileText(span.file).slice(span.begin, span.end) : ""; }

std::string Unit::text(const Stmt *node) const {
    if (const Span written = editable(node)) {
        const std::string code = text(written).str();
        return Tokens(code).code(0, code.size());
    }
    std::string printed;
    llvm::raw_string_ostream out(printed);
    node->printPretty(out, nullptr, ast().getPrintingPolicy());
    return printed;
}

std::string Unit::text(QualType type) const {
    PrintingPolicy policy = ast().getPrintingPolicy();
    policy.AnonymousTagLocations = false;
    policy.SuppressUnwrittenScope = true;
    // Clang gives the result of `sizeof` a name of its own.
    const std::string name = type.getAsString(policy);
    return name == "__size_t" ? "size_t" : name;
}

Span Unit::linesOf(const Span &span) const {
    const StringRef all = fileText(span.file);
    return {span.file, startOfLine(all, span.begin), endOfLine(all, span.end)};
}

bool Unit::hasErrorIn(SourceRange range) const {
    if (record().errors.empty()) return false;
    const Span whole = map().characters(sources().getExpansionRange(range));
    return llvm::any_of(record().errors, [&](const CompilerError &error) { return whole.contains(error.span); });
}

const Syntax &Unit::syntax() const {
    if (!syntax_) syntax_ = std::make_unique<Syntax>(indexSyntax(*this));
    return *syntax_;
}

const DeviceCode &Unit::deviceCode() const {
    if (!deviceCode_) deviceCode_ = std::make_unique<DeviceCode>(*this);
    return *deviceCode_;
}

const Trace &Unit::trace() const {
    if (!trace_) trace_ = traceUnit(*this);
    return *trace_;
}

const StreamOrder &Unit::streamOrder(const Run &run) const {
    std::unique_ptr<StreamOrder> &order = streamOrders_[&run];
    if (!order) order = std::make_unique<StreamOrder>(orderStreams(*this, run));
    return *order;
}

const Kernels &Unit::kernels() const {
    if (!kernels_) kernels_ = std::make_unique<Kernels>(*this);
    return *kernels_;
}

std::vector<KernelStatus> Unit::kernelStatuses() const {
    return kernels_ ? kernels_->statuses() : std::vector<KernelStatus>();
}

} // namespace cudalint
