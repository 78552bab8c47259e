#pragma once

#include <string>

namespace cudalint::test {

/// Interprets the source, and checks what is known of an expression at each line such as
///
///     reveal(n * 4); // reveals: 4*n
///
/// A value that rests on data or on what was not followed reads `unknown`. Where a line is reached several times, the
/// values have `; ` between them; where it never is, it reads `nothing`.
void expectReveals(const std::string &source);

} // namespace cudalint::test
