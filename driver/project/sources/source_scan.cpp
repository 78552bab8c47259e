#include "driver/project/sources/source_scan.h"

#include "driver/project/sources/code_cursor.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

namespace {

constexpr size_t nowhere = std::string_view::npos;

/// Whether `part` occurs in code at an offset that `accepts` takes.
bool holdsInCode(std::string_view source, std::string_view part, llvm::function_ref<bool(size_t)> accepts) {
    CodeCursor cursor(source);
    for (size_t hit = source.find(part); hit != nowhere; hit = source.find(part, hit + 1))
        if (accepts(hit) && cursor.isCode(hit)) return true;
    return false;
}

std::string_view wordAround(std::string_view source, size_t offset) {
    size_t start = offset;
    while (start > 0 && isWordCharacter(source[start - 1])) --start;
    return llvm::StringRef(source).substr(start).take_while(isWordCharacter);
}

} // namespace

std::vector<std::string> scanIncludes(std::string_view source) {
    std::vector<std::string> includes;
    CodeCursor cursor(source);
    for (size_t hash = source.find('#'); hash != nowhere; hash = source.find('#', hash + 1)) {
        llvm::StringRef rest = llvm::StringRef(source).substr(hash + 1).ltrim(" \t");
        if (!rest.consume_front("include")) continue;
        rest = rest.ltrim(" \t");
        if (!rest.starts_with("\"") && !rest.starts_with("<")) continue;
        const char closer = rest[0] == '<' ? '>' : '"';
        const llvm::StringRef name = rest.drop_front().take_until([&](char c) { return c == closer || c == '\n'; });
        if (!name.empty() && cursor.isCode(hash)) includes.push_back(name.str());
    }
    return includes;
}

std::vector<std::string> scanWrappersOfCalls(std::string_view source) {
    std::vector<std::string> wrappers;
    CodeCursor cursor(source);
    for (size_t hit = source.find("cuda"); hit != nowhere; hit = source.find("cuda", hit + 1)) {
        const llvm::StringRef called = wordAround(source, hit);
        llvm::StringRef before = llvm::StringRef(source).take_front(hit).rtrim();
        if (called.size() < 5 || !llvm::isUpper(called[4]) || !before.consume_back("(")) continue;
        const std::string_view wrapper = wordAround(before.rtrim(), before.rtrim().size());
        // These return text, and what follows a keyword is tested in place.
        if (called.starts_with("cudaGetError") || llvm::is_contained({"", "if", "while", "switch", "return"}, wrapper))
            continue;
        if (llvm::StringRef(source).substr(hit + called.size()).ltrim().starts_with("(") && cursor.isCode(hit))
            wrappers.emplace_back(wrapper);
    }
    return wrappers;
}

bool scanForMain(std::string_view source) {
    return holdsInCode(source, "main", [&](size_t hit) {
        const llvm::StringRef before = llvm::StringRef(source).take_front(hit).rtrim();
        return wordAround(source, hit) == "main" && wordAround(before, before.size()) == "int" &&
               llvm::StringRef(source).substr(hit + 4).ltrim().starts_with("(");
    });
}

bool scanForDeviceCode(std::string_view source) {
    // A search stops at each occurrence of its first character, so each starts with the rarest.
    auto isKernel = [&](size_t hit) { return wordAround(source, hit) == "__global__"; };
    auto isIndex = [&](size_t hit) { return llvm::is_contained({"threadIdx", "blockIdx"}, wordAround(source, hit)); };
    // `<< <` is how Visual Studio formats a launch.
    auto isLaunch = [&](size_t hit) { return llvm::StringRef(source).substr(hit + 2).ltrim(' ').starts_with("<"); };
    return holdsInCode(source, "Idx", isIndex) || holdsInCode(source, "<<", isLaunch) ||
           holdsInCode(source, "bal__", isKernel);
}

} // namespace cudalint
