#pragma once

#include "analysis/engine/machine.h"

namespace cudalint {

struct Cleanup {
    const Term *object;
    const ir::Type *type;
    const Term *guard;
    const ir::Site *site;
};

/// Where `break` and `continue` lead: the guards under which they did so far.
struct JumpTarget {
    bool isLoop;
    size_t cleanups;
    const Term *broke;
    const Term *continued;
};

/// Where the paths through a call have gone. A trial puts it back as it was.
struct Flow {
    const Term *returned;
    Value result{};
    /// The guards under which a `goto` or a `switch` jumps ahead to a label.
    llvm::SmallDenseMap<ir::LabelId, const Term *> jumps{};
    llvm::SmallDenseSet<ir::LabelId> labelsPassed{};
    std::vector<Cleanup> cleanups{};
    std::vector<Cleanup> temporaries{};
    std::vector<JumpTarget> targets{};
    /// The last iteration that was run could leave its loop other than by the test at the top.
    bool leftEarly = false;
};

struct Frame {
    const ir::Function *function;
    const Term *entryGuard;
    const Term *into;
    std::vector<Value> registers;
    Flow flow;
};

/// The calls in progress, and how branches split the machine's guard and join it again.
class Paths {
public:
    explicit Paths(Machine &machine) : machine_(machine), terms_(machine.terms) {}

    Frame &enter(const ir::Function *function, const ir::Body &body, const Term *into);
    void leave() { frames_.pop_back(); }
    Frame &frame() { return frames_.back(); }
    const std::deque<Frame> &frames() const { return frames_; }
    /// Opaque if the instruction that sets it was jumped over.
    const Value &valueOf(ir::Register index);

    /// Runs one or the other, under the condition and its negation.
    void branch(const Term *condition, llvm::function_ref<void()> then, llvm::function_ref<void()> otherwise);
    /// The path ends here, as at `exit` or `throw`. What follows may rely on its not being taken.
    void end();
    /// Some paths may end here.
    void mayLeave();

    struct Mark {
        const Term *guard;
        unsigned ended;
        const Term *returned;
        size_t jumps;
    };
    Mark mark();
    /// If no path has gone elsewhere since the mark, the guard is what it was then, in its simple form.
    void rejoin(const Mark &before);

    /// Paths that have ended for good, and the product of the counts of the loops being unrolled.
    unsigned ended = 0;
    unsigned unrolled = 1;

private:
    Machine &machine_;
    Terms &terms_;
    std::deque<Frame> frames_;
};

} // namespace cudalint
