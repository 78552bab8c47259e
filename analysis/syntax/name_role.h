#pragma once

#include <cstdint>

namespace cudalint {

/// What a name that nothing declares must be, to judge by the tokens around it.
enum class NameRole : uint8_t {
    /// No declaration would help: it is a base class, or stands where only a macro can.
    None,
    Call,
    Value,
    /// Behind `case`.
    Label,
    FunctionTemplate,
    /// From here on, all name types.
    Type,
    /// In front of `::`.
    Scope,
    /// Class templates, by which of their first arguments are types (T) and which are values (V).
    TemplateT,
    TemplateV,
    TemplateVT,
    TemplateTV,
    TemplateTVT,
    TemplateTTV,
};

} // namespace cudalint
