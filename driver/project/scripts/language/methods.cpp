#include "driver/project/scripts/language/interpreter.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint::language {

namespace {

using llvm::StringRef;

void moveToLine(Node &node, int line) {
    node.line = line;
    for (Node &child : node.children) moveToLine(child, line);
}

} // namespace

std::string Interpreter::textOf(const Value &value) {
    if (value.kind == Value::Symbol) return evaluation.unknown("'" + value.text + "' is not known");
    if (value.kind == Value::Bool && dialect_ == Dialect::Meson) return value.number ? "true" : "false";
    return evaluation.made(value.asText());
}

/// Fills in Python's `{}` or Meson's `@0@`. Without arguments it is an f-string, whose fields are expressions.
std::string Interpreter::formatted(StringRef pattern, const Arguments *arguments) {
    const bool isPython = dialect_ == Dialect::Python;
    std::string result;
    for (size_t automatic = 0; !pattern.empty();) {
        const char first = pattern[0];
        pattern = pattern.drop_front();
        const bool opens = first == (isPython ? '{' : '@');
        const StringRef field = opens ? pattern.take_while([&](char c) {
            return isPython ? c != '}' && c != '{' : llvm::isAlnum(c) || c == '_';
        })
                                      : "";
        if (!opens || !pattern.drop_front(field.size()).starts_with(isPython ? '}' : '@')) {
            if (isPython && (first == '{' || first == '}')) pattern.consume_front(StringRef(&first, 1));
            result += first;
            continue;
        }
        pattern = pattern.drop_front(field.size() + 1);
        size_t position = field.empty() ? automatic++ : StringRef::npos;
        Value value;
        if (arguments) {
            if (field.getAsInteger(10, position) && !field.empty()) position = StringRef::npos;
            if (const Value given = arguments->get(position, field); given.kind != Value::None) value = given;
        } else {
            evaluation.spend(32 + 4 * field.size());
            const std::string &source = fields_.emplace_back(field.contains(':') ? "" : field.trim());
            Node *node = &scripts_.emplace_back(parseScript(source, dialect_));
            while (node->kind == Node::Block && !node->children.empty()) node = &node->children.front();
            moveToLine(*node, evaluation.line.number);
            if (node->kind != Node::Block) value = evaluate(*node);
        }
        result += textOf(value);
    }
    return result;
}

std::string Interpreter::percentFormatted(StringRef pattern, const Value &values) {
    llvm::ArrayRef<Value> rest = values.kind == Value::List ? values.items() : llvm::ArrayRef(values);
    std::string result;
    while (pattern.contains('%')) {
        const auto [before, after] = pattern.split('%');
        pattern = after.substr(1);
        result += before;
        if (after.starts_with('%'))
            result += '%';
        else if (!rest.empty() && (after.starts_with('s') || after.starts_with('d') || after.starts_with('i')))
            result += textOf(rest.consume_front());
        else
            return result + evaluation.unknown("the format is not followed");
    }
    return result + pattern.str();
}

std::optional<Value> Interpreter::stringMethod(const Value &owner, StringRef name, const Arguments &arguments) {
    const StringRef self = owner.text;
    const bool hasArgument = arguments.get(0).kind != Value::None;
    const std::string first = hasArgument ? arguments.text(0) : " \t\n";
    evaluation.spend(self.size() * (1 + first.size() / 16) / 8);
    const auto changed = [&](StringRef contents) {
        Value result = owner;
        result.text = contents;
        return result;
    };
    if (name == "format") return text(formatted(self, &arguments));
    if (name == "lower" || name == "to_lower") return changed(self.lower());
    if (name == "upper" || name == "to_upper") return changed(self.upper());
    if (name == "strip") return changed(self.trim(first));
    if (name == "lstrip" || name == "rstrip") return changed(name == "lstrip" ? self.ltrim(first) : self.rtrim(first));
    if (name == "join") {
        const std::vector<std::string> texts = heap.textsOf(heap.list(arguments.positional));
        evaluation.spend(texts.size() * (1 + self.size() / 16));
        return text(llvm::join(texts, self));
    }
    if ((name == "split" && arguments.positional.size() < 2) || (name == "replace" && hasArgument)) {
        llvm::SmallVector<StringRef> parts;
        if (first.empty() || holdsUnknown(first)) return std::nullopt;
        if (hasArgument)
            self.split(parts, first);
        else
            llvm::SplitString(self, parts);
        evaluation.spend(parts.size() * (2 + arguments.text(1).size() / 16));
        if (name == "replace") return text(llvm::join(parts, arguments.text(1)));
        return heap.listOfTexts(std::vector<std::string>(parts.begin(), parts.end()));
    }
    if (name == "contains") return Value::ofTruth(contains(owner, arguments.get(0)));
    if (!owner.isKnown()) return Value{Value::Unknown, unknownMark(numberOfUnknown(self))};
    if (name == "startswith" || name == "endswith") {
        const std::vector<std::string> ends = heap.textsOf(arguments.get(0));
        if (llvm::any_of(ends, holdsUnknown)) return std::nullopt;
        return Value::ofTruth(llvm::any_of(
            ends, [&](StringRef end) { return name == "startswith" ? self.starts_with(end) : self.ends_with(end); }));
    }
    return std::nullopt;
}

std::optional<Value> Interpreter::containerMethod(const Value &owner, StringRef name, const Arguments &arguments) {
    if (owner.kind == Value::List && (name == "append" || name == "add" || name == "extend")) {
        heap.append(owner, name == "extend" ? sequenceOf(arguments.get(0)) : std::vector{arguments.get(0)});
        return Value::none();
    }
    heap.spendOn(owner.items());
    const Value first = arguments.get(0);
    if (name == "contains" || name == "has_key") return Value::ofTruth(contains(owner, first));
    if (owner.kind == Value::List) {
        const auto index = static_cast<size_t>(first.kind == Value::Number ? first.number : -1);
        if (name == "copy") return heap.list(owner.items().vec());
        if (name == "get" && index < owner.items().size()) return owner.items()[index];
        if (name != "insert" && name != "remove") return std::nullopt;
        std::vector<Value> &items = heap.edit(owner.object).items;
        if (name == "insert")
            items.insert(items.begin() + std::min(index, items.size()), arguments.get(1));
        else if (const auto found =
                     llvm::find_if(items, [&](const Value &item) { return heap.equal(item, first) == true; });
                 found != items.end())
            items.erase(found);
        return Value::none();
    }
    if (name == "get" || name == "setdefault") {
        if (!first.isKnown()) return std::nullopt;
        if (const Value *found = owner.object->find(first.asText())) return *found;
        if (name == "setdefault") heap.set(owner.object, first.asText(), arguments.get(1));
        return arguments.get(1);
    }
    if (name == "keys") return heap.listOfTexts(owner.keys());
    if (name == "values") return heap.list(owner.items().vec());
    if (name == "copy") return binary("+", owner, Value::none());
    if (name == "update" || name == "merge_from") {
        for (const Value &other : {first, arguments.keywords}) heap.update(owner, other);
        return Value::none();
    }
    if (name != "items") return std::nullopt;
    Value pairs = heap.list();
    for (const auto &[key, value] : llvm::zip(owner.keys(), owner.items()))
        heap.append(pairs, heap.list({text(key), value}));
    return pairs;
}

} // namespace cudalint::language
