#pragma once

#include "fixits/edit.h"

namespace cudalint {

class Unit;

/// Adds a blank wherever an edit would make two tokens one, as in `returndim3`, or start a comment. An edit inside a
/// token is meant to be part of it.
void keepTokensApart(const Unit &unit, Fix &fix);

} // namespace cudalint
