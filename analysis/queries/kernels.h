#pragma once

#include "analysis/queries/replay/scenarios.h"

#include <llvm/ADT/MapVector.h>

namespace cudalint {

/// One evaluation of a kernel, for one launch.
struct KernelRun {
    KernelRun(const Trace &trace, const Run &run, const Event &event)
        : trace(trace), run(run), event(event), launch(event.get<Launch>()), scenarios(trace.terms, event) {}

    /// No launch was in sight, so its shape and arguments are supplied.
    bool isImagined() const { return event.site == nullptr; }
    /// What the kernel's own code asks of a thread for `inner` to happen.
    const Term *guardOf(const Event &inner) const { return trace.terms.beyond(inner.guard, launch.threadExists); }

    bool restsOnData(const Term *term) const { return launch.restsOnData(term); }
    /// It rests on `blockIdx`.
    bool testsBlockIndex(const Term *term) const;
    /// It rests on `threadIdx`, also by way of an address that is loaded from.
    bool differsInBlock(const Term *term) const;
    /// The events that use what `read` loads: in an address, a value or a guard.
    Events usersOf(const Event &read) const;
    /// What the atomic gives back goes into a test, an address or a stored value.
    bool usesResultOf(const Event &atomic) const;
    /// With 0 for the indices of the thread and the block, and for each loop's iteration, but for those in `given`.
    const Term *forFirstThread(const Term *term, Substitution given = Substitution()) const;
    /// With 0 for all that comes from data.
    const Term *knownPartOf(const Term *term) const;
    Events select(llvm::function_ref<bool(const Event &)> wanted) const;

    const Trace &trace;
    const Run &run;
    const Event &event;
    const Launch &launch;
    mutable Scenarios scenarios;
    /// Nothing instantiates its template, so the arguments were guessed.
    bool isGuessed = false;
    /// A check's replay of it ran out of budget.
    mutable bool isCutShort = false;
};

/// The runs that the checks on kernels look at: the distinct launches of each kernel, or an imagined one where there is
/// none.
class Kernels {
public:
    /// Interprets a kernel for a supplied launch, with the constants of a real one if there is one. Gives its
    /// event; null if it has no body.
    using Imagine = llvm::function_ref<const Event *(Trace &, const ir::Function &, const Launch *)>;

    /// Makes instances of a template that has none.
    using Guess = llvm::function_ref<std::vector<const ir::Function *>(const ir::Function &pattern)>;

    /// Those of `defined` that the trace does not launch get an imagined launch.
    Kernels(llvm::ArrayRef<const ir::Function *> defined, const Trace &trace, Imagine imagine, Guess guess = nullptr);

    const std::deque<KernelRun> &runs() const { return runs_; }
    /// Of the kernels that have no launch in sight.
    const Trace &imagined() const { return imagined_; }
    /// For each of the project's kernels, as written: what kept it from being analysed in full, if anything did.
    const llvm::MapVector<const ir::Function *, llvm::StringRef> &obstacles() const { return obstacles_; }

private:
    bool isWanted(const Event &event) const;
    void add(const Trace &trace, const Run &run, const Event &event);

    Trace imagined_;
    std::deque<KernelRun> runs_;
    llvm::MapVector<const ir::Function *, llvm::StringRef> obstacles_;
    /// For each kernel as written: the launches that were taken, but for vague ones and those of second looks.
    llvm::DenseMap<const ir::Function *, Events> taken_;
    llvm::DenseSet<uint64_t> signatures_;
    /// The first of each kernel, as written, whose inputs rest on code that could not be read, or pass its tests for
    /// no sample.
    llvm::DenseMap<const ir::Function *, const Launch *> vagueLaunches_;
};

/// The launch's inputs rest on code that could not be read, so it shows less than an imagined one.
bool isVague(const Run &run, const Event &launch);

/// An `event::Access` of a known number of bytes in one region.
bool isAccess(const Event &event);
/// An access to memory that other threads can reach too.
bool isCommonAccess(const Event &event);
bool isGlobalWrite(const Event &event);
/// Either half of `x += y` or `x++` in a kernel.
bool isUpdate(const Event &access);
/// The symbol that stands for what a read loads; null if it has none of its own.
const Term *loadedBy(const event::Access &read);
/// A barrier, a warp operation, a fence or a handshake.
bool synchronises(const Event &event);

} // namespace cudalint
