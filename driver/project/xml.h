#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cudalint {

struct XmlElement {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::string text;
    std::vector<XmlElement> children;

    /// Empty if it is absent.
    std::string_view attribute(std::string_view wanted) const;
};

/// Reads as much of XML as MSBuild writes: no document type, no namespaces. Throws InputError that names `path`.
XmlElement parseXml(std::string_view text, const std::string &path);

} // namespace cudalint
