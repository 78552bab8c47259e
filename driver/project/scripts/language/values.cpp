#include "driver/project/scripts/language/values.h"

#include <llvm/ADT/STLExtras.h>

namespace cudalint::language {

namespace {

using llvm::StringRef;

const Value *findIn(const Contents &contents, StringRef key) {
    const auto found = llvm::find(contents.keys, key);
    return found == contents.keys.end() ? nullptr : &contents.items[found - contents.keys.begin()];
}

} // namespace

const Value *Object::find(StringRef key) const { return findIn(contents, key); }

std::optional<bool> Value::truth() const {
    if (kind == Unknown || kind == Symbol) return std::nullopt;
    if (kind == String) return holdsUnknown(text) ? hasText(text) : !text.empty();
    if (kind != List && kind != Dict) return kind == Function || number != 0;
    if (!text.empty() || items().empty()) return !text.empty();
    return kind == Dict || items().front().kind != Unknown || items().back().kind != Unknown ? std::optional(true)
                                                                                             : std::nullopt;
}

std::string Value::asText() const {
    if (kind == String || kind == Unknown) return text;
    if (kind == Bool) return number ? "True" : "False";
    return kind == Number ? std::to_string(number) : kind == None ? "None" : unknownMark();
}

llvm::ArrayRef<Value> Value::items() const {
    return kind == List || kind == Dict ? llvm::ArrayRef(object->contents.items) : llvm::ArrayRef<Value>();
}

llvm::ArrayRef<std::string> Value::keys() const {
    return kind == Dict ? llvm::ArrayRef(object->contents.keys) : llvm::ArrayRef<std::string>();
}

Value Value::at(StringRef key) const {
    const Value *found = kind == Dict ? object->find(key) : nullptr;
    return found ? *found : none();
}

void Heap::spendOn(llvm::ArrayRef<Value> items) {
    for (const Value &item : items) evaluation_.spend(6 + item.text.size() / 16);
}

Value Heap::list(std::vector<Value> items) {
    evaluation_.spend(8);
    spendOn(items);
    return {Value::List, "", 0, &objects_.emplace_back(Object{objects_.size(), {{}, std::move(items)}})};
}

Value Heap::listOfTexts(llvm::ArrayRef<std::string> texts) {
    Value result = list();
    for (const std::string &text : texts) append(result, Value::ofText(text));
    return result;
}

Value Heap::dict(std::string type) { return {Value::Dict, std::move(type), 0, list().object}; }

const Object *Heap::scope(const Object *outer) {
    Object &made = objects_[list().object->serial];
    made.isScope = true;
    made.outerScope = outer;
    return &made;
}

Contents &Heap::edit(const Object *object) {
    if (object->serial < firstUnjournalled_ && !journal_->contains(object->serial)) {
        spendOn(object->contents.items);
        for (const std::string &key : object->contents.keys) evaluation_.spend(key.size() / 16);
        journal_->emplace(object->serial, object->contents);
    }
    return objects_[object->serial].contents;
}

void Heap::append(const Value &list, llvm::ArrayRef<Value> items) {
    spendOn(items);
    // The items may be the list's own.
    llvm::append_range(edit(list.object).items, items.vec());
}

void Heap::set(const Object *object, StringRef key, Value value) {
    evaluation_.spend((object->contents.keys.size() + key.size()) / 16);
    spendOn(value);
    Contents &contents = edit(object);
    const size_t index = llvm::find(contents.keys, key) - contents.keys.begin();
    if (index == contents.keys.size()) contents.keys.push_back(key.str());
    contents.items.resize(contents.keys.size());
    contents.items[index] = std::move(value);
}

void Heap::update(const Value &dict, const Value &other) {
    for (size_t index = 0; index < other.keys().size(); ++index)
        set(dict.object, other.keys()[index], other.items()[index]);
}

Heap::Changes Heap::tryOut(llvm::function_ref<void()> work) {
    Changes changes;
    const llvm::SaveAndRestore journal(journal_, &changes);
    const llvm::SaveAndRestore first(firstUnjournalled_, objects_.size());
    work();
    for (auto &[serial, contents] : changes) std::swap(contents, objects_[serial].contents);
    return changes;
}

void Heap::apply(Changes changes) {
    for (auto &[serial, contents] : changes) edit(&objects_[serial]) = std::move(contents);
}

void Heap::applyCommon(Changes first, Changes second, const std::string &mark) {
    for (const auto &change : first) second.try_emplace(change.first, objects_[change.first].contents);
    for (auto &[serial, theirs] : second) {
        const Contents &ours = first.try_emplace(serial, objects_[serial].contents).first->second;
        theirs = ours.keys.empty() && theirs.keys.empty() ? commonItems(ours, theirs, mark)
                                                          : commonEntries(ours, theirs, objects_[serial].isScope, mark);
    }
    apply(std::move(second));
}

Value Heap::common(const Value &first, const Value &second, const std::string &mark) {
    const auto nesting = evaluation_.nest();
    if (first.kind != second.kind) return {Value::Unknown, mark};
    if (first.object == second.object && first.text == second.text && first.number == second.number) return first;
    if (first.kind != Value::List && first.kind != Value::Dict) return {Value::Unknown, mark};
    Value result = first.kind == Value::List ? list() : dict(first.text);
    const Contents &ours = first.object->contents, &theirs = second.object->contents;
    edit(result.object) =
        first.kind == Value::List ? commonItems(ours, theirs, mark) : commonEntries(ours, theirs, false, mark);
    return result;
}

Contents Heap::commonItems(const Contents &first, const Contents &second, const std::string &mark) {
    if (first.items.size() < second.items.size()) return commonItems(second, first, mark);
    const auto unknownFor = [&](const Value &item) {
        const bool isIdle = item.kind == Value::String && isIdleOption(item.text);
        return Value{Value::Unknown, isIdle ? unknownMark() : mark};
    };
    spendOn(first.items);
    Contents result;
    std::deque<Value> unmatched(second.items.begin(), second.items.end());
    for (const Value &item : first.items) {
        const auto match = llvm::find_if(unmatched, [&](const Value &other) {
            return (!item.isKnown() && item.text == other.text) || equal(item, other) == true;
        });
        result.items.push_back(match == unmatched.end() ? unknownFor(item) : item);
        if (match != unmatched.end()) unmatched.erase(match);
    }
    for (const Value &item : unmatched) result.items.push_back(unknownFor(item));
    return result;
}

Contents Heap::commonEntries(const Contents &first, const Contents &second, bool isScope, const std::string &mark) {
    Contents result;
    for (const Contents *side : {&first, &second})
        for (const auto &[key, value] : llvm::zip(side->keys, side->items)) {
            const Contents &otherSide = side == &first ? second : first;
            evaluation_.spend(2 + (otherSide.keys.size() + key.size() + value.text.size()) / 16);
            const Value *other = findIn(otherSide, key);
            if (other && side == &second) continue;
            result.keys.push_back(key);
            // A variable that only one branch sets can only be read after that branch.
            result.items.push_back(other ? common(value, *other, mark) : isScope ? value : Value{Value::Unknown, mark});
        }
    return result;
}

std::optional<bool> Heap::equal(const Value &first, const Value &second) {
    const auto nesting = evaluation_.nest();
    evaluation_.spend((first.text.size() + second.text.size()) / 64);
    const auto isOpen = [](const Value &value) { return value.kind == Value::Unknown || value.kind == Value::Symbol; };
    if (isOpen(first) || isOpen(second)) return std::nullopt;
    if (first.kind == Value::None || second.kind == Value::None) return first.kind == second.kind;
    if (!first.isKnown() || !second.isKnown()) return std::nullopt;
    if (first.kind != Value::List || second.kind != Value::List || first.object == second.object)
        return (first.kind == Value::String) == (second.kind == Value::String) && first.text == second.text &&
               first.number == second.number && first.object == second.object;
    for (const auto &[left, right] : llvm::zip(first.items(), second.items()))
        if (const std::optional<bool> same = equal(left, right); same != true) return same;
    return first.items().size() == second.items().size();
}

std::vector<Value> Heap::flatten(const Value &value) {
    const auto nesting = evaluation_.nest();
    if (value.kind != Value::List) return value.kind == Value::None ? std::vector<Value>() : std::vector{value};
    std::vector<Value> leaves;
    for (const Value &item : value.items()) {
        const std::vector<Value> more = flatten(item);
        spendOn(more);
        llvm::append_range(leaves, more);
    }
    return leaves;
}

std::vector<std::string> Heap::textsOf(const Value &value) {
    std::vector<std::string> texts;
    for (const Value &leaf : flatten(value))
        texts.push_back(leaf.kind == Value::Symbol ? evaluation_.unknown("'" + leaf.text + "' is not known")
                                                   : leaf.asText());
    return texts;
}

} // namespace cudalint::language
