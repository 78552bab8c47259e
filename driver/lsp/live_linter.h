#pragma once

#include "driver/lsp/analysis.h"
#include "driver/lsp/background_work.h"
#include "driver/lsp/client.h"
#include "driver/lsp/snapshot.h"

namespace cudalint::lsp {

/// What is known of an open file. Its spans follow the edits, so they hold for the present texts.
struct Account {
    /// Nothing has changed since its quick pass.
    bool isCurrent = false;
    Verdict verdict = Verdict::Unsure;
    std::string root;
    /// Why the analysis failed; empty if it did not.
    std::string failure;
    /// Also those in the headers that it includes.
    Findings findings;

    struct Extent {
        FileStatus status;
        KernelCount kernels;
    };
    /// How much of it was analysed. Only the slow checks tell, so it is absent until they are done.
    std::optional<Extent> extent{};
};

/// Keeps the findings of the open files up to date: decides what is outdated, and starts and stops the analyses.
class LiveLinter {
public:
    LiveLinter(const Documents &documents, const Client &client, const LintOptions &options)
        : documents_(documents), client_(client), options_(options) {}

    void add(const std::string &path);
    void remove(const std::string &path) { files_.erase(path); }
    /// `Documents` has made this edit.
    void follow(const Edit &edit);
    /// Outdates what rests on a file that has changed on disk.
    void lookAtDisk();

    /// Takes in what the analyses have sent and starts those that are due. Returns whether an account is new.
    bool advance();
    void addChannels(std::vector<Channel *> &channels);

    const Account &accountOf(const std::string &path) const { return files_.at(path).account; }
    /// By file, from all accounts, and without duplicates.
    std::map<std::string, Findings> findings() const;

private:
    struct Run {
        std::unique_ptr<BackgroundWork> work;
        Snapshot::Time started;
        /// It may turn out to have read one of these.
        std::set<std::string> editedSince;
        bool isCancelled = false;
        bool isDone = false;
        /// What its quick pass found, while the slow checks are at work.
        std::optional<Findings> quick;
    };
    struct File {
        Account account;
        /// What the last quick pass found and the full one did not, since a slow check had a better finding.
        Findings overruled;
        /// What the last full pass found and its quick one did not, such as a fault across files.
        Findings foundLate;
        std::set<std::string> restsOn;
        Snapshot snapshot;
        bool isDue = false;
        Run run;
    };

    static void outdate(File &file);
    void start(const std::string &path, File &file);
    bool collect(const std::string &path, File &file);
    void accept(const std::string &path, File &file, Pass pass);

    const Documents &documents_;
    const Client &client_;
    const LintOptions &options_;
    std::map<std::string, File> files_;
    std::string inFront_;
};

} // namespace cudalint::lsp
