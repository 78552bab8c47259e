#pragma once

#include "driver/frontend/dialect.h"
#include "driver/frontend/source_tree.h"

#include <set>

namespace cudalint {

/// A header that a file includes before any code of its own.
struct LeadingInclude {
    /// An `#include` line that means this header from anywhere.
    std::string line;
    /// A guess at the milliseconds that it takes to parse.
    unsigned cost;
};

/// Follows `#include` lines without a preprocessor, for files of one dialect.
class IncludeScanner {
public:
    IncludeScanner(const Dialect &dialect, DiskView &disk, Overlay overlay = {});

    /// Headers that can be parsed ahead of `file`, in this order, with no change of meaning. A header's own leading
    /// includes come before it, so files share what their headers share. They end before any of the overlay.
    std::vector<LeadingInclude> leadingIncludes(const std::string &file);
    /// The project's files that `file` may include, directly or not.
    const std::set<std::string> &closureOf(const std::string &file);
    /// A guess at the milliseconds that the file takes to parse, the prelude aside.
    unsigned costOf(const std::string &file);

private:
    struct Header {
        /// A resolved path, or a system header's name. Empty if it is nowhere.
        std::string name;
        bool system;
        std::string systemPath;
        /// The macro of the `#ifdef` that it comes first under, if any.
        std::string onlyIfDefined;
    };
    struct Scan {
        std::vector<Header> includes;
        /// How many of them precede all else.
        size_t leading = 0;
        bool hasOnlyIncludes = false;
        /// After the leading ones it has only code and `#ifdef`s of these macros.
        bool isPlain = true;
        std::vector<std::string> testedMacros;
        bool includedOnce = false;
        std::string guard;
        size_t bytes = 0;
    };
    struct Sequence {
        std::vector<LeadingInclude> includes;
        std::set<std::string> counted;
        std::set<std::string> guards;
        /// A plain header was left to the file itself, and only a library may be moved ahead of that.
        bool onlySystemHeaders = false;

        bool has(const std::string &line) const {
            return std::ranges::count(includes, line, &LeadingInclude::line) > 0;
        }
    };

    llvm::StringRef textOf(const std::string &file) const;
    bool restsOnOverlay(const std::string &header);
    const Scan &scan(const std::string &file);
    Header resolve(const std::string &includer, llvm::StringRef name, bool angled);
    bool appendLeading(const std::string &file, Sequence &sequence, size_t skipped = 0);
    static std::string lineFor(const Header &header);
    bool isIndifferentToLibraries(const std::string &header);
    bool isRepeatable(const Header &header);
    bool includesKnowOf(const std::string &header);
    unsigned costOfNew(const Header &header, std::set<std::string> &counted);

    IncludePath includePath_;
    std::string root_;
    DiskView &disk_;
    Overlay overlay_;
    /// The texts of the generated headers.
    Overlay generated_;
    std::map<std::string, Scan> scans_;
    std::map<std::string, std::set<std::string>> closures_;
    std::map<std::string, bool> repeatable_;
};

} // namespace cudalint
