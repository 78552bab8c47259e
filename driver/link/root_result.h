#pragma once

#include "analysis/ir/interface.h"
#include "checks/field_fact.h"
#include "checks/finding.h"
#include "checks/gap.h"

namespace cudalint {

/// A question that a run has asked about another unit, whatever came of it.
struct Lookup {
    enum class Kind { Definition, Reach };

    Kind kind;
    /// The unit that imports the symbol.
    std::string from;
    ir::Symbol symbol;
    std::string answer{};

    /// The answer while a unit that matters is not parsed.
    static constexpr const char *open = "?";
    bool isOpen() const { return answer == open; }
};

struct UnitRead {
    std::string file;
    std::string identity;
};

/// What came of following one function through the project. It holds while its lookups get the same answers and the
/// units that it read are the same.
struct RootResult {
    std::string usr;
    std::vector<Lookup> lookups{};
    /// The root's own comes first.
    std::vector<UnitRead> read{};

    Findings findings{};
    FieldFacts fieldFacts{};
    /// The names of the kernels that it judged a real launch of, and of those that it analysed in full.
    std::vector<Span> launchedKernels{};
    std::vector<Span> analysedKernels{};
    /// The launches that it gave other inputs than their own unit did, and those that it gave the same.
    std::vector<Span> judgedLaunches{};
    std::vector<Span> confirmedLaunches{};
    std::vector<Gap> gaps{};
    /// Its findings have been worded again with the AST of their files.
    bool isWorded = false;
};

using RootResults = std::vector<RootResult>;

} // namespace cudalint
