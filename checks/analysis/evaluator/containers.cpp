#include "checks/analysis/evaluator/evaluator.h"

#include "checks/analysis/library_types.h"
#include "checks/analysis/qualifiers.h"

#include <llvm/Support/SaveAndRestore.h>

// Containers are modelled, not followed. The first word of a vector, a smart pointer or an iterator is taken to hold
// its pointer, and the second word of a vector its number of elements.

namespace cudalint {

using namespace clang;

const Term *Evaluator::newStorage(const Expr *site, const Term *bytes, Space space, const ApiFunction *api) {
    Region *region = machine_.makeRegion(machine_.onDevice() ? Space::Device : space, bytes, "", Background::Unset);
    const llvm::SaveAndRestore notCudaWork(machine_.cudaEvents);
    Event &event = machine_.emit(EventKind::Allocate, site);
    event.api = api;
    event.bytes.term = bytes;
    event.to = machine_.bufferOf({{region->address}});
    region->allocation = &event;
    return region->address;
}

void Evaluator::releaseStorage(const Argument &pointer, const Expr *site, const ApiFunction *api) {
    const Buffer buffer = machine_.bufferOf(pointer);
    const llvm::SaveAndRestore notCudaWork(machine_.cudaEvents);
    if (!buffer.region) return;
    Event &event = machine_.emit(EventKind::Free, site);
    event.api = api;
    event.to = buffer;
}

/// Null unless it is a pointer or an iterator over contiguous elements.
const Term *Evaluator::heldPointer(const Argument &argument) {
    const QualType type = argument.expression->getType();
    if (type->isArrayType() || (type->isPointerType() && argument.expression->isPRValue())) return argument.term;
    return type->isPointerType() || !pointeeOfIterator(type).isNull()
               ? machine_.load(argument.term, ast_.VoidPtrTy).term
               : nullptr;
}

Value Evaluator::pointerResult(const Invocation &call, const Term *pointer) {
    if (!call.into) return {pointer};
    machine_.store(call.into, ast_.VoidPtrTy, {pointer});
    return {call.into};
}

std::optional<Value> Evaluator::callContainer(const Invocation &call) {
    const CXXRecordDecl *owner = cast<CXXMethodDecl>(call.callee)->getParent();
    if (!call.object) return std::nullopt;
    const QualType type = ast_.getCanonicalTagType(owner);
    if (const std::optional<VectorOf> vector = asVector(type)) return callVector(call, vector->element, vector->space);
    return isSmartPointer(type) ? callOwner(call, owner) : callIterator(call);
}

/// A constructor, an assignment, `assign` or `resize`. Returns false for a form that is not modelled.
bool Evaluator::fillVector(const Invocation &call, QualType element, Space space) {
    const Term *countAddress = terms_.add(call.object, 8);
    const auto set = [&](const Term *object, const Term *storage, const Term *count) {
        machine_.store(object, ast_.VoidPtrTy, {storage});
        machine_.store(terms_.add(object, 8), ast_.getSizeType(), {count});
    };
    const Argument *first = call.arguments.empty() || isa<CXXDefaultArgExpr>(call.arguments[0].expression)
                                ? nullptr
                                : call.arguments.data();
    const QualType given = first ? first->expression->getType() : QualType();
    const Term *count = terms_.zero();
    const Term *source = nullptr;
    if (first && given->isIntegerType()) {
        count = scalarArgument(call, 0);
    } else if (first && (asVector(given) ||
                         (given->isRecordType() && identifierOf(given->getAsRecordDecl()) == "initializer_list"))) {
        source = machine_.load(first->term, ast_.VoidPtrTy).term;
        count = machine_.load(terms_.add(first->term, 8), ast_.getSizeType()).term;
    } else if (first && call.arguments.size() > 1 && heldPointer(*first) && heldPointer(call.arguments[1])) {
        source = heldPointer(*first);
        count = terms_.divide(terms_.subtract(heldPointer(call.arguments[1]), source),
                              byteSize(given->isRecordType() ? pointeeOfIterator(given)
                                                             : QualType(given->getPointeeOrArrayElementType(), 0)));
    } else if (first) {
        return false;
    }
    if (first && first->expression->isXValue() && asVector(given) && asVector(given)->space == space) {
        set(call.object, source, count);
        set(first->term, terms_.zero(), terms_.zero());
        return true;
    }
    for (const Argument &argument : call.arguments)
        if (!element->isArithmeticType()) machine_.escape(argument.term, /*mayWrite=*/false);
    if (source) {
        // Thrust copies across by itself, unless it is given raw pointers.
        const bool isRaw = !given->isRecordType() || outerNamespaceOf(given->getAsRecordDecl()) == "std";
        const bool onHost = space == Space::Host && isRaw;
        onHost ? machine_.emitAccess(EventKind::Read, source, nullptr, call.site)
               : machine_.touch(source, call.site, false);
        if (!onHost) machine_.emit(EventKind::UnseenCall, call.site);
    }
    // Old elements may be kept, in place or not.
    if (!isa<CXXConstructorDecl>(call.callee)) machine_.escape(machine_.load(call.object, ast_.VoidPtrTy).term);
    const Term *storage =
        count->is(0) ? terms_.zero() : newStorage(call.site, terms_.multiply(count, byteSize(element)), space, nullptr);
    if (Region *region = storage->region) {
        region->name = call.object->region ? call.object->region->name : "";
        machine_.overwrite(region, element->isRecordType() ? Background::Opaque : Background::Data);
        machine_.emitAccess(EventKind::Write, storage, nullptr, nullptr);
    }
    machine_.store(call.object, ast_.VoidPtrTy, {storage});
    machine_.store(countAddress, ast_.getSizeType(), {count});
    return true;
}

std::optional<Value> Evaluator::callVector(const Invocation &call, QualType element, Space space) {
    const StringRef name = identifierOf(call.callee);
    const OverloadedOperatorKind operation = call.callee->getOverloadedOperator();
    if (isa<CXXConstructorDecl>(call.callee) || operation == OO_Equal || name == "assign" || name == "resize")
        return fillVector(call, element, space) ? std::optional(Value{call.object}) : std::nullopt;

    const Term *data = machine_.load(call.object, ast_.VoidPtrTy).term;
    const Term *count = machine_.load(terms_.add(call.object, 8), ast_.getSizeType()).term;
    const Term *size = byteSize(element);
    if (Region *region = data->region; region && region->space == Space::Unknown) {
        region->space = space;
        if (region->name.empty() && call.object->region) region->name = call.object->region->name;
    }
    if (isa<CXXDestructorDecl>(call.callee)) {
        if (element.isDestructedType()) machine_.escape(data);
        if (!data->region || !data->region->isSupplied) releaseStorage({{data}}, call.site, nullptr);
        return Value{terms_.zero()};
    }
    const auto elementAt = [&](const Term *index) { return terms_.add(data, terms_.multiply(index, size)); };
    if (name == "size") return Value{count};
    if (name == "empty") return Value{terms_.isZero(count)};
    if (name == "data" || name == "begin" || name == "cbegin") return pointerResult(call, data);
    if (name == "end" || name == "cend") return pointerResult(call, elementAt(count));
    if (call.site->isGLValue()) {
        if (operation == OO_Subscript || name == "at") return Value{elementAt(call.arguments[0].term)};
        if (name == "front") return Value{data};
        if (name == "back") return Value{elementAt(terms_.add(count, -1))};
    }
    // An element of a device vector is a proxy that copies when it is used.
    if (space == Space::Device) machine_.emit(EventKind::UnseenCall, call.site);
    machine_.escape(data);
    return std::nullopt;
}

std::optional<Value> Evaluator::callOwner(const Invocation &call, const CXXRecordDecl *owner) {
    const StringRef name = identifierOf(call.callee);
    const OverloadedOperatorKind operation = call.callee->getOverloadedOperator();
    const bool constructs = isa<CXXConstructorDecl>(call.callee);
    const Term *held = constructs ? terms_.zero() : machine_.load(call.object, ast_.VoidPtrTy).term;
    if (name == "get" || operation == OO_Star || operation == OO_Arrow) return Value{held};
    if (operation == OO_Subscript)
        return Value{terms_.add(held, terms_.multiply(call.arguments[0].term, byteSize(call.site->getType())))};
    if (isa<CXXConversionDecl>(call.callee)) return Value{terms_.isTrue(held)};
    if (name == "release") {
        machine_.store(call.object, ast_.VoidPtrTy, {terms_.zero()});
        return Value{held};
    }
    if (!constructs && name != "reset" && operation != OO_Equal && !isa<CXXDestructorDecl>(call.callee))
        return std::nullopt;

    const Term *next = call.arguments.empty() ? terms_.zero() : heldPointer(call.arguments[0]);
    if (!next && isSmartPointer(call.arguments[0].expression->getType())) {
        next = machine_.load(call.arguments[0].term, ast_.VoidPtrTy).term;
        if (call.arguments[0].expression->isXValue())
            machine_.store(call.arguments[0].term, ast_.VoidPtrTy, {terms_.zero()});
    }
    if (!next) next = call.arguments[0].expression->getType()->isNullPtrType() ? terms_.zero() : terms_.opaque();
    const QualType type = ast_.getCanonicalTagType(owner);
    if (const CXXMethodDecl *deleter = statelessDeleterOf(type)) {
        const auto release = [&] {
            invoke({call.site, deleter, {{{terms_.given(held, guard())}, call.site}}, call.object});
        };
        branch(terms_.isTrue(held), release, [] {});
    } else if (const QualType deleted = solelyDeletedType(type); deleted.isNull()) {
        // Other owners, or a deleter that is not known, decide when and how it ends.
        machine_.escape(next, /*mayWrite=*/false);
    } else if (!held->is(0)) {
        branch(terms_.isTrue(held), [&] { destroy(terms_.given(held, guard()), deleted, call.site); }, [] {});
        releaseStorage({{held}}, call.site, findApiFunction("operator delete"));
    }
    machine_.store(call.object, ast_.VoidPtrTy, {next});
    return Value{call.object};
}

/// The operators, members or not, of an iterator over contiguous elements.
std::optional<Value> Evaluator::callIterator(const Invocation &call) {
    const auto *method = dyn_cast<CXXMethodDecl>(call.callee);
    if (!method && call.arguments.size() != 2) return std::nullopt;
    const QualType element = pointeeOfIterator(method ? ast_.getCanonicalTagType(method->getParent())
                                                      : call.arguments[0].expression->getType());
    if (element.isNull()) return std::nullopt;
    const Term *other = call.arguments.empty() ? nullptr : heldPointer(call.arguments.back());
    if (isa<CXXConstructorDecl>(call.callee)) {
        machine_.store(call.object, ast_.VoidPtrTy, {other ? other : terms_.opaque()});
        return Value{call.object};
    }
    const Term *self = method ? call.object : call.arguments[0].term;
    const Term *pointer = machine_.load(self, ast_.VoidPtrTy).term;
    const auto moved = [&](const Term *by, Int sign) {
        return terms_.add(pointer, terms_.multiply(terms_.scale(by, sign), byteSize(element)));
    };
    switch (const OverloadedOperatorKind operation = call.callee->getOverloadedOperator()) {
    case OO_Star:
    case OO_Arrow:
        if (!call.into) return Value{pointer};
        break;
    case OO_PlusPlus:
    case OO_MinusMinus:
        machine_.store(self, ast_.VoidPtrTy, {moved(terms_.one(), operation == OO_PlusPlus ? 1 : -1)});
        return call.into ? pointerResult(call, pointer) : Value{self};
    case OO_Plus:
    case OO_Minus:
        if (other) return Value{terms_.divide(terms_.subtract(pointer, other), byteSize(element))};
        return pointerResult(call,
                             moved(scalarArgument(call, call.arguments.size() - 1), operation == OO_Plus ? 1 : -1));
    case OO_EqualEqual:
    case OO_ExclaimEqual:
    case OO_Less:
        if (other) return Value{compare(BinaryOperator::getOverloadedOpcode(operation), pointer, other)};
        break;
    default:
        if (identifierOf(call.callee) == "get") return Value{pointer};
    }
    machine_.escape(pointer);
    return std::nullopt;
}

} // namespace cudalint
