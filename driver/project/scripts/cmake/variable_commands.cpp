#include "driver/project/flags/command_line.h"
#include "driver/project/scripts/cmake/commands.h"
#include "driver/project/scripts/cmake/condition.h"

#include <llvm/Support/CheckedArithmetic.h>

namespace cudalint::cmake {
namespace {

void set(BuildState &state, Words words) {
    StringRef name = words[0];
    const Words values = words.from(1);
    const auto valueOf = [](Words items) { return items.empty() ? std::nullopt : Value(items.joined()); };
    if (name.consume_front("ENV{")) return state.store.put(state.environment, name.rtrim('}'), valueOf(values));
    if (values.last() == "PARENT_SCOPE") return state.setInOuterScope(name, valueOf(values.withoutLast()));
    if (!values.has("CACHE")) return state.store.put(*state.scope, name, valueOf(values));
    const Words entry = values.after("CACHE");
    const std::string value = values.before("CACHE").joined();
    if (entry[0] == "BOOL") state.optionHelp[name] = entry[1];
    if (entry.last() == "FORCE" || entry[0] == "INTERNAL") {
        state.store.put(state.cache, name, value);
        state.unset(name);
    } else {
        state.setInCache(name, value);
    }
}

void unset(BuildState &state, Words words) {
    if (words[1] == "CACHE") return state.store.put(state.cache, words[0], std::nullopt);
    set(state, words);
}

void option(BuildState &state, Words words) {
    state.optionHelp[words[0]] = words[1];
    state.setInCache(words[0], words.size() > 2 ? words[2] : "OFF");
}

void dependentOption(BuildState &state, Words words) {
    Truth isOffered = Truth::Yes;
    for (const std::string &condition : splitList(words[3])) {
        const Script parsed = parseScript("", "c(" + condition + ")");
        if (parsed.commands.empty()) continue;
        isOffered = std::min(isOffered, evaluateCondition(expandArguments(parsed.commands[0], state, nullptr), state,
                                                          [](StringRef) { return false; }));
    }
    if (isOffered == Truth::Yes) return option(state, words);
    state.set(words[0], isOffered == Truth::No ? words[4] : unknown);
}

void parseArguments(BuildState &state, Words words) {
    List given(words.from(4).begin(), words.from(4).end());
    if (size_t first = 0; words[0] == "PARSE_ARGV" && !words[1].getAsInteger(10, first)) {
        given.clear();
        size_t count = 0;
        std::ignore = state.get("ARGC").getAsInteger(10, count);
        for (size_t index = first; index < count; ++index) {
            state.files.spend(4 * sizeof(std::string));
            given.push_back(state.get("ARGV" + std::to_string(index)).str());
        }
        words = words.from(2);
    } else {
        given = splitList(joinList(given));
    }
    enum Kind { Switch, One, Many };
    llvm::StringMap<Kind> kinds;
    const std::string prefix = words[0].str() + "_";
    for (const Kind kind : {Switch, One, Many})
        for (const std::string &keyword : splitList(words[1 + kind])) {
            kinds[keyword] = kind;
            state.store.put(*state.scope, prefix + keyword, kind == Switch ? Value("FALSE") : std::nullopt);
        }
    constexpr StringRef unparsed = "UNPARSED_ARGUMENTS";
    state.unset(prefix + unparsed.str());
    StringRef open = unparsed;
    for (const std::string &word : given) {
        if (const auto keyword = kinds.find(word); keyword != kinds.end()) {
            open = keyword->second == Switch ? unparsed : StringRef(word);
            if (keyword->second == Switch) state.set(prefix + word, "TRUE");
            continue;
        }
        state.store.append(*state.scope, prefix + open.str(), word);
        if (kinds.lookup(open) == One) open = unparsed;
    }
}

void separateArguments(BuildState &state, Words words) {
    state.set(words[0], joinList(splitCommandLine(words.size() > 2 ? words.last() : state.get(words[0]), false)));
}

/// Integers with `+`, `-`, `*`, `/`, `%` and parentheses.
class Arithmetic {
public:
    using Number = std::optional<int64_t>;

    explicit Arithmetic(StringRef text) : rest_(text) {}

    Number whole() {
        constexpr size_t longest = 500;
        const Number number = rest_.size() <= longest ? sum() : std::nullopt;
        return rest_.trim().empty() ? number : std::nullopt;
    }

private:
    char take(StringRef signs) {
        rest_ = rest_.ltrim();
        if (rest_.empty() || !signs.contains(rest_[0])) return 0;
        return std::exchange(rest_, rest_.drop_front())[0];
    }

    static Number apply(Number left, char sign, Number right) {
        if (!left || !right) return std::nullopt;
        if (sign == '+') return llvm::checkedAdd(*left, *right);
        if (sign == '-') return llvm::checkedSub(*left, *right);
        if (sign == '*') return llvm::checkedMul(*left, *right);
        if (*right <= 0) return std::nullopt;
        return sign == '/' ? *left / *right : *left % *right;
    }

    Number sum() {
        Number number = product();
        while (const char sign = take("+-")) number = apply(number, sign, product());
        return number;
    }

    Number product() {
        Number number = factor();
        while (const char sign = take("*/%")) number = apply(number, sign, factor());
        return number;
    }

    Number factor() {
        if (take("(")) {
            const Number inner = sum();
            return take(")") ? inner : std::nullopt;
        }
        int64_t number = 0;
        return rest_.consumeInteger(rest_.consume_front("0x") ? 16 : 10, number) ? std::nullopt : Number(number);
    }

    StringRef rest_;
};

void math(BuildState &state, Words words) {
    const Arithmetic::Number number = Arithmetic(words[2]).whole();
    state.set(words[1], number ? std::to_string(*number) : unknown);
}

} // namespace

void addVariableCommands(Actions &actions) {
    actions.insert({{"set", set},
                    {"unset", unset},
                    {"option", option},
                    {"cmake_dependent_option", dependentOption},
                    {"cmake_parse_arguments", parseArguments},
                    {"separate_arguments", separateArguments},
                    {"math", math}});
}

} // namespace cudalint::cmake
