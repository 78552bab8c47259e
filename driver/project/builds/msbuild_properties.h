#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringMap.h>

#include <optional>
#include <string>

namespace cudalint {

/// The properties of a project under evaluation. Their names have no letter case, and their values keep their escapes.
class MsBuildProperties {
public:
    void set(llvm::StringRef name, std::string value) { values_[name.lower()] = std::move(value); }
    /// Empty if it is not defined.
    std::string valueOf(llvm::StringRef name) const { return values_.lookup(name.lower()); }

    /// Replaces each `$(...)`. One that is not defined, or calls a function that is not known, stays as it is.
    std::string expand(llvm::StringRef text) const { return expand(text, 0); }
    /// With nothing for those, as in MSBuild, and with escapes resolved.
    std::string expandFully(llvm::StringRef text) const { return expandFully(text, 0); }

private:
    std::string expand(llvm::StringRef text, int depth) const;
    std::string expandFully(llvm::StringRef text, int depth) const;
    std::optional<std::string> evaluate(llvm::StringRef expression, int depth) const;

    llvm::StringMap<std::string> values_;
};

/// Just past the `)` that matches the first `(`; npos if there is none.
size_t endOfBrackets(llvm::StringRef text);
/// Replaces each `$(...)` or `%(...)`, whichever `opener` starts.
std::string substituteEach(llvm::StringRef text, llvm::StringRef opener,
                           llvm::function_ref<std::string(llvm::StringRef)> valueOf);

/// Makes a `;` of `%3B`, and so on. A list is split first.
std::string withoutEscapes(llvm::StringRef text);
std::string withEscapes(llvm::StringRef text);

/// The nearest file of this name in `folder` or above it, but not above a repository's root.
std::optional<std::string> findFileAbove(std::string_view folder, std::string_view name);

} // namespace cudalint
