#include "analysis/ir/printer.h"

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/raw_ostream.h>

namespace cudalint::ir {
namespace {

constexpr size_t longestSpelling = 60;

using Text = std::string;

/// With a space between those that are not empty.
Text words(std::initializer_list<Text> parts) {
    Text text;
    for (const Text &part : parts)
        if (!part.empty()) (text += text.empty() ? "" : " ") += part;
    return text;
}

Text number(Integer value) {
    const uint64_t halves[] = {static_cast<uint64_t>(value), static_cast<uint64_t>(value >> 64)};
    return llvm::toString(llvm::APInt(128, halves), 10, /*Signed=*/true);
}

/// Empty for none, and so is the label then.
Text named(Register value, const char *label = "") { return value == 0 ? "" : words({label, "%" + number(value)}); }
Text labelled(LabelId id) { return "L" + number(id); }

template <class Item, class Format> Text list(const std::vector<Item> &items, Format format) {
    return llvm::join(llvm::map_range(items, format), ", ");
}
Text list(const std::vector<Register> &values) {
    return list(values, [](Register value) { return named(value); });
}
Text list(const std::vector<Operand> &operands) {
    return list(operands, [](const Operand &operand) { return operand.value == 0 ? "_" : named(operand.value); });
}

Text bytes(const Size &size) { return words({size.isKnown ? number(size.bytes) : "?", named(size.count, "*")}); }
Text bytes(const std::optional<Size> &size) { return size ? "of " + bytes(*size) + " bytes" : ""; }
Text stride(const Size &size) { return size.isKnown ? "stride " + bytes(size) : ""; }

Text describe(const Constant &it) {
    if (it.form == Constant::Form::OtherReal) return "real";
    return it.form == Constant::Form::Ratio ? "real " + number(it.value) + "/" + number(it.denominator)
                                            : number(it.value);
}
Text describe(const Unknown &it) {
    return words({"unknown",
                  wordFor(it.reason, {"", "(bit field)", "(compiler error)", "(missing value)", "(missing code)",
                                      "(missing check)", "(own allocator)"}),
                  formatType(it.type), list(it.operands), named(it.into, "into")});
}
Text describe(const SizeOf &it) { return "sizeof " + bytes(it.size); }
Text describe(const Address &it) {
    return "address " + (it.variable ? it.variable->name : formatName(*it.function)) +
           (it.axis ? wordFor(*it.axis, {".x", ".y", ".z"}) : "");
}
Text describe(const Offset &it) {
    const Text fixed = it.bytes == 0 ? "" : "+ " + number(it.bytes);
    return words({"offset", named(it.base), it.isKnown ? fixed : "+ ?", it.field ? "to " + it.field->name : "",
                  it.index == 0 ? "" : words({named(it.index, "+"), "*", bytes(it.stride)})});
}
Text describe(const Unary &it) {
    return words({wordFor(it.operation, {"negate", "complement", "not", "increment", "decrement"}), formatType(it.type),
                  named(it.operand), stride(it.stride)});
}
Text describe(const Binary &it) {
    const char *sign = wordFor(
        it.operation, {"*", "/", "%", "+", "-", "<<", ">>", "<=>", "<", ">", "<=", ">=", "==", "!=", "&", "^", "|"});
    return words({formatType(it.type), named(it.left), sign, named(it.right), stride(it.stride)});
}
Text describe(const Convert &it) {
    return words({"convert", formatType(it.from), named(it.operand), "to", formatType(it.to)});
}
Text describe(const Test &it) { return words({"test", formatType(it.type), named(it.operand)}); }
Text describe(const Object &it) {
    return words({it.variable ? "variable" : "temporary", formatType(it.type), it.variable ? it.variable->name : "",
                  bytes(it.size)});
}
Text describe(const Literal &it) { return "literal of " + bytes(it.size) + " bytes"; }
Text describe(const Load &it) { return words({"load", formatType(it.type), named(it.address)}); }
Text describe(const Store &it) {
    return words({"store", formatType(it.type), named(it.value), named(it.address, "to")});
}
Text describe(const Copy &it) { return words({"copy", formatType(it.type), named(it.from), named(it.to, "to")}); }
Text describe(const Fill &it) {
    return words({"fill", formatType(it.type), named(it.address), bytes(it.size), "with",
                  wordFor(it.contents, {"zero", "data", "opaque"})});
}
Text describe(const Escape &it) { return words({"escape", named(it.pointer)}); }
Text describe(const Gap &it) { return words({"gap", list(it.addresses)}); }
Text describe(const Call &it) {
    const Text target = it.target == 0 ? "?" : named(it.target);
    return words({it.isVirtual ? "virtual call" : "call",
                  (it.callee ? formatName(*it.callee) : target) + "(" + list(it.arguments) + ")",
                  named(it.object.value, "on"), named(it.into, "into")});
}
Text describe(const Launch &it) {
    return "launch " + named(it.kernel) + "<<<" + list(it.shape) + ">>>(" + list(it.arguments) + ")";
}
Text describe(const Asm &it) {
    Text text;
    llvm::raw_string_ostream(text).write_escaped(it.text);
    return "asm \"" + text + "\" in (" + list(it.inputs) + ") out (" + list(it.outputs) + ")";
}
Text describe(const Destroy &it) { return words({"destroy", formatType(it.type), named(it.address)}); }
Text describe(const Defer &it) {
    return words({"defer destroy", it.isTemporary ? "temporary" : "", formatType(it.type), named(it.address)});
}
Text describe(const Scope &it) { return it.isFullExpression ? "expression {" : "scope {"; }
Text describe(const If &it) {
    return words({wordFor(it.form, {"if", "choose", "and", "or"}), named(it.condition), "{"});
}
Text describe(const Loop &it) { return it.form == Loop::Form::Once ? "once {" : "loop {"; }
Text describe(const Switch &it) {
    const auto describeCase = [](const Switch::Case &one) {
        return (one.value ? number(*one.value) : "?") + ": " + labelled(one.label);
    };
    return words({"switch", named(it.value), "[" + list(it.cases, describeCase) + "]",
                  it.fallback ? "else " + labelled(*it.fallback) : "", "{"});
}
Text describe(const Label &it) { return labelled(it.id) + ":"; }
Text describe(const Jump &it) {
    return words({wordFor(it.kind, {"break", "continue", "goto", "return", "throw", "perhaps leave"}),
                  it.kind == Jump::Kind::Goto ? labelled(it.label) : "", named(it.value)});
}

class Printer {
public:
    Text run(const Module &module) {
        for (const Variable &variable : module.variables)
            if (variable.storage == Variable::Storage::Static || variable.storage == Variable::Storage::DynamicShared)
                print(variable);
        for (const Function &function : module.functions)
            if (function.body) print(function);
        return std::move(text_);
    }

private:
    void line(const Text &text, const Site *site = nullptr) {
        text_ += Text(2 * depth_, ' ') + text + comments_.of(site) + '\n';
    }

    void print(const Variable &variable) {
        const Text head = words({formatSpace(variable.space), "variable", formatType(variable.type), variable.name});
        if (variable.initializer) return print(head, *variable.initializer);
        line(head);
    }

    void print(const Function &function) {
        const auto describeParameter = [](const Body::Parameter &it) {
            return words({formatType(it.variable->type), it.variable->name, named(it.address)});
        };
        if (!text_.empty()) line("");
        print(words({wordFor(function.space, {"host", "device", "host device", "kernel"}), formatType(function.result),
                     formatName(function) + "(" + list(function.body->parameters, describeParameter) + ")"}),
              *function.body);
    }

    void print(const Text &head, const Body &body) {
        line(words(
            {head, named(body.object, "on"), named(body.into, "into"), body.hasErrors ? "with errors" : "", "{"}));
        nest(body.code);
        line("}");
    }

    void nest(const Block &block, const Text &last = "") {
        ++depth_;
        for (const Instruction &instruction : block) print(instruction);
        if (!last.empty()) line(last);
        --depth_;
    }

    void print(const Instruction &instruction) {
        const Operation &operation = instruction.operation;
        line((instruction.result == 0 ? "" : named(instruction.result) + " = ") +
                 std::visit([](const auto &it) { return describe(it); }, operation),
             instruction.site);
        if (const auto *scope = std::get_if<Scope>(&operation))
            nest(scope->body);
        else if (const auto *selection = std::get_if<Switch>(&operation))
            nest(selection->body);
        else if (const auto *branch = std::get_if<If>(&operation))
            printArms(*branch);
        else if (const auto *loop = std::get_if<Loop>(&operation))
            printParts(*loop);
        else
            return;
        line("}");
    }

    void printArms(const If &branch) {
        nest(branch.then, named(branch.thenValue, "yield"));
        if (branch.otherwise.empty() && branch.otherwiseValue == 0) return;
        line("} else {");
        nest(branch.otherwise, named(branch.otherwiseValue, "yield"));
    }

    void printParts(const Loop &loop) {
        const bool testsFirst = loop.form == Loop::Form::TestFirst;
        if (testsFirst) nest(loop.test, named(loop.condition, "while"));
        nest(loop.body);
        if (!loop.step.empty()) line("} step {");
        nest(loop.step);
        if (!testsFirst) nest(loop.test, named(loop.condition, "while"));
    }

    Text text_;
    size_t depth_ = 0;
    SiteComments comments_;
};

Text unqualified(const Type &type) {
    switch (type.kind) {
    case Type::Kind::Void: return "void";
    case Type::Kind::Bool: return "bool";
    case Type::Kind::Integer: return (type.isSigned ? "int" : "uint") + (type.bits == 32 ? "" : number(type.bits));
    case Type::Kind::Enum: return type.name.empty() ? "enum" : type.name;
    case Type::Kind::Real:
        return type.size == 4 ? "float" : type.size == 8 ? "double" : "float" + number(type.size * 8);
    case Type::Kind::Pointer: return formatType(type.element) + "*";
    case Type::Kind::NullPointer: return "nullptr_t";
    case Type::Kind::Reference: return formatType(type.element) + (type.isRvalueReference ? "&&" : "&");
    case Type::Kind::Array: return formatType(type.element) + "[" + (type.count == 0 ? "" : number(type.count)) + "]";
    case Type::Kind::Record:
        return type.record->name.own.empty() ? "class#" + number(type.record->id) : type.record->name.whole();
    case Type::Kind::Function: return "function";
    case Type::Kind::Other: break;
    }
    return "other";
}

} // namespace

std::string formatModule(const Module &module) { return Printer().run(module); }

std::string formatType(const Type *type) {
    if (!type) return "";
    const Text qualifiers = words({type->isConst ? "const" : "", type->isVolatile ? "volatile" : ""});
    if (type->isArray()) return unqualified(*type);
    return type->isPointer() ? words({unqualified(*type), qualifiers}) : words({qualifiers, unqualified(*type)});
}

std::string formatName(const Function &function) {
    const auto describeArgument = [](const TemplateArgument &it) {
        return it.value ? number(*it.value) : it.type ? formatType(it.type) : "_";
    };
    return (function.qualifiedName.empty() ? function.name.whole() : function.qualifiedName) +
           (function.arguments.empty() ? "" : "<" + list(function.arguments, describeArgument) + ">");
}

const char *formatSpace(Space space) {
    return wordFor(
        space, {"unknown", "host", "pinned", "device", "managed", "constant", "shared", "local", "array", "handle"});
}

std::string SiteComments::of(const Site *site) {
    if (!site || !site->source || !site->place.file) return "";
    const Site::Source &source = *site->source;
    const Text spelling =
        source.spelling.size() > longestSpelling ? source.spelling.substr(0, longestSpelling) + "..." : source.spelling;
    const Text &path = site->place.file->path;
    const Text file = path == file_ ? "" : " of " + llvm::sys::path::filename(path).str();
    file_ = path;
    return "   ; " + spelling + "  line " + number(source.line) + file;
}

} // namespace cudalint::ir
