#include "driver/project/builds/msbuild_condition.h"

#include "driver/project/builds/wsl_paths.h"
#include "driver/project/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/VersionTuple.h>

namespace cudalint {

namespace {

using llvm::StringRef;

bool isWordCharacter(char c) { return llvm::isAlnum(c) || c == '_' || c == '.' || c == '-'; }

std::optional<bool> truthOf(StringRef value) {
    const std::string word = value.lower();
    if (llvm::is_contained({"true", "on", "yes"}, word)) return true;
    if (llvm::is_contained({"false", "off", "no"}, word)) return false;
    return std::nullopt;
}

/// As numbers or versions. Unordered if one is neither, as is a property that Visual Studio would have set.
std::partial_ordering orderOf(StringRef left, StringRef right) {
    if (double one = 0, other = 0; !left.getAsDouble(one) && !right.getAsDouble(other)) return one <=> other;
    llvm::VersionTuple one;
    llvm::VersionTuple other;
    if (one.tryParse(left) || other.tryParse(right)) return std::partial_ordering::unordered;
    return (one > other) <=> (one < other);
}

bool areEqual(StringRef left, StringRef right) {
    return left.equals_insensitive(right) || std::is_eq(orderOf(left, right)) ||
           (truthOf(left).has_value() && truthOf(left) == truthOf(right));
}

/// Parses first and expands each operand by itself, so that a property's value is never taken for an operator.
class ConditionReader {
public:
    ConditionReader(StringRef text, const MsBuildProperties &properties, std::string_view folder)
        : rest_(text), properties_(properties), folder_(folder) {}

    bool holds() { return alternatives() && !malformed_ && rest_.trim().empty(); }

private:
    bool take(StringRef token) {
        rest_ = rest_.ltrim();
        const bool isWord = isWordCharacter(token.front());
        return (!isWord || rest_.take_while(isWordCharacter).size() == token.size()) &&
               rest_.consume_front_insensitive(token);
    }

    void expect(StringRef token) { malformed_ |= !take(token); }

    bool alternatives() {
        bool any = conjunction();
        while (take("or")) any |= conjunction();
        return any;
    }

    bool conjunction() {
        bool all = negation();
        while (take("and")) all &= negation();
        return all;
    }

    bool negation() {
        bool negated = false;
        while (take("!")) negated = !negated;
        return test() != negated;
    }

    bool test() {
        if (take("(")) return bracketed();
        if (take("Exists")) {
            const std::string path = fromWindowsPath(argument());
            return !path.empty() && findIgnoringCase(absoluteFrom(folder_, path)).has_value();
        }
        if (take("HasTrailingSlash")) return withForwardSlashes(argument()).ends_with('/');
        const std::string left = operand();
        if (take("==")) return areEqual(left, operand());
        if (take("!=")) return !areEqual(left, operand());
        if (take("<=")) return std::is_lteq(orderOf(left, operand()));
        if (take(">=")) return std::is_gteq(orderOf(left, operand()));
        if (take("<")) return std::is_lt(orderOf(left, operand()));
        if (take(">")) return std::is_gt(orderOf(left, operand()));
        return truthOf(left).value_or(false);
    }

    bool bracketed() {
        constexpr int deepest = 100;
        malformed_ |= depth_ == deepest;
        if (malformed_) return false;
        ++depth_;
        const bool inner = alternatives();
        --depth_;
        expect(")");
        return inner;
    }

    std::string argument() {
        expect("(");
        std::string value = operand();
        expect(")");
        return value;
    }

    std::string operand() {
        const bool quoted = take("'");
        size_t end = 0;
        while (end < rest_.size()) {
            if (const StringRef next = rest_.substr(end); next.starts_with("$("))
                end += std::min(endOfBrackets(next), next.size());
            else if (quoted ? next[0] != '\'' : isWordCharacter(next[0]))
                ++end;
            else
                break;
        }
        const StringRef text = rest_.take_front(end);
        rest_ = rest_.drop_front(end);
        malformed_ |= quoted ? !rest_.consume_front("'") : text.empty();
        return properties_.expandFully(text);
    }

    StringRef rest_;
    const MsBuildProperties &properties_;
    std::string_view folder_;
    int depth_ = 0;
    bool malformed_ = false;
};

} // namespace

bool msBuildConditionHolds(StringRef condition, const MsBuildProperties &properties, std::string_view folder) {
    return condition.trim().empty() || ConditionReader(condition, properties, folder).holds();
}

} // namespace cudalint
