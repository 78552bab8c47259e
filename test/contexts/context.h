#pragma once

#include "test/contexts/twins.h"
#include "test/seeded_random.h"

namespace cudalint::test {

/// A rewrite of a program that keeps its meaning and puts its fault where real code has one.
struct Context {
    /// A combination takes at most one context of each layer, in this order: from the inside out.
    enum class Layer { Form, Operand, Statement, Template, Macro, Header, Spacing, Comments, LineEnds };

    std::string name;
    Layer layer = Layer::Form;
    /// Returns false where it does not fit the fault.
    std::function<bool(Twins &, SeededRandom &)> apply;
};

using Contexts = std::vector<Context>;

/// Uses of a macro, declarations of a variable and places of an include, each for one check.
Contexts formContexts();
/// Casts, conditionals and braces.
Contexts codeContexts();
Contexts templateContexts();
Contexts macroContexts();
Contexts headerContexts();
/// Spacing, continuations, comments and line ends.
Contexts layoutContexts();

/// Tries the main file's sites in turn, from a seeded one on, until the rewrite takes one.
inline Context atOneSite(std::string name, Context::Layer layer, std::function<bool(Twins &, const Site &)> rewriter) {
    return {std::move(name), layer, [rewriter = std::move(rewriter)](Twins &twins, SeededRandom &random) {
                const std::vector<Site> sites = sitesOf(twins);
                const size_t first = sites.empty() ? 0 : random.below(sites.size());
                for (size_t i = 0; i < sites.size(); ++i)
                    if (rewriter(twins, sites[(first + i) % sites.size()])) return true;
                return false;
            }};
}

} // namespace cudalint::test
