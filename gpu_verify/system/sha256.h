#pragma once

#include <sha2.h>
#include <string>
#include <string_view>

namespace gpu_verify {

/// SHA-256, chosen because a CMake script can compute it too.
class Sha256 {
public:
    Sha256();

    void add(std::string_view bytes);
    /// The digest of what was added so far, in lower-case hexadecimal.
    std::string hex() const;

private:
    SHA2_CTX context_{};
};

std::string sha256(std::string_view bytes);

} // namespace gpu_verify
