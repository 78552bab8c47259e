#pragma once

#include "driver/project/scripts/language/tokens.h"

namespace cudalint::language {

struct Node {
    /// After each, what `text` is and then the children.
    enum Kind {
        /// What is not followed, such as a slice with a step.
        Opaque,
        /// The token.
        Name,
        Number,
        /// The tokens of adjacent strings are children of kind `Name`.
        String,
        /// Also a tuple or a set.
        List,
        /// Keys and values in turn; after a `Spread` comes no value.
        Dict,
        /// `*` or `**`: the operand.
        Spread,
        /// The name: the value.
        Keyword,
        /// The name: the owner.
        Attribute,
        /// The owner, the index.
        Index,
        /// The owner, and both bounds. One that is left out is an empty `Block`.
        Slice,
        /// The callee, the arguments.
        Call,
        /// The operator: one or two operands.
        Operation,
        /// The condition, then, else. Both an expression and a statement.
        If,
        /// The variables, the sequence, the body. Both a statement and a clause of a comprehension.
        For,
        /// The outermost clause, whose innermost body is a `Yield`.
        Comprehension,
        Yield,
        Block,
        /// The operator: the targets, the value.
        Assign,
        /// The name: the parameters as `Name`, `Keyword` or `Spread`, then the body.
        Function,
        /// The name that is bound: each `Name` of the dotted path.
        Import,
        /// A `Name`, or a `List` of them.
        Global,
        /// `return`, `raise`, `break` or `continue`: the value, if any.
        Jump,
        /// The body, its `else`, the first handler, its `finally`.
        Try,
        /// A statement that does not parse. The name that it assigns to, if any.
        Unreadable,
    };

    Kind kind = Opaque;
    int line = 0;
    int height = 0;
    llvm::StringRef text;
    llvm::StringRef source;
    std::vector<Node> children;
};

/// A `Block` of bounded height, which points into `source`.
Node parseScript(llvm::StringRef source, Dialect dialect);

} // namespace cudalint::language
