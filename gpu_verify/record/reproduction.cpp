#include "record/reproduction.h"

#include <array>

namespace gpu_verify {
namespace {

// In the order of the enumerators.
constexpr std::array<const char *, 5> answerNames{"confirmed", "not-confirmed", "not-run", "obstacle", "left-out"};
constexpr std::array<const char *, 3> groupNames{"sanitizer", "other", "projects"};

} // namespace

std::string nameOf(Answer answer) { return answerNames.at(static_cast<std::size_t>(answer)); }

std::string nameOf(Group group) { return groupNames.at(static_cast<std::size_t>(group)); }

} // namespace gpu_verify
