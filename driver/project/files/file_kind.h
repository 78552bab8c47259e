#pragma once

#include <string_view>

namespace cudalint {

enum class FileKind { CudaSource, CudaHeader, HostSource, Header, VisualStudioProject, BuildScript, Other };

/// Goes by the name alone.
FileKind kindOfFile(std::string_view path);

} // namespace cudalint
