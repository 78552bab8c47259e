#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <optional>

namespace clang {
class FunctionDecl;
}

namespace cudalint {

enum class Space {
    Unknown,
    /// Pageable host memory.
    Host,
    Pinned,
    Device,
    Managed,
    Constant,
    Shared,
    /// A thread's own variables.
    Local,
    /// A `cudaArray`, of which the program has only a handle.
    Array,
    /// A stream, an event or a function.
    Handle,
};

/// What a call does.
enum class Effect {
    /// Nothing that concerns us, whatever it is given.
    None,
    Allocate,
    Free,
    Copy,
    /// With its operands in a `cudaMemcpy3DParms`.
    Copy3D,
    Fill,
    /// Page-locks host memory.
    Pin,
    /// Gives the device's pointer to a symbol or to mapped host memory.
    GetAddress,
    CreateHandle,
    /// Waits for a stream, an event or, given neither, the device.
    Synchronize,
    /// Asks whether work is done. The program may wait by asking again.
    Poll,
    RecordEvent,
    WaitForEvent,
    ElapsedTime,
    Reset,
    SetAttribute,
    Launch,
    /// With its shape in a `cudaLaunchConfig_t`.
    LaunchEx,
    /// After this, streams do not behave as they seem: capture, callbacks, graphs, another device.
    LeaveModel,
    /// Reads and writes the buffers that its roles name.
    Compute,
};

/// A row of the table that says what each runtime, driver and library call does.
struct ApiFunction {
    llvm::StringRef name;
    Effect effect;
    /// What each parameter is, in order. `api_table.cpp` lists the words.
    llvm::StringRef roles;
    /// What it allocates or frees, or where a `Compute` runs.
    Space space = Space::Unknown;
    /// The function that releases what it allocates. Functions with the same one are interchangeable.
    llvm::StringRef releasedBy;

    std::optional<unsigned> positionOf(llvm::StringRef role) const;
    llvm::StringRef roleAt(unsigned position) const;
    bool has(llvm::StringRef role) const { return positionOf(role).has_value(); }
    /// It belongs to CUDA, not to the C library.
    bool isCuda() const { return name.starts_with("cu"); }
};

llvm::ArrayRef<ApiFunction> allApiFunctions();
const ApiFunction *findApiFunction(llvm::StringRef name);
/// Null for a function of the project.
const ApiFunction *findApiFunction(const clang::FunctionDecl *function);

/// It returns the status of the runtime, the driver or one of CUDA's libraries.
bool returnsCudaStatus(const clang::FunctionDecl *function);

} // namespace cudalint
