#include "analysis/models/api/api_call.h"
#include "analysis/models/api/buffer_role.h"
#include "analysis/models/calls.h"
#include "analysis/models/library_types.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

// The calls that read and write the buffers that their roles name.

namespace cudalint {
namespace {

using event::Operand;
using Timing = event::Computation::Timing;

/// By the values of `cudaDataType` and `ncclDataType_t`.
constexpr Int sizesOfDataTypes[] = {4, 8, 2, 1, 8, 16, 4, 2, 1, 2, 4, 8, 4, 8, 2, 4};
constexpr Int sizesOfNcclTypes[] = {1, 1, 4, 4, 8, 8, 2, 4, 8, 2};

/// Open MPI's types are variables. MPICH's are numbers that hold their size.
Int sizeOfMpiType(const Term *type) {
    if (type->op == Op::Constant) return type->value >> 24 == 0x4c ? type->value >> 8 & 0xff : 1;
    return llvm::StringSwitch<Int>(type->region ? type->region->name : "")
        .Cases({"ompi_mpi_int", "ompi_mpi_unsigned", "ompi_mpi_float"}, 4)
        .Cases({"ompi_mpi_long_long_int", "ompi_mpi_double"}, 8)
        .Default(1);
}

const ir::Type *elementOf(const Argument &buffer) {
    const ir::Type *element = typeOf(buffer)->element ? typeOf(buffer)->element : pointeeOfIterator(typeOf(buffer));
    return element ? element : &ir::basic::nothing;
}

class Computer {
public:
    explicit Computer(const ApiCall &use) : use_(use), effects_(use.effects), terms_(use.effects.terms) {
        if (const Argument handle = use["handle"]) {
            computation_.stream.term = streamOfHandle(handle.term, effects_);
            mode_ = modeOfHandle(handle.term, effects_);
        }
        if (use.api.has("stream")) computation_.stream = use["stream"];
        if (use.api.library == Library::Mpi || isOfHostGenerator()) computation_.timing = Timing::OnHost;
        // How much of cuSOLVER's work is left when a call returns depends on the routine and the size.
        if (use.api.library == Library::Thrust || use.api.library == Library::Cusolver)
            computation_.timing = Timing::Blocking;
    }

    event::Computation *run() {
        for (const auto &[position, argument] : llvm::enumerate(use_.call.arguments))
            computation_.operands.push_back(operandAt(position, argument));
        for (const Operand &operand : computation_.operands) {
            if (operand.isBuffer && use_.api.space == Space::Host) {
                using Mode = event::Access::Mode;
                effects_.memory.access(operand.writes ? Mode::Write : Mode::Read, operand.term, nullptr,
                                       use_.call.site);
            }
            // What another process sends is an input.
            const bool isReceived = use_.api.library == Library::Mpi;
            if (operand.writes)
                effects_.memory.overwrite(operand.term, nullptr, isReceived ? Background::Supplied : Background::Data);
        }
        if (use_.api.space == Space::Host) return nullptr;
        return &std::get<event::Computation>(use_.emit(std::move(computation_)).what);
    }

private:
    bool isOfHostGenerator() const { return use_.api.library == Library::Curand && mode_ == Space::Host; }

    Operand operandAt(unsigned position, const Argument &argument) {
        const llvm::StringRef word = use_.api.roleAt(position);
        const std::optional<BufferRole> role = word == "scalar" ? BufferRole{true, mode_} : asBufferRole(word);
        Argument pointer = argument;
        if (role && !typeOf(argument)->isScalar()) pointer.term = heldPointer(argument, effects_);
        if (!role || !pointer) return {{argument}};
        Operand operand{effects_.memory.bufferOf(pointer)};
        operand.isBuffer = true;
        operand.writes = role->writes && !elementOf(argument)->isConst;
        operand.statedSpace = use_.api.library == Library::Curand ? mode_ : role->side;
        operand.isImmediate = word == "scalar" && mode_ != Space::Device;
        if (word != "scalar") measure(position, *role, operand);
        const bool isCopy = role->side == Space::Host && word != "scalar" && !use_.api.has("stream");
        if ((operand.isImmediate && operand.writes) || isCopy) computation_.timing = Timing::Blocking;
        return operand;
    }

    /// `m*n`, `2*n` or `n`. Null if the call lacks one of them.
    const Term *valueOf(llvm::StringRef product) const {
        const Term *value = terms_.one();
        for (const llvm::StringRef factor : llvm::split(product, '*')) {
            unsigned number = 0;
            const bool isNumber = llvm::to_integer(factor, number);
            if (!isNumber && !use_[factor]) return nullptr;
            value = terms_.multiply(value, isNumber ? terms_.constant(number) : scalarOf(use_[factor], effects_));
        }
        return value;
    }

    /// The first parameter after `position` that has one of the roles.
    std::pair<llvm::StringRef, Argument> following(unsigned position, llvm::ArrayRef<llvm::StringRef> roles,
                                                   bool beforeNextBuffer) const {
        while (++position < use_.call.arguments.size()) {
            const llvm::StringRef role = use_.api.roleAt(position);
            if (llvm::is_contained(roles, role)) return {role, use_.call.arguments[position]};
            if (beforeNextBuffer && asBufferRole(role)) break;
        }
        return {};
    }

    /// A type that is not known counts as a byte, so that the extent is never too large.
    const Term *elementSizeOf(unsigned position) const {
        if (const Argument bytes = use_["bytes"]) return bytes.term;
        const auto [role, type] = following(position, {"dataType", "ncclType", "mpiType"}, /*beforeNextBuffer=*/false);
        if (!type) return terms_.constant(std::max<Int>(elementOf(use_.call.arguments[position])->size, 1));
        if (role == "mpiType") return terms_.constant(sizeOfMpiType(type.term));
        const llvm::ArrayRef<Int> sizes = role == "dataType" ? llvm::ArrayRef(sizesOfDataTypes) : sizesOfNcclTypes;
        const Int code = type.term->constant().value_or(-1);
        return terms_.constant(code >= 0 && code < sizes.size() ? sizes[static_cast<size_t>(code)] : 1);
    }

    /// Null unless both ends are in one buffer.
    const Term *lengthOfRange() const {
        const unsigned position = use_.api.positionOf("last").value_or(0);
        if (position == 0) return nullptr;
        const Term *first = heldPointer(use_.call.arguments[position - 1], effects_);
        const Term *last = heldPointer(use_.call.arguments[position], effects_);
        const Term *bytes = first && last ? terms_.subtract(last, first) : nullptr;
        return bytes && !bytes->has(Address) ? terms_.divide(bytes, elementSizeOf(position - 1)) : nullptr;
    }

    /// A transform between real and complex numbers keeps half of the complex ones, and one more.
    const Term *elementsOfTransform(const Operand &operand) const {
        const Region *plan = use_["handle"].term->region;
        const Event *made = plan ? plan->allocation : nullptr;
        if (!made || !made->is<event::HandleCreation>() || !made->api->has("n")) return nullptr;
        const bool isHalf =
            use_.api.name.take_back(3).find_first_of("RD") != llvm::StringRef::npos && elementOf(operand)->isRecord();
        const Term *count = terms_.one();
        for (const auto &[position, size] : llvm::enumerate(made->get<event::HandleCreation>().arguments)) {
            const llvm::StringRef role = made->api->roleAt(position);
            const Term *half = terms_.add(terms_.divide(size.term, terms_.constant(2)), 1);
            if (role == "n" || role == "count")
                count = terms_.multiply(count, role == "n" && isHalf ? half : size.term);
        }
        return count;
    }

    const Term *elementsOf(unsigned position, const BufferRole &role, Operand &operand) const {
        if (role.extent.empty())
            return use_.api.library == Library::Cufft ? elementsOfTransform(operand) : lengthOfRange();
        const Term *rows = valueOf(role.extent[0]);
        const Term *columns = role.extent.size() > 1 ? valueOf(role.extent[1]) : terms_.one();
        const Term *swaps = role.extent.size() > 2 ? valueOf(role.extent[2]) : terms_.zero();
        if (!rows || !columns || !swaps || swaps->op != Op::Constant) return nullptr;
        if (!swaps->is(0)) std::swap(rows, columns);
        const auto [kind, step] = following(position, {"stride", "ld", "ldSquare"}, /*beforeNextBuffer=*/true);
        if (!step) return terms_.multiply(rows, columns);
        if (kind == "stride") return terms_.add(terms_.multiply(terms_.add(rows, -1), step.term), 1);
        operand.rows = rows;
        operand.leadingDimension = step;
        return terms_.add(terms_.multiply(terms_.add(kind == "ld" ? columns : rows, -1), step.term), rows);
    }

    void measure(unsigned position, const BufferRole &role, Operand &operand) const {
        if (const Term *elements = elementsOf(position, role, operand))
            operand.bytes = terms_.multiply(elements, elementSizeOf(position));
    }

    const ApiCall &use_;
    Effects &effects_;
    Terms &terms_;
    Space mode_ = Space::Unknown;
    event::Computation computation_;
};

} // namespace

event::Computation *compute(const ApiCall &use) { return Computer(use).run(); }

} // namespace cudalint
