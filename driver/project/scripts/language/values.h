#pragma once

#include "driver/project/scripts/evaluation/evaluation.h"
#include "driver/project/scripts/language/syntax.h"

#include <map>

namespace cudalint::language {

struct Object;

struct Value {
    /// A `Symbol` is a name from outside the script, such as `os.path.join`. A path is a `String`.
    enum Kind { Unknown, None, Bool, Number, String, List, Dict, Symbol, Function };

    Kind kind = Unknown;
    /// Of an `Unknown`, its mark. Of a `Dict`, the type that it stands in for, if any.
    std::string text = unknownMark();
    int64_t number = 0;
    /// Of a `Function`, the scope that it was made in.
    const Object *object = nullptr;
    const Node *function = nullptr;
    /// The option of the build that it was read from.
    llvm::StringRef option;

    static Value none() { return {None, ""}; }
    static Value ofTruth(std::optional<bool> truth) { return truth ? Value{Bool, "", *truth} : Value(); }
    static Value ofNumber(int64_t number) { return {Number, "", number}; }
    static Value ofText(std::string text) { return {String, std::move(text)}; }

    bool isKnown() const { return kind != Unknown && kind != Symbol && !holdsUnknown(text); }
    std::optional<bool> truth() const;
    /// As `str` gives it, with a mark for what is not known.
    std::string asText() const;
    /// Of a list or a dictionary; empty for anything else.
    llvm::ArrayRef<Value> items() const;
    llvm::ArrayRef<std::string> keys() const;
    /// `None` if there is no such key.
    Value at(llvm::StringRef key) const;
};

struct Contents {
    /// None for a list.
    std::vector<std::string> keys;
    std::vector<Value> items;
};

/// A list, a dictionary or a scope.
struct Object {
    size_t serial = 0;
    Contents contents;
    bool isScope = false;
    const Object *outerScope = nullptr;

    const Value *find(llvm::StringRef key) const;
};

/// Owns the objects, and can take changes back so that both branches of an unknown condition are run.
class Heap {
public:
    /// New contents by serial number.
    using Changes = std::map<size_t, Contents>;

    explicit Heap(Evaluation &evaluation) : evaluation_(evaluation) {}

    Value list(std::vector<Value> items = {});
    Value listOfTexts(llvm::ArrayRef<std::string> texts);
    Value dict(std::string type = "");
    const Object *scope(const Object *outer);
    void append(const Value &list, llvm::ArrayRef<Value> items);
    void set(const Object *object, llvm::StringRef key, Value value);
    void update(const Value &dict, const Value &other);
    Contents &edit(const Object *object);
    /// Pays for a copy.
    void spendOn(llvm::ArrayRef<Value> items);

    /// Runs `work`, undoes what it did to older objects, and returns that.
    Changes tryOut(llvm::function_ref<void()> work);
    void apply(Changes changes);
    /// Applies what both agree on. `mark` stands for the rest.
    void applyCommon(Changes first, Changes second, const std::string &mark);
    Value common(const Value &first, const Value &second, const std::string &mark);

    std::optional<bool> equal(const Value &first, const Value &second);
    /// The leaves of nested lists, less any `None`.
    std::vector<Value> flatten(const Value &value);
    std::vector<std::string> textsOf(const Value &value);

private:
    Contents commonItems(const Contents &first, const Contents &second, const std::string &mark);
    Contents commonEntries(const Contents &first, const Contents &second, bool isScope, const std::string &mark);

    Evaluation &evaluation_;
    std::deque<Object> objects_;
    Changes *journal_ = nullptr;
    size_t firstUnjournalled_ = 0;
};

} // namespace cudalint::language
