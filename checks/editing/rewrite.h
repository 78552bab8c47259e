#pragma once

#include "checks/editing/places.h"
#include "checks/unit.h"

#include <clang/Basic/OperatorPrecedence.h>

namespace cudalint {

enum class Safety { Unsafe, Safe };

/// Builds a fix from tokens of the AST. It finds where they are written, inside a macro if need be, and casts the votes
/// that the other expansions and template instances of that text must agree with.
///
///     finding.fix = Rewrite(unit, call).remove(address->getOperatorLoc()).fix("remove the &", Safety::Safe);
class Rewrite {
public:
    /// `subject` is the code at fault, such as a call. An edit is right wherever a macro repeats the whole of that.
    Rewrite(const Unit &unit, const clang::Stmt *subject);
    Rewrite(const Unit &unit, const clang::Decl *subject);

    Rewrite &replace(clang::SourceRange tokens, const std::string &text);
    Rewrite &remove(clang::SourceRange tokens) { return replace(tokens, ""); }
    Rewrite &surround(clang::SourceRange tokens, const std::string &before, const std::string &after);
    /// The same, with parentheses if it would not hold together as an operand at this level.
    Rewrite &surroundOperand(const clang::Expr *operand, clang::prec::Level level, const std::string &before,
                             const std::string &after);
    /// Puts `qualifier` in front of the declaration's other specifiers.
    Rewrite &qualify(const clang::DeclaratorDecl *declaration, std::string_view qualifier);
    Rewrite &swap(const clang::Expr *a, const clang::Expr *b);
    /// For text at or beside a place that `placeOf` gave.
    Rewrite &add(const Place &place, Edit edit);

    /// Where these tokens can be edited without changing others of this expansion. It has no span if nowhere.
    Place placeOf(clang::SourceRange tokens) const;
    /// Where the operand is written in the same text as `neighbour`: in its macro, or outside any.
    Place placeBeside(const clang::Expr *operand, const Place &neighbour) const;
    /// The code that means `operand` at `place`, with parentheses if needed. If there is none, there will be no fix.
    std::string quote(const clang::Expr *operand, const Place &place,
                      clang::prec::Level level = clang::prec::Assignment);

    /// The fix does not depend on the template's arguments.
    Rewrite &forAnyInstance();
    /// The fix was worked out for one of `uses` uses of the subject, and needs the votes of the others.
    Rewrite &forOneOf(std::string among, std::string use, size_t uses);
    /// Other files may use it, and the fix is right only if they ask for it too.
    Rewrite &unlessUsedElsewhere(const clang::NamedDecl *declaration);
    Rewrite &giveUp();

    const Unit &unit() const { return unit_; }
    /// Nothing if some edit has no place.
    std::optional<Fix> fix(std::string title, Safety safety = Safety::Unsafe) const;

private:
    const Unit &unit_;
    /// Null for a declaration, and where instances do not matter.
    const clang::Stmt *instance_ = nullptr;
    std::vector<Place> subject_;
    Fix fix_;
    /// For each edit alike.
    std::vector<Vote> votes_;
    bool isPossible_ = true;
};

} // namespace cudalint
