#pragma once

#include "driver/frontend/lint_file.h"
#include "driver/project/files/file_memo.h"
#include "driver/run/cache_folder.h"
#include "driver/run/encoding.h"
#include "driver/run/pack.h"
#include "driver/run/temporary_folder.h"

namespace cudalint {

struct CacheSettings {
    /// Empty for no cache.
    std::string folder;
    unsigned megabytes = 2048;
    /// Entries from other runs, which are looked at first. May be null.
    std::shared_ptr<const Pack> given{};
    /// What `Cache::used` gives.
    enum class Use { Unrecorded, Results, ResultsAndModules } use = Use::Unrecorded;
};

/// A prefix that is ready for use, and how the cache knows it.
struct CachedPrefix {
    std::string key;
    std::string header;
    /// Of the whole chain.
    std::string includeLines;
    /// Null if the headers are of no use as a prefix.
    std::shared_ptr<const Prefix> prefix;
    /// The names of the dependencies of the whole chain.
    std::vector<std::string> dependencies;
};

/// Results and prefixes from earlier runs. An entry is served only if all that went into it is as it was: the
/// program, the flags, the checks, the conventions, each file that was read and each place where a header was not
/// found.
class Cache {
public:
    Cache(const CacheSettings &settings, DiskView &disk);
    ~Cache();

    /// What is stored outlives this run.
    bool persists() const { return !scratch_; }
    /// Without a cache, the prefixes that this run's files share are kept in a temporary folder.
    bool holdsPrefixes() const { return !prefixes_.path().empty(); }

    FileMemo &memo() { return memo_; }

    std::string reportKey(const Job &job, const Dialect &dialect, const LintSettings &settings);
    std::optional<FileReport> findReport(const std::string &key, const std::string &root);
    void storeReport(const std::string &key, const std::string &root, const FileReport &report,
                     const CachedPrefix *prefix);

    /// For a worker. Returns the name under which `find` has it, unless it has been removed since.
    std::string storeModule(llvm::StringRef bytes) const;
    /// For what checks by itself whether it still holds.
    void store(const std::string &key, llvm::StringRef bytes);
    std::optional<std::string> find(const std::string &name) const;
    /// The entries that this run has been served or has made, but for precompiled headers.
    const Pack &used() const { return used_; }
    /// Counts an entry of `find` as used.
    void noteUse(const std::string &name);

    std::string prefixKey(const Dialect &dialect, const std::string &includeLines) const;
    const CachedPrefix *findPrefix(const std::string &key);
    /// For a worker. Afterwards `reloadPrefix` finds it.
    void buildPrefix(const Dialect &dialect, const std::string &includeLines, const CachedPrefix *parent) const;
    const CachedPrefix *reloadPrefix(const std::string &key);

private:
    std::string memoKey(llvm::StringRef topic) const;
    bool dependenciesHold(const std::string &name, const std::string &root);
    void noteUse(const std::string &key, const std::string &root, StoredReport stored);
    std::optional<CachedPrefix> loadPrefix(const std::string &key);

    CacheSettings settings_;
    DiskView &disk_;
    std::string program_;
    CacheFolder reports_;
    std::optional<TemporaryFolder> scratch_;
    CacheFolder prefixes_;
    FileMemo memo_;
    std::map<std::pair<std::string, std::string>, bool> checkedDependencies_;
    Pack used_;
    std::map<std::string, std::unique_ptr<CachedPrefix>> loadedPrefixes_;
    bool grew_ = false;
};

} // namespace cudalint
