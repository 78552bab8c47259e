// Thrust's complex numbers.
#pragma once

#include <cmath>
#include <complex>
#include <cudalint/thrust/version.h>

THRUST_NAMESPACE_BEGIN
#include <cudalint/libcudacxx/complex_declarations.h>
THRUST_NAMESPACE_END
