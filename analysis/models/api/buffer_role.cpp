#include "analysis/models/api/buffer_role.h"

namespace cudalint {

std::optional<BufferRole> asBufferRole(llvm::StringRef role) {
    BufferRole buffer{.writes = role.consume_front("writes")};
    if (!buffer.writes && !role.consume_front("reads")) return std::nullopt;
    if (role.consume_front("Host"))
        buffer.side = Space::Host;
    else if (role.consume_front("Any"))
        buffer.side = Space::Unknown;
    if (role.empty()) return buffer;
    if (!role.consume_front("(") || !role.consume_back(")")) return std::nullopt;
    role.split(buffer.extent, ';');
    return buffer.extent.size() <= 3 ? std::optional(buffer) : std::nullopt;
}

} // namespace cudalint
