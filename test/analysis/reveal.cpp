#include "test/analysis/reveal.h"

#include "analysis/engine/entries.h"
#include "analysis/models/libraries.h"
#include "analysis/trace/printer.h"
#include "test/analysis/parsed_source.h"

#include <gtest/gtest.h>
#include <llvm/ADT/StringExtras.h>

namespace cudalint::test {
namespace {

/// It has no line of its own, so the source keeps its numbers.
constexpr const char *declaration = "template <class T> __host__ __device__ void reveal(T value); ";
const ApiFunction revealing{"reveal", Effect::None, ""};

/// Records the value as an event, so that the trial runs of a loop leave nothing behind.
class RevealModel final : public Model {
public:
    std::optional<Value> apply(const Invocation &call, Effects &effects) const override {
        if (!isWork(*call.callee)) return std::nullopt;
        effects.emit(event::Formula{effects.onThisPath(call.arguments.at(0).term), nullptr}, call.site, &revealing);
        return Value{effects.terms.zero()};
    }

    bool isWork(const ir::Function &callee) const override { return callee.name.own == revealing.name; }
};

using ValuesByLine = std::map<size_t, std::vector<std::string>>;

void collect(const Events &events, ValuesByLine &values) {
    for (const Event *event : events) {
        if (const auto *launch = event->as<Launch>()) collect(launch->events, values);
        if (event->api != &revealing) continue;
        const Term *value = event->get<event::Formula>().value;
        values[event->site->source.value().line].push_back(value->has(Opaque | Data) ? "unknown" : formatValue(value));
    }
}

ValuesByLine revealedBy(const ir::Module &module) {
    const RevealModel reveal;
    const Libraries libraries({});
    std::vector<const Model *> models = {&reveal};
    llvm::append_range(models, libraries.models());
    Trace trace;
    traceProgram(Program(module), models, trace);
    ValuesByLine values;
    for (const cudalint::Run &run : trace.runs) collect(run.events, values);
    return values;
}

} // namespace

void expectReveals(const std::string &source) {
    ValuesByLine values;
    parseSource(declaration + source, std::nullopt,
                [&](const Unit &unit) { values = revealedBy(unit.completeModule()); });
    size_t number = 0;
    size_t expectations = 0;
    for (const llvm::StringRef line : llvm::split(source, '\n')) {
        const std::vector<std::string> &revealed = values[++number];
        const llvm::StringRef expected = line.split("// reveals: ").second;
        if (expected.empty() && revealed.empty()) continue;
        ++expectations;
        EXPECT_EQ(revealed.empty() ? "nothing" : llvm::join(revealed, "; "), expected.str()) << line.trim().str();
    }
    EXPECT_GT(expectations, 0U);
}

} // namespace cudalint::test
