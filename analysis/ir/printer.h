#pragma once

#include "analysis/ir/module.h"

// Text for people. It is no stable format.

namespace cudalint::ir {

/// The static variables and the functions that have code. The module must pass the verifier.
std::string formatModule(const Module &module);

std::string formatType(const Type *type);
/// With its template arguments.
std::string formatName(const Function &function);
const char *formatSpace(Space space);

/// `words` has one for each enumerator, in their order.
template <class Enum> const char *wordFor(Enum value, std::initializer_list<const char *> words) {
    return std::data(words)[static_cast<size_t>(value)];
}

/// Ends lines with where they come from, such as `   ; a[i]  line 4`. It names a file where that changes.
class SiteComments {
public:
    /// Empty if the site has no source.
    std::string of(const Site *site);

private:
    std::string file_;
};

} // namespace cudalint::ir
