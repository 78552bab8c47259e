#include "analysis/models/name_table.h"

#include "analysis/models/calls.h"

namespace cudalint {

bool fitsSignature(const Invocation &call, llvm::StringRef signature) {
    const bool allowsMore = signature.consume_back("*");
    if (allowsMore ? call.arguments.size() < signature.size() : call.arguments.size() != signature.size()) return false;
    for (const auto &[kind, argument] : llvm::zip(signature, call.arguments))
        if ((kind == 'n' && !typeOf(argument)->isArithmetic()) || (kind == 'p' && !typeOf(argument)->isPointer()))
            return false;
    return true;
}

} // namespace cudalint
