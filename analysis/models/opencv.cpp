#include "analysis/models/calls.h"
#include "analysis/models/library_model.h"
#include "analysis/models/library_types.h"

// OpenCV's images on the device: `GpuMat`, and the `PtrStep` types that a kernel gets of one.

namespace cudalint {
namespace {

/// Where the fields of a `PtrStepSz` lie. The smaller types have the first of them.
constexpr Int stepAt = 8;
constexpr Int columnsAt = 16;
constexpr Int rowsAt = 20;

struct Image {
    const Term *data;
    const Term *step;
    const Term *rows = nullptr;
    const Term *columns = nullptr;
};

bool isView(const ir::Type *type) { return isLibraryClass(type, "cv", {"PtrStep", "PtrStepSz"}); }

Value makeView(const Term *object, const ir::Type *type, const Image &image, Effects &effects) {
    const auto store = [&](Int offset, const ir::Type &field, const Term *value) {
        effects.memory.store(effects.terms.add(object, offset), &field, {value});
    };
    storePointer(object, image.data, effects);
    store(stepAt, ir::basic::size, image.step);
    if (image.rows && type->record->name.own == "PtrStepSz") {
        store(columnsAt, ir::basic::int32, image.columns);
        store(rowsAt, ir::basic::int32, image.rows);
    }
    return {object};
}

/// `ptr(y)` or `(y, x)`.
std::optional<Value> pointInto(const Image &image, const Invocation &call, Effects &effects) {
    Terms &terms = effects.terms;
    const bool isElement = call.callee->name.own == "operator()" && isView(call.callee->owner);
    if (call.arguments.size() != (isElement ? 2 : 1) || (!isElement && call.callee->name.own != "ptr"))
        return std::nullopt;
    const Term *row = terms.add(image.data, terms.multiply(call.arguments[0].term, image.step));
    return Value{isElement ? terms.add(row, terms.multiply(call.arguments[1].term, effects.sizeOf(typeOf(call.site))))
                           : row};
}

std::optional<Value> callMatrix(const Invocation &call, Effects &effects) {
    if (!call.callee->isConst && call.callee->name.own != "ptr") return std::nullopt;
    const auto field = [&](llvm::StringRef name) {
        return effects.memory.field(call.object.term, call.callee->owner, name, nullptr).term;
    };
    const Image image{field("data"), field("step"), field("rows"), field("cols")};
    if (Region *region = image.data->region; region && region->space == Space::Unknown) {
        region->space = Space::Device;
        if (region->name.empty() && call.object.term->region) region->name = call.object.term->region->name;
    }
    if (call.into && isView(typeOf(call.site))) return makeView(call.into, typeOf(call.site), image, effects);
    return pointInto(image, call, effects);
}

std::optional<Value> callOpencv(const Invocation &call, Effects &effects) {
    const ir::Type *type = call.callee->owner;
    if (!call.object || call.callee->name.library != "cv") return std::nullopt;
    const Term *object = call.object.term;
    if (isLibraryClass(type, "cv", {"GpuMat"})) return callMatrix(call, effects);
    if (isLibraryClass(type, "cv", {"DevPtr"}) && call.callee->kind == ir::Function::Kind::Conversion)
        return Value{loadPointer(object, effects)};
    if (!isView(type)) return std::nullopt;
    const std::vector<Argument> &given = call.arguments;
    if (constructs(call) && given.size() == 2) return makeView(object, type, {given[0].term, given[1].term}, effects);
    if (constructs(call) && given.size() == 4)
        return makeView(object, type, {given[2].term, given[3].term, given[0].term, given[1].term}, effects);
    const Term *step = effects.memory.load(effects.terms.add(object, stepAt), &ir::basic::size).term;
    return pointInto({loadPointer(object, effects), step}, call, effects);
}

} // namespace

const Model &models::opencv() { return modelOf<CalledFrom::Both, callOpencv>(); }

} // namespace cudalint
