#include "driver/lsp/live_linter.h"

#include "driver/lsp/moved_spans.h"

#include <llvm/Support/Threading.h>

namespace cudalint::lsp {
namespace {

bool isAmong(const Findings &findings, const Finding &finding) {
    return llvm::any_of(findings, [&](const Finding &other) { return identityOf(other) == identityOf(finding); });
}

} // namespace

void LiveLinter::outdate(File &file) {
    file.account.isCurrent = false;
    file.isDue = true;
    if (!file.run.work) return;
    file.run.isCancelled = true;
    // One that is done only tidies the cache.
    if (!file.run.isDone) file.run.work->cancel();
}

void LiveLinter::add(const std::string &path) {
    inFront_ = path;
    outdate(files_[path]);
}

void LiveLinter::follow(const Edit &edit) {
    inFront_ = edit.file;
    for (auto &[path, file] : files_) {
        lsp::follow(file.account.findings, edit);
        lsp::follow(file.overruled, edit);
        lsp::follow(file.foundLate, edit);
        if (file.run.work) file.run.editedSince.insert(edit.file);
        // Typing in a plain C++ file is to cost nothing.
        const Document &document = *documents_.at(path);
        if (file.account.verdict == Verdict::NotLinted && !looksLikeCuda(document)) continue;
        if (path == edit.file || file.restsOn.contains(edit.file)) outdate(file);
    }
}

void LiveLinter::lookAtDisk() {
    for (auto &[path, file] : files_) {
        if (!file.account.isCurrent) continue;
        // It is not known which file is broken, but such an analysis is short.
        if (file.account.verdict == Verdict::BrokenSetup || file.snapshot.hasChanged()) outdate(file);
    }
}

bool LiveLinter::advance() {
    bool hasNews = false;
    unsigned running = 0;
    for (auto &[path, file] : files_) {
        if (file.run.work) hasNews |= collect(path, file);
        running += file.run.work != nullptr;
    }
    const unsigned most = options_.limits.workers > 0
                              ? options_.limits.workers
                              : std::max(2U, llvm::hardware_concurrency().compute_thread_count() / 2);
    for (auto &[path, file] : files_) {
        // The file that the user has just opened or is typing in waits for no other.
        if (!file.isDue || file.run.work || (running >= most && path != inFront_)) continue;
        start(path, file);
        if (file.run.work->channel().hasEnded()) hasNews |= collect(path, file);
        ++running;
    }
    return hasNews;
}

void LiveLinter::start(const std::string &path, File &file) {
    const auto work = [&](const BackgroundWork::Send &send) {
        analyse(*documents_.at(path), documents_, options_, [&](const Pass &pass) { send(encode(pass)); });
    };
    file.isDue = false;
    file.run = {.started = Snapshot::Time::clock::now()};
    file.run.work = std::make_unique<BackgroundWork>(client_.folderFor(path), work);
}

bool LiveLinter::collect(const std::string &path, File &file) {
    Run &run = file.run;
    bool hasNews = false;
    while (const std::optional<std::string> message = run.work->channel().receive()) {
        auto pass = decode<Pass>(*message);
        run.isDone = !pass.isQuick;
        if (llvm::any_of(pass.report.reached, [&](const std::string &read) { return run.editedSince.contains(read); }))
            outdate(file);
        if (run.isCancelled) continue;
        accept(path, file, std::move(pass));
        hasNews = true;
    }
    if (!run.work->channel().hasEnded()) return hasNews;
    if (!run.isDone && !run.isCancelled) {
        accept(path, file,
               {.verdict = Verdict::Unsure, .report = {.failure = "its process " + run.work->whyItEnded()}});
        hasNews = true;
    }
    run = {};
    return hasNews;
}

void LiveLinter::accept(const std::string &path, File &file, Pass pass) {
    Findings &found = pass.report.findings;
    const std::optional<Findings> quick = std::exchange(file.run.quick, std::nullopt);
    const bool failed = pass.report.status == FileStatus::Failed;
    if (failed && pass.report.failure.empty()) pass.report.failure = "the file that includes it could not be analysed";
    if (pass.isQuick) {
        // Until the slow checks have spoken again, what they said last stands. So nothing blinks with each key.
        file.run.quick = found;
        std::erase_if(found, [&](const Finding &finding) { return isAmong(file.overruled, finding); });
        llvm::copy_if(file.account.findings, std::back_inserter(found), [&](const Finding &finding) {
            return isOfSlowCheck(finding) || (isAmong(file.foundLate, finding) && !isAmong(*file.run.quick, finding));
        });
    } else if (failed && quick) {
        found = *quick;
        pass.verdict = file.account.verdict;
        file.overruled.clear();
    } else {
        file.foundLate = quick ? found : Findings();
        file.overruled = quick.value_or(Findings());
        std::erase_if(file.foundLate, [&](const Finding &finding) { return isAmong(file.overruled, finding); });
        std::erase_if(file.overruled, [&](const Finding &finding) { return isAmong(found, finding); });
    }
    file.account = {true, pass.verdict, pass.root, std::move(pass.report.failure), std::move(found)};
    if (!pass.isQuick && pass.verdict != Verdict::NotLinted) file.account.extent = {pass.report.status, pass.kernels};

    // A failed analysis cannot say what it rests on, and an edit to a header may be what cures it.
    if (!failed) file.restsOn.clear();
    file.restsOn.insert(path);
    file.restsOn.insert(pass.report.reached.begin(), pass.report.reached.end());
    file.snapshot = Snapshot(path, pass.root, file.restsOn, file.run.started);
}

void LiveLinter::addChannels(std::vector<Channel *> &channels) {
    for (auto &[path, file] : files_)
        if (file.run.work) channels.push_back(&file.run.work->channel());
}

std::map<std::string, Findings> LiveLinter::findings() const {
    std::map<std::string, Findings> byFile;
    // Current accounts first, since theirs are the better fixes.
    for (const bool current : {true, false})
        for (const auto &[path, file] : files_)
            for (const Finding &finding : file.account.findings)
                if (file.account.isCurrent == current && !isAmong(byFile[finding.span.file], finding))
                    byFile[finding.span.file].push_back(finding);
    for (auto &[path, findings] : byFile) sortAndMerge(findings);
    return byFile;
}

} // namespace cudalint::lsp
