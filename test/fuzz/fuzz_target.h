#pragma once

#include "driver/project/input_error.h"
#include "test/scratch_folder.h"

#include <map>
#include <string_view>

namespace cudalint::test {

/// Feeds any bytes to a parser. It may refuse them with an InputError; any other exception is a fault.
using FuzzTarget = void (*)(const std::string &input);

/// By name, which is also that of the folder with its seeds.
std::map<std::string, FuzzTarget> &fuzzTargets();

struct RegisteredTarget {
    RegisteredTarget(const char *name, FuzzTarget target) { fuzzTargets()[name] = target; }
};

/// Returns whether the parser took the input.
bool feed(FuzzTarget target, std::string_view input);

/// Throws unless it holds.
void demand(bool holds, const char *what);

/// For the parsers that read files. It lasts as long as the process.
const ScratchFolder &fuzzFolder();
/// Into that folder. Returns the file's path.
std::string writeInput(const std::string &name, const std::string &bytes);

} // namespace cudalint::test
