#pragma once

#include <map>
#include <string>

namespace cudalint {

/// Entries of the cache by their names, on their way to another run. Like any entry, one is served only while all that
/// went into it is as it was.
using Pack = std::map<std::string, std::string>;

/// Compressed, and checksummed.
std::string bytesOf(const Pack &pack);
/// Throws InputError, which names `file`, if they are damaged or of another build of cudalint.
Pack packFrom(std::string_view bytes, const std::string &file);

/// Of two entries of one name, the longer holds more.
void mergeInto(Pack &all, Pack more);

/// The unit in that file, or all units in that folder.
Pack readUnits(const std::string &path);

constexpr std::string_view unitExtension = ".unit";

} // namespace cudalint
