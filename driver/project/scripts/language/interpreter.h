#pragma once

#include "driver/project/scripts/language/values.h"

namespace cudalint::language {

struct Arguments {
    std::vector<Value> positional;
    /// A dictionary.
    Value keywords;

    /// `None` if it is not given.
    Value get(size_t position, llvm::StringRef keyword = "") const {
        return position < positional.size() ? positional[position] : keywords.at(keyword);
    }
    std::string text(size_t position) const { return get(position).asText(); }
};

/// Evaluates a script as far as its text decides the values. What it calls outside itself is up to a subclass.
class Interpreter {
public:
    Interpreter(Evaluation &evaluation, Dialect dialect)
        : evaluation(evaluation), heap(evaluation), dialect_(dialect) {}
    virtual ~Interpreter() = default;

    /// In the script's one global scope. Returns whether the file is there.
    bool run(const std::string &path);

protected:
    /// The value of a `Symbol` that has one, such as `sys.platform`.
    virtual std::optional<Value> constant(llvm::StringRef name) = 0;
    virtual std::optional<Value> callSymbol(llvm::StringRef name, const Arguments &arguments) = 0;
    /// Asked before the methods that the dialects share. A property has no arguments.
    virtual std::optional<Value> callMethod(const Value &owner, llvm::StringRef name, const Arguments *arguments) = 0;

    Value variable(llvm::StringRef name);
    void setVariable(llvm::StringRef name, Value value);
    /// What a loop would go through. An unknown stands for any number of items.
    std::vector<Value> sequenceOf(const Value &value);
    Value call(const Value &callee, const Arguments &arguments);
    Value joinPaths(llvm::ArrayRef<Value> parts);
    Value text(std::string contents) { return Value::ofText(evaluation.made(std::move(contents))); }
    Value unknown(const std::string &cause) { return {Value::Unknown, evaluation.unknown(cause)}; }

    Evaluation &evaluation;
    Heap heap;

private:
    enum class Flow { Next, Continue, Break, Return, Raise };

    struct Frame {
        const Object *scope = nullptr;
        std::set<llvm::StringRef> globals;
        std::optional<Value> result;
        /// The list of the innermost comprehension.
        Value yields;
        int depth = 0;
    };

    // interpreter.cpp
    Flow execute(const Node &node);
    Flow eitherWay(llvm::function_ref<Flow()> first, llvm::function_ref<Flow()> second);
    Flow loop(const Node &node);
    void assignment(const Node &node);
    void assign(const Node &target, const Value &value);
    std::optional<bool> decide(const Node &condition);
    Value callFunction(const Value &function, const Arguments &arguments);
    std::string undecided();

    // expressions.cpp
    Value evaluate(const Node &node);
    Value symbol(const std::string &name);
    Value member(const Value &owner, llvm::StringRef name);
    Value collection(const Node &node);
    Value evaluateCall(const Node &node);
    Value operation(const Node &node);
    Value binary(llvm::StringRef sign, const Value &left, const Value &right);
    Value subscript(const Node &node);
    std::optional<bool> contains(const Value &whole, const Value &part);

    // methods.cpp
    std::optional<Value> stringMethod(const Value &owner, llvm::StringRef name, const Arguments &arguments);
    std::optional<Value> containerMethod(const Value &owner, llvm::StringRef name, const Arguments &arguments);
    std::string textOf(const Value &value);
    std::string formatted(llvm::StringRef pattern, const Arguments *arguments);
    std::string percentFormatted(llvm::StringRef pattern, const Value &values);

    const Dialect dialect_;
    std::deque<Node> scripts_;
    /// The sources of the expressions in f-strings.
    std::deque<std::string> fields_;
    std::set<std::string> running_;
    const Object *globals_ = nullptr;
    Frame frame_;
    /// Within a `try`, or a branch that may not be taken.
    bool mayRaise_ = false;
};

} // namespace cudalint::language
