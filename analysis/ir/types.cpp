#include "analysis/ir/types.h"

namespace cudalint::ir {

std::string Name::whole() const {
    return (library.empty() ? "" : library + "::") + (owner.empty() ? "" : owner + "::") + own;
}

} // namespace cudalint::ir
