#pragma once

#include "driver/frontend/file_report.h"
#include "driver/frontend/prefix.h"

namespace cudalint {

/// A file's result as the cache holds it.
struct StoredReport {
    FileReport report;
    /// The names under which the dependencies of its prefix are stored, since many files share them.
    std::vector<std::string> prefixDependencies;
};

/// A prefix as a worker hands it over and as the cache holds it.
struct StoredPrefix {
    /// The name of the precompiled header. Empty if the headers have errors, and so are of no use as a prefix.
    std::string header;
    /// The key of the prefix that it stands on, and the name of that one's precompiled header.
    std::string parentKey;
    std::string parentHeader;
    std::string includeLines;
    /// Of its project.
    std::string root;
    SourceRecord record;
    std::vector<uint64_t> declarations;
    /// The name under which its dependencies are stored.
    std::string dependencies;
};

/// Bytes for a pipe or the cache, which only this very build reads back. Defined for the types above, `FileReport`,
/// `Dependencies`, `RootResults` and `Pack`. Paths below the one `root` come back below the other.
template <class Data> std::string encode(const Data &data, std::string_view root = "");
template <class Data> Data decode(std::string_view bytes, std::string_view root = "");

} // namespace cudalint
