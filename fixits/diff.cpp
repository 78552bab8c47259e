#include "fixits/diff.h"

#include <algorithm>
#include <ranges>
#include <vector>

namespace cudalint {
namespace {

constexpr size_t contextLines = 3;

using Lines = std::vector<std::string_view>;

struct DiffLine {
    char mark;
    std::string_view text;
};

/// Each line keeps its end.
Lines splitLines(std::string_view text) {
    Lines lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

/// Myers' shortest edit script.
std::vector<DiffLine> compare(const Lines &a, const Lines &b) {
    const int n = static_cast<int>(a.size());
    const int m = static_cast<int>(b.size());
    // furthest[d][(k + d) / 2] is how far into `a` one gets with d edits on diagonal k = x - y.
    std::vector<std::vector<int>> furthest;
    const auto at = [&](int d, int k) { return furthest[d][(k + d) / 2]; };
    const auto inserts = [&](int d, int k) { return k == -d || (k != d && at(d - 1, k - 1) < at(d - 1, k + 1)); };
    const auto start = [&](int d, int k) {
        if (d == 0) return 0;
        return inserts(d, k) ? at(d - 1, k + 1) : at(d - 1, k - 1) + 1;
    };
    for (bool done = false; !done;) {
        const int d = static_cast<int>(furthest.size());
        furthest.emplace_back();
        for (int k = -d; k <= d && !done; k += 2) {
            int x = start(d, k);
            while (x < n && x - k < m && a[x] == b[x - k]) ++x;
            furthest[d].push_back(x);
            done = x == n && x - k == m;
        }
    }

    std::vector<DiffLine> script;
    for (int d = static_cast<int>(furthest.size()) - 1, k = n - m; d >= 0; --d) {
        const int from = start(d, k);
        for (int x = at(d, k); x > from; --x) script.push_back({' ', a[x - 1]});
        if (d == 0) break;
        const bool inserted = inserts(d, k);
        script.push_back(inserted ? DiffLine{'+', b[from - k - 1]} : DiffLine{'-', a[from - 1]});
        k += inserted ? 1 : -1;
    }
    std::ranges::reverse(script);
    return script;
}

std::string fileHeader(std::string_view side, std::string_view path) {
    const auto special = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
    const std::string name = std::string(side) + std::string(path);
    if (std::ranges::none_of(name, special)) return name + (name.find(' ') == std::string::npos ? "\n" : "\t\n");
    std::string quoted = "\"";
    for (const char c : name) {
        if (special(c))
            quoted += {'\\', static_cast<char>('0' + c / 64), static_cast<char>('0' + c / 8 % 8),
                       static_cast<char>('0' + c % 8)};
        else
            quoted += c;
    }
    return quoted + "\"\n";
}

std::string lineRange(size_t linesBefore, size_t count) {
    return std::to_string(linesBefore + (count > 0 ? 1 : 0)) + "," + std::to_string(count);
}

} // namespace

std::string unifiedDiff(std::string_view path, std::string_view before, std::string_view after) {
    if (before == after) return "";
    const std::vector<DiffLine> script = compare(splitLines(before), splitLines(after));
    std::vector<bool> shown(script.size());
    for (size_t i = 0; i < script.size(); ++i)
        if (script[i].mark != ' ')
            for (size_t j = i - std::min(i, contextLines); j <= i + contextLines && j < script.size(); ++j)
                shown[j] = true;

    std::string patch = "--- " + fileHeader("a/", path) + "+++ " + fileHeader("b/", path);
    size_t oldLine = 0;
    size_t newLine = 0;
    for (size_t i = 0; i < script.size();) {
        for (; i < script.size() && !shown[i]; ++i, ++oldLine) ++newLine;
        std::string hunk;
        size_t oldCount = 0;
        size_t newCount = 0;
        for (; i < script.size() && shown[i]; ++i) {
            oldCount += script[i].mark != '+';
            newCount += script[i].mark != '-';
            (hunk += script[i].mark) += script[i].text;
            if (!hunk.ends_with('\n')) hunk += "\n\\ No newline at end of file\n";
        }
        if (!hunk.empty())
            patch += "@@ -" + lineRange(oldLine, oldCount) + " +" + lineRange(newLine, newCount) + " @@\n" + hunk;
        oldLine += oldCount;
        newLine += newCount;
    }
    return patch;
}

} // namespace cudalint
