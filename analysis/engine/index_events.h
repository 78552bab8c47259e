#pragma once

#include "analysis/engine/machine.h"

// Records how a program arrives at its indices and sizes, before folding hides that.

namespace cudalint {

/// The operator at `site` computes `exact` as a value of `type`. Returns the event, if that may not fit.
const Event *noteArithmetic(Machine &machine, const ir::Site *site, const Term *exact, const ir::Type *type);
/// The result of arithmetic is converted to another integer type.
void noteConversion(Machine &machine, const ir::Site *site, const Value &value, const ir::Convert &conversion);
void noteComparison(Machine &machine, const ir::Site *site, ir::Binary::Operator operation, Value left, Value right);
/// `value` is put into a variable, or added to one that held `addedTo`.
void noteFormula(Machine &machine, const ir::Site *site, const Value &value, const Term *addedTo = nullptr);

} // namespace cudalint
