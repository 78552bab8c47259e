#include "driver/project/scripts/cmake/condition.h"

#include "driver/project/scripts/cmake/pattern.h"

namespace cudalint::cmake {
namespace {

class Evaluator {
public:
    Evaluator(const ExpandedArguments &condition, BuildState &state, llvm::function_ref<bool(StringRef)> isCommand)
        : words_(condition.words), isQuoted_(condition.isQuoted), state_(state), isCommand_(isCommand) {}

    Truth evaluate() {
        constexpr size_t mostWords = 1000;
        if (words_.size() > mostWords) return Truth::Unknown;
        const Truth truth = chain();
        return next_ >= words_.size() ? truth : Truth::Unknown;
    }

private:
    StringRef keywordAt(size_t index) const { return index < words_.size() && !isQuoted_[index] ? words_[index] : ""; }

    bool take(StringRef keyword) {
        if (keywordAt(next_) != keyword) return false;
        ++next_;
        return true;
    }

    /// `AND` binds no tighter than `OR`.
    Truth chain() {
        Truth truth = term();
        while (true) {
            if (take("AND"))
                truth = std::min(truth, term());
            else if (take("OR"))
                truth = std::max(truth, term());
            else
                return truth;
        }
    }

    Truth term() {
        // An empty variable that is not quoted leaves no word behind.
        if (next_ >= words_.size() || llvm::is_contained({")", "AND", "OR"}, keywordAt(next_))) return Truth::No;
        if (take("NOT")) return !term();
        if (take("(")) {
            const Truth inner = chain();
            return take(")") ? inner : Truth::Unknown;
        }
        if (const std::optional<Truth> truth = test(keywordAt(next_), words_[next_ + 1])) {
            next_ += 2;
            return *truth;
        }
        if (const std::optional<Truth> truth = comparison(keywordAt(next_ + 1))) {
            next_ += 3;
            return *truth;
        }
        if (take("MATCHES")) {
            ++next_;
            return Truth::No;
        }
        return single(next_++);
    }

    Truth single(size_t index) {
        const StringRef word = words_[index];
        if (const Truth truth = truthOf(word); truth != Truth::Yes) return truth;
        if (double number = 0; llvm::isDigit(word.back()) && !word.getAsDouble(number)) return truthFrom(number != 0);
        if (llvm::is_contained({"ON", "YES", "TRUE", "Y"}, word.upper())) return Truth::Yes;
        return isQuoted_[index] ? Truth::No : truthOf(state_.get(word));
    }

    Truth isDefined(StringRef name) {
        if (name.consume_front("ENV{")) return truthFrom(state_.environment.find(name.rtrim('}')) != nullptr);
        if (name.consume_front("CACHE{")) return truthFrom(state_.cache.find(name.rtrim('}')) != nullptr);
        const std::string *value = state_.find(name);
        return value && *value == unknown ? Truth::Unknown : truthFrom(value != nullptr);
    }

    Truth isTarget(StringRef name) const {
        if (state_.target(name) || name.starts_with("CUDA::")) return Truth::Yes;
        return state_.unseenPackages.contains(name.split("::").first.upper()) ? Truth::Unknown : Truth::No;
    }

    std::optional<Truth> test(StringRef keyword, StringRef operand) {
        const auto ifKnown = [&](Truth truth) { return isKnown(operand) ? truth : Truth::Unknown; };
        if (keyword == "DEFINED") return isDefined(operand);
        if (keyword == "TARGET") return ifKnown(isTarget(operand));
        if (keyword == "COMMAND") return ifKnown(truthFrom(isCommand_(operand.lower())));
        if (keyword == "POLICY") return Truth::Yes;
        if (keyword == "IS_ABSOLUTE") return ifKnown(truthFrom(operand.starts_with("/")));
        if (keyword == "EXISTS" || keyword == "IS_READABLE") return state_.exists(operand);
        if (keyword == "IS_DIRECTORY") {
            const std::string path = state_.sourcePath(operand);
            if (operand.empty() || !state_.files.holds(path)) return state_.exists(operand);
            return truthFrom(state_.files.isFolder(path));
        }
        if (llvm::is_contained({"IS_SYMLINK", "IS_WRITABLE", "IS_EXECUTABLE", "TEST"}, keyword)) return Truth::Unknown;
        return std::nullopt;
    }

    std::string valueAt(size_t index) {
        const std::string *value = keywordAt(index).empty() ? nullptr : state_.find(words_[index]);
        return value ? *value : words_[index].str();
    }

    std::optional<Truth> comparison(StringRef operation) {
        const StringRef right = words_[next_ + 2];
        if (operation == "MATCHES") {
            const std::string text = valueAt(next_);
            Pattern pattern(right, state_);
            const Truth found = pattern.search(text);
            pattern.publish(found);
            return found;
        }
        if (operation == "IN_LIST") {
            const std::string item = valueAt(next_);
            if (isKnown(item) && llvm::is_contained(state_.list(right), item)) return Truth::Yes;
            return isKnown(item) && isKnown(state_.get(right)) ? Truth::No : Truth::Unknown;
        }
        if (operation == "IS_NEWER_THAN") return Truth::Unknown;
        if (operation == "PATH_EQUAL") operation = "STREQUAL";
        if (!compare("", operation, "")) return std::nullopt;
        return compare(valueAt(next_), operation, valueAt(next_ + 2));
    }

    Words words_;
    const std::vector<bool> &isQuoted_;
    BuildState &state_;
    llvm::function_ref<bool(StringRef)> isCommand_;
    size_t next_ = 0;
};

} // namespace

Truth evaluateCondition(const ExpandedArguments &condition, BuildState &state,
                        llvm::function_ref<bool(StringRef)> isCommand) {
    return Evaluator(condition, state, isCommand).evaluate();
}

} // namespace cudalint::cmake
