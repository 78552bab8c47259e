#pragma once

#include "analysis/trace/trace.h"

namespace cudalint {

/// What the supplied values in a fault stand for.
enum class Inputs {
    Sizes,
    /// Places in a table that may be smaller than any sample, so that 0 is an ordinary value too.
    Places,
};

/// Judges a fault that is a condition. It may pick ranging values, but not supplied ones or data: there is a witness
/// only if it shows for all the ordinary supplied values that get to `place`. An opaque test on the way is passed over
/// if it cannot be what keeps the fault's indices in range.
std::optional<Witness> findCertain(const Trace &trace, const Term *place, const Term *fault,
                                   Inputs meaning = Inputs::Sizes);

/// For a fault that takes an extreme input: values for which it happens, if the tests on the way allow any.
std::optional<Witness> findExtreme(const Trace &trace, const Term *place, const Term *fault);

} // namespace cudalint
