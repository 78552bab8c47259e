#include "analysis/models/api/rows.h"

namespace cudalint {
namespace {

using enum Effect;

// clang-format off
constexpr ApiFunction c[] = {
    {"malloc",         Allocate, "bytes",       Space::Host, "free"},
    {"calloc",         Allocate, "count bytes", Space::Host, "free"},
    {"aligned_alloc",  Allocate, "_ bytes",     Space::Host, "free"},
    {"posix_memalign", Allocate, "out _ bytes", Space::Host, "free"},
    {"operator new",   Allocate, "bytes",       Space::Host, "delete"},

    {"free",            Free, "to", Space::Host, "free"},
    {"operator delete", Free, "to", Space::Host, "delete"},

    {"memcpy",  Copy, "to from bytes"},
    {"memmove", Copy, "to from bytes"},

    {"memset", Fill, "to value bytes"},

    {"printf",  None, ""},
    {"fprintf", None, ""},
    {"puts",    None, ""},
    {"fflush",  None, ""},

    {"fread",  Compute, "writes",      Space::Host},
    {"fwrite", Compute, "reads",       Space::Host},
    {"memcmp", Compute, "reads reads", Space::Host},
};
// clang-format on

} // namespace

llvm::ArrayRef<ApiFunction> cRows() { return c; }

} // namespace cudalint
