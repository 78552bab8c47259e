#include "test/analysis/random_program.h"

#include "checks/wording.h"

namespace cudalint::test {

std::string RandomProgram::preamble() {
    return R"(
struct Pair {
    int first, second;
    int sum() const { return first + second; }
};
struct AddsOnExit {
    int &target;
    ~AddsOnExit() { target += 3; }
};
int smaller(int a, int b) {
    if (a < b) return a;
    return b;
}
void exchange(int *a, int &b) {
    int old = *a;
    *a = b;
    b = old;
}
)" + declarationsForFeatures();
}

std::string RandomProgram::place() {
    static constexpr const char *places[] = {"a", "b", "c", "pair.first", "pair.second", "row[0]", "row[2]", "*p"};
    return places[below(std::size(places))];
}

std::string RandomProgram::value(int depth) {
    if (depth == 0)
        return below(3) == 0 ? std::to_string(below(20))
                             : "(" + (below(3) == 0 ? "xy"[below(2)] + std::string() : place()) + ")";
    const std::string a = value(depth - 1);
    const std::string b = value(static_cast<int>(below(depth)));
    const unsigned small = 1 + below(7);
    switch (below(12)) {
    case 0: return phrase("({0} - {1})", a, b);
    case 1: return phrase("({0} % 50 * ({1} % 50))", a, b);
    case 2: return phrase("({0} / {1})", a, small);
    case 3: return phrase("({0} % {1})", a, small);
    case 4: return phrase("({0} & {1})", a, below(2) == 0 ? 7 : -4);
    case 5: return phrase("({0} ^ {1})", a, b);
    case 6: return phrase("({0} >> {1})", a, small % 3);
    case 7: return phrase("({0} ? {1} : {2})", condition(), a, b);
    case 8: return phrase("smaller({0}, {1})", a, b);
    case 9: return phrase("(pair.sum() + {0})", a);
    default: return phrase("({0} + {1})", a, b);
    }
}

std::string RandomProgram::condition() {
    static constexpr const char *comparisons[] = {"<", "<=", "==", "!=", ">"};
    const std::string left = value(0);
    const std::string right = value(0);
    std::string comparison = phrase("{0} {1} {2}", left, comparisons[below(std::size(comparisons))], right);
    if (below(4) > 0) return comparison;
    const std::string other = condition();
    return phrase(below(2) == 0 ? "({0} && {1})" : "!({0} || {1})", comparison, other);
}

std::string RandomProgram::block(int depth, bool inLoop) {
    std::string text = "{\n";
    for (unsigned left = 1 + below(2); left > 0; --left) text += statement(depth, inLoop) + "\n";
    return text + "}";
}

std::string RandomProgram::featureStatement(int depth, bool inLoop) {
    const std::string &pattern = patterns_[below(patterns_.size())];
    const std::string target = place();
    std::string text;
    for (size_t i = 0; i < pattern.size(); ++i) {
        switch (pattern[i] == '$' ? pattern[++i] : 0) {
        case 'T': text += target; break;
        case 'P': text += place(); break;
        case 'V': text += "(" + value(static_cast<int>(below(2))) + " % 100)"; break;
        case 'C': text += condition(); break;
        case 'N': text += std::to_string(below(3)); break;
        case 'B': text += depth > 0 ? block(depth - 1, inLoop) : "{}"; break;
        default: text += pattern[i];
        }
    }
    return "{ " + text + " }";
}

std::string RandomProgram::statement(int depth, bool inLoop) {
    if (!patterns_.empty() && below(3) == 0) return featureStatement(depth, inLoop);
    const std::string target = place();
    const std::string test = condition();
    const std::string counter = phrase("i{0}", counters_++);
    const unsigned kind = below(depth > 0 ? 14 : 7);
    const std::string body = kind >= 7 ? block(depth - 1, inLoop || kind >= 11) : "";
    switch (kind) {
    case 0: return phrase("{0} += {1};", target, below(5));
    case 1: return phrase("exchange(&{0}, {1});", target, place());
    case 2: return phrase("p = &{0};", target);
    case 3:
        return phrase("if ({0}) {1};", test, inLoop ? std::array{"break", "continue"}[below(2)] : "return " + value(1));
    case 7: return phrase("if ({0}) {1} else {2}", test, body, block(depth - 1, inLoop));
    case 8: return phrase("{{ AddsOnExit {0}{{{1}}; {2} }", counter, target, body);
    case 9: return phrase("switch ({0} % 3) {{ case 0: ++a; case 1: {1} break; default: --b; }", target, body);
    case 10: return phrase("[&] {{ if ({0}) return; {1} -= 2; }();", test, target);
    case 11: return phrase("for (int {0} = 0; {0} < {1}; ++{0}) {2}", counter, below(2) == 0 ? "3" : "x", body);
    case 12: return phrase("for (int {0} = 8; {0} > 0; {0} /= 2) {1}", counter, body);
    case 13: return phrase("for (int {0} = y; {0} < 20; {0} += 3) {1} += 2;", counter, target);
    default: return phrase("{0} = {1} % 1000;", target, value(2));
    }
}

std::string RandomProgram::function(const std::string &name) {
    std::string text = "int " + name + R"((int x, int y) {
int a = x, b = y + 1, c = 5, row[3] = {1, x}, *p = &c;
Pair pair{y, 2};
)";
    if (patterns_.empty()) {
        for (int i = 0; i < 3; ++i) text += statement(2, false) + "\n";
    } else {
        for (int i = 0; i < 3; ++i) text += (i == 1 ? statement(1, false) : featureStatement(1, false)) + "\n";
    }
    return text + "return a + 3 * b + 5 * c + 7 * pair.first + 11 * pair.second + 13 * row[0] + 17 * row[2];\n}\n";
}

} // namespace cudalint::test
