#pragma once

#include "analysis/ir/types.h"

namespace cudalint::ir {

struct File {
    unsigned id = 0;
    std::string path;
};

/// Bytes of a file of the project. What lies outside it has no file.
struct Place {
    const File *file = nullptr;
    unsigned begin = 0;
    unsigned end = 0;
};

/// An expression of the source, as far as the analysis has to know it. There is one for each that an instruction or an
/// event refers to, in each expansion and template instance.
struct Site {
    enum class Form : uint8_t {
        Other,
        /// `a.b` or `a->b`.
        Member,
        /// `a[i]`, or a unary operator such as `*p`.
        Element,
        /// Not a construction or a destruction.
        Call,
        DefaultArgument,
    };
    enum class Category : uint8_t { Value, Lvalue, Xvalue };

    unsigned id = 0;
    Form form = Form::Other;
    Category category = Category::Value;
    const Type *type = nullptr;
    /// Of an operand of a call: its type before the implicit conversions.
    const Type *writtenType = nullptr;
    /// What is loaded, such as `config.rows`; or, of an argument such as `(void **)&d_a`, whose address it is.
    std::string name;
    /// Of an argument: its type under all casts.
    const Type *bareType = nullptr;
    /// Only in a module that needs no Clang.
    Place place{};

    /// How it is written, for people. Only a complete module has this.
    struct Source {
        unsigned line = 0;
        std::string spelling;
        std::string type;
        /// It is not in the body of a macro.
        bool isEditable = false;
    };
    std::optional<Source> source;

    bool isPlace() const { return category != Category::Value; }
};

} // namespace cudalint::ir
