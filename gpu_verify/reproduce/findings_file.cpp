#include "reproduce/findings_file.h"

#include "system/files.h"
#include "system/split.h"

#include <sstream>
#include <stdexcept>

namespace fs = std::filesystem;

namespace gpu_verify {
namespace {

using Row = std::vector<std::string>;

/// Unlike split, it keeps empty cells.
Row cellsOf(std::string line) {
    if (line.ends_with('\r')) line.pop_back();
    Row cells;
    std::istringstream text(line);
    for (std::string cell; std::getline(text, cell, '\t');) cells.push_back(cell);
    return cells;
}

struct Columns {
    std::size_t project;
    std::size_t place;
    std::size_t check;
    std::size_t flags;
    std::size_t count;
};

Columns findColumns(const Row &header) {
    const auto column = [&](const std::string &name) -> std::size_t {
        const auto found = std::ranges::find(header, name);
        if (found == header.end()) throw std::runtime_error("the header has no column '" + name + "'");
        return found - header.begin();
    };
    return {column("project"), column("place"), column("check"), column("flags"), header.size()};
}

bool isPlace(const std::string &text) {
    const std::size_t colon = text.find_last_not_of("0123456789");
    return colon != std::string::npos && colon > 0 && colon + 1 < text.size() && text[colon] == ':';
}

Target readRow(Row row, const Columns &columns, const fs::path &projects) {
    if (row.size() > columns.count) throw std::runtime_error("more cells than the header has columns");
    // Editors strip the tab before an empty last cell.
    row.resize(columns.count);
    const std::string &project = row[columns.project];
    const Finding finding{row[columns.place], row[columns.check]};
    if (project.empty() || !fs::is_directory(projects / project))
        throw std::runtime_error("no project folder '" + project + "' beside the file");
    if (!isPlace(finding.place)) throw std::runtime_error("the place '" + finding.place + "' is not FILE:LINE");
    if (finding.check.empty()) throw std::runtime_error("no check");
    return {.name = project + "/" + finding.place + " " + finding.check,
            .group = Group::Projects,
            .folder = projects / project,
            .nvccFlags = split(row[columns.flags], blanks),
            .findings = {finding}};
}

} // namespace

std::vector<Target> readFindingsFile(const fs::path &file) {
    std::istringstream text(readFile(file));
    std::vector<Target> targets;
    int number = 1;
    try {
        std::string line;
        std::getline(text, line);
        const Columns columns = findColumns(cellsOf(line));
        for (++number; std::getline(text, line); ++number)
            if (line.find_first_not_of(blanks) != std::string::npos)
                targets.push_back(readRow(cellsOf(line), columns, file.parent_path()));
    } catch (const std::runtime_error &error) {
        throw std::runtime_error(file.string() + ":" + std::to_string(number) + ": " + error.what());
    }
    return targets;
}

} // namespace gpu_verify
