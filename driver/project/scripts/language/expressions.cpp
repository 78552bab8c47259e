#include "driver/project/scripts/language/interpreter.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/CheckedArithmetic.h>

namespace cudalint::language {

namespace {

using llvm::StringRef;

Value arithmetic(StringRef sign, int64_t left, int64_t right) {
    if (sign.starts_with('<') && sign != "<<") return Value::ofTruth(left < right || (sign == "<=" && left == right));
    if (sign.starts_with('>') && sign != ">>") return Value::ofTruth(left > right || (sign == ">=" && left == right));
    std::optional<int64_t> result;
    if (sign == "+") result = llvm::checkedAdd(left, right);
    if (sign == "-") result = llvm::checkedSub(left, right);
    if (sign == "*") result = llvm::checkedMul(left, right);
    if ((sign == "//" || sign == "%") && left >= 0 && right > 0) result = sign == "%" ? left % right : left / right;
    return result ? Value::ofNumber(*result) : Value();
}

} // namespace

Value Interpreter::evaluate(const Node &node) {
    const auto nesting = evaluation.nest();
    const std::vector<Node> &parts = node.children;
    switch (node.kind) {
    case Node::Name: return variable(node.text);
    case Node::Number: {
        int64_t number = 0;
        return node.text.getAsInteger(0, number) ? Value() : Value::ofNumber(number);
    }
    case Node::String: {
        std::string contents;
        evaluation.spend(node.source.size() / 16);
        for (const Node &part : parts)
            contents += isFormatString(part.text) ? formatted(contentsOfString(part.text), nullptr)
                                                  : contentsOfString(part.text);
        return text(std::move(contents));
    }
    case Node::List:
    case Node::Dict: return collection(node);
    case Node::Attribute: return member(evaluate(parts[0]), node.text);
    case Node::Index:
    case Node::Slice: return subscript(node);
    case Node::Call: return evaluateCall(node);
    case Node::Operation: return operation(node);
    case Node::If: {
        if (const std::optional<bool> holds = decide(parts[0])) return evaluate(parts[*holds ? 1 : 2]);
        const Value first = evaluate(parts[1]), second = evaluate(parts[2]);
        return heap.common(first, second, undecided());
    }
    case Node::Comprehension: {
        const llvm::SaveAndRestore yields(frame_.yields, heap.list());
        const llvm::SaveAndRestore scope(frame_.scope, heap.scope(frame_.scope));
        execute(parts[0]);
        return frame_.yields;
    }
    case Node::Function: return {Value::Function, "", 0, frame_.scope, &node};
    case Node::Block: return Value::none();
    default: return unknown("the expression is not followed");
    }
}

Value Interpreter::symbol(const std::string &name) {
    return constant(name).value_or(Value{Value::Symbol, evaluation.made(name)});
}

Value Interpreter::member(const Value &owner, StringRef name) {
    if (owner.kind == Value::Symbol) return symbol(owner.text + "." + name.str());
    return callMethod(owner, name, nullptr).value_or(owner.kind == Value::Unknown ? owner : Value());
}

Value Interpreter::collection(const Node &node) {
    Value result = node.kind == Node::List ? heap.list() : heap.dict();
    for (size_t index = 0; index < node.children.size(); ++index) {
        const Node &part = node.children[index];
        const Value value = evaluate(part.kind == Node::Spread ? part.children[0] : part);
        if (node.kind == Node::List)
            heap.append(result, part.kind == Node::Spread ? sequenceOf(value) : std::vector{value});
        else if (part.kind == Node::Spread)
            heap.update(result, value);
        else if (++index < node.children.size())
            heap.set(result.object, value.asText(), evaluate(node.children[index]));
    }
    return result;
}

Value Interpreter::evaluateCall(const Node &node) {
    const Node &callee = node.children[0];
    const bool isMethod = callee.kind == Node::Attribute;
    const Value owner = evaluate(isMethod ? callee.children[0] : callee);
    Arguments arguments{.keywords = heap.dict()};
    for (const Node &part : llvm::drop_begin(node.children)) {
        const bool isMarked = part.kind == Node::Spread || part.kind == Node::Keyword;
        const Value value = evaluate(isMarked ? part.children[0] : part);
        if (!isMarked)
            arguments.positional.push_back(value);
        else if (part.text == "*")
            llvm::append_range(arguments.positional, sequenceOf(value));
        else if (part.text == "**" || (dialect_ == Dialect::Meson && part.text == "kwargs"))
            heap.update(arguments.keywords, value);
        else
            heap.set(arguments.keywords.object, part.text, value);
    }
    evaluation.line.number = node.line;
    if (!isMethod) return call(owner, arguments);
    if (owner.kind == Value::Symbol) return call(member(owner, callee.text), arguments);
    std::optional<Value> result = callMethod(owner, callee.text, &arguments);
    if (!result && owner.kind == Value::String) result = stringMethod(owner, callee.text, arguments);
    if (!result && (owner.kind == Value::List || owner.kind == Value::Dict))
        result = containerMethod(owner, callee.text, arguments);
    if (result) return *result;
    return owner.kind == Value::Unknown ? owner : unknown("'" + callee.text.str() + "' is not run");
}

Value Interpreter::operation(const Node &node) {
    Value left = evaluate(node.children[0]);
    const std::optional<bool> truth = left.truth();
    if (node.text == "not") return Value::ofTruth(truth ? std::optional(!*truth) : std::nullopt);
    if (node.children.size() == 1) return binary(node.text, Value::ofNumber(0), left);
    if (node.text != "and" && node.text != "or") return binary(node.text, left, evaluate(node.children[1]));
    const bool decisive = node.text == "or";
    if (truth == decisive) return left;
    Value right = evaluate(node.children[1]);
    if (truth || (right.kind == Value::Bool && right.truth() == decisive)) return right;
    return left.kind == Value::Unknown ? left : Value();
}

std::optional<bool> Interpreter::contains(const Value &whole, const Value &part) {
    if (whole.kind == Value::String) {
        evaluation.spend(whole.text.size() * (1 + part.text.size() / 64) / 16);
        if (part.isKnown() && StringRef(whole.text).contains(part.asText())) return true;
        return whole.isKnown() && part.isKnown() ? std::optional(false) : std::nullopt;
    }
    if (whole.kind == Value::Symbol)
        return callSymbol(whole.text + ".__contains__", {{part}, heap.dict()}).value_or(Value()).truth();
    std::optional<bool> found = false;
    for (const Value &item : sequenceOf(whole)) {
        const std::optional<bool> same = binary("==", item, part).truth();
        if (same == true) return true;
        if (!same) found = std::nullopt;
    }
    return found;
}

Value Interpreter::joinPaths(llvm::ArrayRef<Value> parts) {
    std::string path;
    for (const Value &part : parts) {
        const std::string name = textOf(part);
        if (name.starts_with('/')) path.clear();
        if (!path.empty() && !path.ends_with('/')) path += '/';
        path += name;
    }
    return text(std::move(path));
}

Value Interpreter::binary(StringRef sign, const Value &left, const Value &right) {
    const auto either = [&](Value::Kind kind) { return left.kind == kind || right.kind == kind; };
    if (sign == "==" || sign == "!=" || sign == "is") {
        for (const auto &[option, other] : {std::pair(left.option, &right), std::pair(right.option, &left)})
            if (!option.empty() && other->kind == Value::String) evaluation.offer(option, other->text);
        const std::optional<bool> same = heap.equal(left, right);
        return Value::ofTruth(same ? std::optional(*same != (sign == "!=")) : std::nullopt);
    }
    if (sign == "in") return Value::ofTruth(contains(right, left));
    if (left.kind == Value::Number && right.kind == Value::Number)
        return arithmetic(sign == "/" && dialect_ == Dialect::Meson ? "//" : sign, left.number, right.number);
    if (sign == "+" && either(Value::List)) {
        Value sum = heap.list();
        for (const Value *side : {&left, &right})
            heap.append(sum, side->kind == Value::List ? side->items() : llvm::ArrayRef(*side));
        return sum;
    }
    if ((sign == "+" || sign == "|") && left.kind == Value::Dict) {
        Value sum = heap.dict();
        for (const Value *side : {&left, &right}) heap.update(sum, *side);
        return sum;
    }
    if (sign == "+" && either(Value::String)) return text(textOf(left) + textOf(right));
    if (sign == "/" && either(Value::String)) return joinPaths({left, right});
    if (sign == "%" && left.kind == Value::String) return text(percentFormatted(left.text, right));
    return left.kind == Value::Unknown ? left : right.kind == Value::Unknown ? right : Value();
}

Value Interpreter::subscript(const Node &node) {
    Value owner = evaluate(node.children[0]);
    const Value first = evaluate(node.children[1]);
    const Value last = node.kind == Node::Slice ? evaluate(node.children[2]) : first;
    if (owner.kind == Value::Unknown) return owner;
    if (owner.kind == Value::Symbol) return call(member(owner, "__getitem__"), {{first}, heap.dict()});
    if (owner.kind == Value::Dict) {
        heap.spendOn(owner.items());
        const Value *found = owner.object->find(first.asText());
        return found ? *found : Value();
    }
    heap.spendOn(owner.items());
    // An unknown may be any number of items or characters.
    const bool isCountable =
        owner.isKnown() &&
        !llvm::is_contained(llvm::map_range(owner.items(), [](const Value &item) { return item.kind; }),
                            Value::Unknown);
    const auto size = static_cast<int64_t>(owner.kind == Value::String ? owner.text.size() : owner.items().size());
    const auto place = [&](const Value &bound, int64_t absent) -> std::optional<int64_t> {
        if (bound.kind != Value::Number) return bound.kind == Value::None ? std::optional(absent) : std::nullopt;
        return std::clamp<int64_t>(bound.number < 0 ? bound.number + size : bound.number, 0, size);
    };
    const std::optional<int64_t> from = place(first, 0), to = place(last, size);
    const bool isIndex = node.kind == Node::Index;
    if (!from || !to || (isIndex && *from == size) || (!isCountable && (!isIndex || owner.kind == Value::String)))
        return unknown("the index is not followed");
    const int64_t length = isIndex ? 1 : std::max<int64_t>(*to - *from, 0);
    if (owner.kind == Value::String) return text(owner.text.substr(*from, length));
    return isIndex ? owner.items()[*from] : heap.list(owner.items().slice(*from, length).vec());
}

} // namespace cudalint::language
