#include "driver/frontend/unknown/switches.h"

#include "analysis/syntax/conditionals.h"
#include "analysis/syntax/switched_off.h"
#include "checks/wording.h"

#include <clang/Basic/DiagnosticLex.h>
#include <clang/Basic/DiagnosticSema.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Regex.h>

namespace cudalint {
namespace {

using namespace clang;
using Condition = ArrayRef<RawToken>;
using Definitions = std::set<std::string>;

StringRef nameIn(StringRef definition) { return definition.split('=').first; }

/// Finds macros to define so that a condition comes out as wanted. It undefines nothing.
class ConditionSolver {
public:
    ConditionSolver(const ParsedFile &file, llvm::function_ref<bool(StringRef)> isFree)
        : file_(file), isFree_(isFree) {}

    /// Nothing if it is plain that none will do. The next parse shows whether these did.
    std::optional<Definitions> solve(const Branch &branch, bool wanted) const {
        if (branch.directive == "else") return wanted ? std::optional(Definitions()) : std::nullopt;
        return solve(branch.condition, wanted != branch.directive.ends_with("ndef"));
    }

private:
    static std::optional<size_t> findAtTop(Condition condition, tok::TokenKind kind) {
        int depth = 0;
        for (const auto &[index, token] : llvm::enumerate(condition)) {
            depth += (token.kind == tok::l_paren) - (token.kind == tok::r_paren);
            if (depth == 0 && token.kind == kind) return index;
        }
        return std::nullopt;
    }

    std::optional<Definitions> solve(Condition condition, bool wanted) const {
        if (condition.empty()) return std::nullopt;
        for (const tok::TokenKind junction : {tok::pipepipe, tok::ampamp}) {
            const std::optional<size_t> at = findAtTop(condition, junction);
            if (!at) continue;
            std::optional<Definitions> left = solve(condition.take_front(*at), wanted);
            const std::optional<Definitions> right = solve(condition.drop_front(*at + 1), wanted);
            if (wanted == (junction == tok::pipepipe))
                return left && (!right || left->size() <= right->size()) ? left : right;
            if (!left || !right) return std::nullopt;
            left->insert(right->begin(), right->end());
            return left;
        }
        if (condition.front().kind == tok::exclaim) return solve(condition.drop_front(), !wanted);
        if (condition.front().text == "defined") return solve(condition.drop_front(), wanted);
        if (condition.front().kind == tok::l_paren && findAtTop(condition, tok::r_paren) == condition.size() - 1)
            return solve(condition.drop_front().drop_back(), wanted);
        return solveComparison(condition, wanted);
    }

    std::optional<Definitions> solveComparison(Condition condition, bool wanted) const {
        const StringRef name = condition.front().text;
        if (condition.front().kind == tok::numeric_constant)
            return condition.size() == 1 && (name != "0") != wanted ? std::nullopt : std::optional(Definitions());
        const IdentifierInfo &macro = file_.ast().Idents.get(name);
        if (macro.hadMacroDefinition()) return Definitions();
        unsigned value = 1;
        bool holdsAsItIs = false;
        if (unsigned limit = 0; condition.size() == 3 && !condition[2].text.getAsInteger(0, limit)) {
            const StringRef sign = condition[1].text;
            holdsAsItIs = limit == 0 ? sign == "==" || sign == "<=" || sign == ">=" : sign == "!=" || sign[0] == '<';
            value = limit + (sign == ">" || sign == "<=" || limit == 0);
        }
        if (holdsAsItIs == wanted) return Definitions();
        if (!mayBeSwitch(name) || !isFree_(name)) return std::nullopt;
        return Definitions{phrase("{0}={1}", name, value)};
    }

    const ParsedFile &file_;
    llvm::function_ref<bool(StringRef)> isFree_;
};

class SwitchSearch {
public:
    SwitchSearch(const ParsedFile &file, llvm::function_ref<bool(StringRef)> isFree)
        : file_(file), solver_(file, isFree) {}

    Switches run() {
        for (const UnreadKernel &kernel : unreadKernels(file_))
            if (kernel.isSwitchedOff) turnOn(kernel.name);
        if (const Span code = switchedOffCudaCode(file_)) turnOn(code);
        const size_t forOwnCode = switches_.definitions.size();
        for (const CompilerError &error : file_.record().errors)
            if (error.id == diag::err_pp_hash_error) turnOff(error.span);
        turnOnDeclarations();
        switches_.affectAllCode = switches_.definitions.size() > forOwnCode;
        return std::move(switches_);
    }

private:
    const std::vector<Conditional> &conditionalsOf(const std::string &path) {
        const auto [known, isNew] = conditionals_.try_emplace(path);
        if (isNew) known->second = conditionalsIn(file_.tokens(path));
        return known->second;
    }

    static const Branch *branchAround(const Conditional &conditional, const Span &place) {
        const auto found = llvm::find_if(
            conditional, [&](const Branch &branch) { return branch.begin <= place.begin && place.begin < branch.end; });
        return found == conditional.end() ? nullptr : &*found;
    }

    /// Returns whether it found macros that may do so.
    bool turnOn(const Span &place) {
        Definitions all;
        for (const Conditional &conditional : conditionalsOf(place.file)) {
            const Branch *wanted = branchAround(conditional, place);
            for (const Branch *branch = conditional.data(); wanted && branch <= wanted; ++branch) {
                const std::optional<Definitions> found = solver_.solve(*branch, branch == wanted);
                if (!found) return false;
                // A later condition knows better which value it wants.
                for (const std::string &definition : *found) {
                    std::erase_if(all, [&](StringRef other) { return nameIn(other) == nameIn(definition); });
                    all.insert(definition);
                }
            }
        }
        adopt(all);
        return !all.empty();
    }

    void turnOff(const Span &place) {
        for (const Conditional &conditional : llvm::reverse(conditionalsOf(place.file))) {
            const Branch *taken = branchAround(conditional, place);
            for (const Branch *branch = conditional.data(); taken && branch <= taken; ++branch)
                if (const auto found = solver_.solve(*branch, branch != taken); found && !found->empty())
                    return adopt(*found);
            if (taken) return;
        }
    }

    /// The first value for a macro stands.
    void adopt(const Definitions &definitions) {
        for (const std::string &definition : definitions)
            if (named_.insert(nameIn(definition)).second) switches_.definitions.insert(definition);
        if (switches_.first.empty()) switches_.first = switches_.definitions;
    }

    llvm::StringSet<> undeclaredNames() const {
        llvm::StringSet<> names;
        for (const UnknownName &unknown : file_.record().unknownNames) names.insert(unknown.name);
        for (const CompilerError &error : file_.record().errors)
            if (error.isOfUndeclaredName) names.insert(file_.text(error.spelling));
        return names;
    }

    static bool declares(const RawToken &before, const RawToken &name, const RawToken &after) {
        if (name.inDirective) return before.text == "define";
        const bool followsType = (before.kind == tok::raw_identifier && !before.inDirective &&
                                  !llvm::is_contained({"return", "else", "new", "const", "throw"}, before.text)) ||
                                 before.kind == tok::r_brace;
        return followsType && llvm::is_contained({"(", "=", ";", "{", "[", ":"}, after.text);
    }

    void turnOnDeclarations() {
        llvm::StringSet<> names = undeclaredNames();
        const bool lacksAny = !names.empty();
        for (const Span &skipped : lacksAny ? ArrayRef(file_.record().skipped) : ArrayRef<Span>()) {
            const ArrayRef<RawToken> tokens = file_.tokens(skipped.file).within(skipped.begin, skipped.end);
            for (size_t i = 1; i + 1 < tokens.size(); ++i) {
                const Span place{skipped.file, tokens[i].offset, tokens[i].end()};
                if (names.contains(tokens[i].text) && declares(tokens[i - 1], tokens[i], tokens[i + 1]) &&
                    turnOn(place))
                    names.erase(tokens[i].text);
            }
        }
    }

    const ParsedFile &file_;
    ConditionSolver solver_;
    std::map<std::string, std::vector<Conditional>> conditionals_;
    llvm::StringSet<> named_;
    Switches switches_;
};

} // namespace

bool mayBeSwitch(StringRef name) {
    static const llvm::Regex ofOtherPlatform(
        "(^|_)(WIN(32|64|DOWS)?|MSC|MSVC|MINGW(32|64)?|CYGWIN(32)?|APPLE|MACOSX?|ANDROID|QNX|ARM|aarch64|INTELLISENSE|"
        "HIP(CC)?|ROCM|AMD|MUSA|SYCL|OPENCL|METAL|clang|CUDACC|CUDA_ARCH|DOXYGEN|NDEBUG|true|false)(_|$)");
    const bool isOfCompiler = name.starts_with("__") && name.ends_with("__") && !name.contains("CUDA");
    return !isOfCompiler && !ofOtherPlatform.match(name);
}

Switches switchesFor(const ParsedFile &file, llvm::function_ref<bool(StringRef)> isFree) {
    return SwitchSearch(file, isFree).run();
}

} // namespace cudalint
