#include "driver/project/scripts/evaluation/cuda_switches.h"

#include "driver/project/files/file_contents.h"
#include "driver/project/scripts/evaluation/kernel_guards.h"

#include <llvm/ADT/StringExtras.h>

#include <map>
#include <memory>
#include <utility>

namespace cudalint {

namespace {

using llvm::StringRef;

bool namesCuda(const ScriptChoice &choice) {
    const std::string text = choice.option + " " + choice.value;
    return llvm::any_of(std::array{"cuda", "gpu", "nvcc", "nvidia"},
                        [&](StringRef word) { return StringRef(text).contains_insensitive(word); });
}

/// A target, and the settings that gave it.
struct Variant {
    ScriptedTarget target;
    std::vector<ScriptChoice> choices;
};

/// How surely a source's kernels are built, and by what.
struct Standing {
    size_t score = 0;
    std::shared_ptr<const Variant> variant;
};

using Standings = std::map<std::string, Standing>;

size_t scoreOf(const std::string &source, const Standings &standings) {
    const auto found = standings.find(source);
    return found == standings.end() ? 0 : found->second.score;
}

class SwitchSearch {
public:
    SwitchSearch(FolderTree &tree, llvm::function_ref<void(Evaluation &)> evaluate)
        : tree_(tree), evaluate_(evaluate) {}

    ScriptReading run() {
        best_ = attempt({});
        if (best_->offers.empty()) return std::move(best_->reading);
        standings_ = standingsIn(*best_);
        while (const std::optional<ScriptChoice> choice = nextOffer(*best_, tried_)) {
            Tried triedWithIt;
            for (const ScriptChoice &offer : best_->offers) triedWithIt.emplace(offer.option, offer.value);
            const std::unique_ptr<Evaluation> refused = tryOn(*best_, *choice);
            // One switch may only uncover the next, as in USE_GPU=1 BACKEND=cuda.
            if (!refused || !namesCuda(*choice)) continue;
            while (const std::optional<ScriptChoice> second = nextOffer(*refused, triedWithIt))
                if (!tryOn(*refused, *second)) break;
        }
        return result();
    }

private:
    using Tried = std::set<std::pair<std::string, std::string>>;

    std::unique_ptr<Evaluation> attempt(std::vector<ScriptChoice> choices) {
        auto evaluation = std::make_unique<Evaluation>(tree_, std::move(choices));
        evaluate_(*evaluation);
        filesRead_.insert(evaluation->reading.filesRead.begin(), evaluation->reading.filesRead.end());
        spent_ += leastCostOfAttempt + evaluation->spent();
        return evaluation;
    }

    std::optional<ScriptChoice> nextOffer(const Evaluation &evaluation, Tried &tried) const {
        if (spent_ > allowance) return std::nullopt;
        for (const bool likely : {true, false})
            for (const ScriptChoice &offer : evaluation.offers)
                if (!tried.contains({offer.option, offer.value}) && namesCuda(offer) == likely &&
                    !evaluation.chosen(offer.option) && !namesOtherPlatform(offer.option + " " + offer.value)) {
                    tried.emplace(offer.option, offer.value);
                    return offer;
                }
        return std::nullopt;
    }

    /// A setting that helps most sources is the switch for CUDA, and holds for all. One that helps a few is an optional
    /// feature, and holds for those alone. Returns the evaluation if the setting helps none.
    std::unique_ptr<Evaluation> tryOn(const Evaluation &base, const ScriptChoice &choice) {
        std::vector<ScriptChoice> choices = base.reading.choices;
        choices.push_back(choice);
        std::unique_ptr<Evaluation> evaluation = attempt(std::move(choices));
        Standings standings = standingsIn(*evaluation);
        size_t gains = 0;
        for (const auto &[source, standing] : standings) {
            if (standing.score <= scoreOf(source, standings_)) continue;
            ++gains;
            if (standing.score > scoreOf(source, optional_)) optional_[source] = standing;
        }
        if (gains == 0) return evaluation;
        const auto losses = llvm::count_if(
            standings_, [&](const auto &old) { return scoreOf(old.first, standings) < old.second.score; });
        // The targets of a reading share its generated headers.
        const bool mustHoldForAll = evaluation->reading.generatedHeaders != best_->reading.generatedHeaders;
        if (std::cmp_greater(gains, losses) && (2 * gains > standings.size() || mustHoldForAll)) {
            standings_ = std::move(standings);
            best_ = std::move(evaluation);
        }
        return nullptr;
    }

    Standings standingsIn(const Evaluation &evaluation) {
        const ScriptReading &reading = evaluation.reading;
        Standings standings;
        for (const ScriptedTarget &target : reading.targets) {
            if (spent_ > 2 * allowance) break;
            const auto variant = std::make_shared<const Variant>(Variant{target, reading.choices});
            std::optional<std::set<std::string>> defined;
            for (const std::string &source : target.sources.empty() ? sourcesBelow(target.directory) : target.sources) {
                spent_ += 4;
                if (standings.contains(source)) continue;
                const Guards &guards = guardsOf(source);
                if (!guards.empty() && !defined) {
                    defined = macrosTurnedOn(target, reading.generatedHeaders, paths_);
                    spent_ += 16 * target.arguments.size();
                    for (const GeneratedHeader &header : reading.generatedHeaders) spent_ += header.text.size() / 16;
                }
                const auto isMet = [&](const auto &guard) { return defined->contains(guard.first) == guard.second; };
                standings[source] = {1 + evaluation.demanded.count(source) + llvm::count_if(guards, isMet), variant};
            }
        }
        return standings;
    }

    /// Moves each source that needs an optional feature to a target of its own.
    ScriptReading result() {
        ScriptReading reading = std::move(best_->reading);
        reading.filesRead = filesRead_;
        std::erase_if(optional_,
                      [&](const auto &entry) { return entry.second.score <= scoreOf(entry.first, standings_); });
        for (auto target = reading.targets.begin(); target != reading.targets.end();) {
            const bool lostSome = std::erase_if(target->sources, [&](const std::string &source) {
                                      return optional_.contains(source);
                                  }) > 0;
            target = lostSome && target->sources.empty() ? reading.targets.erase(target) : target + 1;
        }
        std::vector<ScriptedTarget> targets;
        std::map<const Variant *, size_t> places;
        for (const auto &[source, standing] : optional_) {
            const auto [place, isNew] = places.try_emplace(standing.variant.get(), targets.size());
            if (isNew) targets.emplace_back(standing.variant->target).sources.clear();
            targets[place->second].sources.push_back(source);
            for (const ScriptChoice &choice : standing.variant->choices) {
                const auto isSame = [&](const ScriptChoice &old) {
                    return old.option == choice.option && old.value == choice.value;
                };
                if (llvm::none_of(reading.choices, isSame)) reading.choices.push_back(choice);
            }
        }
        reading.targets.insert(reading.targets.begin(), targets.begin(), targets.end());
        return reading;
    }

    const Guards &guardsOf(const std::string &source) {
        constexpr size_t mostScanned = 500;
        const auto [place, isNew] = guards_.try_emplace(source);
        if (isNew && guards_.size() <= mostScanned) place->second = guardsOfSource(contentsIfReadable(source));
        return place->second;
    }

    const std::vector<std::string> &sourcesBelow(const std::string &top) {
        const auto [place, isNew] = sourcesBelow_.try_emplace(top);
        if (!isNew) return place->second;
        const Walk walk{.root = top, .rulesTop = top, .mostFolders = 200, .mostCudaSources = 200};
        for (const Folder *folder : tree_.walk(top, walk).folders)
            for (const FolderEntry &entry : folder->entries)
                if (entry.kind == FileKind::CudaSource) place->second.push_back(folder->pathOf(entry));
        return place->second;
    }

    static constexpr size_t allowance = 6'000'000;
    static constexpr size_t leastCostOfAttempt = allowance / 300;

    FolderTree &tree_;
    llvm::function_ref<void(Evaluation &)> evaluate_;
    std::unique_ptr<Evaluation> best_;
    Standings standings_;
    /// The best that any other attempt did for a source.
    Standings optional_;
    std::set<std::string> filesRead_;
    size_t spent_ = 0;
    Tried tried_;
    CommandPaths paths_;
    std::map<std::string, Guards> guards_;
    std::map<std::string, std::vector<std::string>> sourcesBelow_;
};

} // namespace

ScriptReading readWithCudaOn(FolderTree &tree, llvm::function_ref<void(Evaluation &)> evaluate) {
    return SwitchSearch(tree, evaluate).run();
}

bool namesOtherPlatform(StringRef text) {
    for (size_t start = 0; start < text.size(); ++start) {
        if (start > 0 && llvm::isAlpha(text[start - 1])) continue;
        for (const StringRef name :
             {"hip", "rocm", "sycl", "darwin", "windows", "win32", "msys", "mingw", "cygwin", "freebsd"})
            if (text.drop_front(start).starts_with_insensitive(name)) return true;
    }
    return false;
}

} // namespace cudalint
