#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cudalint::ir {

/// Wide enough for any of C++'s integers, signed or not.
using Integer = __int128;

struct Function;
struct Record;

/// A canonical type, with its qualifiers.
struct Type {
    enum class Kind : uint8_t {
        Void,
        Bool,
        Integer,
        Enum,
        Real,
        Pointer,
        NullPointer,
        Reference,
        Array,
        Record,
        Function,
        /// A vector, a complex number, a pointer to a member, or what did not compile.
        Other,
    };

    /// Its index in the module, as with all that the IR points to.
    unsigned id = 0;
    Kind kind = Kind::Other;
    /// In bytes, and 0 if unknown. A reference has that of a pointer; `void` and a function have 1.
    uint64_t size = 0;
    unsigned alignment = 1;
    /// Of a bool, an integer or an enum whose size is known.
    unsigned bits = 0;
    bool isSigned = false;
    bool isConst = false;
    bool isVolatile = false;
    bool isRvalueReference = false;
    /// Of a pointer to a member function, whose kind is `Other`.
    bool isCallable = false;
    /// Its end runs code.
    bool needsDestruction = false;
    /// What a pointer or a reference leads to, or an array holds.
    const Type *element = nullptr;
    /// Of an array of constant size.
    uint64_t count = 0;
    const Record *record = nullptr;
    /// Of an enum: its own, or that of the typedef which names it.
    std::string name{};

    bool is(Kind wanted) const { return kind == wanted; }
    bool isIntegral() const { return is(Kind::Bool) || is(Kind::Integer) || is(Kind::Enum); }
    bool isUnsigned() const { return isIntegral() && !isSigned; }
    bool isReal() const { return is(Kind::Real); }
    bool isArithmetic() const { return isIntegral() || isReal(); }
    bool isPointer() const { return is(Kind::Pointer); }
    bool isReference() const { return is(Kind::Reference); }
    bool isRecord() const { return is(Kind::Record); }
    bool isArray() const { return is(Kind::Array); }
    bool isScalar() const { return isArithmetic() || isPointer() || is(Kind::NullPointer); }
    bool isAggregate() const { return isRecord() || isArray(); }
    const Type *withoutReference() const { return isReference() ? element : this; }
};

/// For accesses that the program does not spell out. They belong to no module.
namespace basic {
inline const Type nothing{.kind = Type::Kind::Void, .size = 1};
inline const Type boolean{.kind = Type::Kind::Bool, .size = 1, .bits = 1};
inline const Type int32{.kind = Type::Kind::Integer, .size = 4, .alignment = 4, .bits = 32, .isSigned = true};
inline const Type unsigned32{.kind = Type::Kind::Integer, .size = 4, .alignment = 4, .bits = 32};
inline const Type size{.kind = Type::Kind::Integer, .size = 8, .alignment = 8, .bits = 64};
inline const Type float32{.kind = Type::Kind::Real, .size = 4, .alignment = 4};
inline const Type float64{.kind = Type::Kind::Real, .size = 8, .alignment = 8};
inline const Type pointer{.kind = Type::Kind::Pointer, .size = 8, .alignment = 8, .element = &nothing};
} // namespace basic

/// A type, a number, or neither.
struct TemplateArgument {
    const Type *type = nullptr;
    std::optional<Integer> value;
};

/// How models know a function or a class. Template arguments are no part of it.
struct Name {
    /// The outermost namespace. Those inside it come and go with a library's version.
    std::string library;
    /// The class of a member.
    std::string owner;
    /// As C++ spells it: `size`, `operator[]`, `vector` or `~vector`; and `operator` alone for any conversion.
    std::string own;

    /// Such as `std::vector::size`.
    std::string whole() const;
};

struct Layout {
    struct Field {
        std::string name;
        const Type *type;
        uint64_t offset;
        bool isBitField;
        /// Only its class can change it, and in this unit only the constructors and the destructor do.
        bool isSettled = false;
    };
    struct Base {
        const Type *type;
        /// Nothing for a virtual one.
        std::optional<uint64_t> offset;
    };

    bool isUnion = false;
    /// Directly or not.
    bool hasVirtualBase = false;
    std::vector<Base> bases;
    std::vector<Field> fields;
    /// Null if there is none, or the compiler writes it for a class of the project.
    const Function *destructor = nullptr;
    /// Of a class of the project that has no fields and one `operator()`.
    const Function *statelessCall = nullptr;
    /// Of a class of the project: its constructors, its `operator()`, its virtual functions, and the methods that
    /// another unit defines and that may change it.
    std::vector<const Function *> methods{};
};

struct Record {
    unsigned id = 0;
    /// It has no `owner`.
    Name name;
    /// It, or its template, is the toolkit's or the system's.
    bool isLibrary = false;
    bool isHostLambda = false;
    std::vector<TemplateArgument> arguments;
    /// Ask `Program::layoutOf`. There is none for a class that is incomplete or did not compile.
    std::optional<Layout> layout;
};

} // namespace cudalint::ir
