#include "driver/project/scripts/cmake/pattern.h"

namespace cudalint::cmake {
namespace {

constexpr size_t longestPattern = 500;
/// Finding where groups start takes time that grows with the square of the text's length.
constexpr size_t longestTextForGroups = 2000;

/// CMake has neither counted repeats nor references to groups, which could take any time.
std::string inPosixSyntax(StringRef pattern) {
    std::string result;
    for (size_t index = 0; index < pattern.size(); ++index) {
        if (pattern[index] == '[') {
            const size_t end =
                std::min(pattern.find(']', index + (pattern.substr(index).starts_with("[^") ? 3 : 2)), pattern.size());
            result += pattern.slice(index, end + 1);
            index = end;
            continue;
        }
        const bool isEscaped = pattern[index] == '\\' && index + 1 < pattern.size();
        const char character = pattern[index += isEscaped];
        if ((isEscaped && !llvm::isAlnum(character)) || character == '{') result += '\\';
        result += character;
    }
    return result;
}

} // namespace

Pattern::Pattern(StringRef pattern, BuildState &state)
    : state_(state), length_(pattern.size()), isAnchored_(pattern.starts_with("^")) {
    constexpr size_t workOfCompiling = 1000;
    state.files.spend(workOfCompiling);
    if (isKnown(pattern) && length_ <= longestPattern) regex_ = llvm::Regex(inPosixSyntax(pattern));
}

Truth Pattern::search(StringRef text) {
    groups_.clear();
    if (!isKnown(text) || !regex_.isValid()) return Truth::Unknown;
    const size_t groups = regex_.getNumMatches();
    if (groups > 0 && text.size() > longestTextForGroups) return Truth::Unknown;
    state_.files.spend((text.size() + 1) * (length_ / 4 + 1) * (1 + groups * text.size() / 200));
    return truthFrom(regex_.match(text, &groups_));
}

void Pattern::publish(Truth found) {
    const size_t count = regex_.isValid() ? regex_.getNumMatches() : 9;
    for (size_t index = 0; index <= count; ++index)
        state_.set("CMAKE_MATCH_" + std::to_string(index), found == Truth::Unknown  ? unknown
                                                           : index < groups_.size() ? groups_[index]
                                                                                    : "");
}

std::string Pattern::replaceAll(StringRef text, StringRef replacement) {
    std::string result;
    for (Truth found; (found = search(text)) != Truth::No;) {
        if (found == Truth::Unknown) return unknown;
        result.append(text.begin(), groups_[0].begin());
        for (size_t index = 0; index < replacement.size(); ++index) {
            const bool isEscaped = replacement[index] == '\\' && index + 1 < replacement.size();
            const char character = replacement[index += isEscaped];
            const size_t group = character - '0';
            const StringRef part = !isEscaped || !llvm::isDigit(character) ? replacement.substr(index, 1)
                                   : group < groups_.size()                ? groups_[group]
                                                                           : "";
            state_.files.spend(part.size() + 1);
            result += part;
        }
        text = text.substr(groups_[0].end() - text.begin());
        if (groups_[0].empty() || text.empty() || isAnchored_) break;
    }
    return result + text.str();
}

std::string Pattern::findAll(StringRef text) {
    List matches;
    for (Truth found; (found = search(text)) != Truth::No;) {
        if (found == Truth::Unknown) return unknown;
        if (groups_[0].empty()) break;
        matches.push_back(groups_[0].str());
        text = text.substr(groups_[0].end() - text.begin());
    }
    return joinList(matches);
}

} // namespace cudalint::cmake
