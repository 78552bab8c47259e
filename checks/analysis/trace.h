#pragma once

#include "checks/analysis/api_table.h"
#include "checks/analysis/terms/solver.h"

#include <clang/AST/Expr.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/SmallPtrSet.h>

namespace cudalint {

class Unit;
struct Event;

/// A term, with what is known of how the program came by it.
struct Value {
    const Term *term = nullptr;
    /// The `sizeof` that makes it a number of bytes, and whether there are more.
    const clang::UnaryExprOrTypeTraitExpr *sizeOf = nullptr;
    bool severalSizeOfs = false;
    /// The last arithmetic on it.
    const clang::BinaryOperator *madeBy = nullptr;

    bool operator==(const Value &) const = default;
};

/// A value as a call gets it. It has no term if the call has no such parameter.
struct Argument : Value {
    const clang::Expr *expression = nullptr;

    explicit operator bool() const { return term != nullptr; }
};

/// A variable, an allocation, or what a supplied pointer points to.
struct Region {
    unsigned id = 0;
    Space space = Space::Unknown;
    /// As the program calls it; may be empty.
    std::string name;
    const Term *address = nullptr;
    /// In bytes; null if unknown.
    const Term *size = nullptr;
    /// Of a pitched allocation.
    const Term *pitch = nullptr;
    const clang::ValueDecl *declaration = nullptr;
    const Event *allocation = nullptr;
    /// The condition under which it came to be.
    const Term *guard = nullptr;
    /// It was there before the entry began, or comes from code not in sight.
    bool isSupplied = false;
    /// Host memory that was page-locked at some time.
    bool isRegistered = false;
    /// Accesses to it are events. Those to plain variables are not, until a CUDA call is given their address.
    bool isWatched = false;
};

/// A pointer that is given to a call, or through which memory is accessed.
struct Buffer : Argument {
    /// Null unless it points into one region.
    const Region *region = nullptr;
    const Term *offset = nullptr;
    Argument pitch;
    /// Where the call takes it to be: by the kind of copy, or by the function's name.
    Space statedSpace = Space::Unknown;
    bool isSymbol = false;
    bool isArray = false;
    /// It points there whenever the event happens, and not just under some further condition.
    bool isCertain = true;
};

struct CallStack {
    /// Null for the entry.
    const clang::Expr *site;
    const clang::FunctionDecl *function;
    const CallStack *caller;
};

/// A loop whose body was evaluated once, for any iteration.
struct LoopNest {
    const clang::Stmt *loop;
    const Term *iteration;
    const LoopNest *outer;
};

enum class EventKind {
    Allocate,
    Free,
    Copy,
    Fill,
    /// These three access `to`. With no `bytes`, the extent is unknown.
    Read,
    Write,
    Atomic,
    /// `to` may be read or written, by code that was not followed.
    Touch,
    /// `to` is now known to code that was not followed, which may do anything with it.
    Escape,
    Launch,
    /// A call of a library that computes on the device.
    Compute,
    /// `printf` in a kernel.
    Output,
    CreateHandle,
    Synchronize,
    RecordEvent,
    WaitForEvent,
    ElapsedTime,
    Reset,
    SetAttribute,
    /// Code that was not followed ran, and may have waited for anything.
    UnseenCall,
    /// From here on, streams are beyond the model.
    LeaveModel,
};

using Events = std::vector<const Event *>;
using Shape = std::array<const Term *, 3>;

struct Launch {
    /// Null if it is called through an unknown pointer.
    const clang::FunctionDecl *kernel = nullptr;
    const clang::Expr *gridExpression = nullptr;
    const clang::Expr *blockExpression = nullptr;
    std::array<Value, 3> grid;
    std::array<Value, 3> block;
    Shape blockIndex{};
    Shape threadIndex{};
    std::vector<Argument> arguments;
    /// What `extern __shared__` arrays refer to.
    const Region *dynamicShared = nullptr;
    /// Of one symbolic thread.
    Events events;
    /// The kernel was followed to its end. If not, the events include a `Touch` of all that it was given.
    bool isComplete = false;
};

struct Event {
    EventKind kind;
    /// Events are numbered in the order of the program.
    unsigned order = 0;
    const clang::Expr *site = nullptr;
    const CallStack *stack = nullptr;
    const LoopNest *loop = nullptr;
    /// When it happens. In a kernel that includes the launch's guard and the bounds of the thread's indices.
    const Term *guard = nullptr;
    /// Null for what the language itself or a container does.
    const ApiFunction *api = nullptr;

    Buffer to;
    Buffer from;
    /// The width of a row if there is a `height`. Of a launch, its dynamic shared memory.
    Argument bytes;
    Argument height;
    /// Of an allocation: where its pointer is stored.
    Buffer out;
    /// The fill value, the kind of copy, or the flags.
    Argument value;
    Argument stream;
    Argument event;
    /// Of a Compute or of the making of a handle, by the position of the parameter.
    std::vector<Buffer> operands;
    const Launch *launch = nullptr;
    /// Of an event in a kernel: the event of its launch.
    const Event *inLaunch = nullptr;
};

/// One entry, evaluated to its end.
struct Run {
    const clang::FunctionDecl *entry = nullptr;
    /// What stands for its parameters.
    TermList arguments{};
    /// On the host.
    Events events;
    Events resets;
    /// Under which it returns normally. Null if the budget ran out.
    const Term *exitGuard = nullptr;
    /// What the caller or a global can still get to afterwards.
    llvm::DenseSet<const Region *> reachableAtExit{};
    /// What the entry's own variables still lead to at its end.
    llvm::DenseSet<const Region *> heldByEntry{};
    /// The host's events and those of its kernels that concern each region, in order.
    llvm::DenseMap<const Region *, Events> byRegion{};

    const Events &eventsOn(const Region *region) const;
};

/// All that the evaluator recorded of a unit. Checks are queries over this.
struct Trace {
    mutable Terms terms;
    mutable Solver solver{terms};
    std::deque<Run> runs;

    std::deque<Region> regions;
    std::deque<Event> events;
    std::deque<Launch> launches;
    std::deque<CallStack> stacks;
    std::deque<LoopNest> loops;
};

/// Evaluates `main`, then each host function with CUDA work that was not reached yet.
std::unique_ptr<Trace> traceUnit(const Unit &unit);

} // namespace cudalint
