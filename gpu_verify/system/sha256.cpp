#include "system/sha256.h"

#include <array>

namespace gpu_verify {

Sha256::Sha256() { SHA256Init(&context_); }

void Sha256::add(std::string_view bytes) {
    SHA256Update(&context_, reinterpret_cast<const uint8_t *>(bytes.data()), bytes.size());
}

std::string Sha256::hex() const {
    SHA2_CTX finished = context_;
    std::array<char, SHA256_DIGEST_STRING_LENGTH> digest{};
    return SHA256End(&finished, digest.data());
}

std::string sha256(std::string_view bytes) {
    Sha256 hash;
    hash.add(bytes);
    return hash.hex();
}

} // namespace gpu_verify
