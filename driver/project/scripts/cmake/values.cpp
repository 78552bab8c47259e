#include "driver/project/scripts/cmake/values.h"

#include <algorithm>

namespace cudalint::cmake {
namespace {

int compareVersions(StringRef left, StringRef right) {
    const auto takeNumber = [](StringRef &text) {
        unsigned long long number = 0;
        if (text.consumeInteger(10, number) || !text.consume_front(".")) text = "";
        return number;
    };
    while (!left.empty() || !right.empty())
        if (const auto one = takeNumber(left), other = takeNumber(right); one != other) return one < other ? -1 : 1;
    return 0;
}

} // namespace

Truth truthOf(StringRef value) {
    if (!isKnown(value)) return Truth::Unknown;
    const auto is = [&](StringRef word) { return value.equals_insensitive(word); };
    return truthFrom(
        !value.ends_with("-NOTFOUND") &&
        std::ranges::none_of(std::initializer_list<StringRef>{"", "0", "OFF", "NO", "FALSE", "N", "IGNORE", "NOTFOUND"},
                             is));
}

std::string digitOf(Truth truth) { return truth == Truth::Unknown ? unknown : truth == Truth::Yes ? "1" : "0"; }

List splitList(StringRef text, bool keepEmpty) {
    List items;
    if (text.empty()) return items;
    std::string item;
    const auto finish = [&] {
        if (keepEmpty || !item.empty()) items.push_back(std::exchange(item, {}));
    };
    int brackets = 0;
    for (size_t index = 0; index < text.size(); ++index) {
        brackets += (text[index] == '[') - (text[index] == ']');
        if (text[index] == '\\' && text.substr(index + 1).starts_with(";"))
            item += text[++index];
        else if (text[index] == ';' && brackets <= 0)
            finish();
        else
            item += text[index];
    }
    finish();
    return items;
}

Value eitherOf(const Value &one, const Value &other) {
    if (one == other) return one;
    if (!one || !other) return unknown;
    // Lists and flags mostly grow at their end, so the items that both start with are kept.
    const auto endsItem = [](const std::string &text, size_t at) {
        return at == text.size() || text[at] == ';' || text[at] == ' ';
    };
    size_t shared = std::ranges::mismatch(*one, *other).in1 - one->begin();
    while (shared > 0 && !(endsItem(*one, shared) && endsItem(*other, shared))) --shared;
    if (shared == 0) return unknown;
    return (shared < one->size() ? one : other)->substr(0, shared + 1) + unknown;
}

std::optional<Truth> compare(StringRef left, StringRef operation, StringRef right) {
    const bool asText = operation.consume_front("STR");
    const bool asVersions = !asText && operation.consume_front("VERSION_");
    if (!llvm::is_contained({"EQUAL", "LESS", "GREATER", "LESS_EQUAL", "GREATER_EQUAL"}, operation))
        return std::nullopt;
    if (!isKnown(left) || !isKnown(right)) return Truth::Unknown;
    int order = asVersions ? compareVersions(left, right) : left.compare(right);
    if (!asText && !asVersions) {
        const auto isNumeric = [](char c) { return llvm::isDigit(c) || c == '-' || c == '.'; };
        double one = 0;
        double other = 0;
        if (left.trim().take_while(isNumeric).getAsDouble(one) || right.trim().take_while(isNumeric).getAsDouble(other))
            return Truth::No;
        order = (one > other) - (one < other);
    }
    return truthFrom(order == 0 ? operation.ends_with("EQUAL") : operation.starts_with(order < 0 ? "LESS" : "GREATER"));
}

} // namespace cudalint::cmake
