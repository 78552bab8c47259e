#include "driver/project/flags/architecture.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include <array>

namespace cudalint {

std::optional<Architecture> Architecture::parse(std::string_view text) {
    llvm::StringRef rest = text;
    if (!rest.consume_front("sm_") && !rest.consume_front("compute_") && !rest.consume_front("lto_"))
        return std::nullopt;
    int number = 0;
    if (rest.consumeInteger(10, number) || number < 10 || number > 999) return std::nullopt;
    if (!rest.empty() && rest != "a" && rest != "f") return std::nullopt;
    return Architecture{number, rest.str()};
}

std::string Architecture::name() const { return "sm_" + std::to_string(number) + variant; }

bool Architecture::isKnown() const {
    constexpr std::array numbers = {10, 11, 12, 13, 20, 21, 30, 32, 35, 37,  50,  52,  53,  60,  61, 62,
                                    70, 72, 75, 80, 86, 87, 88, 89, 90, 100, 101, 103, 110, 120, 121};
    return llvm::is_contained(numbers, number) && (variant.empty() || number >= (variant == "a" ? 90 : 100));
}

int Architecture::removedIn() const {
    if (number < 20) return 7000;
    if (number < 30) return 9000;
    if (number < 35) return 11000;
    if (number < 50) return 12000;
    return number < 75 || number == 101 ? 13000 : 0;
}

std::strong_ordering Architecture::operator<=>(const Architecture &other) const {
    auto features = [](const std::string &variant) { return variant == "a" ? 2 : variant == "f" ? 1 : 0; };
    return std::pair(number, features(variant)) <=> std::pair(other.number, features(other.variant));
}

} // namespace cudalint
