#include "analysis/models/library_model.h"
#include "analysis/models/library_types.h"
#include "analysis/models/name_table.h"

// What a library does must not depend on whose headers declare it, so only the simplest of its code is followed.

namespace cudalint {
namespace {

std::optional<Value> followSimpleCode(const Invocation &call, Effects &effects) {
    static const NameSet functions = {{"std", "begin end size data", "_"}, {"std", "make_unique", "*"}};
    const bool isSimple =
        isLibraryClass(call.callee->owner, "std",
                       {"array", "__array_traits", "initializer_list", "pair", "integral_constant"}) ||
        functions.find(call);
    return isSimple ? effects.follow(call) : std::nullopt;
}

} // namespace

const Model &models::simpleCode() { return modelOf<CalledFrom::Both, followSimpleCode>(); }

} // namespace cudalint
