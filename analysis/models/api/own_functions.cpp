#include "analysis/models/api/own_functions.h"

#include "analysis/models/api/api_call.h"
#include "analysis/models/api_table.h"
#include "analysis/models/calls.h"

#include <llvm/ADT/StringMap.h>

namespace cudalint {
namespace {

Value computeOwn(const ApiCall &use) {
    for (const auto &[position, argument] : llvm::enumerate(use.call.arguments)) {
        const llvm::StringRef role = use.api.roleAt(position);
        if (role.empty() || role == "_" || role == "keeps") use.effects.memory.retain(argument.term);
    }
    event::Computation *computation = compute(use);
    // Nothing says what one with no stream waits for.
    if (!use.api.has("stream")) computation->stream.term = use.effects.terms.opaque();
    return unknownResult(use.call, Supplied, use.effects);
}

class OwnFunctions : public Model {
public:
    explicit OwnFunctions(const std::vector<OwnFunction> &functions) {
        for (const OwnFunction &function : functions) {
            const auto [entry, isNew] = byName_.try_emplace(function.name, Meaning{function, std::nullopt});
            const ApiFunction *like = findApiFunction(function.actsLike);
            Meaning &meaning = entry->second;
            if (isNew && function.actsLike.empty())
                meaning.row = {meaning.function.name, Effect::Compute, meaning.function.parameters};
            if (!isNew || !like) continue;
            meaning.row = *like;
            if (!function.parameters.empty()) meaning.row->roles = meaning.function.parameters;
        }
    }

    std::optional<Value> apply(const Invocation &call, Effects &effects) const override {
        const Meaning *meaning = find(*call.callee);
        if (!meaning) return std::nullopt;
        if (!meaning->row) {
            const Scope scope = meaning->function.actsLike == "__syncwarp" ? Scope::Warp : Scope::Block;
            if (effects.onDevice()) effects.emit(event::Barrier{scope}, call.site);
            return unknownResult(call, Opaque, effects);
        }
        const ApiFunction &row = *meaning->row;
        if (row.roles.count(' ') >= call.arguments.size()) return std::nullopt;
        if (row.effect == Effect::Compute)
            return effects.onDevice() ? std::nullopt : std::optional(computeOwn({call, row, effects}));
        const Value result = perform({call, row, effects});
        return row.has("out") ? unknownResult(call, Supplied, effects) : result;
    }

    bool isWork(const ir::Function &callee) const override { return find(callee) != nullptr; }

private:
    struct Meaning {
        OwnFunction function;
        /// Nothing for a barrier.
        std::optional<ApiFunction> row;
    };

    const Meaning *find(const ir::Function &callee) const {
        if (byName_.empty() || !hasPlainName(callee)) return nullptr;
        const auto found = byName_.find(callee.qualifiedName.empty() ? callee.name.whole() : callee.qualifiedName);
        return found == byName_.end() ? nullptr : &found->second;
    }

    llvm::StringMap<Meaning> byName_;
};

} // namespace

std::unique_ptr<Model> makeModelOf(const std::vector<OwnFunction> &functions) {
    return std::make_unique<OwnFunctions>(functions);
}

} // namespace cudalint
