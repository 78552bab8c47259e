#include "driver/project/scripts/cmake/generator_expressions.h"

namespace cudalint::cmake {
namespace {

class Evaluator {
public:
    Evaluator(StringRef text, const Compilation &compilation, int depth)
        : rest_(text), compilation_(compilation), state_(compilation.state), depth_(depth) {
        state_.files.spend(text.size());
    }

    /// Up to the first of `stops` that is in no inner expression.
    std::string textUntil(StringRef stops) {
        std::string text;
        while (!rest_.empty() && !stops.contains(rest_[0])) {
            if (rest_.consume_front("$<"))
                text += expression();
            else
                text += std::exchange(rest_, rest_.drop_front())[0];
        }
        return text;
    }

private:
    std::string expression() {
        constexpr int deepest = 50;
        if (++depth_ > deepest) throw TooMuchWork();
        const std::string name = textUntil(":>");
        List arguments;
        if (rest_.consume_front(":")) do
                arguments.push_back(textUntil(",>"));
            while (rest_.consume_front(","));
        std::string value = rest_.consume_front(">") ? apply(name, arguments) : unknown;
        state_.files.spend(value.size() + (arguments.size() + 1) * sizeof(std::string));
        --depth_;
        return value;
    }

    std::string apply(StringRef name, Words arguments) {
        if (llvm::is_contained({"1", "BUILD_INTERFACE", "BUILD_LOCAL_INTERFACE", "COMPILE_ONLY", "REMOVE_DUPLICATES"},
                               name))
            return arguments.joined(",");
        if (llvm::is_contained({"0", "INSTALL_INTERFACE", "LINK_ONLY", "TARGET_OBJECTS"}, name)) return "";
        if (name == "COMMA") return ",";
        if (name == "SEMICOLON") return ";";
        if (name == "ANGLE-R") return ">";
        if (name == "LOWER_CASE") return arguments[0].lower();
        if (name == "UPPER_CASE") return arguments[0].upper();
        if (name == "IF") return isKnown(arguments[0]) ? arguments[arguments[0] == "1" ? 1 : 2].str() : unknown;
        if (name == "TARGET_NAME_IF_EXISTS") return state_.target(arguments[0]) ? arguments[0].str() : "";
        if (name == "TARGET_PROPERTY") return property(arguments);
        if (name == "JOIN") {
            state_.files.spend(arguments[0].size() * arguments.from(1).joined(",").size());
            return llvm::join(splitList(arguments[0]), arguments.from(1).joined(","));
        }
        if (const Value fact = factNamed(name)) {
            const auto fits = [&](StringRef word) { return word.equals_insensitive(*fact); };
            return arguments.empty() || !isKnown(*fact) ? *fact : digitOf(truthFrom(llvm::any_of(arguments, fits)));
        }
        return digitOf(test(name, arguments));
    }

    std::string property(Words arguments) const {
        const Target *target = arguments.size() == 1 ? &compilation_.target : state_.target(arguments[0]);
        if (!target) return unknown;
        return Evaluator((*target->properties)[arguments.last()], compilation_, depth_).textUntil("");
    }

    Value factNamed(StringRef name) const {
        if (name == "COMPILE_LANGUAGE") return compilation_.language.str();
        if (name == "CONFIG") return (*compilation_.target.directory->properties)["CMAKE_BUILD_TYPE"].str();
        if (name == "PLATFORM_ID") return "Linux";
        if (name.ends_with("_COMPILER_ID") || name.ends_with("_COMPILER_VERSION"))
            return state_.get("CMAKE_" + name.str()).str();
        return std::nullopt;
    }

    Truth test(StringRef name, Words arguments) const {
        if (name == "BOOL") return truthOf(arguments.joined(","));
        if (name == "NOT") return !truthOf(arguments[0]);
        if (name == "AND" || name == "OR") {
            Truth truth = truthFrom(name == "AND");
            for (const StringRef argument : arguments)
                truth = name == "AND" ? std::min(truth, truthOf(argument)) : std::max(truth, truthOf(argument));
            return truth;
        }
        if (!llvm::all_of(arguments, isKnown)) return Truth::Unknown;
        if (name == "TARGET_EXISTS") return truthFrom(state_.target(arguments[0]) != nullptr);
        if (name == "IN_LIST") return truthFrom(llvm::is_contained(splitList(arguments[1]), arguments[0]));
        if (name == "COMPILE_LANG_AND_ID")
            return truthFrom(arguments[0] == compilation_.language &&
                             arguments.from(1).has(*factNamed(arguments[0].str() + "_COMPILER_ID")));
        return compare(arguments[0], name, arguments[1]).value_or(Truth::Unknown);
    }

    StringRef rest_;
    const Compilation &compilation_;
    BuildState &state_;
    int depth_;
};

} // namespace

std::string evaluateExpressions(StringRef text, const Compilation &compilation) {
    return Evaluator(text, compilation, 0).textUntil("");
}

List splitOutsideExpressions(StringRef text) {
    List items;
    int depth = 0;
    for (size_t start = 0, index = 0; index <= text.size(); ++index) {
        if (index == text.size() || (text[index] == ';' && depth == 0)) {
            if (index > start) items.push_back(text.slice(start, index).str());
            start = index + 1;
        } else {
            depth += text.substr(index).starts_with("$<") - (depth > 0 && text[index] == '>');
        }
    }
    return items;
}

} // namespace cudalint::cmake
