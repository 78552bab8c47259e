#pragma once

#include "checks/unit.h"

namespace cudalint {

/// How code at the end of the unit names a kernel and its types.
struct KernelSpelling {
    struct Parameter {
        /// May be empty.
        std::string name;
        std::string type;
    };

    /// Why it cannot, as a clause. If there is a reason, the rest means nothing.
    std::string obstacle;
    std::string name{};
    std::vector<Parameter> parameters{};
};

KernelSpelling spellKernel(const Unit &unit, const ir::Function &kernel);

/// What a value of this type is, if neither a number nor the address of a buffer will do for it; or empty.
std::string whyNoNumber(clang::QualType type);

/// With its namespaces. Empty for one that code outside its function or its unit cannot name.
std::string spellVariable(const Unit &unit, const ir::Variable *variable);

} // namespace cudalint
