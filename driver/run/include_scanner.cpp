#include "driver/run/include_scanner.h"

#include "analysis/syntax/tokens.h"
#include "driver/frontend/builtin_files.h"
#include "driver/frontend/installed_headers.h"
#include "driver/project/files/paths.h"

#include <clang/Lex/Lexer.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>

namespace cudalint {
namespace {

using namespace clang;

/// A directive, or with no name a run of code.
struct Line {
    StringRef name;
    /// The first word after the name. For an include, the header with its brackets or quotes.
    StringRef operand;
};

/// Gives `#if !defined(X)` as `#ifndef X`.
Line lineOf(ArrayRef<StringRef> words) {
    const bool isNegatedTest = words.size() > 3 && words[0] == "if" && words[1] == "!" && words[2] == "defined";
    if (isNegatedTest && words.size() == 4) return {"ifndef", words[3]};
    if (isNegatedTest && words.size() == 6 && words[3] == "(") return {"ifndef", words[4]};
    return {words[0], words.size() > 1 ? words[1] : ""};
}

std::vector<Line> linesOf(StringRef text) {
    const LangOptions language = rawLanguage();
    Lexer lexer(SourceLocation(), language, text.begin(), text.begin(), text.end());
    std::vector<Line> lines;
    // Those of the current directive, as far as they can matter.
    constexpr size_t mostWords = 7;
    std::optional<SmallVector<StringRef, mostWords>> words;
    for (Token token; lexer.LexFromRawLexer(token), token.isNot(tok::eof);) {
        if (token.isAtStartOfLine()) {
            words.reset();
            if (token.is(tok::hash)) words.emplace();
            if (words || lines.empty() || !lines.back().name.empty()) lines.emplace_back();
            continue;
        }
        if (!words || words->size() == mostWords) continue;
        const StringRef rest = text.substr(lexer.getCurrentBufferOffset() - token.getLength());
        words->push_back(rest.take_front(token.is(tok::less) ? rest.find_first_of(">\n") + 1 : token.getLength()));
        lines.back() = lineOf(*words);
    }
    return lines;
}

/// The first line is an `#ifndef` whose macro the second defines, which nothing undefines, and which the last one ends.
bool hasIncludeGuard(ArrayRef<Line> lines) {
    if (lines.size() < 3 || lines[0].name != "ifndef" || lines[1].name != "define" ||
        lines[0].operand != lines[1].operand)
        return false;
    int depth = 0;
    for (const Line &line : lines.drop_back()) {
        depth += line.name.starts_with("if") - (line.name == "endif");
        if (depth == 0 || (depth == 1 && line.name.starts_with("el"))) return false;
        if (line.name == "undef" && line.operand == lines[0].operand) return false;
    }
    return depth == 1 && lines.back().name == "endif";
}

/// `cuda_runtime.h` brings these along, so including them again changes nothing.
bool isInPrelude(StringRef name) {
    return llvm::is_contained({"cuda_runtime.h", "cuda_runtime_api.h", "device_launch_parameters.h", "vector_types.h",
                               "vector_functions.h", "stdio.h", "stdlib.h", "cstdlib", "string.h", "math.h", "cmath",
                               "time.h", "assert.h", "cassert", "limits.h", "stddef.h"},
                              name);
}

/// The scan sees no guard around these, but the standard, or a guard further in, makes a second inclusion idle.
bool isKnownToBeRepeatable(StringRef path) {
    const bool isTheCompilers = path.contains("/include/c++/") || path.starts_with(clangResourceFolder() + "/");
    return isTheCompilers || path.starts_with(builtinRoot) ||
           llvm::is_contained({"mma.h", "builtin_types.h", "common_functions.h", "device_functions.h", "host_defines.h",
                               "math_functions.h"},
                              llvm::sys::path::filename(path));
}

unsigned costOfSystemHeader(StringRef name) {
    if (isInPrelude(name)) return 0;
    if (name.starts_with("thrust/") || name.starts_with("cub/")) return 2000;
    if (name.starts_with("cuda/") || name.starts_with("cooperative_groups")) return 400;
    const bool wrapsC = name.starts_with("cstd") || name.size() <= 5;
    return name.contains('.') || wrapsC ? 25 : 150;
}

} // namespace

IncludeScanner::IncludeScanner(const Dialect &dialect, DiskView &disk, Overlay overlay)
    : includePath_(includePathOf(dialect)), root_(dialect.root), disk_(disk), overlay_(std::move(overlay)) {
    for (const GeneratedHeader &header : dialect.generatedHeaders) generated_.emplace(header.path, header.text);
}

StringRef IncludeScanner::textOf(const std::string &file) const {
    if (const auto overlaid = overlay_.find(file); overlaid != overlay_.end()) return overlaid->second;
    const DiskView::Entry &onDisk = disk_.look(file);
    if (!onDisk.contents && generated_.contains(file)) return generated_.at(file);
    return onDisk.contents ? onDisk.contents->getBuffer() : "";
}

/// A prefix is built from the disk.
bool IncludeScanner::restsOnOverlay(const std::string &header) {
    return llvm::any_of(overlay_, [&](const auto &overlaid) {
        return overlaid.first == header || closureOf(header).contains(overlaid.first);
    });
}

IncludeScanner::Header IncludeScanner::resolve(const std::string &includer, StringRef name, bool angled) {
    const auto fileIn = [&](StringRef folder) {
        const std::string path = llvm::sys::path::is_absolute(name) ? name.str() : (folder + "/" + name).str();
        const std::string &real = disk_.look(path).realPath;
        return real.empty() && generated_.contains(absoluteFrom("/", path)) ? absoluteFrom("/", path) : real;
    };
    if (std::string path = angled ? "" : fileIn(llvm::sys::path::parent_path(includer)); !path.empty())
        return {path, false};
    for (const std::string &folder : includePath_.quoted)
        if (std::string path = angled ? "" : fileIn(folder); !path.empty()) return {path, false};
    for (const std::string &folder : includePath_.user)
        if (std::string path = fileIn(folder); !path.empty()) return {path, false};
    const auto isBuiltin = [&](const BuiltinFile &file) { return file.name == "include/" + name.str(); };
    for (const std::string &folder : includePath_.system)
        if (std::string path = (folder + "/" + name).str();
            folder.starts_with(builtinRoot) ? llvm::any_of(builtinFiles(), isBuiltin)
                                            : llvm::sys::fs::is_regular_file(path) || generated_.contains(path))
            return {.name = name.str(), .system = true, .systemPath = std::move(path)};
    if (const std::optional<std::string> path = disk_.searchTree(root_, includer, name)) return {*path, false};
    const std::optional<std::string> standIn = libraryStandInFor(name);
    return standIn ? Header{.name = name.str(), .system = true, .systemPath = *standIn} : Header{"", false};
}

const IncludeScanner::Scan &IncludeScanner::scan(const std::string &file) {
    const auto [entry, isNew] = scans_.try_emplace(file);
    Scan &result = entry->second;
    if (!isNew) return result;
    result.bytes = textOf(file).size();
    const std::vector<Line> lines = linesOf(textOf(file));

    const auto isOnce = [](const Line &line) { return line.name == "pragma" && line.operand == "once"; };
    ArrayRef<Line> rest = ArrayRef(lines).drop_while(isOnce);
    result.includedOnce = rest.size() < lines.size();
    if (hasIncludeGuard(rest)) {
        result.includedOnce = true;
        result.guard = rest.front().operand;
        rest = rest.drop_front(2);
    }
    bool leading = true;
    StringRef condition;
    for (const Line &line : rest) {
        const bool angled = line.operand.starts_with("<");
        if (line.name == "include" && line.operand.size() > 2 && (angled || line.operand.starts_with("\""))) {
            Header &header = result.includes.emplace_back(resolve(file, line.operand.drop_front().drop_back(), angled));
            header.onlyIfDefined = condition;
            result.isPlain &= leading;
            result.leading += leading || (!condition.empty() && header.system);
        } else if (!isOnce(line)) {
            result.isPlain &= llvm::is_contained({"", "ifdef", "else", "endif"}, line.name) || line.operand == "unroll";
            if (line.name == "ifdef") result.testedMacros.emplace_back(line.operand);
            if (std::exchange(leading, false) && line.name == "ifdef") {
                condition = line.operand;
                continue;
            }
        }
        condition = "";
    }
    result.hasOnlyIncludes = leading;
    return result;
}

/// The file will include it again after the prefix, which must then do nothing.
bool IncludeScanner::isRepeatable(const Header &header) {
    if (header.name.empty()) return false;
    if (header.system && (isInPrelude(header.name) || isKnownToBeRepeatable(header.systemPath))) return true;
    const std::string &file = header.system ? header.systemPath : header.name;
    const auto [entry, isNew] = repeatable_.try_emplace(file, false);
    if (!isNew) return entry->second;
    const Scan &scanned = scan(file);
    const auto repeats = [&](const Header &included) { return isRepeatable(included); };
    return entry->second = scanned.includedOnce || (scanned.hasOnlyIncludes && llvm::all_of(scanned.includes, repeats));
}

const std::set<std::string> &IncludeScanner::closureOf(const std::string &file) {
    const auto [entry, isNew] = closures_.try_emplace(file);
    for (std::vector<std::string> pending(isNew ? 1 : 0, file); !pending.empty();) {
        const Scan &next = scan(pending.back());
        pending.pop_back();
        for (const Header &header : next.includes)
            if (!header.system && !header.name.empty() && entry->second.insert(header.name).second)
                pending.push_back(header.name);
    }
    return entry->second;
}

/// It defines no macro that could change a library's header, and tests only those of the project.
bool IncludeScanner::isIndifferentToLibraries(const std::string &header) {
    const auto isTheProjects = [&](const std::string &macro) {
        return llvm::any_of(closureOf(header),
                            [&](const std::string &included) { return textOf(included).contains("define " + macro); });
    };
    return scan(header).isPlain && llvm::all_of(scan(header).testedMacros, isTheProjects);
}

/// Then they would read differently ahead of the header than inside it.
bool IncludeScanner::includesKnowOf(const std::string &header) {
    const std::string &guard = scan(header).guard;
    return llvm::any_of(closureOf(header), [&](const std::string &included) {
        return included == header || (!guard.empty() && textOf(included).contains(guard));
    });
}

unsigned IncludeScanner::costOfNew(const Header &header, std::set<std::string> &counted) {
    if (header.name.empty() || !counted.insert(header.name).second) return 0;
    if (header.system) return costOfSystemHeader(header.name);
    const Scan &scanned = scan(header.name);
    unsigned cost = scanned.bytes / 1000;
    for (const Header &included : scanned.includes) cost += costOfNew(included, counted);
    return cost;
}

unsigned IncludeScanner::costOf(const std::string &file) {
    std::set<std::string> counted;
    return costOfNew({file, false}, counted);
}

std::string IncludeScanner::lineFor(const Header &header) {
    const std::string line = header.system ? "#include <" + header.name + ">\n" : "#include \"" + header.name + "\"\n";
    return header.onlyIfDefined.empty() ? line : "#ifdef " + header.onlyIfDefined + "\n" + line + "#endif\n";
}

/// Returns false if one of them could not be appended, so that nothing may follow.
bool IncludeScanner::appendLeading(const std::string &file, Sequence &sequence, size_t skipped) {
    const Scan &scanned = scan(file);
    for (const Header &header : ArrayRef(scanned.includes).take_front(scanned.leading).drop_front(skipped)) {
        if (header.name.empty() || header.name.find_first_of("\"\n\\>") != std::string::npos) return false;
        const std::string line = lineFor(header);
        if (sequence.has(line)) continue;
        if (header.system && isInPrelude(header.name)) continue;
        if (header.system && !isRepeatable(header)) return false;
        if (!header.system) {
            const Scan &inner = scan(header.name);
            // Under a guard that another header has set, it would be empty.
            const bool guardIsFree = inner.guard.empty() || sequence.guards.insert(inner.guard).second;
            const bool opened = guardIsFree && !sequence.counted.contains(header.name) &&
                                !includesKnowOf(header.name) && appendLeading(header.name, sequence);
            if (restsOnOverlay(header.name)) return false;
            if (!inner.includedOnce || sequence.onlySystemHeaders) {
                sequence.onlySystemHeaders = true;
                if (opened && isIndifferentToLibraries(header.name)) continue;
                return false;
            }
        }
        sequence.includes.push_back({line, costOfNew(header, sequence.counted)});
    }
    return true;
}

std::vector<LeadingInclude> IncludeScanner::leadingIncludes(const std::string &file) {
    Sequence sequence;
    if (includesKnowOf(file)) return {};
    // System headers that the first project header includes anyway can wait for that, and so share its prefix.
    const Scan &scanned = scan(file);
    const auto system = ArrayRef(scanned.includes).take_front(scanned.leading).take_while(std::mem_fn(&Header::system));
    appendLeading(file, sequence, system.size());
    const auto isCovered = [&](const Header &header) {
        return isInPrelude(header.name) || (sequence.counted.contains(header.name) && isRepeatable(header));
    };
    if (!llvm::all_of(system, isCovered)) appendLeading(file, sequence = {});
    return std::move(sequence.includes);
}

} // namespace cudalint
