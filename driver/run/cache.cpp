#include "driver/run/cache.h"

#include "checks/wording.h"
#include "driver/frontend/parse.h"
#include "driver/platform/own_program.h"
#include "driver/run/relocation.h"

#include <clang/Basic/Version.h>
#include <llvm/ADT/StringExtras.h>

#include <filesystem>

namespace cudalint {
namespace {

/// Clang's version counts where that is a shared library.
std::string identityOfProgram() {
    const std::string id = ownBuildId();
    return id.empty() ? "" : digestOf(id) + clang::getClangFullVersion();
}

std::string identityOf(const Dialect &dialect) {
    const auto &[arch, archIsKnown, toolkit, buildToolkit, deviceSide, relaxed, perThread, rdc, buildIsKnown, byClang,
                 byMsvc, isHostFile, hasIncluder, hasGenerated] = dialect.target;
    std::string generated = llvm::join(dialect.forPytorch, " ");
    for (const GeneratedHeader &header : dialect.generatedHeaders)
        generated += '\0' + header.path + '\0' + digestOf(header.text);
    return generated +
           phrase("{0} {1} {2} {3} {4} {5} {6} {7} {8} {9} {10} {11} {12} {13}\n{14}\n", arch, archIsKnown, toolkit,
                  buildToolkit, deviceSide, relaxed, perThread, rdc, buildIsKnown, byClang, byMsvc, isHostFile,
                  hasIncluder, hasGenerated, dialect.root) +
           llvm::join(dialect.arguments, llvm::StringRef("\0", 1));
}

std::string identityOf(const Conventions &conventions) {
    const auto &[checkingMacro, functions] = conventions;
    std::string identity = "\n" + checkingMacro;
    for (const auto &[name, actsLike, parameters] : functions)
        identity += phrase("\n{0}\n{1}\n{2}", name, actsLike, parameters);
    return identity;
}

} // namespace

Cache::Cache(const CacheSettings &settings, DiskView &disk)
    : settings_(settings), disk_(disk), program_(identityOfProgram()),
      reports_(program_.empty() || settings.folder.empty()
                   ? ""
                   : std::filesystem::absolute(settings.folder).lexically_normal()),
      prefixes_(reports_),
      memo_([this](llvm::StringRef topic) { return persists() ? reports_.read(memoKey(topic)).value_or("") : ""; }) {
    if (reports_.path().empty() || !reports_.isWritable()) prefixes_ = CacheFolder(scratch_.emplace().path());
}

Cache::~Cache() {
    if (!persists()) return;
    memo_.save([&](llvm::StringRef topic, llvm::StringRef bytes) { grew_ |= reports_.write(memoKey(topic), bytes); });
    if (grew_) reports_.shrinkTo(uint64_t{settings_.megabytes} << 20);
}

/// One for each working folder, so that a run does not load what is known of other projects.
std::string Cache::memoKey(llvm::StringRef topic) const {
    std::error_code isGone;
    return digestOf(phrase("memo {0}\n{1}\n{2}", program_, topic, std::filesystem::current_path(isGone).string()));
}

std::string Cache::reportKey(const Job &job, const Dialect &dialect, const LintSettings &settings) {
    std::string key = phrase("report {0}\n{1}\n{2}\n{3} {4} {5} {6} {7} ", program_, identityOf(dialect), job.file,
                             settings.profile >= Profile::Strict, settings.wantsModule, settings.isQuick,
                             settings.exports, settings.wantsReproducers);
    for (const Check *check : settings.checks) (key += check->name) += ' ';
    // Two checkouts of a project may share the cache, and then each version of a file keeps its own entry.
    return digestOf(withoutRoot(key, job.root) + identityOf(settings.conventions) +
                    std::to_string(disk_.fingerprintOf(job.file, memo_)));
}

bool Cache::dependenciesHold(const std::string &name, const std::string &root) {
    const auto [checked, isNew] = checkedDependencies_.try_emplace({name, root});
    if (isNew) {
        const std::optional<std::string> bytes = find(name);
        checked->second = bytes && disk_.agreesWith(decode<Dependencies>(*bytes, root), memo_);
    }
    return checked->second;
}

std::optional<FileReport> Cache::findReport(const std::string &key, const std::string &root) {
    const auto hold = [&](const std::string &name) { return dependenciesHold(name, root); };
    const auto serve = [&](const std::string &bytes) -> std::optional<FileReport> {
        auto stored = decode<StoredReport>(bytes, root);
        if (!disk_.agreesWith(stored.report.dependencies, memo_) || !llvm::all_of(stored.prefixDependencies, hold))
            return std::nullopt;
        if (settings_.use != CacheSettings::Use::Unrecorded) noteUse(key, root, stored);
        return std::move(stored.report);
    };
    if (settings_.given && settings_.given->contains(key))
        if (std::optional<FileReport> report = serve(settings_.given->at(key))) return report;
    const std::optional<std::string> bytes = reports_.path().empty() ? std::nullopt : reports_.read(key);
    return bytes ? serve(*bytes) : std::nullopt;
}

void Cache::storeReport(const std::string &key, const std::string &root, const FileReport &report,
                        const CachedPrefix *prefix) {
    if (report.status == FileStatus::Failed) return;
    const StoredReport stored{report, prefix ? prefix->dependencies : std::vector<std::string>()};
    if (persists()) store(key, encode(stored, root));
    if (settings_.use != CacheSettings::Use::Unrecorded) noteUse(key, root, stored);
}

void Cache::noteUse(const std::string &key, const std::string &root, StoredReport stored) {
    // A build engine can tell by its bytes that an output is the same as before.
    stored.report.seconds = 0;
    used_[key] = encode(stored, root);
    for (const std::string &name : stored.prefixDependencies) noteUse(name);
    if (stored.report.links && settings_.use == CacheSettings::Use::ResultsAndModules)
        noteUse(stored.report.links->moduleName);
}

void Cache::noteUse(const std::string &name) {
    if (settings_.use == CacheSettings::Use::Unrecorded || used_.contains(name)) return;
    if (std::optional<std::string> bytes = find(name)) used_[name] = std::move(*bytes);
}

std::string Cache::storeModule(llvm::StringRef bytes) const {
    const std::string name = digestOf(bytes);
    if (holdsPrefixes()) prefixes_.write(name, bytes);
    return name;
}

std::optional<std::string> Cache::find(const std::string &name) const {
    if (settings_.given && settings_.given->contains(name)) return settings_.given->at(name);
    const std::optional<std::string> bytes = holdsPrefixes() ? prefixes_.read(name) : std::nullopt;
    return bytes || persists() || reports_.path().empty() ? bytes : reports_.read(name);
}

void Cache::store(const std::string &key, llvm::StringRef bytes) {
    if (settings_.use != CacheSettings::Use::Unrecorded) used_[key] = bytes;
    if (!persists()) return;
    grew_ = true;
    reports_.write(key, bytes);
}

std::string Cache::prefixKey(const Dialect &dialect, const std::string &includeLines) const {
    // A precompiled header names the one below it by its path.
    return digestOf(phrase("prefix {0}\n{1}\n{2}\n{3}", program_, prefixes_.path(), identityOf(dialect), includeLines));
}

std::optional<CachedPrefix> Cache::loadPrefix(const std::string &key) {
    const std::optional<std::string> bytes = holdsPrefixes() ? prefixes_.read(key) : std::nullopt;
    if (!bytes) return std::nullopt;
    auto stored = decode<StoredPrefix>(*bytes);
    CachedPrefix cached{key, stored.header, stored.includeLines};
    const CachedPrefix *parent = stored.parentKey.empty() ? nullptr : findPrefix(stored.parentKey);
    if ((parent ? parent->header : "") != stored.parentHeader || !dependenciesHold(stored.dependencies, stored.root))
        return std::nullopt;
    if (stored.header.empty()) return cached;
    if (!prefixes_.hasHeader(stored.header)) return std::nullopt;
    if (parent) cached.dependencies = parent->dependencies;
    cached.dependencies.push_back(stored.dependencies);
    cached.prefix =
        std::make_shared<Prefix>(Prefix{parent ? parent->prefix : nullptr, prefixes_.headerPath(stored.header),
                                        std::move(stored.record), std::move(stored.declarations)});
    return cached;
}

const CachedPrefix *Cache::findPrefix(const std::string &key) {
    const auto [loaded, isNew] = loadedPrefixes_.try_emplace(key);
    if (isNew)
        if (std::optional<CachedPrefix> prefix = loadPrefix(key))
            loaded->second = std::make_unique<CachedPrefix>(std::move(*prefix));
    return loaded->second.get();
}

const CachedPrefix *Cache::reloadPrefix(const std::string &key) {
    grew_ = true;
    if (const CachedPrefix *loaded = findPrefix(key)) return loaded;
    loadedPrefixes_.erase(key);
    std::erase_if(checkedDependencies_, [](const auto &checked) { return !checked.second; });
    return findPrefix(key);
}

void Cache::buildPrefix(const Dialect &dialect, const std::string &includeLines, const CachedPrefix *parent) const {
    DiskView disk(disk_.fileMegabytes());
    SourceTree tree(disk, {}, dialect.target.toolkitVersion);
    const size_t linesInParent = parent ? parent->includeLines.size() : 0;
    Precompiled built;
    try {
        built =
            precompile({dialect, tree, parent ? parent->prefix.get() : nullptr}, includeLines.substr(linesInParent));
    } catch (const ParseFailure &) {
        // Each file will run into the same, and say so.
        return;
    }
    const std::string dependencies = encode(disk.dependencies(), dialect.root);
    StoredPrefix stored{.parentKey = parent ? parent->key : "",
                        .parentHeader = parent ? parent->header : "",
                        .includeLines = includeLines,
                        .root = dialect.root,
                        .dependencies = digestOf(dependencies)};
    // An error would be placed and recovered from differently here than in a file's own parse.
    if (built.prefix.record.errors.empty()) {
        stored.header = prefixes_.writeHeader({built.bytes.data(), built.bytes.size()});
        if (stored.header.empty()) return;
        stored.record = std::move(built.prefix.record);
        stored.declarations = std::move(built.prefix.declarations);
    }
    if (prefixes_.write(stored.dependencies, dependencies))
        prefixes_.write(prefixKey(dialect, includeLines), encode(stored));
}

} // namespace cudalint
