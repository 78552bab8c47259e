#pragma once

#include "driver/embedded/traced_text.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <tree_sitter/api.h>

#include <memory>
#include <optional>

namespace cudalint {

/// A node of tree-sitter's grammar for Python. One that is absent has no type, no text and no children.
class PythonNode {
public:
    PythonNode() = default;
    PythonNode(TSNode node, const TracedText *source) : node_(node), source_(source) {}

    explicit operator bool() const { return !ts_node_is_null(node_); }
    const void *identity() const { return node_.id; }
    bool is(llvm::StringRef type) const { return *this && type == ts_node_type(node_); }
    unsigned begin() const { return ts_node_start_byte(node_); }
    unsigned end() const { return ts_node_end_byte(node_); }
    bool contains(const PythonNode &other) const { return begin() <= other.begin() && other.end() <= end(); }
    llvm::StringRef text() const;
    Extent origin() const { return source_->originOf(begin(), end()); }

    PythonNode operator[](llvm::StringRef field) const;
    /// The named ones, but for comments.
    std::vector<PythonNode> children() const;
    /// The nearest node above it that has one of these types.
    PythonNode enclosing(std::initializer_list<llvm::StringRef> types) const;
    /// It and all named nodes below it, in the order of the text.
    void forEachNode(llvm::function_ref<void(const PythonNode &)> visit) const;

    /// The value of a `string`. Nothing for an f-string with a field in it. In JSON, a slash can be escaped too.
    std::optional<TracedText> literal(bool isJson = false) const;

private:
    TSNode node_{};
    const TracedText *source_ = nullptr;
};

/// What does not parse becomes an `ERROR` node, and the rest is still there.
class PythonTree {
public:
    explicit PythonTree(TracedText source);
    PythonTree(const PythonTree &) = delete;
    PythonTree &operator=(const PythonTree &) = delete;

    PythonNode root() const { return {ts_tree_root_node(tree_.get()), &source_}; }

private:
    TracedText source_;
    std::unique_ptr<TSTree, void (*)(TSTree *)> tree_;
};

} // namespace cudalint
