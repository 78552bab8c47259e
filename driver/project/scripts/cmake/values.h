#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringExtras.h>

#include <optional>
#include <string>
#include <vector>

namespace cudalint::cmake {

using llvm::StringRef;
using List = std::vector<std::string>;
/// Nothing for a variable that is not defined.
using Value = std::optional<std::string>;

/// Stands within a value for text that only running the build would tell.
inline constexpr char unknown[] = "\x01";

inline bool isKnown(StringRef text) { return !text.contains(unknown[0]); }

enum class Truth { No, Unknown, Yes };

inline Truth truthFrom(bool holds) { return holds ? Truth::Yes : Truth::No; }
inline Truth operator!(Truth truth) { return truth == Truth::Unknown ? truth : truthFrom(truth == Truth::No); }

/// Of a variable with this value.
Truth truthOf(StringRef value);
/// `1`, `0` or unknown.
std::string digitOf(Truth truth);

List splitList(StringRef text, bool keepEmpty = false);
inline std::string joinList(llvm::ArrayRef<std::string> items) { return llvm::join(items, ";"); }

/// What is sure of a value that is one of these two.
Value eitherOf(const Value &one, const Value &other);

/// By an operator such as `LESS`, `STREQUAL` or `VERSION_GREATER_EQUAL`. Nothing if it is no such operator.
std::optional<Truth> compare(StringRef left, StringRef operation, StringRef right);

/// The arguments of a command, expanded. One that is not there is empty.
class Words {
public:
    Words(llvm::ArrayRef<std::string> words) : words_(words) {}
    Words(const List &words) : words_(words) {}

    StringRef operator[](size_t index) const { return index < size() ? StringRef(words_[index]) : ""; }
    size_t size() const { return words_.size(); }
    bool empty() const { return words_.empty(); }
    auto begin() const { return words_.begin(); }
    auto end() const { return words_.end(); }
    StringRef last() const { return (*this)[size() - 1]; }
    Words from(size_t index) const { return words_.drop_front(std::min(index, size())); }
    Words withoutLast() const { return words_.drop_back(empty() ? 0 : 1); }
    bool has(StringRef keyword) const { return llvm::is_contained(words_, keyword); }
    Words before(StringRef keyword) const { return words_.take_front(llvm::find(words_, keyword) - begin()); }
    Words after(StringRef keyword) const { return from(before(keyword).size() + 1); }
    std::string joined(StringRef separator = ";") const { return llvm::join(words_, separator); }

private:
    llvm::ArrayRef<std::string> words_;
};

} // namespace cudalint::cmake
