#pragma once

#include "analysis/terms/term.h"

#include <z3++.h>

#include <map>

namespace cudalint {

/// Puts terms to Z3, as integers: with constant strides that is far faster than bit-vectors.
class Z3Encoding {
public:
    /// Whether the condition can hold, and if so for which values. Nothing if the budget runs out.
    std::optional<bool> solve(const Term *condition, std::vector<std::pair<const Term *, Int>> &model);

private:
    z3::expr number(Int value) { return context_.int_val(toString(value).c_str()); }
    z3::expr integer(const Term *term);
    z3::expr truth(const Term *term);
    z3::expr encode(const Term *term);
    z3::expr bitwise(const Term *term);

    z3::context context_;
    std::map<unsigned, z3::expr> integers_;
};

} // namespace cudalint
