#pragma once

#include <string>

namespace cudalint {

// Both throw an InputError that names the file.

/// To standard output if `file` is empty. It may be a device or a pipe.
void writeOutput(const std::string &file, const std::string &text);

/// In one step, for a file whose old text must not be lost. A link to it stays a link.
void saveFile(const std::string &file, const std::string &text);

/// It is an error if something of that name is there.
void writeNewFile(const std::string &file, const std::string &text);

} // namespace cudalint
