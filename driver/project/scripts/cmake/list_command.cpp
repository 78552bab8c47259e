#include "driver/project/scripts/cmake/commands.h"
#include "driver/project/scripts/cmake/pattern.h"

namespace cudalint::cmake {
namespace {

/// It may count from the end, and may be the end itself.
std::optional<size_t> indexIn(const List &items, StringRef text) {
    int index = 0;
    if (text.getAsInteger(10, index)) return std::nullopt;
    const size_t place = index < 0 ? items.size() + index : index;
    return place <= items.size() ? std::optional(place) : std::nullopt;
}

/// The value of the last argument, for the operations that leave the list as it is.
Value query(const List &items, StringRef operation, Words words) {
    if (operation == "JOIN") return llvm::join(items, words[0]);
    if (!llvm::is_contained({"LENGTH", "GET", "FIND", "SUBLIST"}, operation)) return std::nullopt;
    if (!llvm::all_of(items, isKnown) || !llvm::all_of(words, isKnown)) return unknown;
    if (operation == "LENGTH") return std::to_string(items.size());
    if (operation == "FIND") {
        const auto found = llvm::find(items, words[0]);
        return std::to_string(found == items.end() ? -1 : found - items.begin());
    }
    if (operation == "SUBLIST") {
        const std::optional<size_t> first = indexIn(items, words[0]);
        int length = 0;
        if (!first || words[1].getAsInteger(10, length)) return unknown;
        return joinList(llvm::ArrayRef(items).drop_front(*first).take_front(length));
    }
    List picked;
    for (const std::string &text : words.withoutLast()) {
        const size_t index = indexIn(items, text).value_or(items.size());
        picked.emplace_back(index < items.size() ? items[index] : unknown);
    }
    return joinList(picked);
}

std::string transformed(BuildState &state, StringRef item, Words how) {
    state.files.spend(how[1].size());
    if (how.size() == 2 && how[0] == "APPEND") return (item + how[1]).str();
    if (how.size() == 2 && how[0] == "PREPEND") return (how[1] + item).str();
    if (how.size() == 3 && how[0] == "REPLACE") return Pattern(how[1], state).replaceAll(item, how[2]);
    if (how.size() != 1) return unknown;
    return how[0] == "TOLOWER" ? item.lower() : how[0] == "TOUPPER" ? item.upper() : item.trim().str();
}

void change(BuildState &state, List &items, StringRef operation, Words words) {
    llvm::StringSet<> seen;
    if (operation == "PREPEND") {
        items.insert(items.begin(), words.begin(), words.end());
    } else if (operation == "INSERT") {
        items.insert(items.begin() + indexIn(items, words[0]).value_or(0), words.from(1).begin(), words.from(1).end());
    } else if (operation == "REMOVE_ITEM") {
        seen.insert_range(words);
        std::erase_if(items, [&](const std::string &item) { return isKnown(item) && seen.contains(item); });
    } else if (operation == "REMOVE_DUPLICATES") {
        std::erase_if(items, [&](const std::string &item) { return !seen.insert(item).second; });
    } else if (operation == "REMOVE_AT" && words.size() == 1) {
        if (const size_t index = indexIn(items, words[0]).value_or(items.size()); index < items.size())
            items.erase(items.begin() + index);
    } else if (operation == "POP_FRONT" || operation == "POP_BACK") {
        for (size_t index = 0; index < std::max<size_t>(words.size(), 1) && !items.empty(); ++index) {
            const auto item = operation == "POP_FRONT" ? items.begin() : items.end() - 1;
            state.files.spend(items.size());
            state.set(words[index], *item);
            items.erase(item);
        }
    } else if (operation == "FILTER") {
        Pattern pattern(words[2], state);
        const Truth unwanted = truthFrom(words[0] == "EXCLUDE");
        std::erase_if(items, [&](const std::string &item) { return pattern.search(item) == unwanted; });
    } else if (operation == "TRANSFORM") {
        for (std::string &item : items) item = transformed(state, item, words.before("OUTPUT_VARIABLE"));
    } else if (operation == "REVERSE") {
        std::ranges::reverse(items);
    } else if (operation == "SORT") {
        const bool natural = words.has("NATURAL");
        llvm::sort(items, [&](StringRef one, StringRef other) {
            return natural ? one.compare_numeric(other) < 0 : one < other;
        });
        if (words.has("DESCENDING")) std::ranges::reverse(items);
    } else {
        items = {unknown};
    }
}

void list(BuildState &state, Words words) {
    const StringRef name = words[1];
    const Words rest = words.from(2);
    if (words[0] == "APPEND") {
        if (!state.scope->find(name) && !rest.empty()) state.set(name, state.get(name));
        return state.store.append(*state.scope, name, rest.joined());
    }
    List items = state.list(name);
    // A result may hold each item once for each argument, or the other way round.
    if (words[0] == "JOIN") state.files.spend(items.size() * rest[0].size());
    if (words[0] == "GET") state.files.spend(rest.size() * state.get(name).size());
    if (const Value answer = query(items, words[0], rest)) return state.set(words.last(), *answer);
    change(state, items, words[0], rest);
    state.set(rest.has("OUTPUT_VARIABLE") ? words.last() : name, joinList(items));
}

} // namespace

void addListCommand(Actions &actions) { actions["list"] = list; }

} // namespace cudalint::cmake
