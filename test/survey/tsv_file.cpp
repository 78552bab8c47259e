#include "test/survey/tsv_file.h"

#include "test/lines.h"
#include "test/scratch_folder.h"

#include <algorithm>

namespace cudalint::test {

std::vector<TsvRow> readTsvFile(const std::string &file, const Words &columns) {
    const Words lines = linesOf(contentsOf(file));
    const Words head = lines.empty() ? Words() : splitAt('\t', lines.front());
    for (const std::string &column : columns)
        if (std::ranges::count(head, column) == 0)
            throw std::runtime_error((file + ":1: there is no column ").append(column));
    std::vector<TsvRow> rows;
    for (size_t i = 1; i < lines.size(); ++i) {
        const Words cells = splitAt('\t', lines[i]);
        if (cells.size() != head.size())
            throw std::runtime_error(file + ":" + std::to_string(i + 1) + ": expected " + std::to_string(head.size()) +
                                     " cells with tabs between them");
        TsvRow &row = rows.emplace_back();
        for (size_t column = 0; column < head.size(); ++column) row[head[column]] = cells[column];
    }
    return rows;
}

Words splitAt(char separator, const std::string &text) {
    Words parts;
    std::istringstream in(text + separator);
    for (std::string part; std::getline(in, part, separator);) parts.push_back(part);
    return parts;
}

} // namespace cudalint::test
