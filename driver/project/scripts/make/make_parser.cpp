#include "driver/project/scripts/make/make_parser.h"

#include "driver/project/files/paths.h"
#include "driver/project/scripts/evaluation/cuda_switches.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

namespace {

using llvm::StringRef;

/// Takes a line, with its continuations, off the text.
std::string takeLine(StringRef &text, int &count) {
    std::string line;
    while (true) {
        StringRef part;
        std::tie(part, text) = text.split('\n');
        ++count;
        if ((part.size() - part.rtrim('\\').size()) % 2 == 0) return line + part.str();
        line += part.drop_back().rtrim().str() + " ";
        text = text.ltrim(" \t");
    }
}

std::string withoutComment(StringRef line) {
    std::string kept;
    while (true) {
        const size_t hash = findOutsideReferences(line, "#");
        kept += line.substr(0, hash);
        if (hash == StringRef::npos || !kept.ends_with('\\')) return kept;
        kept.back() = '#';
        line = line.substr(hash + 1);
    }
}

/// Takes a directive off the line, unless it is the name of a variable or a target there.
bool takeKeyword(StringRef &line, StringRef keyword) {
    StringRef rest = line.ltrim();
    if (!rest.consume_front(keyword) || (!rest.empty() && !StringRef(" \t(").contains(rest[0]))) return false;
    rest = rest.ltrim();
    if (rest.ltrim("+?!").starts_with('=') || rest.starts_with(':')) return false;
    line = rest;
    return true;
}

/// Returns whether `override` was among them.
bool takeModifiers(StringRef &line) {
    bool overrides = false;
    while (true) {
        if (takeKeyword(line, "override"))
            overrides = true;
        else if (!takeKeyword(line, "export") && !takeKeyword(line, "private"))
            return overrides;
    }
}

std::string takeDefinition(StringRef &text, int &count) {
    std::vector<std::string> lines;
    for (int depth = 1; !text.empty();) {
        const std::string line = takeLine(text, count);
        StringRef rest = StringRef(line).split('#').first;
        if (takeKeyword(rest, "define")) ++depth;
        if (takeKeyword(rest, "endef") && --depth == 0) break;
        lines.push_back(line);
    }
    return llvm::join(lines, "\n");
}

std::optional<bool> areEqual(const std::string &left, const std::string &right) {
    if (!holdsUnknown(left) && !holdsUnknown(right)) return left == right;
    const std::string &known = holdsUnknown(left) ? right : left;
    if (known.empty() && hasText(left + right) == true) return false;
    // Whatever way a script asks for the system, the answer is the one that the code is parsed for.
    if (StringRef(known).trim().equals_insensitive("linux")) return true;
    if (!holdsUnknown(known) && namesOtherPlatform(known)) return false;
    return std::nullopt;
}

} // namespace

MakeParser::MakeParser(Evaluation &evaluation, MakeVariables &variables)
    : evaluation_(evaluation), variables_(variables) {
    variables.evaluate = [this](StringRef text) { parse(text, false); };
}

bool MakeParser::include(const std::string &name) {
    const std::string path = unescapedPath(absoluteFrom(variables_.directory, name));
    if (including_.contains(path)) return true;
    const auto script = evaluation_.read(path);
    if (!script) return false;
    variables_.assign({.name = "MAKEFILE_LIST", .kind = '+', .value = name});
    including_.insert(path);
    const LineOfScript includer = std::exchange(evaluation_.line, script->first);
    parse(script->second, true);
    evaluation_.line = includer;
    including_.erase(path);
    return true;
}

void MakeParser::parse(StringRef text, bool countsLines) {
    const auto nesting = evaluation_.nest();
    std::vector<Conditional> open;
    rule_ = nullptr;
    for (int count = 0; !text.empty();) {
        if (countsLines) evaluation_.line.number = count + 1;
        const std::string whole = takeLine(text, count);
        evaluation_.spend(4 + whole.size() / 8);
        const bool isActive = open.empty() || open.back().isActive;
        if (rule_ && whole.starts_with('\t')) {
            if (isActive) rule_->recipe.emplace_back(evaluation_.line, whole);
            continue;
        }
        const std::string code = withoutComment(whole);
        StringRef line = StringRef(code).ltrim();
        if (line.empty() || readConditional(line, open)) continue;
        if (isActive) rule_ = nullptr;
        if (const bool overrides = takeModifiers(line); takeKeyword(line, "define")) {
            const std::string body = takeDefinition(text, count);
            std::optional<MakeAssignment> assignment =
                isActive ? assignmentIn(line.str() + (line.contains('=') ? "" : " =")) : std::nullopt;
            if (assignment) variables_.assign({assignment->name, assignment->kind, body, overrides});
        } else if (isActive) {
            readStatement(StringRef(code).ltrim());
        }
    }
    rule_ = nullptr;
    if (open.empty()) return;
    const llvm::SaveAndRestore line(evaluation_.line, open.back().line);
    evaluation_.complain("the conditional has no 'endif'");
}

bool MakeParser::readConditional(StringRef line, std::vector<Conditional> &open) {
    if (takeKeyword(line, "endif")) {
        for (bool goesOn = true; goesOn && !open.empty(); open.pop_back()) {
            const llvm::SaveAndRestore start(evaluation_.line, open.back().line);
            if (open.back().other) variables_.merge(*open.back().other);
            goesOn = open.back().isChained;
        }
        return true;
    }
    const bool isElse = takeKeyword(line, "else");
    if (isElse && !open.empty()) {
        Conditional &last = open.back();
        if (last.other) std::swap(*last.other, variables_.table);
        last.isActive = !std::exchange(last.isDone, true);
    }
    for (const StringRef keyword : {"ifeq", "ifneq", "ifdef", "ifndef"}) {
        if (!takeKeyword(line, keyword)) continue;
        Conditional next{.line = evaluation_.line, .isDone = true, .isChained = isElse};
        if (open.empty() || open.back().isActive) {
            std::optional<bool> holds = test(keyword, line.rtrim());
            if (!holds) holds = evaluation_.chosenOutcome((keyword + " " + line).str());
            if (!holds) next.other = variables_.snapshot();
            next.isActive = holds != false;
            next.isDone = holds == true;
        }
        open.push_back(std::move(next));
        return true;
    }
    return isElse;
}

std::optional<bool> MakeParser::test(StringRef keyword, StringRef condition) {
    std::optional<bool> holds;
    std::vector<StringRef> sides;
    if (keyword.ends_with("def")) {
        holds = variables_.isDefined(variables_.expand(condition));
    } else if (condition.starts_with('(')) {
        for (const StringRef side : splitAtCommas(condition.slice(1, closingBracket(condition, 0)), 2))
            sides.push_back(side.trim());
    } else {
        for (StringRef rest = condition; rest.starts_with('"') || rest.starts_with('\'');) {
            const auto [side, after] = rest.drop_front().split(rest[0]);
            sides.push_back(side);
            rest = after.ltrim();
        }
    }
    if (sides.size() == 2) {
        const std::string left = variables_.expandCondition(sides[0], condition);
        holds = areEqual(left, variables_.expandCondition(sides[1], condition));
    }
    return holds ? std::optional(*holds != keyword.starts_with("ifn")) : std::nullopt;
}

std::optional<MakeAssignment> MakeParser::assignmentIn(StringRef line) {
    const bool overrides = takeModifiers(line);
    const size_t sign = findOutsideReferences(line, ":=");
    StringRef name = line.substr(0, sign), value = line.substr(sign).ltrim(':');
    if (!value.consume_front("=")) return std::nullopt;
    char kind = line[sign];
    if (kind == '=' && !name.empty() && StringRef("+?!").contains(name.back())) {
        kind = name.back();
        name = name.drop_back();
    }
    return MakeAssignment{StringRef(variables_.expand(name)).trim().str(), kind, value.ltrim().str(), overrides};
}

void MakeParser::readStatement(StringRef line) {
    if (takeKeyword(line, "include")) return readIncludes(line, true);
    if (takeKeyword(line, "-include") || takeKeyword(line, "sinclude")) return readIncludes(line, false);
    if (takeKeyword(line, "undefine")) {
        variables_.table.erase(variables_.expand(line.trim()));
    } else if (takeKeyword(line, "vpath")) {
        const std::string text = variables_.expand(line);
        const auto [pattern, folders] = llvm::getToken(text);
        llvm::SmallVector<StringRef> names;
        llvm::SplitString(folders, names, " \t:");
        for (const StringRef name : names) rules_.searchPaths.emplace_back(evaluation_.made(pattern.str()), name);
    } else if (const std::optional<MakeAssignment> assignment = assignmentIn(line)) {
        variables_.assign(*assignment);
    } else if (const size_t colon = findOutsideReferences(line, ":"); colon != StringRef::npos) {
        readRule(line, colon);
    } else if (!takeKeyword(line, "export") && !takeKeyword(line, "unexport")) {
        evaluation_.passOver(variables_.expand(line));
    }
}

void MakeParser::readIncludes(StringRef names, bool required) {
    for (const std::string &word : wordsOf(variables_.expand(names))) {
        // These list an object's headers, and hold no flag.
        if (word.ends_with(".d")) continue;
        bool found = false;
        // A project may leave it to the user to copy its settings from a pattern.
        for (const char *suffix : {"", ".example", ".sample", ".template"}) {
            for (const std::string &name : evaluation_.glob(variables_.directory, word + suffix))
                found |= include(name);
            if (found || !required) break;
        }
        if (found || !required) continue;
        variables_.lacksInclude = true;
        evaluation_.complain(holdsUnknown(word) ? "the name of the included file is not known"
                                                : "the included file '" + word + "' is missing");
    }
}

void MakeParser::readRule(StringRef line, size_t colon) {
    const auto namesIn = [&](StringRef text) {
        std::vector<std::string> names = wordsOf(variables_.expand(text));
        evaluation_.spend(4 * names.size());
        for (std::string &name : names) name = withoutLeadingDot(name);
        return names;
    };
    MakeRule rule{.targets = namesIn(line.take_front(colon).rtrim('&'))};
    StringRef rest = line.substr(colon).ltrim(':');
    const size_t semicolon = findOutsideReferences(rest, ";");
    if (findOutsideReferences(rest, "=") < semicolon) {
        if (std::optional<MakeAssignment> assignment = assignmentIn(rest)) {
            if (assignment->kind == ':') assignment->value = variables_.expand(assignment->value);
            evaluation_.spend(rule.targets.size() * (8 + (assignment->name.size() + assignment->value.size()) / 16));
            for (const std::string &target : rule.targets) rules_.targetVariables.emplace_back(target, *assignment);
            return;
        }
    }
    if (semicolon != StringRef::npos) rule.recipe.emplace_back(evaluation_.line, rest.substr(semicolon + 1));
    rest = rest.substr(0, semicolon);
    if (const size_t second = findOutsideReferences(rest, ":"); second != StringRef::npos) {
        rule.targetPattern = llvm::join(namesIn(rest.take_front(second)), " ");
        rest = rest.substr(second + 1);
    }
    rule.prerequisites = namesIn(rest);
    std::erase(rule.prerequisites, "|");
    // A suffix rule: `.cu.o` or `.cu`.
    if (rule.targets.size() == 1 && rule.targets[0].starts_with('.') && !StringRef(rule.targets[0]).contains('/')) {
        const std::string from = rule.targets[0].substr(0, rule.targets[0].find('.', 1));
        if (const FileKind kind = kindOfFile("a" + from);
            kind == FileKind::CudaSource || kind == FileKind::HostSource) {
            rule.prerequisites = {"%" + from};
            rule.targets = {"%" + rule.targets[0].substr(from.size())};
        }
    }
    rule_ = &rules_.rules.emplace_back(std::move(rule));
}

} // namespace cudalint
