#include "driver/embedded/python_module.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringExtras.h>

namespace cudalint {
namespace {

using Strings = PythonModule::Strings;

PythonNode scopeOf(const PythonNode &node) { return node.enclosing({"function_definition", "class_definition"}); }

/// A lambda or a comprehension around the use has a variable of that name.
bool isBoundInExpression(llvm::StringRef name, PythonNode use) {
    bool isBound = false;
    const auto look = [&](const PythonNode &node) { isBound |= node.is("identifier") && node.text() == name; };
    while ((use = use.enclosing({"lambda", "list_comprehension", "set_comprehension", "dictionary_comprehension",
                                 "generator_expression"}))) {
        use["parameters"].forEachNode(look);
        for (const PythonNode &clause : use.children())
            if (clause.is("for_in_clause")) clause["left"].forEachNode(look);
    }
    return isBound;
}

bool isSequence(const PythonNode &node) { return node.is("list") || node.is("tuple"); }

} // namespace

PythonNode nameOfParameter(const PythonNode &parameter) {
    if (parameter.is("identifier")) return parameter;
    const std::vector<PythonNode> parts = parameter.children();
    return parts.empty() ? PythonNode() : parts.front();
}

class PythonModule::Evaluation {
public:
    struct Value {
        Strings strings;
        bool isString = false;
    };
    using Result = std::optional<Value>;

    Result of(const PythonModule &module, const PythonNode &node) {
        const llvm::scope_exit leave([this] { --depth_; });
        if (++depth_ > deepest || work_ > mostWork) return std::nullopt;
        Result result = compute(module, node);
        ++work_;
        for (const TracedText &string : result ? llvm::ArrayRef(result->strings) : llvm::ArrayRef<TracedText>())
            work_ += string.text().size() + 1;
        return result;
    }

private:
    /// A few lines can double a string for ever.
    static constexpr size_t mostWork = 16 << 20;
    static constexpr unsigned deepest = 200;

    Result compute(const PythonModule &module, const PythonNode &node) {
        if (node.is("none")) return Value();
        if (const std::optional<TracedText> literal = node.literal()) return Value{{*literal}, true};
        if (node.is("identifier")) return ofName(module, node.text(), node);
        if (node.is("assignment")) return of(module, node["right"]);
        if (node.is("attribute")) return ofAttribute(module, node);
        if (node.is("call")) return ofCall(module, node);
        if (node["operator"].text() == "+" || node["operator"].text() == "+=")
            return sumOf(module, {node["left"], node["right"]}, false);
        if (node.is("concatenated_string") || node.is("parenthesized_expression") || isSequence(node))
            return sumOf(module, node.children(), isSequence(node));
        return std::nullopt;
    }

    Result sumOf(const PythonModule &module, const std::vector<PythonNode> &parts, bool areItems) {
        Value sum;
        for (const PythonNode &part : parts) {
            Result next = of(module, part);
            if (!next) return std::nullopt;
            if (sum.isString && next->isString)
                sum.strings.front().append(next->strings.front());
            else
                llvm::append_range(sum.strings, next->strings);
            sum.isString = next->isString && !areItems && sum.strings.size() == 1;
        }
        return sum;
    }

    /// Only one that is set once, and in the class that the use names or lies in.
    Result ofAttribute(const PythonModule &module, const PythonNode &use) {
        if (module.attributes_.count(use["attribute"].text()) != 1) return std::nullopt;
        const PythonNode assignment = module.attributes_.find(use["attribute"].text())->second;
        const PythonNode owner = assignment.enclosing({"class_definition"});
        const llvm::StringRef object = use["object"].text();
        const bool isOwn = owner && (object == owner["name"].text() || (isSelf(object) && owner.contains(use)));
        return isOwn ? of(module, assignment) : std::nullopt;
    }

    /// White space at the ends and before each line means nothing to a compiler.
    Result ofCall(const PythonModule &module, const PythonNode &call) {
        const PythonNode function = call["function"];
        const llvm::StringRef name = function.is("attribute") ? function["attribute"].text() : function.text();
        const std::vector<PythonNode> arguments = call["arguments"].children();
        if (name == "dedent" && arguments.size() == 1) return of(module, arguments.front());
        if (llvm::is_contained({"strip", "lstrip", "rstrip"}, name) && arguments.empty())
            return of(module, function["object"]);
        return std::nullopt;
    }

    Result ofName(const PythonModule &module, llvm::StringRef name, const PythonNode &use) {
        const Binding *binding = module.bindingOf(name, use);
        if (!binding || binding->isParameter) return std::nullopt;
        if (!binding->node.is("import_from_statement")) return of(module, binding->node);
        const Import &import = module.imports_.at(name);
        const PythonModule *other = module.moduleNamed(import.module);
        Result value = other ? ofName(*other, import.name, PythonNode()) : std::nullopt;
        // It is written in another file, so here it all comes from its name.
        for (TracedText &string : value ? llvm::MutableArrayRef(value->strings) : llvm::MutableArrayRef<TracedText>())
            string.append(std::exchange(string, {}).text(), use ? use.origin() : Extent());
        return value;
    }

    unsigned depth_ = 0;
    size_t work_ = 0;
};

PythonModule::PythonModule(TracedText source, FindModule findModule)
    : tree_(std::move(source)), findModule_(std::move(findModule)) {
    root().forEachNode([this](const PythonNode &node) { note(node); });
}

void PythonModule::note(const PythonNode &node) {
    if (node.is("import_statement") || node.is("import_from_statement")) noteImport(node);
    if (node.is("assignment") || node.is("augmented_assignment") || node.is("for_statement")) bind(node["left"], node);
    if (node.is("global_statement") || node.is("nonlocal_statement"))
        for (const PythonNode &name : node.children()) shared_.insert(name.text());
    if (node.is("as_pattern")) bind(node["alias"], node);
    if (node.is("named_expression")) bind(node["name"], node);
    if (node.is("function_definition"))
        for (const PythonNode &parameter : node["parameters"].children())
            if (const PythonNode name = nameOfParameter(parameter))
                bindings_[{node.identity(), name.text()}].push_back({name, /*isParameter=*/true});
    if (!node.is("call")) return;
    calls_.push_back(node);
    const PythonNode function = node["function"];
    if (function["object"].is("identifier") &&
        llvm::is_contained({"append", "extend", "insert"}, function["attribute"].text()))
        bind(function["object"], node);
}

void PythonModule::noteImport(const PythonNode &statement) {
    const PythonNode from = statement["module_name"];
    if (from) modules_.push_back(from.text());
    for (const PythonNode &item : statement.children()) {
        if (item.identity() == from.identity()) continue;
        const llvm::StringRef name = item.is("aliased_import") ? item["name"].text() : item.text();
        const llvm::StringRef alias = item.is("aliased_import") ? item["alias"].text() : name;
        if (!from) modules_.push_back(name);
        if (!from || item.is("wildcard_import")) {
            wholeImports_.emplace(alias, from ? from.text() : name);
            continue;
        }
        imports_[alias] = {from.text(), name};
        bindings_[{scopeOf(statement).identity(), alias}].push_back({statement});
    }
}

void PythonModule::bind(const PythonNode &target, const PythonNode &statement) {
    const PythonNode scope = scopeOf(statement);
    if (target.is("attribute") || scope.is("class_definition"))
        attributes_.emplace(target.is("attribute") ? target["attribute"].text() : target.text(), statement);
    if (target.is("attribute") || !target) return;
    // One name of several gets a part of the value, and its pattern is no expression that has one.
    const PythonNode source = target.is("identifier") ? statement : target;
    target.forEachNode([&](const PythonNode &name) {
        if (name.is("identifier")) bindings_[{scope.identity(), name.text()}].push_back({source});
    });
}

const PythonModule::Binding *PythonModule::bindingOf(llvm::StringRef name, const PythonNode &use) const {
    if (shared_.contains(name) || isBoundInExpression(name, use)) return nullptr;
    const PythonNode own = scopeOf(use);
    for (PythonNode scope = own;; scope = scope.enclosing({"function_definition"})) {
        const auto found = bindings_.find({scope.identity(), name});
        if (found == bindings_.end() && scope) continue;
        if (found == bindings_.end()) return nullptr;
        const std::vector<Binding> &all = found->second;
        // A function may be called at any time.
        if (!use || scope.identity() != own.identity()) return all.size() == 1 ? &all.front() : nullptr;
        const auto last = llvm::find_if(llvm::reverse(all), [&](auto &it) { return it.node.end() <= use.begin(); });
        if (last == all.rend()) return nullptr;
        const bool isOnEveryPath = last->node.enclosing({"block", "module"}).contains(use);
        return isOnEveryPath || all.size() == 1 ? &*last : nullptr;
    }
}

bool PythonModule::usesPackage(llvm::StringRef package) const {
    return llvm::any_of(modules_, [&](llvm::StringRef module) { return module.split('.').first == package; });
}

std::optional<Strings> PythonModule::stringsOf(const PythonNode &expression) const {
    Evaluation::Result value = Evaluation().of(*this, expression);
    return value ? std::optional(std::move(value->strings)) : std::nullopt;
}

PythonNode PythonModule::parameterIn(const PythonNode &expression) const {
    const std::vector<PythonNode> items = expression.children();
    const PythonNode name = isSequence(expression) && items.size() == 1 ? items.front() : expression;
    const Binding *binding = name.is("identifier") ? bindingOf(name.text(), name) : nullptr;
    return binding && binding->isParameter ? binding->node : PythonNode();
}

} // namespace cudalint
