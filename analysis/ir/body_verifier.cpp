#include "analysis/ir/body_verifier.h"

#include <llvm/Support/SaveAndRestore.h>

#include <set>

namespace cudalint::ir {
namespace {

/// Each call of a function makes room for all of them.
constexpr unsigned mostRegisters = 1U << 24;

class BodyVerifier {
public:
    std::string run(const Body &body) {
        if (body.registers == 0 || body.registers > mostRegisters) return "the number of registers is out of range";
        isDefined_.resize(body.registers);
        define(body.object);
        define(body.into);
        for (const Body::Parameter &parameter : body.parameters) {
            require(parameter.variable && parameter.address != 0, "a parameter has no variable or no register");
            define(parameter.address);
        }
        check(body.code);
        use(body.variables);
        for (const LabelId label : targets_)
            if (!labels_.contains(label)) fail("L" + std::to_string(label) + " is not defined");
        return fault_;
    }

private:
    void fail(const std::string &fault) {
        if (fault_.empty()) fault_ = fault;
    }
    void require(bool holds, const char *otherwise) {
        if (!holds) fail(otherwise);
    }
    void needType(const Type *type) { require(type != nullptr, "an instruction lacks a type"); }
    void needSite(const Site *site) { require(site != nullptr, "an instruction lacks a site"); }

    void define(Register value) {
        if (value >= isDefined_.size()) return fail("%" + std::to_string(value) + " is out of range");
        isDefined_[value] = true;
    }
    void mayUse(Register value) {
        if (value != 0 && (value >= isDefined_.size() || !isDefined_[value]))
            fail("%" + std::to_string(value) + " is used before it is defined");
    }
    void use(Register value) {
        require(value != 0, "an instruction lacks an operand");
        mayUse(value);
    }
    void use(Register value, const Type *type) {
        use(value);
        needType(type);
    }
    void use(const std::vector<Register> &values) {
        for (const Register value : values) use(value);
    }
    /// All but the first `typed` ones have their type from their site.
    void use(const std::vector<Operand> &operands, size_t typed) {
        for (size_t i = 0; i < operands.size(); ++i) {
            mayUse(operands[i].value);
            mayUse(operands[i].place);
            if (i >= typed) needSite(operands[i].site);
        }
    }
    void use(const std::optional<Size> &size) { mayUse(size ? size->count : 0); }

    void check(const Block &block) {
        for (const Instruction &instruction : block) {
            const Operation &operation = instruction.operation;
            if (std::holds_alternative<Launch>(operation)) needSite(instruction.site);
            std::visit([this](const auto &it) { this->check(it); }, operation);
            define(instruction.result);
        }
    }

    void check(const Constant &it) { require(it.denominator != 0, "a constant is divided by 0"); }
    void check(const Unknown &it) {
        use(it.operands);
        mayUse(it.into);
        use(it.size);
    }
    void check(const SizeOf &it) { use(it.size); }
    void check(const Address &it) {
        require(it.variable || it.function, "an address is that of nothing");
        require(it.axis.value_or(0) < 3, "an axis is out of range");
    }
    void check(const Offset &it) {
        use(it.base);
        mayUse(it.index);
        use(it.stride);
    }
    void check(const Unary &it) {
        use(it.operand);
        if (it.operation != Unary::Operator::Not) needType(it.type);
        use(it.stride);
    }
    void check(const Binary &it) {
        use(it.left, it.leftType);
        use(it.right, it.rightType);
        needType(it.type);
        use(it.stride);
    }
    void check(const Convert &it) {
        use(it.operand, it.from);
        needType(it.to);
    }
    void check(const Test &it) { use(it.operand, it.type); }
    void check(const Object &it) {
        needType(it.type);
        use(it.size);
    }
    void check(const Literal &it) { use(it.size); }
    void check(const Load &it) { use(it.address, it.type); }
    void check(const Store &it) {
        use(it.address);
        use(it.value, it.type);
    }
    void check(const Copy &it) {
        use(it.to);
        use(it.from, it.type);
    }
    void check(const Fill &it) {
        use(it.address);
        if (it.contents == Fill::Contents::Zero) needType(it.type);
        use(it.size);
    }
    void check(const Escape &it) { use(it.pointer); }
    void check(const Gap &it) { use(it.addresses); }
    void check(const Call &it) {
        for (const Register value : {it.target, it.object.value, it.object.place, it.into}) mayUse(value);
        use(it.arguments, it.callee && it.target == 0 ? it.callee->parameters.size() : 0);
    }
    void check(const Launch &it) {
        require(it.shape.empty() || it.shape.size() == 4, "a launch has a part of a shape");
        use(it.kernel);
        use(it.shape, it.shape.size());
        use(it.arguments, 0);
    }
    void check(const Asm &it) {
        use(it.inputs, it.inputs.size());
        use(it.outputs, 0);
    }
    void check(const Destroy &it) { use(it.address, it.type); }
    void check(const Defer &it) { use(it.address, it.type); }
    void check(const Scope &it) { check(it.body); }
    void check(const If &it) {
        use(it.condition);
        check(it.then);
        mayUse(it.thenValue);
        check(it.otherwise);
        mayUse(it.otherwiseValue);
    }
    void check(const Loop &it) {
        for (const Loop::Assigned &variable : it.assigned) use(variable.address);
        const llvm::SaveAndRestore breaks(mayBreak_, true);
        const llvm::SaveAndRestore continues(mayContinue_, true);
        if (it.form != Loop::Form::TestFirst) check(it.body);
        check(it.test);
        mayUse(it.condition);
        if (it.form == Loop::Form::TestFirst) check(it.body);
        check(it.step);
    }
    void check(const Switch &it) {
        use(it.value);
        for (const Switch::Case &one : it.cases) targets_.insert(one.label);
        if (it.fallback) targets_.insert(*it.fallback);
        const llvm::SaveAndRestore breaks(mayBreak_, true);
        check(it.body);
    }
    void check(const Label &it) { require(labels_.insert(it.id).second, "a label is defined twice"); }
    void check(const Jump &it) {
        require(it.kind != Jump::Kind::Break || mayBreak_, "a break has nothing to leave");
        require(it.kind != Jump::Kind::Continue || mayContinue_, "a continue is in no loop");
        if (it.kind == Jump::Kind::Goto) targets_.insert(it.label);
        mayUse(it.value);
    }

    std::vector<bool> isDefined_;
    std::set<LabelId> labels_;
    std::set<LabelId> targets_;
    bool mayBreak_ = false;
    bool mayContinue_ = false;
    std::string fault_;
};

} // namespace

std::string faultInBody(const Body &body) { return BodyVerifier().run(body); }

} // namespace cudalint::ir
