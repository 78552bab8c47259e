#include "driver/project/builds/solution.h"

#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"

#include <llvm/ADT/StringExtras.h>
#include <pugixml.hpp>

namespace cudalint {

namespace {

using llvm::StringRef;

std::string placeOf(const std::string &path, StringRef text, size_t offset) {
    return path + ":" + std::to_string(text.take_front(offset).count('\n') + 1);
}

std::vector<std::string> projectsInXml(const std::string &path, StringRef text) {
    pugi::xml_document document;
    if (const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        !parsed)
        throw InputError(placeOf(path, text, parsed.offset) +
                         ": the solution is not valid XML: " + StringRef(parsed.description()).lower());
    if (!document.child("Solution")) throw InputError(path + ": the solution has no <Solution> element");
    std::vector<std::string> projects;
    for (const pugi::xpath_node &found : document.select_nodes("/Solution/Project | /Solution/Folder/Project")) {
        projects.emplace_back(found.node().attribute("Path").value());
        if (projects.back().empty())
            throw InputError(placeOf(path, text, found.node().offset_debug()) + ": the project has no Path");
    }
    return projects;
}

std::vector<std::string> projectsInText(const std::string &path, StringRef text) {
    constexpr StringRef solutionFolderType = "{2150E333-8FDC-42A3-9474-1A3956D46DE8}";
    if (!text.ltrim().starts_with("Microsoft Visual Studio Solution File"))
        throw InputError(path + ": not a solution: it does not start with 'Microsoft Visual Studio Solution File'");
    std::vector<std::string> projects;
    StringRef open;
    const auto faultAt = [&](StringRef line, const char *cause) {
        return InputError(placeOf(path, text, line.data() - text.data()) + ": " + cause);
    };
    for (StringRef line : llvm::split(text, '\n')) {
        line = line.trim();
        if (line == "EndProject") open = "";
        if (!line.starts_with("Project(")) continue;
        open = line;
        // Every second piece is one that stands in quotes.
        llvm::SmallVector<StringRef> pieces;
        line.split(pieces, '"');
        if (pieces.size() < 9) throw faultAt(line, R"(expected Project("TYPE") = "NAME", "PATH", "ID")");
        if (!pieces[1].equals_insensitive(solutionFolderType)) projects.push_back(pieces[5].trim().str());
    }
    if (!open.empty()) throw faultAt(open, "the solution ends before this project's EndProject");
    return projects;
}

} // namespace

bool isSolution(std::string_view path) {
    return StringRef(path).ends_with_insensitive(".sln") || StringRef(path).ends_with_insensitive(".slnx");
}

std::vector<std::string> projectsOfSolution(const std::string &path) {
    const std::string text = requiredContents(path, "solution");
    return StringRef(path).ends_with_insensitive(".slnx") ? projectsInXml(path, text) : projectsInText(path, text);
}

std::string solutionFolderOf(const Folder &folder, FolderTree &tree) {
    constexpr int mostLevels = 4;
    const Folder *candidate = &folder;
    for (int level = 0; level <= mostLevels; ++level, candidate = &tree.folder(parentOf(candidate->path))) {
        if (llvm::any_of(candidate->entries, [](const FolderEntry &entry) { return isSolution(entry.name); }))
            return candidate->path;
        if (candidate->isRepository) break;
    }
    return folder.path;
}

} // namespace cudalint
