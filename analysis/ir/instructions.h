#pragma once

#include "analysis/ir/site.h"

#include <variant>

// A value is a number or an address. An lvalue, a reference, a class and an array are all handled by their address, and
// what makes a class or an array is told where to put it. Control flow stays nested, as in the source.

namespace cudalint::ir {

struct Instruction;
struct Variable;

/// Holds the result of one instruction in one call of its function. 0 stands for none.
using Register = unsigned;
using Block = std::vector<Instruction>;
using LabelId = unsigned;

/// `bytes`, times `count` for an array of variable length.
struct Size {
    bool isKnown = false;
    uint64_t bytes = 0;
    Register count = 0;

    static Size of(const Type *type) { return {type->size != 0, type->size}; }
};

/// An argument of a call.
struct Operand {
    Register value = 0;
    const Site *site = nullptr;
    /// If it is a variable or a member under casts: the address of that.
    Register place = 0;
};

// Values.

struct Constant {
    enum class Form : uint8_t {
        Integer,
        /// A floating-point number that is exactly `value / denominator`.
        Ratio,
        OtherReal,
    };
    Integer value = 0;
    Form form = Form::Integer;
    unsigned denominator = 1;
};

/// The result of what is not lowered. Whatever its operands lead to may be changed.
struct Unknown {
    enum class Reason : uint8_t {
        Unsupported,
        BitField,
        /// It may also have called anything.
        CompilerError,
        /// These three are of a missing header. A name or an operator keeps its operands, and changes none.
        MissingValue,
        MissingCode,
        /// It may also rule out some values of its operands, as an assertion does.
        MissingCheck,
        /// A project's own `operator new`: the result is supplied, not opaque.
        OwnAllocator,
    };
    Reason reason = Reason::Unsupported;
    /// Null for an address, or where the type is not known either.
    const Type *type = nullptr;
    std::vector<Register> operands{};
    /// Where a class or an array goes. That is the result then.
    Register into = 0;
    Size size{};
};

/// A size that the program asks for. The result remembers the site.
struct SizeOf {
    Size size;
};

/// Of a variable that is not local, or else of a function.
struct Address {
    const Variable *variable = nullptr;
    const Function *function = nullptr;
    /// `threadIdx.y` is meant, or the like: the axis.
    std::optional<unsigned> axis{};
};

/// `base + bytes + index * stride`. Without `isKnown`, the bytes are opaque.
struct Offset {
    Register base = 0;
    int64_t bytes = 0;
    bool isKnown = true;
    Register index = 0;
    Size stride{};
    /// On the host, if the result is the address of a field that can own memory or a handle.
    const Variable *field = nullptr;
};

struct Unary {
    /// `Not` negates the result of a `Test`. The last two give the next value, and store nothing.
    enum class Operator : uint8_t { Negate, Complement, Not, Increment, Decrement };
    Operator operation;
    Register operand;
    const Type *type;
    /// For a pointer: the size of what it points to.
    Size stride{};
};

struct Binary {
    enum class Operator : uint8_t {
        Multiply,
        Divide,
        Remainder,
        Add,
        Subtract,
        ShiftLeft,
        ShiftRight,
        ThreeWay,
        Less,
        Greater,
        AtMost,
        AtLeast,
        Equal,
        Unequal,
        And,
        Xor,
        Or,
    };
    Operator operation;
    Register left;
    Register right;
    const Type *leftType;
    const Type *rightType;
    const Type *type;
    /// Where a pointer is added to or subtracted: the size of what it points to.
    Size stride{};
    /// It is that of `+=`.
    bool accumulates = false;
};

/// Between numbers, or to bool. It has a site where the result of arithmetic changes its integer type, and may not fit.
struct Convert {
    Register operand;
    const Type *from;
    const Type *to;
};

/// The truth of a value that a branch rests on.
struct Test {
    Register operand;
    const Type *type;
};

// Memory.

/// Makes an object of the running side, and gives its address.
struct Object {
    const Type *type;
    /// Null for a temporary.
    const Variable *variable = nullptr;
    /// Only for an array of variable length.
    std::optional<Size> size{};
};

/// The address of a string literal.
struct Literal {
    Size size;
};

/// With a site, the access is the program's own, and an event. The same holds for `Store` and `Copy`.
struct Load {
    Register address;
    const Type *type;
};

struct Store {
    Register address;
    Register value;
    const Type *type;
    /// The initializer or the right side, if that is arithmetic under its casts.
    const Site *formula = nullptr;
    /// A pointer variable that this initializes, and whose name a nameless buffer then takes.
    const Variable *initializes = nullptr;
};

struct Copy {
    Register to;
    Register from;
    const Type *type;
};

/// Gives a class or an array contents that are not told element by element.
struct Fill {
    enum class Contents : uint8_t { Zero, Data, Opaque };
    Register address;
    Contents contents;
    /// Only for `Zero`.
    const Type *type = nullptr;
    /// Nothing for all of the region.
    std::optional<Size> size{};
};

/// Code that is not lowered gets this pointer.
struct Escape {
    Register pointer;
};

/// The parser dropped code here, or may have read the wrong branch of an `#if`. That code names these variables, `this`
/// among them. Anything may have happened to them.
struct Gap {
    std::vector<Register> addresses;
};

// Calls.

/// `new` and `delete` are calls of the library's `operator new(bytes)` and `operator delete(pointer)`.
struct Call {
    /// Null for one through `target`, or to a virtual function of a library.
    const Function *callee = nullptr;
    Register target = 0;
    /// It has a site and no value where a static member is called on an object, and the reverse for a constructor.
    Operand object{};
    std::vector<Operand> arguments{};
    Register into = 0;
    /// The object's class may override the callee.
    bool isVirtual = false;
};

struct Launch {
    Register kernel;
    /// Grid, block, shared bytes and stream; or none where that did not compile, and it is not followed.
    std::vector<Operand> shape;
    std::vector<Operand> arguments;
};

/// The inputs are values, and the outputs are addresses.
struct Asm {
    std::string text;
    std::vector<Operand> inputs;
    std::vector<Operand> outputs;
};

/// Runs the destructors of an object.
struct Destroy {
    Register address;
    const Type *type;
    /// The object may be of a class that derives from the type.
    bool isVirtual = false;
};

/// The same, when the innermost `Scope` of its kind ends, or a jump leaves that.
struct Defer {
    Register address;
    const Type *type;
    bool isTemporary;
};

// Control flow.

/// A block or a full expression in which something is deferred.
struct Scope {
    Block body;
    bool isFullExpression;
};

struct If {
    /// What the result is: none, the value of the arm that is taken, `condition && then` or `condition || otherwise`.
    enum class Form : uint8_t { Statement, Choice, And, Or };
    Form form = Form::Statement;
    /// The result of a `Test`.
    Register condition = 0;
    Block then;
    Block otherwise;
    Register thenValue = 0;
    Register otherwiseValue = 0;
};

/// An iteration is `test`, `body` and `step`; or `body` and `test`. What the first two defer ends with the body.
struct Loop {
    enum class Form : uint8_t {
        TestFirst,
        TestLast,
        /// `do { } while (0)`.
        Once,
    };
    struct Assigned {
        Register address;
        uint64_t size;
    };

    Form form = Form::TestFirst;
    Block test;
    /// The result of a `Test`; none if it always holds.
    Register condition = 0;
    Block body;
    Block step;
    /// The local variables from outside that the loop assigns or counts by name, in the order of the source.
    std::vector<Assigned> assigned{};
};

struct Switch {
    struct Case {
        LabelId label;
        /// Nothing for a range, or a value that did not compile.
        std::optional<Integer> value;
    };

    Register value = 0;
    std::vector<Case> cases{};
    std::optional<LabelId> fallback{};
    Block body;
};

struct Label {
    LabelId id;
};

struct Jump {
    enum class Kind : uint8_t {
        Break,
        Continue,
        Goto,
        /// With `value`, unless the function has none or has built it in place.
        Return,
        Throw,
        /// A statement that is not lowered, and may or may not go on.
        Perhaps,
    };
    Kind kind;
    LabelId label = 0;
    Register value = 0;
};

using Operation =
    std::variant<Constant, Unknown, SizeOf, Address, Offset, Unary, Binary, Convert, Test, Object, Literal, Load, Store,
                 Copy, Fill, Escape, Gap, Call, Launch, Asm, Destroy, Defer, Scope, If, Loop, Switch, Label, Jump>;

struct Instruction {
    Operation operation;
    Register result = 0;
    const Site *site = nullptr;
};

} // namespace cudalint::ir
