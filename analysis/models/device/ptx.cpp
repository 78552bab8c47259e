#include "analysis/models/library_model.h"

#include <llvm/ADT/StringExtras.h>

// Inline PTX is not followed. Its opcodes and their modifiers tell what it may do.

namespace cudalint {
namespace {

using llvm::StringRef;

std::string withoutComments(StringRef text) {
    std::string code;
    while (!text.empty()) {
        if (text.consume_front("//")) {
            text = text.substr(text.find('\n'));
        } else if (text.consume_front("/*")) {
            text = text.split("*/").second;
            code += ' ';
        } else {
            code += text.front();
            text = text.drop_front();
        }
    }
    return code;
}

/// `ld.shared.u32` for `{ again: @!p ld.shared.u32 a, [b]`.
StringRef mnemonicOf(StringRef statement) {
    const auto wordOf = [](StringRef text, StringRef signs) {
        return text.take_while([&](char c) { return llvm::isAlnum(c) || signs.contains(c); });
    };
    for (;;) {
        // Braces may be written `%{` and `%}`, and a label may be made unique with `%=`.
        statement = statement.ltrim(" \t\r\n{}%");
        const StringRef afterName = statement.drop_front(wordOf(statement, "_$%=").size()).ltrim();
        if (statement.consume_front("@"))
            statement = statement.ltrim(" \t!").drop_until(llvm::isSpace);
        else if (afterName.starts_with(":"))
            statement = afterName.drop_front();
        else
            return wordOf(statement, "_.:");
    }
}

struct Behaviour {
    /// Other threads may be waited for, or told something.
    bool waits = false;
    bool joinsWarp = false;
    bool leaves = false;
};

Behaviour behaviourOf(StringRef code) {
    Behaviour behaviour;
    for (const StringRef statement : llvm::split(code, ';')) {
        const auto [opcode, modifiers] = mnemonicOf(statement).split('.');
        behaviour.waits |=
            llvm::is_contained({"bar", "barrier", "mbarrier", "membar", "fence", "atom", "red", "sured"}, opcode);
        behaviour.leaves |= opcode == "exit" || opcode == "trap";
        for (const StringRef qualified : llvm::split(modifiers, '.')) {
            // Such as `mbarrier::complete_tx::bytes`.
            const StringRef modifier = qualified.split("::").first;
            behaviour.waits |= llvm::is_contained(
                {"acquire", "release", "volatile", "mbarrier", "fence", "cp_fenceproxy", "red"}, modifier);
            behaviour.joinsWarp |= modifier == "sync";
        }
    }
    return behaviour;
}

class Ptx : public Model {
public:
    std::optional<Value> apply(const Invocation & /*call*/, Effects & /*effects*/) const override {
        return std::nullopt;
    }

    void assemble(StringRef text, Effects &effects) const override {
        if (!effects.onDevice()) return;
        const std::string code = withoutComments(text);
        const Behaviour behaviour = behaviourOf(code);
        if (behaviour.waits || behaviour.joinsWarp)
            effects.emit(event::Barrier{.scope = behaviour.waits ? Scope::Grid : Scope::Warp, .isCertain = false},
                         nullptr);
        const bool hasAddress = StringRef(code).contains('[');
        if (behaviour.waits || hasAddress) effects.launch()->obstacle = obstacles::assembly;
        if (behaviour.leaves) effects.mayLeave();
    }
};

} // namespace

const Model &models::ptx() {
    static const Ptx model;
    return model;
}

} // namespace cudalint
