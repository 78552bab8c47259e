#include "driver/project/scripts/cmake/loops.h"

namespace cudalint::cmake {
namespace {

List rangeOf(BuildState &state, Words bounds) {
    int first = 0;
    int last = 0;
    int step = 1;
    if (bounds[bounds.size() > 1 ? 1 : 0].getAsInteger(10, last) ||
        (bounds.size() > 1 && bounds[0].getAsInteger(10, first)) ||
        (bounds.size() > 2 && bounds[2].getAsInteger(10, step)) || step <= 0)
        return {unknown};
    List numbers;
    for (int64_t number = first; number <= last; number += step) {
        state.files.spend(4 * sizeof(std::string));
        numbers.push_back(std::to_string(number));
    }
    return numbers;
}

List itemsOf(BuildState &state, Words words) {
    if (words[0] == "RANGE") return rangeOf(state, words.from(1));
    if (words[0] != "IN") return {words.begin(), words.end()};
    List items;
    for (const std::string &name : words.before("ITEMS").after("LISTS")) llvm::append_range(items, state.list(name));
    llvm::append_range(items, words.after("ITEMS"));
    return items;
}

} // namespace

void forEach(BuildState &state, Words words, llvm::function_ref<bool()> iterate) {
    struct Variable {
        std::string name;
        List items;
        Value before;
    };
    std::vector<Variable> variables;
    const Words names = words.before("IN");
    const Words zipped = words.after("ZIP_LISTS");
    variables.reserve(zipped.size());
    for (size_t index = 0; index < zipped.size(); ++index)
        variables.push_back({names.size() > 1 ? names[index].str() : names[0].str() + "_" + std::to_string(index),
                             state.list(zipped[index])});
    if (zipped.empty()) variables.push_back({words[0].str(), itemsOf(state, words.from(1))});
    size_t count = 0;
    for (Variable &variable : variables) {
        count = std::max(count, variable.items.size());
        if (const std::string *value = state.scope->find(variable.name)) variable.before = *value;
    }
    for (size_t index = 0; index < count; ++index) {
        for (const Variable &variable : variables) state.set(variable.name, Words(variable.items)[index]);
        if (!iterate()) break;
    }
    for (Variable &variable : variables) state.store.put(*state.scope, variable.name, std::move(variable.before));
}

} // namespace cudalint::cmake
