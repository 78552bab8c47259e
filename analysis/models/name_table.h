#pragma once

#include "analysis/engine/model.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

namespace cudalint {

/// A signature has a letter for each argument: `n` for a number, `p` for a pointer, `_` for anything. A last `*` allows
/// any more.
bool fitsSignature(const Invocation &call, llvm::StringRef signature);

/// What functions mean to a model, by their whole names and their signatures.
template <class Meaning> class NameTable {
public:
    /// It stands for each of the names in each of the scopes. Both are lists of words.
    struct Row {
        /// Such as `std` or `std::vector`; `::` is the global one.
        llvm::StringRef scopes;
        llvm::StringRef names;
        llvm::StringRef signature;
        Meaning meaning{};
    };

    NameTable(std::initializer_list<Row> rows) {
        for (const Row &row : rows)
            for (const llvm::StringRef scope : llvm::split(row.scopes, ' '))
                for (const llvm::StringRef name : llvm::split(row.names, ' '))
                    byName_.try_emplace(scope == "::" ? name.str() : scope.str() + "::" + name.str(), row);
    }

    std::optional<Meaning> find(const Invocation &call) const {
        const auto found = byName_.find(call.callee->name.whole());
        if (found == byName_.end() || !fitsSignature(call, found->second.signature)) return std::nullopt;
        return found->second.meaning;
    }

private:
    llvm::StringMap<Row> byName_;
};

using NameSet = NameTable<std::monostate>;

} // namespace cudalint
