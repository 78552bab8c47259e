#include "analysis/models/own_function.h"

#include "analysis/models/api_table.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace cudalint {

std::string faultOf(const OwnFunction &function) {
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
