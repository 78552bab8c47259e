#pragma once

#include "test/contexts/outline.h"

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>

namespace cudalint::test {

/// A program's texts by file name.
using Files = std::map<std::string, std::string>;

inline const std::string mainFile = "main.cu";
/// The plain C++ file of a program that has one.
inline const std::string hostFile = "host.cpp";

/// A faulty program and its repair. A context rewrites both in the same way, so the fixed twin stays the oracle.
struct Twins {
    std::string check;
    Files faulty;
    Files fixed;
    /// Macros that a context made of the faulty code. An equivalent repair may edit them, or their uses.
    std::set<std::string> madeMacros;
    /// Where it is false, the fixed twin is one repair of several, and to offer none is right.
    bool hasOneRepair = true;
};

/// Some tokens of one twin.
struct Place {
    std::shared_ptr<const Outline> code;
    Range tokens;

    std::string text() const { return code->written(tokens); }
};

/// Clauses in which the twins differ. One side is empty where the repair deletes or inserts.
struct Site {
    enum class Kind { Statements, Head, Directive, Mixed };

    Kind kind = Kind::Mixed;
    Place faulty;
    Place fixed;
    bool atFileScope = false;

    bool onBothSides() const { return faulty.tokens.size() > 0 && fixed.tokens.size() > 0; }
    bool declares() const;
    /// Whether it can stand in a block of its own.
    bool isPlainCode() const;
    Site withoutSemicolon() const;
    /// The smallest whole argument, subscript, initializer or side of an assignment that holds the difference.
    std::optional<Site> operand() const;
};

std::vector<Site> sitesOf(const Twins &twins, const std::string &file = mainFile);

struct TextEdit {
    size_t begin = 0;
    size_t end = 0;
    std::string text;
};

/// Insertions at one offset keep their order.
std::string edited(const std::string &text, const std::vector<TextEdit> &edits);

std::string replacedAll(std::string text, std::string_view old, std::string_view replacement);

struct Rewrite {
    std::string text;
    /// Lines that go before the declaration at file scope that holds the place.
    std::string definitions;
};

/// Replaces a site of the main file in both twins.
void rewrite(Twins &twins, const Site &site, const std::function<Rewrite(const Place &)> &rewriter);

/// The same, with `@` for the site's text in either part.
void wrap(Twins &twins, const Site &site, const Rewrite &pattern);

} // namespace cudalint::test
