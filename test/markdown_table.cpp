#include "test/markdown_table.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace cudalint::test {

std::string markdownTable(const std::vector<Words> &rows) {
    std::vector<size_t> widths(rows.front().size());
    for (const Words &row : rows)
        for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());

    std::ostringstream table;
    for (const Words &row : rows) {
        for (size_t i = 0; i < row.size(); ++i)
            table << "| " << (i == 0 ? std::left : std::right) << std::setw(widths[i]) << row[i] << ' ';
        table << "|\n";
        if (&row != &rows.front()) continue;
        for (size_t i = 0; i < row.size(); ++i) table << '|' << std::string(widths[i] + 1, '-') << (i == 0 ? '-' : ':');
        table << "|\n";
    }
    return table.str();
}

std::string withDecimals(double number, int decimals) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << number;
    return text.str();
}

} // namespace cudalint::test
