#include "driver/project/scripts/cmake/syntax.h"

#include <llvm/ADT/StringExtras.h>

#include <optional>

namespace cudalint::cmake {
namespace {

using llvm::StringRef;

bool speaksOfCuda(const Command &command) {
    return command.name.starts_with("cuda_") ||
           (command.name != "message" && llvm::any_of(command.arguments, [](const Argument &argument) {
                const StringRef text = argument.text;
                return text.contains_insensitive("cuda") || text.ends_with(".cu");
            }));
}

class Parser {
public:
    Parser(Script &script, StringRef text) : script_(script), rest_(text) {}

    void parse() {
        size_t cudaCommands = 0;
        for (skipSpace(); !rest_.empty(); skipSpace()) {
            Command command{.line = line_, .earlierCudaCommands = cudaCommands};
            if (!readCommand(command) || !nest(command)) break;
            cudaCommands += speaksOfCuda(command);
            script_.commands.push_back(std::move(command));
        }
        if (open_.empty()) return;
        const Command &unclosed = script_.commands[open_.back().first];
        if (script_.error.empty()) fail(unclosed.line, "'" + unclosed.name + "' is never ended");
        script_.commands.resize(open_.front().first);
    }

private:
    struct Block {
        size_t first;
        size_t lastBranch;
    };

    bool fail(int line, std::string cause) {
        script_.error = std::move(cause);
        script_.errorLine = line;
        return false;
    }

    StringRef take(size_t length) {
        const StringRef taken = rest_.take_front(length);
        rest_ = rest_.substr(length);
        line_ += static_cast<int>(taken.count('\n'));
        return taken;
    }

    /// `[==[...]==]`. One that is never closed takes the rest of the file.
    std::optional<StringRef> takeBracket() {
        const size_t second = rest_.starts_with("[") ? rest_.find_first_not_of('=', 1) : StringRef::npos;
        if (second == StringRef::npos || rest_[second] != '[') return std::nullopt;
        take(second + 1);
        const std::string closer = "]" + std::string(second - 1, '=') + "]";
        StringRef text = take(rest_.find(closer));
        take(closer.size());
        if (!text.consume_front("\r\n")) text.consume_front("\n");
        return text;
    }

    void skipSpace() {
        while (take(rest_.find_if_not(llvm::isSpace)), rest_.consume_front("#"))
            if (!takeBracket()) take(rest_.find('\n'));
    }

    size_t closingQuote(size_t opening) const {
        size_t end = opening + 1;
        while (end < rest_.size() && rest_[end] != '"') end += rest_[end] == '\\' ? 2 : 1;
        return end;
    }

    /// Quotes within it, as in `-DNAME="a b"`, and Make's `$(NAME)` are part of it.
    size_t endOfPlainArgument() const {
        size_t end = 0;
        for (; end < rest_.size() && !llvm::isSpace(rest_[end]) && !StringRef("()#").contains(rest_[end]); ++end) {
            if (rest_[end] == '\\')
                ++end;
            else if (rest_[end] == '"')
                end = closingQuote(end);
            else if (rest_.substr(end).starts_with("$("))
                end = std::min(rest_.find(')', end), rest_.size());
        }
        return end;
    }

    bool readCommand(Command &command) {
        command.name = take(rest_.find_if_not([](char c) { return llvm::isAlnum(c) || c == '_'; })).lower();
        skipSpace();
        if (command.name.empty() || !rest_.consume_front("(")) return fail(command.line, "this is no command");
        for (int depth = 1; skipSpace(), !rest_.empty();) {
            if (rest_[0] == '(' || rest_[0] == ')') {
                depth += rest_[0] == '(' ? 1 : -1;
                const StringRef parenthesis = take(1);
                if (depth == 0) return true;
                command.arguments.push_back({parenthesis.str()});
            } else if (rest_[0] == '"') {
                command.arguments.push_back({take(closingQuote(0)).drop_front().str(), Argument::Kind::Quoted});
                take(1);
            } else if (const std::optional<StringRef> text = takeBracket()) {
                command.arguments.push_back({text->str(), Argument::Kind::Bracket});
            } else {
                command.arguments.push_back({take(endOfPlainArgument()).str()});
            }
        }
        return fail(command.line, "the arguments of '" + command.name + "' have no end");
    }

    bool nest(const Command &command) {
        const auto opens = [](StringRef name) {
            return llvm::is_contained({"if", "foreach", "while", "function", "macro", "block"}, name);
        };
        const size_t index = script_.commands.size();
        StringRef name = command.name;
        if (opens(name)) open_.push_back({index, index});
        const bool isBranch = name == "else" || name == "elseif";
        if (!isBranch && !(name.consume_front("end") && opens(name))) return true;
        if (open_.empty() || script_.commands[open_.back().first].name != (isBranch ? "if" : name))
            return fail(command.line, "'" + command.name + "' belongs to nothing");
        script_.commands[std::exchange(open_.back().lastBranch, index)].end = index;
        if (!isBranch) open_.pop_back();
        return true;
    }

    Script &script_;
    StringRef rest_;
    int line_ = 1;
    std::vector<Block> open_;
};

} // namespace

Script parseScript(std::string path, StringRef text) {
    Script script{std::move(path)};
    Parser(script, text).parse();
    return script;
}

} // namespace cudalint::cmake
