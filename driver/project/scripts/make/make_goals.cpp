#include "driver/project/scripts/make/make_goals.h"

#include "driver/project/files/paths.h"
#include "driver/project/scripts/make/recipe.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

namespace {

using llvm::StringRef;

/// How one target is made.
struct Step {
    const MakeRule *rule = nullptr;
    std::string stem;
    std::vector<std::string> prerequisites;
};

class GoalWalk {
public:
    GoalWalk(Evaluation &evaluation, MakeVariables &variables, MakeRules rules, const std::string &makefile)
        : evaluation_(evaluation), variables_(variables), rules_(std::move(rules)), makefile_(makefile) {}

    void walkGoals() {
        index();
        const std::string folders = variables_.expand("$(subst :, ,$(VPATH))");
        for (const std::string &folder : wordsOf(folders)) rules_.searchPaths.emplace_back("%", folder);
        std::vector<std::string> first = wordsOf(variables_.expand("$(.DEFAULT_GOAL)"));
        if (first.empty() && !goals_.empty()) first = {goals_[0]};
        for (const std::vector<std::string> *goals : {&first, &goals_}) {
            for (const std::string &goal : *goals) visit(goal);
            for (const std::string &source : compiled_) evaluation_.demanded.insert(unescapedPath(source));
        }
    }

    void addPatternRules() {
        for (const auto &[pattern, rule] : patterns_) addPatternRule(pattern, *rule);
    }

private:
    void index() {
        for (const MakeRule &rule : rules_.rules)
            for (const std::string &target : rule.targets) {
                if (StringRef(target).contains('%')) {
                    if (!rule.recipe.empty() && !rule.prerequisites.empty()) patterns_.emplace_back(target, &rule);
                    continue;
                }
                const auto [place, isNew] = steps_.try_emplace(target);
                if (isNew && (!target.starts_with('.') || StringRef(target).contains('/'))) goals_.push_back(target);
                const Step more = stepBy(rule, stemOf(rule.targetPattern, target).value_or(""), "");
                Step &step = place->second;
                evaluation_.spend(step.prerequisites.size() / 4);
                step.prerequisites.insert(rule.recipe.empty() ? step.prerequisites.end() : step.prerequisites.begin(),
                                          more.prerequisites.begin(), more.prerequisites.end());
                if (rule.recipe.empty()) continue;
                step.rule = &rule;
                step.stem = rule.targetPattern.empty() ? StringRef(target).rsplit('.').first.str() : more.stem;
            }
    }

    Step stepBy(const MakeRule &rule, StringRef stem, const std::string &folder) {
        Step step{&rule, folder + stem.str(), {}};
        for (const StringRef name : rule.prerequisites) {
            evaluation_.spend(2);
            step.prerequisites.push_back(evaluation_.made((name.contains('%') ? folder : "") + withStem(name, stem)));
        }
        return step;
    }

    std::optional<std::string> findFile(const std::string &name) {
        if (evaluation_.entryAt(absoluteFrom(variables_.directory, name))) return name;
        for (const auto &[pattern, folder] : rules_.searchPaths) {
            evaluation_.spend(1);
            if (stemOf(pattern, name) && evaluation_.entryAt(absoluteFrom(variables_.directory, childOf(folder, name))))
                return childOf(folder, name);
        }
        return std::nullopt;
    }

    /// Only the first prerequisite must be there, since a bare checkout lacks generated headers.
    std::optional<Step> stepByPattern(StringRef target, bool mayChain) {
        std::optional<Step> best;
        evaluation_.spend(patterns_.size() * (1 + target.size() / 64));
        for (const auto &[pattern, rule] : patterns_) {
            const StringRef name = StringRef(pattern).contains('/') ? target : StringRef(fileNameOf(target));
            const std::optional<StringRef> stem = stemOf(pattern, name);
            if (!stem || stem->empty()) continue;
            const std::string folder = target.drop_back(name.size()).str();
            if (best && best->stem.size() <= folder.size() + stem->size()) continue;
            const StringRef first = rule->prerequisites[0];
            const std::string input = (first.contains('%') ? folder : "") + withStem(first, *stem);
            if (findFile(input) || steps_.contains(input) || (mayChain && stepByPattern(input, false)))
                best = stepBy(*rule, *stem, folder);
        }
        return best;
    }

    /// Returns the variables as they were, if it changed any.
    std::optional<MakeVariables::Table> applyVariablesOf(const std::string &target) {
        std::optional<MakeVariables::Table> outer;
        evaluation_.spend(rules_.targetVariables.size());
        for (const bool ofPattern : {true, false})
            for (const auto &[pattern, assignment] : rules_.targetVariables) {
                if (StringRef(pattern).contains('%') != ofPattern || !stemOf(pattern, target)) continue;
                if (!outer) outer = variables_.snapshot();
                variables_.assign(assignment);
            }
        return outer;
    }

    void visit(const std::string &target) {
        const auto nesting = evaluation_.nest();
        if (!visited_.insert(target).second) return;
        const auto named = steps_.find(target);
        if (named == steps_.end() && (holdsUnknown(target) || kindOfFile(target) != FileKind::Other)) return;
        Step step = named == steps_.end() ? Step() : named->second;
        if (std::optional<Step> implied = step.rule ? std::nullopt : stepByPattern(target, true)) {
            llvm::append_range(implied->prerequisites, step.prerequisites);
            step = std::move(*implied);
        }
        std::optional<MakeVariables::Table> outer = applyVariablesOf(target);
        for (const std::string &prerequisite : step.prerequisites) visit(prerequisite);
        if (step.rule)
            for (RecipeCommand &command : commandsOf(target, step)) add(target, std::move(command), false);
        if (outer) variables_.table = std::move(*outer);
    }

    std::vector<RecipeCommand> commandsOf(const std::string &target, Step step) {
        for (std::string &name : step.prerequisites)
            if (kindOfFile(name) == FileKind::CudaSource || kindOfFile(name) == FileKind::HostSource)
                name = findFile(name).value_or(name);
        const std::string all = llvm::join(step.prerequisites, " ");
        const std::string first = step.prerequisites.empty() ? "" : step.prerequisites[0];
        const std::pair<std::string, const std::string &> automatic[] = {{"@", target}, {"<", first}, {"*", step.stem},
                                                                         {"^", all},    {"+", all},   {"?", all}};
        for (const auto &[name, value] : automatic) {
            variables_.set(name, evaluation_.made(value));
            if (variables_.table.contains(name + "D")) continue;
            variables_.assign({.name = name + "D", .value = "$(patsubst %/,%,$(dir $" + name + "))"});
            variables_.assign({.name = name + "F", .value = "$(notdir $" + name + ")"});
        }
        std::vector<RecipeCommand> commands;
        for (const auto &[line, text] : step.rule->recipe) {
            evaluation_.line = line;
            const std::string expanded = variables_.expand(StringRef(text).ltrim(" \t@+-"));
            llvm::append_range(commands, cudaCommandsIn(expanded, variables_.directory, evaluation_));
        }
        return commands;
    }

    void add(const std::string &name, RecipeCommand command, bool isForAnyFile) {
        std::erase_if(command.sources, [&](const std::string &source) { return !compiled_.insert(source).second; });
        if (command.sources.empty() && (!isForAnyFile || std::exchange(hasRuleForAnyFile_, true))) return;
        evaluation_.addTarget({name, makefile_, command.sources, command.arguments, command.directory});
        std::vector<ScriptedTarget> &targets = evaluation_.reading.targets;
        if (targets.size() < 2 || command.sources.empty()) return;
        ScriptedTarget &previous = targets[targets.size() - 2];
        if (previous.sources.empty() || previous.arguments != targets.back().arguments ||
            previous.directory != targets.back().directory)
            return;
        llvm::append_range(previous.sources, targets.back().sources);
        targets.pop_back();
    }

    /// For the sources that no goal was seen to need, as when the shell lists them.
    void addPatternRule(const std::string &pattern, const MakeRule &rule) {
        const StringRef input = rule.prerequisites[0];
        const FileKind kind = kindOfFile(input);
        if (!input.contains('%') || (kind != FileKind::CudaSource && kind != FileKind::HostSource)) return;
        const std::string target = withStem(pattern, unknownMark());
        std::optional<MakeVariables::Table> outer = applyVariablesOf(target);
        for (RecipeCommand &command : commandsOf(target, stepBy(rule, unknownMark(), ""))) {
            if (!command.hasUnknownSource) continue;
            const bool isForAnyFile = input == "%.cu" || (kind == FileKind::CudaSource && holdsUnknown(input));
            const bool isWholeName = input.starts_with('%') || input.contains("/%");
            command.sources.clear();
            if (!isForAnyFile)
                for (const std::string &name :
                     evaluation_.glob(variables_.directory, withStem(input, isWholeName ? "**/*" : "*"), true))
                    command.sources.push_back(absoluteFrom(variables_.directory, name));
            add(pattern, std::move(command), isForAnyFile);
        }
        if (outer) variables_.table = std::move(*outer);
    }

    Evaluation &evaluation_;
    MakeVariables &variables_;
    /// A copy, since `$(eval)` in a recipe may add to the parser's.
    MakeRules rules_;
    const std::string &makefile_;
    std::map<std::string, Step> steps_;
    std::vector<std::string> goals_;
    std::vector<std::pair<std::string, const MakeRule *>> patterns_;
    std::set<std::string> visited_;
    std::set<std::string> compiled_;
    bool hasRuleForAnyFile_ = false;
};

} // namespace

void findCudaTargets(Evaluation &evaluation, MakeVariables &variables, const MakeRules &rules,
                     const std::string &makefile) {
    GoalWalk walk(evaluation, variables, rules, makefile);
    evaluation.bounded([&] { walk.walkGoals(); });
    evaluation.bounded([&] { walk.addPatternRules(); });
}

} // namespace cudalint
