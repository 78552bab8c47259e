#include "driver/embedded/python_tree.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>

extern "C" const TSLanguage *tree_sitter_python(); // NOLINT(readability-identifier-naming)

namespace cudalint {
namespace {

struct Escape {
    size_t length;
    std::string value;
};

/// Half of a surrogate pair can stand only in a comment or a literal, where any character will do.
std::string characterOf(unsigned code) {
    std::string bytes(UNI_MAX_UTF8_BYTES_PER_CODE_POINT, '\0');
    char *end = bytes.data();
    return llvm::ConvertCodePointToUTF8(code, end) ? bytes.substr(0, end - bytes.data()) : "?";
}

/// `rest` follows a backslash. Python keeps one that starts no escape.
Escape escapeIn(llvm::StringRef rest, bool isJson) {
    constexpr llvm::StringLiteral letters = "abfnrtv\\'\"";
    constexpr llvm::StringLiteral meanings = "\a\b\f\n\r\t\v\\'\"";
    if (rest.empty()) return {1, "\\"};
    if (rest.starts_with("\r\n")) return {3, ""};
    if (rest[0] == '\n' || (isJson && rest[0] == '/')) return {2, rest[0] == '/' ? "/" : ""};
    if (const size_t letter = letters.find(rest[0]); letter != llvm::StringRef::npos) return {2, {meanings[letter]}};
    unsigned code = 0;
    const llvm::StringRef octal = rest.take_front(3).take_while([](char c) { return c >= '0' && c <= '7'; });
    if (!octal.getAsInteger(8, code)) return {1 + octal.size(), characterOf(code)};
    const size_t digits = rest[0] == 'x' ? 2 : rest[0] == 'u' ? 4 : rest[0] == 'U' ? 8 : 0;
    if (!rest.substr(1, digits).getAsInteger(16, code)) return {2 + digits, characterOf(code)};
    return {1, "\\"};
}

TSTree *parse(const std::string &text) {
    const std::unique_ptr<TSParser, void (*)(TSParser *)> parser(ts_parser_new(), ts_parser_delete);
    if (!ts_parser_set_language(parser.get(), tree_sitter_python()))
        throw std::runtime_error("the installed tree-sitter cannot use the grammar for Python");
    return ts_parser_parse_string(parser.get(), nullptr, text.data(), text.size());
}

} // namespace

llvm::StringRef PythonNode::text() const { return *this ? llvm::StringRef(source_->text()).slice(begin(), end()) : ""; }

PythonNode PythonNode::operator[](llvm::StringRef field) const {
    return *this ? PythonNode(ts_node_child_by_field_name(node_, field.data(), field.size()), source_) : PythonNode();
}

std::vector<PythonNode> PythonNode::children() const {
    std::vector<PythonNode> nodes;
    if (!*this) return nodes;
    TSTreeCursor cursor = ts_tree_cursor_new(node_);
    for (bool more = ts_tree_cursor_goto_first_child(&cursor); more; more = ts_tree_cursor_goto_next_sibling(&cursor))
        if (const PythonNode child(ts_tree_cursor_current_node(&cursor), source_);
            ts_node_is_named(child.node_) && !child.is("comment") && !child.is("line_continuation"))
            nodes.push_back(child);
    ts_tree_cursor_delete(&cursor);
    return nodes;
}

PythonNode PythonNode::enclosing(std::initializer_list<llvm::StringRef> types) const {
    for (PythonNode node = *this; node;) {
        node.node_ = ts_node_parent(node.node_);
        if (llvm::any_of(types, [&](llvm::StringRef type) { return node.is(type); })) return node;
    }
    return {};
}

void PythonNode::forEachNode(llvm::function_ref<void(const PythonNode &)> visit) const {
    for (std::vector<PythonNode> pending = {*this}; !pending.empty();) {
        const PythonNode node = pending.back();
        pending.pop_back();
        visit(node);
        const std::vector<PythonNode> below = node.children();
        pending.insert(pending.end(), below.rbegin(), below.rend());
    }
}

std::optional<TracedText> PythonNode::literal(bool isJson) const {
    const std::vector<PythonNode> parts = children();
    if (!is("string") || parts.size() < 2 || llvm::any_of(parts, [](auto &part) { return part.is("interpolation"); }))
        return std::nullopt;
    const bool isRaw = parts.front().text().contains_insensitive('r');
    const bool isFormatted = parts.front().text().contains_insensitive('f');
    // The scanner counts a backslash before the closing quotes of a raw string among those.
    const size_t quotes = parts.front().text().drop_while(llvm::isAlpha).size();
    const llvm::StringRef source = llvm::StringRef(source_->text()).take_front(end() - quotes);
    TracedText value;
    for (size_t at = parts.front().end(); at < source.size();) {
        const llvm::StringRef rest = source.drop_front(at);
        Escape next{1, {rest[0]}};
        if (rest[0] == '\\' && !isRaw) next = escapeIn(rest.drop_front(), isJson);
        if (isFormatted && (rest.starts_with("{{") || rest.starts_with("}}"))) next.length = 2;
        value.append(next.value, source_->originOf(at, at + next.length));
        at += next.length;
    }
    return value;
}

PythonTree::PythonTree(TracedText source) : source_(std::move(source)), tree_(parse(source_.text()), ts_tree_delete) {}

} // namespace cudalint
