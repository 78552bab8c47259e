#include "driver/project/scripts/cmake/store.h"

namespace cudalint::cmake {

namespace {
constexpr size_t workOfEntry = 64;
constexpr size_t longestValue = size_t{1} << 20;
} // namespace

const std::string *Table::find(StringRef name) const {
    const uint32_t hash = llvm::StringMapImpl::hash(name);
    for (const Table *table = this; table; table = table->outer_)
        if (const auto entry = table->values_.find(name, hash); entry != table->values_.end())
            return entry->second ? &*entry->second : nullptr;
    return nullptr;
}

StringRef Table::operator[](StringRef name) const {
    const std::string *value = find(name);
    return value ? StringRef(*value) : "";
}

Table &Store::newTable(Table *outer) {
    files_.spend(4 * workOfEntry);
    Table &table = tables_.emplace_back();
    table.outer_ = outer;
    table.number_ = tables_.size();
    return table;
}

Value Store::copyOf(const Table &table, StringRef name) {
    const std::string *value = table.find(name);
    files_.spend(workOfEntry + (value ? value->size() : 0));
    return value ? Value(*value) : std::nullopt;
}

void Store::remember(Table &table, StringRef name) {
    if (attempts_.empty() || table.number_ > attempts_.back().olderTables) return;
    const auto [place, isNew] = attempts_.back().before.try_emplace({&table, name.str()});
    if (isNew) place->second = copyOf(table, name);
}

void Store::put(Table &table, StringRef name, Value value) {
    files_.spend(workOfEntry + name.size() + (value ? value->size() : 0));
    remember(table, name);
    if (value && value->size() > longestValue) value = unknown;
    table.values_[name] = std::move(value);
}

void Store::append(Table &table, StringRef name, StringRef items) {
    if (items.empty()) return;
    files_.spend(items.size());
    remember(table, name);
    if (!table.values_.contains(name)) put(table, name, copyOf(table, name));
    Value &value = table.values_[name];
    if (!value) value.emplace();
    if (value->size() > longestValue) *value = unknown;
    if (!value->empty()) *value += ';';
    *value += items;
}

Store::Changes Store::attempt(llvm::function_ref<void()> action) {
    attempts_.push_back({tables_.size()});
    action();
    Changes changes = std::move(attempts_.back().before);
    attempts_.pop_back();
    for (auto &[slot, value] : changes) std::swap(slot.first->values_[slot.second], value);
    return changes;
}

void Store::apply(const Changes &changes) {
    for (const auto &[slot, value] : changes) put(*slot.first, slot.second, value);
}

void Store::applyEither(Changes one, Changes other) {
    for (const auto &[slot, value] : one) other.try_emplace(slot, copyOf(*slot.first, slot.second));
    for (auto &[slot, value] : other) {
        const auto changed = one.find(slot);
        value = eitherOf(changed != one.end() ? changed->second : copyOf(*slot.first, slot.second), value);
    }
    apply(other);
}

} // namespace cudalint::cmake
