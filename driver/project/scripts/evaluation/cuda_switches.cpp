#include "driver/project/scripts/evaluation/cuda_switches.h"

#include "driver/project/files/file_contents.h"
#include "driver/project/flags/command_line.h"

#include <llvm/ADT/StringExtras.h>

#include <map>
#include <memory>

namespace cudalint {

namespace {

using llvm::StringRef;

/// Macros, and whether each must be defined or must not be.
using Guards = std::set<std::pair<std::string, bool>>;

bool isWordCharacter(char character) { return llvm::isAlnum(character) || character == '_'; }

Guards guardsOfCondition(StringRef condition) {
    Guards guards;
    if (condition.contains("||")) return guards;
    for (StringRef term : llvm::split(condition, "&&")) {
        term = term.ltrim(" \t(");
        const bool negated = term.consume_front("!");
        term = term.ltrim(" \t(");
        term.consume_front("defined");
        guards.emplace(term.ltrim(" \t(").take_while(isWordCharacter).str(), !negated);
    }
    return guards;
}

/// What holds around every kernel and launch of a source, or around all its code if it has none.
Guards guardsOfSource(StringRef source) {
    constexpr size_t deepest = 32;
    std::vector<Guards> open;
    std::optional<Guards> aroundKernels, aroundCode;
    const auto narrow = [&](std::optional<Guards> &common) {
        if (common && common->empty()) return;
        Guards here;
        for (const Guards &guards : open) here.insert(guards.begin(), guards.end());
        if (common) std::erase_if(here, [&](const auto &guard) { return !common->contains(guard); });
        common = std::move(here);
    };
    for (StringRef line : llvm::split(source, '\n')) {
        line = line.take_front(200).split("//").first.trim();
        if (!line.consume_front("#")) {
            if (line.starts_with('*') || line.starts_with("/*")) continue;
            if (line.contains("__global__") || line.contains("<<<")) narrow(aroundKernels);
            if (aroundKernels && aroundKernels->empty()) return {};
            if (!aroundKernels && line.contains('{')) narrow(aroundCode);
            continue;
        }
        const StringRef directive = line.ltrim().take_while(llvm::isAlpha);
        const StringRef condition = line.ltrim().drop_front(directive.size());
        if (directive.starts_with("if")) {
            if (open.size() == deepest) return {};
            open.push_back(guardsOfCondition((directive == "ifndef" ? "!" : "") + condition.str()));
        } else if (open.empty()) {
            continue;
        } else if (directive == "endif") {
            open.pop_back();
        } else if (directive == "else" && open.back().size() == 1) {
            open.back() = Guards{{open.back().begin()->first, !open.back().begin()->second}};
        } else if (directive.starts_with("el")) {
            open.back() = directive == "elif" ? guardsOfCondition(condition) : Guards();
        }
    }
    return aroundKernels.value_or(aroundCode.value_or(Guards()));
}

bool namesCuda(const ScriptChoice &choice) {
    const std::string text = choice.option + " " + choice.value;
    return llvm::any_of(std::array{"cuda", "gpu", "nvcc", "nvidia"},
                        [&](StringRef word) { return StringRef(text).contains_insensitive(word); });
}

class SwitchSearch {
public:
    SwitchSearch(FolderTree &tree, llvm::function_ref<void(Evaluation &)> evaluate)
        : tree_(tree), evaluate_(evaluate) {}

    ScriptReading run() {
        best_ = attempt({});
        if (best_->offers.empty()) return std::move(best_->reading);
        bestScore_ = scoreOf(*best_);
        while (const std::optional<ScriptChoice> choice = nextOffer(*best_, tried_)) {
            Tried triedWithIt;
            for (const ScriptChoice &offer : best_->offers) triedWithIt.emplace(offer.option, offer.value);
            const std::unique_ptr<Evaluation> refused = tryOn(*best_, *choice);
            // One switch may only uncover the next, as in USE_GPU=1 BACKEND=cuda.
            if (!refused || !namesCuda(*choice)) continue;
            while (const std::optional<ScriptChoice> second = nextOffer(*refused, triedWithIt))
                if (!tryOn(*refused, *second)) break;
        }
        return std::move(best_->reading);
    }

private:
    using Tried = std::set<std::pair<std::string, std::string>>;

    std::unique_ptr<Evaluation> attempt(std::vector<ScriptChoice> choices) {
        auto evaluation = std::make_unique<Evaluation>(tree_, std::move(choices));
        evaluate_(*evaluation);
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

    /// Returns the evaluation unless it became the best.
    std::unique_ptr<Evaluation> tryOn(const Evaluation &base, const ScriptChoice &choice) {
        std::vector<ScriptChoice> choices = base.reading.choices;
        choices.push_back(choice);
        std::unique_ptr<Evaluation> evaluation = attempt(std::move(choices));
        const size_t score = scoreOf(*evaluation);
        if (score <= bestScore_) return evaluation;
        bestScore_ = score;
        best_ = std::move(evaluation);
        return nullptr;
    }

    size_t scoreOf(const Evaluation &evaluation) {
        std::set<std::string> seen;
        size_t score = evaluation.demand;
        for (const ScriptedTarget &target : evaluation.reading.targets) {
            if (spent_ > 2 * allowance) break;
            std::optional<std::set<std::string>> defined;
            for (const std::string &source : target.sources.empty() ? sourcesBelow(target.directory) : target.sources) {
                ++spent_;
                if (kindOfFile(source) != FileKind::CudaSource || !seen.insert(source).second) continue;
                const Guards &guards = guardsOf(source);
                if (!guards.empty() && !defined) defined = macrosOf(target, evaluation.reading.generatedHeaders);
                score += 1 + llvm::count_if(guards, [&](const auto &guard) {
                             return defined->contains(guard.first) == guard.second;
                         });
            }
        }
        return score;
    }

    std::set<std::string> macrosOf(const ScriptedTarget &target, llvm::ArrayRef<GeneratedHeader> headers) {
        std::set<std::string> defined;
        const auto define = [&](StringRef text) {
            const StringRef name = text.take_while(isWordCharacter);
            if (text.drop_front(name.size()).trim(" \t=") != "0") defined.insert(name.str());
        };
        const CommandContext context{.directory = target.directory, .readResponseFiles = false};
        spent_ += 16 * target.arguments.size();
        for (const std::string &macro :
             translateArguments(target.arguments, OptionSyntax::Nvcc, context, paths_).flags.macros)
            if (macro.starts_with("-D"))
                define(StringRef(macro).drop_front(2));
            else
                defined.erase(macro.substr(2));
        for (const GeneratedHeader &header : headers) {
            spent_ += header.text.size() / 16;
            for (StringRef line : llvm::split(header.text, '\n'))
                if (line.consume_front("#define")) define(line.ltrim());
        }
        return defined;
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
    size_t bestScore_ = 0;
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
