#include "analysis/models/own_function.h"

#include "analysis/models/api/buffer_role.h"
#include "analysis/models/api_table.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace cudalint {
namespace {

std::string faultOfComputation(llvm::StringRef parameters) {
    const auto roles = llvm::to_vector(llvm::split(parameters, ' '));
    llvm::SmallVector<llvm::StringRef> named;
    for (const llvm::StringRef role : roles)
        for (const llvm::StringRef product : asBufferRole(role).value_or(BufferRole()).extent)
            for (const llvm::StringRef factor : llvm::split(product, '*')) {
                if (unsigned number = 0; llvm::to_integer(factor, number)) continue;
                if (llvm::count(roles, factor) != 1 || factor == "_" || asBufferRole(factor))
                    return llvm::formatv("'{0}' needs one parameter that is called '{1}'", role, factor);
                named.push_back(factor);
            }
    for (const llvm::StringRef role : roles)
        if (!asBufferRole(role) && !llvm::is_contained(named, role) &&
            !llvm::is_contained({"_", "stream", "stride", "ld", "keeps"}, role))
            return llvm::formatv("'{0}' is no role of a parameter, and no buffer's extent names it", role);
    return llvm::any_of(roles, [](llvm::StringRef role) { return asBufferRole(role).has_value(); }) ||
                   llvm::is_contained(roles, "keeps")
               ? ""
               : "one parameter must be a buffer, such as 'reads' or 'writes(n)'";
}

} // namespace

std::string faultOf(const OwnFunction &function) {
    if (function.actsLike.empty()) return faultOfComputation(function.parameters);
    if (function.actsLike == "__syncthreads" || function.actsLike == "__syncwarp")
        return function.parameters.empty() ? "" : "a barrier takes no 'parameters'";
    const ApiFunction *model = findApiFunction(function.actsLike);
    if (!model || (model->effect != Effect::Allocate && model->effect != Effect::Free) || model->has("height") ||
        model->has("extent") || model->space == Space::Array)
        return llvm::formatv("'{0}' is no barrier, and no function that allocates or frees plain memory",
                             function.actsLike);
    if (function.parameters.empty()) return "";
    const auto roles = llvm::split(function.parameters, ' ');
    const llvm::StringRef needed = model->effect == Effect::Allocate ? "bytes" : "to";
    for (const llvm::StringRef role : roles)
        if (role != needed && role != "stream" && role != "_" && (role != "out" || model->effect != Effect::Allocate))
            return llvm::formatv("'{0}' is no parameter of a function like {1}", role, function.actsLike);
    return llvm::is_contained(roles, needed) ? "" : llvm::formatv("one parameter must be '{0}'", needed).str();
}

} // namespace cudalint
