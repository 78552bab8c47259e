#include "driver/frontend/unknown/name_roles.h"

#include "analysis/syntax/unknowns.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {
namespace {

using namespace clang;
using Index = std::ptrdiff_t;

constexpr Index mostTokensInArguments = 200;

bool isOneOf(StringRef word, std::initializer_list<StringRef> words) { return llvm::is_contained(words, word); }

bool isNamedLikeConstant(StringRef name) {
    return isNamedLikeMacro(name) || (name.size() > 1 && name[0] == 'k' && llvm::isUpper(name[1]));
}

class RoleReader {
public:
    RoleReader(ArrayRef<RawToken> tokens, Index name, const NameContext &context)
        : tokens_(tokens), name_(name), context_(context) {}

    NameRole read() const {
        const std::optional<Index> close = at(name_ + 1) == "<" ? closerOf(name_ + 1) : std::nullopt;
        const Index next = close.value_or(name_) + 1;
        if (isOneOf(at(name_ - 1), {".", "->"}) || (at(name_ - 1) == "template" && at(name_ - 2) != "::")) {
            if (at(next) != "(") return NameRole::Value;
            return close ? NameRole::FunctionTemplate : NameRole::Call;
        }
        const Index before = startOfQualifiers() - 1;
        if (close && at(before) == "<" && closerOf(before) == close) return classTemplateFor(name_ + 1, *close);
        if (isOneOf(at(before), {"public", "protected", "private", "namespace"}) || startsDeclaration(at(next)))
            return NameRole::None;
        // The compiler would take the launch of an object for a plain call.
        if (at(next) == "<<" && at(next + 1) == "<") return NameRole::None;
        if (at(before) == "case" && at(next) == ":") return NameRole::Label;
        const bool declaresFunctionPointer =
            at(next) == "(" && at(next + 1) == "*" && at(next + 3) == ")" && at(next + 4) == "(";
        if (close && at(next) == "(" && at(before) != "new" && !declaresFunctionPointer)
            return NameRole::FunctionTemplate;
        if (close) return classTemplateFor(name_ + 1, *close);
        if (at(next) == "::") return NameRole::Scope;
        if (declaresFunctionPointer || isType(before, next)) return NameRole::Type;
        return at(next) == "(" ? NameRole::Call : NameRole::Value;
    }

private:
    /// A directive and the code around it have nothing to do with each other. Either ends like a statement.
    StringRef at(Index index) const {
        if (index < 0 || index >= std::ssize(tokens_) || tokens_[index].inDirective != tokens_[name_].inDirective)
            return ";";
        const bool isInOtherDirective = tokens_[index].inDirective && tokens_[index].kind == tok::hash;
        return isInOtherDirective ? ";" : tokens_[index].text;
    }

    bool isWord(Index index) const {
        return (llvm::isAlpha(at(index).front()) || at(index).front() == '_') && at(index).back() != '"' &&
               !isOneOf(at(index), {"and", "or", "xor", "else", "return", "if", "while", "case", "do", "throw"});
    }

    /// Of the `<` there, if it can open a template's arguments.
    std::optional<Index> closerOf(Index open) const {
        int angles = 0;
        int brackets = 0;
        for (Index index = open; index < open + mostTokensInArguments; ++index) {
            const StringRef text = at(index);
            brackets += isOneOf(text, {"(", "["}) - isOneOf(text, {")", "]"});
            if (brackets < 0 || isOneOf(text, {";", "{", "}", "||", "?", "="})) break;
            if (brackets > 0) continue;
            if (text == "&&" && !isOneOf(at(index + 1), {">", ","})) break;
            angles += text == "<";
            if (text.find_first_not_of('>') == StringRef::npos) angles -= static_cast<int>(text.size());
            if (angles <= 0) return index;
        }
        return std::nullopt;
    }

    Index startOfQualifiers() const {
        Index start = name_;
        while (at(start - 1) == "::") start -= isWord(start - 2) ? 2 : 1;
        return start;
    }

    bool isValueAt(Index first) const {
        if (!isWord(first) || isOneOf(at(first), {"true", "false", "sizeof", "alignof"})) return at(first) != "::";
        SmallVector<StringRef> parts = {at(first)};
        bool isDependent = false;
        for (Index next = first + 1;; next += 2) {
            if (const std::optional<Index> close = at(next) == "<" ? closerOf(next) : std::nullopt) {
                next = *close + 1;
                isDependent = at(next) == "::";
            }
            if (at(next) != "::") break;
            parts.push_back(at(next + 1));
        }
        if (isDependent) return at(first) != "typename" && parts.back() != "type";
        return context_.isValue(parts).value_or(isNamedLikeConstant(parts.back()));
    }

    NameRole classTemplateFor(Index open, Index close) const {
        std::string kinds;
        int depth = 0;
        for (Index index = open; index + 1 < close; ++index) {
            if (index == open || (depth == 1 && at(index) == ",")) kinds += isValueAt(index + 1) ? 'v' : 't';
            depth += isOneOf(at(index), {"<", "(", "["}) - isOneOf(at(index), {">", ")", "]"});
            if (at(index) == ">>") depth -= 2;
        }
        const StringRef pattern = kinds;
        if (!pattern.contains('v')) return NameRole::TemplateT;
        if (pattern.starts_with("v")) return pattern.contains('t') ? NameRole::TemplateVT : NameRole::TemplateV;
        if (pattern.starts_with("tt")) return NameRole::TemplateTTV;
        return pattern.starts_with("tvt") ? NameRole::TemplateTVT : NameRole::TemplateTV;
    }

    /// The bracket that is open at the name, or else the end of the statement before it.
    Index enclosing(Index before) const {
        int depth = 0;
        for (Index index = before; index > before - mostTokensInArguments; --index) {
            const StringRef text = at(index);
            depth += isOneOf(text, {")", "]"}) - isOneOf(text, {"(", "["});
            if (depth < 0 || isOneOf(text, {";", "{", "}"})) return index;
            if (depth == 0 && text == "<" && isWord(index - 1) && closerOf(index).value_or(0) > name_) return index;
        }
        return -1;
    }

    /// In the parentheses of a declaration, and not of a call.
    bool isAmongParameters(Index open) const {
        if (at(open) != "(") return false;
        if (isOneOf(at(open - 1), {"]", "catch"})) return true;
        if (context_.isInFunction || tokens_[name_].inDirective) return false;
        const Index outer = enclosing(open - 1);
        for (Index index = outer + 1; index < open; ++index)
            if (at(index) == "=" && at(index - 1) != "operator") return false;
        return at(outer) != "(";
    }

    /// It is followed by `*` or `&`, and may be an operand of those as well.
    bool isPointee(Index before, Index next) const {
        Index after = next;
        while (isOneOf(at(after), {"*", "&", "&&", "const", "volatile", "__restrict__", "__restrict"})) ++after;
        if (isOneOf(at(after), {")", ",", ">", ">>", "...", ";"}) || isWord(after - 1)) return true;
        if (!isWord(after) && at(after) != "(") return false;
        if (isOneOf(at(before), {";", "{", "}", ":", ">"}) && at(enclosing(before)) != "(" && isWord(after))
            return !context_.isInFunction || at(after + 1) == "=" || !isOneOf(at(before), {":", ">"});
        if (!isOneOf(at(before), {"(", ","})) return false;
        return at(before - 1) == "for" || (!isOneOf(at(after + 1), {"+", "-", "*", "/"}) && isParameter(before, after));
    }

    bool isParameter(Index before, Index declared) const {
        if (isAmongParameters(enclosing(before))) return true;
        // In a macro's body, or in a member function whose body is put aside for later, only the names can tell.
        return tokens_[name_].inDirective && !isNamedLikeConstant(at(name_)) && isOneOf(at(declared + 1), {",", ")"});
    }

    bool isType(Index before, Index next) const {
        if (isOneOf(at(before), {"new", "typename", "const", "volatile", "typedef", "static", "extern", "inline",
                                 "constexpr", "virtual", "mutable", "operator", "__shared__", "__device__", "__host__",
                                 "__constant__", "__forceinline__"}))
            return true;
        if (isWord(next) || at(next) == "{") return true;
        if (isOneOf(at(next), {"*", "&", "&&"})) return isPointee(before, next);
        if (at(before) == "=" && (at(before - 2) == "using" || isOneOf(at(before - 2), {"class", "typename"})))
            return true;
        if (!isOneOf(at(before), {"(", ",", "<"}) || !isOneOf(at(next), {")", ",", ">", ">>", ">>>"})) return false;
        const Index open = enclosing(before);
        if (at(open) == "<") return at(open - 1).ends_with("_cast") || !isNamedLikeConstant(at(name_));
        const bool isCast = open == before && at(next) == ")" && !isWord(open - 1) &&
                            !isOneOf(at(open - 1), {"if", "while", ")", "]", ">"}) &&
                            (isWord(next + 1) || llvm::isDigit(at(next + 1).front()));
        return isCast || (isAmongParameters(open) && !isNamedLikeConstant(at(name_)));
    }

    ArrayRef<RawToken> tokens_;
    Index name_;
    const NameContext &context_;
};

} // namespace

NameRole roleOf(ArrayRef<RawToken> tokens, const RawToken &name, const NameContext &context) {
    return RoleReader(tokens, &name - tokens.data(), context).read();
}

bool isInUsingDeclaration(ArrayRef<RawToken> tokens, const RawToken &name) {
    const RawToken *first = &name;
    while (first > tokens.begin() && !first->startsLine && !isOneOf((first - 1)->text, {";", "{", "}"})) --first;
    const bool isAlias = tokens.end() - first > 2 && first[2].text == "=";
    return first->text == (isAlias ? "namespace" : "using");
}

bool startsDeclaration(StringRef word) {
    return isOneOf(word, {"void", "bool", "char", "short", "int", "long", "float", "double", "signed", "unsigned",
                          "auto", "struct", "class", "enum", "namespace", "template", "typedef", "using", "extern"});
}

} // namespace cudalint
