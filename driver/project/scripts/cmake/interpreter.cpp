#include "driver/project/scripts/cmake/interpreter.h"

#include "driver/project/files/paths.h"
#include "driver/project/scripts/cmake/commands.h"
#include "driver/project/scripts/cmake/condition.h"
#include "driver/project/scripts/cmake/loops.h"

#include <llvm/Support/SaveAndRestore.h>

namespace cudalint::cmake {
namespace {

using llvm::SaveAndRestore;

constexpr int deepestNesting = 150;
constexpr size_t workOfCommand = 100;

const Actions &actions() {
    static const Actions all = [] {
        Actions actions;
        for (const auto add : {addVariableCommands, addListCommand, addStringCommands, addFileCommands,
                               addTargetCommands, addPropertyCommands, addMachineCommands})
            add(actions);
        return actions;
    }();
    return all;
}

class Interpreter {
public:
    explicit Interpreter(BuildState &state) : state_(state) {}

    void enterDirectory(const std::string &source, const std::string &binary) {
        const Script *script = state_.files.script(childOf(source, "CMakeLists.txt"));
        if (!script) return state_.addProblem("the project has no " + childOf(source, "CMakeLists.txt"));
        const Directory *outer = state_.directory;
        Table &properties = state_.store.newTable();
        const SaveAndRestore<const Directory *> directory(
            state_.directory, &state_.directories.emplace_back(Directory{source, binary, &properties}));
        const SaveAndRestore scope(state_.scope, outer ? &state_.store.newTable(state_.scope) : state_.scope);
        for (const char *name : {"INCLUDE_DIRECTORIES", "COMPILE_DEFINITIONS", "COMPILE_OPTIONS", "LINK_LIBRARIES"})
            if (outer) state_.store.append(properties, name, (*outer->properties)[name]);
        state_.set("CMAKE_CURRENT_SOURCE_DIR", source);
        state_.set("CMAKE_CURRENT_BINARY_DIR", binary);
        runFile(*script);
        state_.finishDirectory();
    }

    std::map<std::string, Alternative> alternatives;

private:
    enum class Flow { Next, Break, Continue, Return, Fail };

    struct Routine {
        const Script *script;
        size_t start;
        List parameters;
    };

    /// What would come of one side of an unknown condition.
    struct Branch {
        Flow flow;
        bool turnsCudaOn;
        Store::Changes changes;
    };

    ExpandedArguments expand(const Script &script, size_t index) {
        state_.script = script.path;
        state_.line = script.commands[index].line;
        state_.files.spend(workOfCommand);
        return expandArguments(script.commands[index], state_, macroArguments_);
    }

    void runFile(const Script &script) {
        const SaveAndRestore<const Table *> noMacro(macroArguments_, nullptr);
        const std::string outer = state_.get("CMAKE_CURRENT_LIST_FILE").str();
        const auto setListFile = [&](const std::string &path) {
            state_.set("CMAKE_CURRENT_LIST_FILE", path);
            state_.set("CMAKE_CURRENT_LIST_DIR", parentOf(path));
        };
        setListFile(script.path);
        run(script, 0, script.commands.size());
        setListFile(outer);
        state_.script = script.path;
        state_.line = script.errorLine;
        if (!script.error.empty()) state_.addProblem(script.error);
    }

    Flow runBody(const Script &script, size_t opener) { return run(script, opener + 1, script.commands[opener].end); }

    Flow run(const Script &script, size_t begin, size_t end) {
        const SaveAndRestore nesting(depth_, depth_ + 1);
        if (depth_ > deepestNesting) throw TooMuchWork();
        for (size_t index = begin; index < end; ++index) {
            const Command &command = script.commands[index];
            const Flow flow = command.end != 0 ? runBlock(script, index) : runCommand(script, index);
            if (flow != Flow::Next) return flow;
            while (script.commands[index].end != 0) index = script.commands[index].end;
        }
        return Flow::Next;
    }

    Flow runBlock(const Script &script, size_t index) {
        const std::string &name = script.commands[index].name;
        if (name == "if") return runBranches(script, index);
        Flow flow = Flow::Next;
        const auto iterate = [&] {
            flow = runBody(script, index);
            return flow == Flow::Next || flow == Flow::Continue;
        };
        if (name == "while") {
            while (holds(script, index) == Truth::Yes && iterate()) {
            }
            return flow == Flow::Return ? flow : Flow::Next;
        }
        const List arguments = expand(script, index).words;
        const Words words = arguments;
        if (name == "foreach") {
            forEach(state_, words, iterate);
            return flow == Flow::Return ? flow : Flow::Next;
        }
        if (name == "block") {
            if (words.has("POLICIES") && !words.has("VARIABLES")) return runBody(script, index);
            const SaveAndRestore scope(state_.scope, &state_.store.newTable(state_.scope));
            iterate();
            propagate(words);
            return flow;
        }
        // A script that replaces a command reaches the original with a `_` before its name.
        Routine routine{&script, index, List(words.from(1).begin(), words.from(1).end())};
        const auto [place, isNew] = routines_.try_emplace(words[0].lower());
        Routine old = std::exchange(place->second, std::move(routine));
        if (!isNew) routines_["_" + words[0].lower()] = std::move(old);
        return flow;
    }

    void propagate(Words words) {
        for (const std::string &name : words.after("PROPAGATE")) state_.setInOuterScope(name, state_.get(name).str());
    }

    Truth holds(const Script &script, size_t index) {
        List settings;
        const SaveAndRestore reading(state_.settingsRead, &settings);
        const ExpandedArguments condition = expand(script, index);
        const Truth truth = evaluateCondition(condition, state_, [&](StringRef name) {
            return routines_.contains(name) || actions().contains(name) || isIdle(name);
        });
        const std::vector<Command> &commands = script.commands;
        size_t from = truth == Truth::Yes ? commands[index].end : index + 1;
        size_t to = commands[index].end;
        while (truth == Truth::Yes && commands[to].end != 0) to = commands[to].end;
        const bool leaves = truth == Truth::Yes && commands[from - 1].name == "return";
        if (leaves) to = commands.size() - 1;
        for (const std::string &name : settings)
            addAlternative(name, condition.words,
                           commands[to].earlierCudaCommands > commands[from].earlierCudaCommands);
        return truth;
    }

    void addAlternative(const std::string &name, Words condition, bool guardsCuda) {
        const std::string *value = state_.cache.find(name);
        const auto namesCuda = [&](StringRef word) {
            return word != name && llvm::is_contained({"cuda", "nvidia", "gpu"}, word.lower());
        };
        std::string other = value && truthOf(*value) == Truth::Yes ? "OFF" : "ON";
        if (condition.has("STREQUAL") || condition.has("MATCHES") || condition.has("IN_LIST")) {
            const auto named = llvm::find_if(condition, namesCuda);
            if (named != condition.end())
                other = *named;
            else if (!state_.optionHelp.contains(name))
                return;
        }
        const auto place = alternatives.try_emplace(name, Alternative{{name, other}}).first;
        if (namesCuda(other)) place->second.choice.value = other;
        place->second.guardsCuda |= guardsCuda;
    }

    Flow runBranches(const Script &script, size_t index) {
        for (; script.commands[index].end != 0; index = script.commands[index].end) {
            const Truth truth = script.commands[index].name == "else" ? Truth::Yes : holds(script, index);
            if (truth == Truth::Yes) return runBody(script, index);
            if (truth == Truth::Unknown) return runBothBranches(script, index);
        }
        return Flow::Next;
    }

    Flow runBothBranches(const Script &script, size_t index) {
        const SaveAndRestore nesting(depth_, depth_ + 1);
        Branch taken = attempt([&] { return runBody(script, index); });
        Branch other = attempt([&] { return runBranches(script, script.commands[index].end); });
        // The build is taken to work, and to have CUDA on.
        const auto merit = [](const Branch &branch) { return branch.flow == Flow::Fail ? 0 : 1 + branch.turnsCudaOn; };
        const Branch &better = merit(taken) >= merit(other) ? taken : other;
        state_.enablesCuda |= better.turnsCudaOn;
        if (merit(taken) != merit(other)) {
            state_.store.apply(better.changes);
            return better.flow;
        }
        state_.store.applyEither(std::move(taken.changes), std::move(other.changes));
        const bool goesOn = taken.flow != other.flow || (taken.flow == Flow::Fail && !state_.store.isAttempting());
        return goesOn ? Flow::Next : taken.flow;
    }

    Branch attempt(llvm::function_ref<Flow()> run) {
        SaveAndRestore cuda(state_.enablesCuda);
        const SaveAndRestore hip(state_.enablesHip, false);
        Flow flow = Flow::Next;
        Store::Changes changes = state_.store.attempt([&] { flow = run(); });
        return {state_.enablesHip ? Flow::Fail : flow, state_.enablesCuda && !cuda.get(), std::move(changes)};
    }

    Flow runCommand(const Script &script, size_t index) {
        StringRef name = script.commands[index].name;
        const auto routine = routines_.find(name);
        if (routine == routines_.end()) name = name.ltrim('_');
        if (routine == routines_.end() && isIdle(name)) return state_.files.spend(workOfCommand), Flow::Next;
        const List arguments = expand(script, index).words;
        const Words words = arguments;
        if (routine != routines_.end()) return call(Routine(routine->second), words);
        if (name == "break") return Flow::Break;
        if (name == "continue") return Flow::Continue;
        if (name == "return") return propagate(words), Flow::Return;
        // Elsewhere the complaint is mostly of a package that this reading takes to be missing.
        if (name == "message")
            return words[0] == "FATAL_ERROR" && state_.store.isAttempting() ? Flow::Fail : Flow::Next;
        if (name == "include_guard") return guarded_.insert(script.path).second ? Flow::Next : Flow::Return;
        if (name == "include")
            include(words);
        else if (name == "add_subdirectory")
            addSubdirectory(words);
        else if (const Action action = actions().lookup(name))
            action(state_, words);
        else
            guessAtCommand(state_, script.commands[index].name, words);
        return Flow::Next;
    }

    Flow call(const Routine &routine, Words words) {
        const bool isMacro = routine.script->commands[routine.start].name == "macro";
        Table &table = state_.store.newTable(isMacro ? nullptr : state_.scope);
        const auto bind = [&](StringRef name, StringRef value) { state_.store.put(table, name, value.str()); };
        for (const auto [index, parameter] : llvm::enumerate(routine.parameters)) bind(parameter, words[index]);
        for (size_t index = 0; index < words.size(); ++index) bind("ARGV" + std::to_string(index), words[index]);
        bind("ARGC", std::to_string(words.size()));
        bind("ARGV", words.joined());
        bind("ARGN", words.from(routine.parameters.size()).joined());
        if (!isMacro) bind("CMAKE_CURRENT_FUNCTION_LIST_DIR", parentOf(routine.script->path));
        const SaveAndRestore<const Table *> arguments(macroArguments_, isMacro ? &table : nullptr);
        const SaveAndRestore scope(state_.scope, isMacro ? state_.scope : &table);
        const Flow flow = runBody(*routine.script, routine.start);
        return isMacro || flow == Flow::Fail ? flow : Flow::Next;
    }

    void include(Words words) {
        const StringRef name = words[0];
        const bool isModule = !name.contains('/') && !name.contains('.') && isKnown(name);
        for (const std::string &folder : isModule ? state_.list("CMAKE_MODULE_PATH") : List())
            if (const Script *module = state_.files.script(state_.sourcePath(childOf(folder, name.str() + ".cmake"))))
                return runFile(*module);
        if (const Script *script = state_.files.script(state_.sourcePath(name))) return runFile(*script);
        if (name == "FindCUDA" || name == "FindCUDAToolkit")
            actions().lookup("find_package")(state_, List{name.substr(4).str()});
        else if (name == "CTest")
            state_.setInCache("BUILD_TESTING", "ON");
        else if (!isModule && !words.has("OPTIONAL"))
            state_.addProblem("the project has no " + state_.sourcePath(name));
    }

    void addSubdirectory(Words words) {
        const bool namesBinary = !llvm::is_contained({"", "EXCLUDE_FROM_ALL", "SYSTEM"}, words[1]);
        const std::string source = state_.sourcePath(words[0]);
        StringRef below = source;
        if (!below.consume_front(state_.directory->source + "/")) below = fileNameOf(source);
        enterDirectory(source, state_.binaryPath(namesBinary ? words[1] : below));
    }

    BuildState &state_;
    llvm::StringMap<Routine> routines_;
    llvm::StringSet<> guarded_;
    const Table *macroArguments_ = nullptr;
    int depth_ = 0;
};

} // namespace

std::map<std::string, Alternative> interpret(BuildState &state, const std::string &top) {
    Interpreter interpreter(state);
    try {
        const std::string binary = childOf(top, "build");
        describeMachine(state);
        for (const std::string owner : {"CMAKE", "PROJECT"}) {
            state.set(owner + "_SOURCE_DIR", top);
            state.set(owner + "_BINARY_DIR", binary);
        }
        interpreter.enterDirectory(top, binary);
    } catch (const TooMuchWork &error) {
        state.problems.push_back({state.script.str(), state.line, error.what()});
    }
    return std::move(interpreter.alternatives);
}

} // namespace cudalint::cmake
