#include "analysis/engine/launch_signature.h"

#include "analysis/engine/interpreter.h"
#include "analysis/ir/printer.h"

#include <llvm/Support/xxhash.h>

namespace cudalint {
namespace {

class Signature {
public:
    explicit Signature(const Memory &memory) : memory_(memory) {}

    void addText(llvm::StringRef text) { bytes_ += text; }

    void addTerm(const Term *term) {
        const auto [known, isNew] = numbers_.try_emplace(term, numbers_.size());
        addNumber(known->second);
        if (!isNew || !term) return;
        addNumber(static_cast<Int>(term->op) << 8 | term->origins);
        addNumber(term->value);
        if (term->op == Op::Symbol) addNumber(term->range.high);
        for (const Int coefficient : term->coefficients) addNumber(coefficient);
        for (const Term *operand : term->operands) addTerm(operand);
        if (term->region) addRegion(*term->region);
    }

    /// Only a test of what the kernel is given can matter to it.
    void addGuard(const Term *guard) {
        const auto isGiven = [&](const Term *unknown) { return numbers_.contains(unknown); };
        TermList tests = conjunctsOf(guard);
        llvm::erase_if(tests, [&](const Term *test) { return llvm::none_of(symbolsOf(test), isGiven); });
        for (const Term *test : tests) addTerm(test);
    }

    uint64_t hash() const { return llvm::xxh3_64bits(bytes_) >> 2 | 1; }

private:
    void addNumber(Int number) { bytes_.append(reinterpret_cast<const char *>(&number), sizeof number); }

    void addRegion(const Region &region) {
        addNumber(static_cast<Int>(region.space) << 1 | (region.mayHaveGaps ? 1 : 0));
        addTerm(region.size);
        if (region.function) addText(ir::formatName(*region.function));
        for (const Cell &cell : memory_.of(&region).cells) {
            addTerm(cell.offset);
            addTerm(cell.value.term);
        }
    }

    const Memory &memory_;
    llvm::DenseMap<const Term *, unsigned> numbers_;
    std::string bytes_;
};

} // namespace

uint64_t signatureOf(Interpreter &interpreter, const Event &launch) {
    const auto &given = launch.get<Launch>();
    Signature signature(interpreter.machine.memory);
    signature.addText(ir::formatName(*given.kernel));
    for (const ir::Type *parameter : given.kernel->parameters) signature.addText(ir::formatType(parameter));
    for (const Value &extent : llvm::concat<const Value>(given.grid, given.block)) signature.addTerm(extent.term);
    signature.addTerm(given.sharedBytes.term);
    for (const Argument &argument : given.arguments) signature.addTerm(argument.term);
    for (const Region *region : interpreter.globals.variables())
        if (region->space == Space::Constant && !interpreter.machine.memory.of(region).cells.empty())
            signature.addTerm(region->address);
    if (interpreter.current.hasDeviceGuard) signature.addText("guarded");
    signature.addGuard(launch.guard);
    return signature.hash();
}

} // namespace cudalint
