#include "test/contexts/twins.h"

#include <algorithm>

namespace cudalint::test {
namespace {

using Code = std::shared_ptr<const Outline>;

Words clauseTexts(const Outline &code) {
    Words texts;
    for (const Clause &clause : code.clauses()) {
        texts.emplace_back();
        for (const std::string &token : code.spellings(clause.tokens)) texts.back() += token + " ";
    }
    return texts;
}

bool isKind(const Outline &code, int clause, Clause::Kind kind) {
    return clause >= 0 && clause < std::ssize(code.clauses()) && code.clauses()[clause].kind == kind;
}

Place placeOf(const Code &code, Range clauses) {
    const auto start = [&](int clause) {
        return clause < std::ssize(code->clauses()) ? code->clauses()[clause].tokens.begin : code->size();
    };
    return {code, {start(clauses.begin), start(clauses.end)}};
}

Site siteOf(const Code &faulty, const Code &fixed, const Difference &clauses) {
    std::vector<Clause> all(faulty->clauses().begin() + clauses.before.begin,
                            faulty->clauses().begin() + clauses.before.end);
    all.insert(all.end(), fixed->clauses().begin() + clauses.after.begin, fixed->clauses().begin() + clauses.after.end);
    const auto allAre = [&](Clause::Kind kind) {
        return std::ranges::count(all, kind, &Clause::kind) == std::ssize(all);
    };
    Site site{Site::Kind::Mixed, placeOf(faulty, clauses.before), placeOf(fixed, clauses.after), all[0].depth == 0};
    if (allAre(Clause::Kind::Statement)) site.kind = Site::Kind::Statements;
    if (clauses.before.size() > 1 || clauses.after.size() > 1) return site;
    if (allAre(Clause::Kind::Head)) site.kind = Site::Kind::Head;
    if (allAre(Clause::Kind::Directive)) site.kind = Site::Kind::Directive;
    return site;
}

/// A missing statement has no text to put into a context, so it takes in the statements around it.
Difference withNeighbours(const Outline &faulty, Difference clauses) {
    const int next = clauses.before.begin;
    if (isKind(faulty, next - 1, Clause::Kind::Statement) && !isKind(faulty, next - 2, Clause::Kind::Head)) {
        --clauses.before.begin;
        --clauses.after.begin;
    }
    if (isKind(faulty, next, Clause::Kind::Statement)) {
        ++clauses.before.end;
        ++clauses.after.end;
    }
    return clauses;
}

bool startsDeclaration(const Outline &code, int token) {
    if (!code.isName(token) || code.isOneOf(token, {"return", "delete", "if", "for", "while"})) return false;
    if (code[token + 1] == "::") return startsDeclaration(code, token + 2);
    return code.isName(token + 1) || code.isOneOf(token + 1, {"*", "&", "<"});
}

bool hasDeclaration(const Place &place) {
    const Outline &code = *place.code;
    for (int token = place.tokens.begin; token < place.tokens.end; token = code.skip(token))
        if ((token == place.tokens.begin || code[token - 1] == ";") && startsDeclaration(code, token)) return true;
    return false;
}

bool isAssignment(const Outline &code, int token) { return code.isOneOf(token, {"=", "+=", "-=", "*=", "/="}); }

bool isOperand(const Place &clause, Range range) {
    const Outline &code = *clause.code;
    int token = range.begin;
    for (; token < range.end; token = code.skip(token))
        if (code.isOneOf(token, {",", ";", ")", "]", "{", "}", "<<<", ">>>"}) || isAssignment(code, token) ||
            (code.isName(token) && code.isName(token + 1)))
            return false;
    if (token != range.end || range.size() <= 0) return false;
    if (range.begin == clause.tokens.begin)
        return !hasDeclaration(clause) && (code[range.end] == ";" || isAssignment(code, range.end));
    if (code.isOneOf(range.begin - 2, {"sizeof", "alignof"})) return false;
    return (code.isOneOf(range.begin - 1, {"(", "[", "{", ",", ";", "<<<", "return"}) ||
            isAssignment(code, range.begin - 1)) &&
           code.isOneOf(range.end, {")", "]", "}", ",", ";", ">>>"});
}

} // namespace

bool Site::declares() const { return atFileScope || hasDeclaration(faulty) || hasDeclaration(fixed); }

bool Site::isPlainCode() const {
    return kind == Kind::Statements && onBothSides() && !declares() &&
           !faulty.code->mentions(faulty.tokens, {"break", "continue"});
}

Site Site::withoutSemicolon() const {
    Site shorter = *this;
    for (Place *place : {&shorter.faulty, &shorter.fixed})
        place->tokens.end -= (*place->code)[place->tokens.end - 1] == ";";
    return shorter;
}

std::optional<Site> Site::operand() const {
    const bool isCondition = kind == Kind::Head && faulty.code->isOneOf(faulty.tokens.begin, {"if", "for", "while"});
    if (atFileScope || !onBothSides() || (kind != Kind::Statements && !isCondition)) return std::nullopt;
    const Words before = faulty.code->spellings(faulty.tokens);
    const auto differences = differencesOf(before, fixed.code->spellings(fixed.tokens));
    const int prefix = differences.front().before.begin;
    const int suffix = std::ssize(before) - differences.back().before.end;
    for (int widening = 0; widening <= prefix + suffix; ++widening) {
        for (int left = std::max(0, widening - suffix); left <= std::min(widening, prefix); ++left) {
            Site inner = *this;
            for (Place *place : {&inner.faulty, &inner.fixed})
                place->tokens = {place->tokens.begin + prefix - left, place->tokens.end - suffix + widening - left};
            if (isOperand(faulty, inner.faulty.tokens) && isOperand(fixed, inner.fixed.tokens)) return inner;
        }
    }
    return std::nullopt;
}

std::vector<Site> sitesOf(const Twins &twins, const std::string &file) {
    const Code faulty = std::make_shared<Outline>(twins.faulty.at(file));
    const Code fixed = std::make_shared<Outline>(twins.fixed.at(file));
    std::vector<Site> sites;
    for (const Difference &clauses : differencesOf(clauseTexts(*faulty), clauseTexts(*fixed))) {
        if (clauses.before.size() != clauses.after.size()) {
            sites.push_back(siteOf(faulty, fixed, clauses.before.size() ? clauses : withNeighbours(*faulty, clauses)));
            continue;
        }
        for (int i = clauses.before.begin, j = clauses.after.begin; i < clauses.before.end; ++i, ++j)
            if (faulty->spellings(faulty->clauses()[i].tokens) != fixed->spellings(fixed->clauses()[j].tokens))
                sites.push_back(siteOf(faulty, fixed, {{i, i + 1}, {j, j + 1}}));
    }
    return sites;
}

std::string edited(const std::string &text, const std::vector<TextEdit> &edits) {
    std::multimap<size_t, TextEdit> inOrder;
    for (const TextEdit &edit : edits) inOrder.emplace(edit.begin, edit);
    std::string result;
    size_t done = 0;
    for (const auto &[begin, edit] : inOrder) {
        if (begin > done) result += text.substr(done, begin - done);
        result += edit.text;
        done = std::max(done, edit.end);
    }
    return result + text.substr(done);
}

std::string replacedAll(std::string text, std::string_view old, std::string_view replacement) {
    for (size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + replacement.size()))
        text.replace(at, old.size(), replacement);
    return text;
}

void rewrite(Twins &twins, const Site &site, const std::function<Rewrite(const Place &)> &rewriter) {
    const auto rewritten = [&](const Place &place) {
        const Outline &code = *place.code;
        const auto [text, definitions] = rewriter(place);
        const size_t declaration = code.beginOf(code.declarationAround(place.tokens.begin).begin);
        const size_t begin = code.beginOf(place.tokens.begin);
        return edited(code.text(),
                      {{declaration, declaration, definitions}, {begin, begin + place.text().size(), text}});
    };
    twins.faulty[mainFile] = rewritten(site.faulty);
    twins.fixed[mainFile] = rewritten(site.fixed);
}

void wrap(Twins &twins, const Site &site, const Rewrite &pattern) {
    rewrite(twins, site, [&](const Place &place) {
        return Rewrite{replacedAll(pattern.text, "@", place.text()),
                       replacedAll(pattern.definitions, "@", replacedAll(place.text(), "\n", " \\\n"))};
    });
}

} // namespace cudalint::test
