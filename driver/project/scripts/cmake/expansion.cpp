#include "driver/project/scripts/cmake/expansion.h"

namespace cudalint::cmake {
namespace {

std::string expand(StringRef text, BuildState &state, const Table *macroArguments) {
    struct Reference {
        size_t start;
        /// Null for a variable.
        const Table *table;
    };
    llvm::SmallVector<Reference> open;
    std::string result;
    while (!text.empty()) {
        const size_t plain = text.find_if([](char c) { return c == '$' || c == '\\' || c == '}'; });
        result += text.take_front(plain);
        text = text.substr(plain);
        if (text.consume_front("${")) {
            open.push_back({result.size(), nullptr});
        } else if (text.consume_front("$ENV{")) {
            open.push_back({result.size(), &state.environment});
        } else if (text.consume_front("$CACHE{")) {
            open.push_back({result.size(), &state.cache});
        } else if (!open.empty() && text.consume_front("}")) {
            const auto [start, table] = open.pop_back_val();
            const StringRef name = StringRef(result).substr(start);
            const std::string *argument = macroArguments ? macroArguments->find(name) : nullptr;
            const StringRef value = table ? (*table)[name] : argument ? StringRef(*argument) : state.get(name);
            state.files.spend(value.size());
            result.resize(start);
            result += value;
        } else if (text.size() > 1 && text[0] == '\\') {
            const char escaped = text[1];
            // The splitting of lists needs to see this one.
            if (escaped == ';') result += '\\';
            if (escaped != '\n')
                result += escaped == 'n' ? '\n' : escaped == 't' ? '\t' : escaped == 'r' ? '\r' : escaped;
            text = text.drop_front(2);
        } else {
            result += text.take_front();
            text = text.substr(1);
        }
    }
    return result;
}

} // namespace

ExpandedArguments expandArguments(const Command &command, BuildState &state, const Table *macroArguments) {
    ExpandedArguments expanded;
    for (const auto &[written, kind] : command.arguments) {
        state.files.spend(written.size() + sizeof(std::string));
        std::string text = kind == Argument::Kind::Bracket ? written : expand(written, state, macroArguments);
        if (const size_t separators = kind == Argument::Kind::Plain ? StringRef(text).count(';') : 0) {
            state.files.spend(separators * sizeof(std::string));
            llvm::append_range(expanded.words, splitList(text));
        } else if (kind != Argument::Kind::Plain || !text.empty()) {
            expanded.words.push_back(std::move(text));
        }
        expanded.isQuoted.resize(expanded.words.size(), kind != Argument::Kind::Plain);
    }
    return expanded;
}

} // namespace cudalint::cmake
