#include "driver/project/scripts/language/interpreter.h"

#include <llvm/ADT/STLExtras.h>

namespace cudalint::language {

using llvm::StringRef;

bool Interpreter::run(const std::string &path) {
    if (running_.contains(path)) return true;
    const auto script = evaluation.read(path);
    if (!script) return false;
    if (!globals_) frame_.scope = globals_ = heap.scope(nullptr);
    evaluation.spend(script->second.size() * 2);
    const Node &statements = scripts_.emplace_back(parseScript(script->second, dialect_));
    running_.insert(path);
    const LineOfScript caller = std::exchange(evaluation.line, script->first);
    for (const Node &statement : statements.children)
        if (execute(statement) == Flow::Return) break;
    evaluation.line = caller;
    running_.erase(path);
    return true;
}

Value Interpreter::variable(StringRef name) {
    for (const Object *scope = frame_.scope; scope; scope = scope->outerScope) {
        evaluation.spend(1 + scope->contents.keys.size() / 16);
        if (const Value *value = scope->find(name)) {
            evaluation.spend(value->text.size() / 16);
            return *value;
        }
    }
    const bool isPython = dialect_ == Dialect::Python;
    if (name == (isPython ? "True" : "true")) return Value::ofTruth(true);
    if (name == (isPython ? "False" : "false")) return Value::ofTruth(false);
    return name == "None" ? Value::none() : symbol(name.str());
}

void Interpreter::setVariable(StringRef name, Value value) {
    heap.set(frame_.globals.contains(name) ? globals_ : frame_.scope, name, std::move(value));
}

std::vector<Value> Interpreter::sequenceOf(const Value &value) {
    if (value.kind == Value::Dict) return heap.listOfTexts(value.keys()).items().vec();
    heap.spendOn(value.items());
    if (value.kind == Value::List) return value.items().vec();
    return {value.kind == Value::Unknown ? value : unknown("the items of a list are not known")};
}

std::string Interpreter::undecided() {
    return evaluation.unknown("the condition cannot be decided without running the build");
}

std::optional<bool> Interpreter::decide(const Node &condition) {
    const std::optional<bool> holds = evaluate(condition).truth();
    return holds ? holds : evaluation.chosenOutcome("if " + condition.source.str());
}

Interpreter::Flow Interpreter::execute(const Node &node) {
    const auto nesting = evaluation.nest();
    const std::vector<Node> &parts = node.children;
    if (node.kind != Node::Block) evaluation.line.number = node.line;
    switch (node.kind) {
    case Node::Block:
        for (const Node &statement : parts)
            if (const Flow flow = execute(statement); flow != Flow::Next) return flow;
        break;
    case Node::If:
        if (const std::optional<bool> holds = decide(parts[0])) return execute(parts[*holds ? 1 : 2]);
        return eitherWay([&] { return execute(parts[1]); }, [&] { return execute(parts[2]); });
    case Node::For: return loop(node);
    case Node::Yield:
        for (const Node &part : parts) {
            const Value item = evaluate(part);
            heap.append(frame_.yields, item);
        }
        break;
    case Node::Assign: assignment(node); break;
    case Node::Import: {
        std::string path;
        for (const Node &part : parts) path += (path.empty() ? "" : ".") + part.text.str();
        setVariable(node.text, symbol(path));
        break;
    }
    case Node::Global:
        evaluation.spend(parts[0].children.size());
        frame_.globals.insert(parts[0].text);
        for (const Node &name : parts[0].children) frame_.globals.insert(name.text);
        break;
    case Node::Jump:
        // An error that is certain is about the bare checkout or the empty environment, and reading goes on.
        if (node.text == "raise") return mayRaise_ ? Flow::Raise : Flow::Next;
        if (node.text != "return") return node.text == "break" ? Flow::Break : Flow::Continue;
        if (!parts.empty()) {
            const Value result = evaluate(parts[0]);
            frame_.result = frame_.result ? heap.common(*frame_.result, result, undecided()) : result;
        }
        return Flow::Return;
    case Node::Try: {
        const bool outer = std::exchange(mayRaise_, true);
        Flow flow = execute(parts[0]);
        mayRaise_ = outer;
        if (flow == Flow::Next || flow == Flow::Raise) flow = execute(parts[flow == Flow::Next ? 1 : 2]);
        execute(parts[3]);
        return flow;
    }
    case Node::Unreadable:
        evaluation.passOver(node.source);
        if (!node.text.empty()) setVariable(node.text, unknown("the line cannot be read"));
        break;
    default: evaluate(node);
    }
    return Flow::Next;
}

Interpreter::Flow Interpreter::eitherWay(llvm::function_ref<Flow()> first, llvm::function_ref<Flow()> second) {
    const std::string mark = undecided();
    const llvm::SaveAndRestore uncertain(mayRaise_, true);
    Flow ours = Flow::Next, theirs = Flow::Next;
    Heap::Changes ourChanges = heap.tryOut([&] { ours = first(); });
    Heap::Changes theirChanges = heap.tryOut([&] { theirs = second(); });
    // The code that follows is reached only through the branch that does not leave.
    const bool oneLeaves = ours != theirs && std::max(ours, theirs) >= Flow::Return;
    if (oneLeaves)
        heap.apply(std::move(ours < theirs ? ourChanges : theirChanges));
    else
        heap.applyCommon(std::move(ourChanges), std::move(theirChanges), mark);
    return std::min(ours, theirs);
}

Interpreter::Flow Interpreter::loop(const Node &node) {
    const Node &variables = node.children[0];
    Value sequence = evaluate(node.children[1]);
    if (dialect_ == Dialect::Meson && sequence.kind == Value::Dict) sequence = *containerMethod(sequence, "items", {});
    for (const Value &item : sequenceOf(sequence)) {
        assign(variables, item);
        const auto body = [&] { return execute(node.children[2]); };
        const Flow flow = item.kind == Value::Unknown ? eitherWay(body, [] { return Flow::Next; }) : body();
        if (flow == Flow::Break) break;
        if (flow >= Flow::Return) return flow;
    }
    return Flow::Next;
}

void Interpreter::assignment(const Node &node) {
    Value value = evaluate(node.children.back());
    if (node.text != "=") {
        const Value old = evaluate(node.children[0]);
        if (dialect_ == Dialect::Python && node.text == "+=" && old.kind == Value::List)
            return heap.append(old, sequenceOf(value));
        value = binary(node.text.drop_back(), old, value);
    }
    for (const Node &target : llvm::drop_end(node.children)) assign(target, value);
}

void Interpreter::assign(const Node &target, const Value &value) {
    const auto nesting = evaluation.nest();
    if (target.kind == Node::Name) return setVariable(target.text, value);
    if (target.kind == Node::List) {
        const std::vector<Value> items = sequenceOf(value);
        const bool fits = items.size() == target.children.size();
        for (const auto &[index, part] : llvm::enumerate(target.children))
            assign(part, fits ? items[index] : value.kind == Value::Unknown ? value : Value());
    } else if (target.kind == Node::Index || target.kind == Node::Attribute) {
        const Value owner = evaluate(target.children[0]);
        const Value key = target.kind == Node::Index ? evaluate(target.children[1]) : text(target.text.str());
        if (owner.kind == Value::Dict && key.isKnown()) heap.set(owner.object, key.asText(), value);
        if (owner.kind == Value::List && key.kind == Value::Number &&
            static_cast<size_t>(key.number) < owner.items().size())
            heap.edit(owner.object).items[key.number] = value;
    }
}

Value Interpreter::call(const Value &callee, const Arguments &arguments) {
    if (callee.kind == Value::Function) return callFunction(callee, arguments);
    if (callee.kind != Value::Symbol) return callee.kind == Value::Unknown ? callee : Value();
    std::optional<Value> result = callSymbol(callee.text, arguments);
    return result ? std::move(*result) : unknown("'" + callee.text + "' is not run");
}

Value Interpreter::callFunction(const Value &function, const Arguments &arguments) {
    constexpr int deepestCall = 16;
    if (frame_.depth == deepestCall) return unknown("the calls are nested too deeply");
    const llvm::SaveAndRestore line(evaluation.line);
    Frame caller = std::exchange(frame_, {.scope = heap.scope(function.object), .depth = frame_.depth + 1});
    llvm::ArrayRef<Value> positional = arguments.positional;
    for (const Node &parameter : llvm::drop_end(function.function->children)) {
        if (parameter.kind == Node::Spread) {
            const bool takesKeywords = parameter.text == "**";
            setVariable(parameter.children[0].text, takesKeywords ? arguments.keywords : heap.list(positional.vec()));
            positional = {};
        } else if (!positional.empty()) {
            setVariable(parameter.text, positional.consume_front());
        } else if (const Value *named = arguments.keywords.object->find(parameter.text)) {
            setVariable(parameter.text, *named);
        } else {
            setVariable(parameter.text, parameter.kind == Node::Keyword ? evaluate(parameter.children[0]) : Value());
        }
    }
    const Flow flow = execute(function.function->children.back());
    Value result = frame_.result.value_or(flow == Flow::Raise ? Value() : Value::none());
    if (flow == Flow::Next && frame_.result) result = heap.common(result, Value::none(), undecided());
    frame_ = std::move(caller);
    return result;
}

} // namespace cudalint::language
