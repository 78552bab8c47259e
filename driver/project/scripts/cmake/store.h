#pragma once

#include "driver/project/scripts/cmake/project_files.h"

#include <deque>
#include <map>

namespace cudalint::cmake {

/// Variables or properties.
class Table {
public:
    /// Null if it is not defined here or in a table around this one.
    const std::string *find(StringRef name) const;
    /// Empty if it is not defined.
    StringRef operator[](StringRef name) const;
    Table *outer() const { return outer_; }

private:
    friend class Store;

    Table *outer_ = nullptr;
    size_t number_ = 0;
    llvm::StringMap<Value> values_;
};

/// Makes every change to a table, so that both branches of an unknown condition can be tried and then merged.
class Store {
public:
    using Changes = std::map<std::pair<Table *, std::string>, Value>;

    explicit Store(ProjectFiles &files) : files_(files) {}

    Table &newTable(Table *outer = nullptr);
    void put(Table &table, StringRef name, Value value);
    /// To a list.
    void append(Table &table, StringRef name, StringRef items);

    /// Runs `action`, takes back what it changed in the tables that were there before, and returns that.
    Changes attempt(llvm::function_ref<void()> action);
    void apply(const Changes &changes);
    /// What they do not agree on becomes unknown.
    void applyEither(Changes one, Changes other);
    bool isAttempting() const { return !attempts_.empty(); }

private:
    struct Attempt {
        size_t olderTables;
        Changes before;
    };

    Value copyOf(const Table &table, StringRef name);
    void remember(Table &table, StringRef name);

    ProjectFiles &files_;
    std::deque<Table> tables_;
    std::vector<Attempt> attempts_;
};

} // namespace cudalint::cmake
