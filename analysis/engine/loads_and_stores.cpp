#include "analysis/engine/machine.h"

#include <bit>

namespace cudalint {

namespace {

constexpr size_t mostCells = 96;
constexpr size_t mostCellsToChooseFrom = 4;

bool isDeviceWide(Space space) { return space != Space::Local; }

std::string nameAt(const ir::Site *site) { return site ? site->name : ""; }

bool isGiven(const Launch &launch, const Pointee &place) {
    if (!place.region || place.offset->op != Op::Constant || place.region->space == Space::Shared) return false;
    return place.region->space != Space::Local || llvm::is_contained(launch.copies, place.region);
}

/// What a cell of this size is taken to have held before `value`.
ir::Type typeOfCell(unsigned size, const Term *value) {
    if (value->isReal()) return ir::basic::float64;
    if (value->has(Address) || !std::has_single_bit(size) || size > 16) return ir::basic::pointer;
    return {.kind = ir::Type::Kind::Integer, .size = size, .bits = size * 8, .isSigned = true};
}

} // namespace

bool Machine::mayOverlap(const Cell &cell, const Term *offset, const Term *bytes) {
    const bool bothConstant = cell.offset->op == Op::Constant && offset->op == Op::Constant;
    const Interval distance = bothConstant
                                  ? Interval{cell.offset->value - offset->value, cell.offset->value - offset->value}
                                  : terms.subtract(cell.offset, offset)->range;
    if (distance.high + cell.size <= 0 || (bytes && distance.low >= bytes->range.high)) return false;
    // An index is taken not to be negative, so an array in a struct does not reach the fields before it.
    return bothConstant || cell.offset->op != Op::Constant || offset->op != Op::Sum || !offset->isNatural ||
           cell.offset->value + cell.size > offset->value;
}

const Term *Machine::background(const Region *region, const Term *offset, const ir::Type *type, const ir::Site *site) {
    const Contents &contents = memory.of(region);
    Background kind = contents.background;
    const bool isFixed = offset->op == Op::Constant;
    const bool fromBuffer = onDevice() && isDeviceWide(region->space) && region->space != Space::Constant;
    if (kind == Background::Zero && !fromBuffer)
        return type->isReal() ? terms.ratio(terms.zero(), terms.one()) : terms.zero();
    if (kind == Background::Zero && type->isPointer() && region->variable) kind = Background::Opaque;
    unsigned origins = Data;
    if (kind == Background::Opaque || offset->has(Opaque))
        origins = Opaque;
    else if (kind == Background::Supplied && isFixed && !(fromBuffer && site && site->form == ir::Site::Form::Element))
        origins = Supplied;
    else if (kind == Background::Unset && isFixed && !fromBuffer)
        origins = Unset | Opaque;
    const bool isTraced = onDevice() && isDeviceWide(region->space) && kind != Background::Opaque;
    if (type->isReal() && (!isTraced || memory.inTrial())) return terms.real(origins);

    const Term *&loaded = loaded_[{region->id, contents.version, offset->id, type->size, type->isPointer()}];
    if (!loaded && isTraced && origins != Supplied)
        loaded = terms.unfoldedSymbol(
            origins | (type->isVolatile ||
                               (region->variable && region->variable->type->isScalar() && holdsTicket_.contains(region))
                           ? Contended
                           : 0),
            nameAt(site), rangeOf(type),
            /*varies=*/true, terms.add(region->address, offset));
    if (!loaded)
        loaded = unknown(type->isReal() ? &ir::basic::int32 : type, origins, nameAt(site),
                         /*varies=*/origins != Supplied || contents.version != 0);
    return type->isReal() ? terms.real(0, loaded) : loaded;
}

/// For an element of a thread's short array, at an offset that varies: which cell it is. Null if that is unknown.
const Term *Machine::oneOfCells(const Contents &contents, const Term *offset, const ir::Type *type) {
    if (!onDevice() || contents.cells.size() > mostCellsToChooseFrom) return nullptr;
    const Term *result = terms.real(Data);
    for (const Cell &cell : contents.cells) {
        if (cell.size != type->size || cell.value.term->has(Address)) return nullptr;
        result = terms.real(realChoice, {terms.equal(offset, cell.offset), cell.value.term, result});
    }
    return result;
}

Value Machine::loadCell(const Region *region, const Term *offset, const ir::Type *type, const ir::Site *site) {
    const uint64_t size = type->size;
    const Contents &contents = memory.of(region);
    if (const Cell *cell = contents.find(offset, size)) {
        Value value = cell->value;
        if (value.term->isReal() != type->isReal()) return {derived(type, 0, value.term)};
        value.term = terms.given(value.term, guard);
        if (const Term *isSet = site ? setWhen_.lookup(region) : nullptr; isSet && terms.decide(isSet, guard) != true)
            emit(event::PartlySet{region, isSet, value.term}, site);
        return value;
    }
    const Term *bytes = terms.constant(size);
    unsigned origins = 0;
    for (const Cell &cell : Contents(contents).cells) {
        if (!mayOverlap(cell, offset, bytes)) continue;
        origins |= Data | (cell.value.term->origins & Opaque);
        // There is no telling which pointer this is, and so what becomes of it.
        escape(cell.value.term, /*mayWrite=*/true);
    }
    if (origins == 0) return {background(region, offset, type, site)};
    return {derived(type, (origins & Opaque) != 0 ? Opaque : Data, oneOfCells(memory.of(region), offset, type))};
}

Value Machine::load(const Term *address, const ir::Type *type, const ir::Site *site) {
    Value result;
    const llvm::SmallVector<Pointee, 2> pointees = pointeesOf(address);
    for (const Pointee &pointee : pointees) {
        // A buffer that may be null is not, where a kernel loads from it.
        if (!pointee.region && (result.term || (onDevice() && pointees.back().region))) continue;
        Value value = pointee.region
                          ? loadCell(pointee.region, pointee.offset, type, site)
                          : Value{unknown(type, address->has(Opaque) || !address->has(Data) ? Opaque : Data)};
        if (onDevice() && !memory.inTrial() && isGiven(*running(), pointee))
            running()->given.push_back(
                {pointee.region, static_cast<int64_t>(pointee.offset->value), type, value.term, site});
        if (result.term) value.term = terms.choose(pointee.condition, value.term, result.term);
        result = value;
    }
    if (!result.term) result = {unknown(type, Opaque)};
    // A flag is polled even where nothing else is known of it.
    if (onDevice() && type->isVolatile && type->isIntegral() && result.term->has(Opaque) &&
        !result.term->has(Contended))
        result = {unknown(type, Opaque | Contended)};
    if (const FieldUse *field = fields_.lookup(address)) result.field = field;
    if (site) emitAccess(Mode::Read, address, type, result.term, site);
    return result;
}

void Machine::dropCells(const Region *region, const Term *offset, const Term *bytes, bool pointersAreLost) {
    TermList lost;
    llvm::erase_if(memory.change(region).cells, [&](const Cell &cell) {
        if (offset && !mayOverlap(cell, offset, bytes)) return false;
        if (pointersAreLost && cell.value.term->has(Address)) lost.push_back(cell.value.term);
        return true;
    });
    for (const Term *pointer : lost) escape(pointer);
}

/// Only a first store that singles out a thread by its index is followed. Any other store may complete it.
void Machine::noteSetting(const Region *region, const Term *condition, bool isFirst) {
    const auto singlesOut = [](const Term *test) { return test->op == Op::IsZero && test->has(Ranging); };
    if (isFirst && region->variable && region->variable->type->isArithmetic() && !memory.inTrial() &&
        !condition->has(Data | Opaque) && condition->newestVarying < running()->firstTermId &&
        llvm::any_of(conjunctsOf(condition), singlesOut))
        setWhen_[region] = condition;
    else if (const Term *isSet = setWhen_.lookup(region); isSet && terms.decide(isSet, guard) != true)
        setWhen_.erase(region);
}

void Machine::storeCell(Region *region, const Term *offset, unsigned size, Value value) {
    // Other threads write there too, so what this one stores says little of what is loaded later.
    if (onDevice() && isDeviceWide(region->space)) {
        escape(value.term);
        // This is how one thread tells its block what an atomic has decided.
        if (region->space == Space::Shared && value.term->has(Contended) && !value.term->isReal() &&
            !value.term->source) {
            holdsTicket_.insert(region);
            if (value.term->isTruthValue()) emit(event::Handshake{value.term}, nullptr);
        }
        return overwrite(terms.add(region->address, offset), terms.constant(size), Background::Data);
    }
    if (value.term->name.ends_with("()") && region->variable && region->variable->type->isIntegral())
        value.term->name = region->name;
    const Term *condition = terms.beyond(guard, region->guard);
    const Contents &contents = memory.of(region);
    if (onDevice()) noteSetting(region, condition, contents.cells.empty() && contents.background == Background::Unset);
    if (const Term *isValid = std::exchange(value.validWhen, nullptr);
        isValid && condition->is(1) && region->variable && !memory.inTrial())
        setWhen_[region] = isValid;
    if (const Cell *old = contents.find(offset, size)) {
        const size_t index = old - contents.cells.data();
        if (!old->value.term->has(Unset)) value.term = terms.choose(condition, value.term, old->value.term);
        memory.change(region).cells[index].value = value;
        return;
    }
    const Term *bytes = terms.constant(size);
    const bool overlaps =
        llvm::any_of(contents.cells, [&](const Cell &cell) { return mayOverlap(cell, offset, bytes); });
    if (overlaps || offset->op != Op::Constant || contents.cells.size() >= mostCells) {
        dropCells(region, contents.cells.size() >= mostCells ? nullptr : offset, bytes, true);
        Contents &changed = memory.change(region);
        if (changed.background != Background::Opaque) changed.background = Background::Data;
        changed.version = ++versions_;
    }
    if (!condition->is(1) && memory.of(region).background != Background::Unset) {
        const ir::Type type = typeOfCell(size, value.term);
        value.term = terms.choose(condition, value.term, background(region, offset, &type, nullptr));
    }
    memory.change(region).cells.push_back({offset, size, value});
}

void Machine::setCell(const Region *region, Cell cell, const Term *value) {
    cell.value.term = value;
    auto &cells = memory.change(region).cells;
    llvm::erase_if(cells, [&](const Cell &old) { return old.offset == cell.offset; });
    cells.push_back(cell);
}

void Machine::store(const Term *address, const ir::Type *type, const Value &value, const ir::Site *site) {
    if (!isLive()) return;
    if (site) emitAccess(Mode::Write, address, type, value.term, site);
    if (const FieldUse *field = onDevice() || memory.inTrial() ? nullptr : fields_.lookup(address))
        emit(event::FieldStore{field, value, load(address, type).term}, field->site);
    const Term *outer = guard;
    for (const Pointee &pointee : pointeesOf(address)) {
        guard = terms.both(outer, pointee.condition);
        if (!pointee.region || memory.of(pointee.region).escaped) escape(value.term, /*mayWrite=*/false);
        if (pointee.region)
            storeCell(pointee.region, pointee.offset, type->size, value);
        else
            escape(pointee.offset);
    }
    guard = outer;
}

void Machine::overwrite(const Region *region, Background background) {
    const Contents &before = memory.of(region);
    if (before.cells.empty() && before.background == background && background != Background::Supplied && onDevice() &&
        isDeviceWide(region->space) && memory.inTrial())
        return;
    dropCells(region, nullptr, nullptr, true);
    // A conditional fill leaves the old contents on the other path.
    const bool certain = terms.beyond(guard, region->guard)->is(1);
    Contents &contents = memory.change(region);
    contents.background = background == Background::Zero && !certain ? Background::Data : background;
    contents.version = ++versions_;
}

void Machine::overwrite(const Term *address, const Term *bytes, Background background) {
    for (const Pointee &pointee : pointeesOf(address)) {
        Region *region = pointee.region;
        if (!region) {
            escape(pointee.offset);
        } else if (!bytes || (pointee.offset->is(0) && bytes == region->size && pointee.condition->is(1))) {
            overwrite(region, background);
        } else {
            dropCells(region, pointee.offset, bytes, true);
            Contents &contents = memory.change(region);
            if (contents.background != background)
                contents.background = background == Background::Zero ? Background::Data : background;
            contents.version = ++versions_;
        }
    }
}

/// Returns false if the type has parts that cannot be listed, or `visit` does.
bool Machine::forEachScalar(const ir::Type *type, uint64_t offset,
                            llvm::function_ref<bool(const ir::Type *, uint64_t)> visit) const {
    if (type->size == 0) return false;
    if (type->isArray()) {
        for (uint64_t i = 0; i < type->count; ++i)
            if (!forEachScalar(type->element, offset + i * type->element->size, visit)) return false;
        return true;
    }
    if (!type->isRecord()) return visit(type, offset);
    const ir::Layout *layout = program_.layoutOf(*type);
    if (!layout || layout->isUnion || layout->hasVirtualBase) return false;
    const auto listsBase = [&](const ir::Layout::Base &base) {
        return base.offset && forEachScalar(base.type, offset + *base.offset, visit);
    };
    const auto listsField = [&](const ir::Layout::Field &field) {
        return !field.isBitField && forEachScalar(field.type, offset + field.offset, visit);
    };
    return llvm::all_of(layout->bases, listsBase) && llvm::all_of(layout->fields, listsField);
}

void Machine::copyObject(const Term *to, const Term *from, const ir::Type *type, const ir::Site *site) {
    const Term *bytes = terms.constant(type->size);
    llvm::SmallVector<std::pair<const ir::Type *, uint64_t>, 8> scalars;
    const auto collect = [&](const ir::Type *scalar, uint64_t offset) {
        scalars.emplace_back(scalar, offset);
        return scalars.size() <= mostCells / 2;
    };
    const bool isListed = forEachScalar(type, 0, collect);
    llvm::SmallVector<Value, 8> values;
    for (const auto &[scalar, offset] : isListed ? scalars : decltype(scalars)())
        values.push_back(load(terms.add(from, offset), scalar));
    if (site) {
        // The first field stands for the whole.
        const Term *value = values.empty() ? nullptr : values[0].term;
        emitAccess(Mode::Read, from, type, value, site);
        emitAccess(Mode::Write, to, type, value, site);
    }
    if (!isListed) return copyBytes(bufferOf({{to}}), bufferOf({{from}}), bytes);
    for (const auto &[scalar, value] : llvm::zip(scalars, values))
        store(terms.add(to, scalar.second), scalar.first, value);
}

void Machine::copyBytes(const Buffer &to, const Buffer &from, const Term *bytes) {
    const Contents source = from.region ? memory.of(from.region) : Contents{.background = Background::Opaque};
    const bool keepsKind = source.background == Background::Opaque || source.background == Background::Supplied;
    if (to.region) overwrite(to.term, bytes, keepsKind ? source.background : Background::Data);
    for (const Cell &cell : source.cells) {
        if (!mayOverlap(cell, from.offset, bytes)) continue;
        const Term *distance = terms.subtract(cell.offset, from.offset);
        const bool inside = bytes && distance->op == Op::Constant && distance->value >= 0 &&
                            distance->value + cell.size <= bytes->range.low;
        // The numbers in a buffer are data, even where they are known.
        const bool matters = cell.value.term->has(Address) || (bytes && bytes->range.high <= 256);
        if (inside && to.region && matters)
            storeCell(to.region->address->region, terms.add(to.offset, distance), cell.size, cell.value);
        else
            escape(cell.value.term);
    }
}

} // namespace cudalint
