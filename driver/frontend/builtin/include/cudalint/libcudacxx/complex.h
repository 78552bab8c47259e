// libcu++'s complex numbers.
#pragma once

#include <complex>
#include <cudalint/libcudacxx/math.h>

namespace cuda {
namespace std {
#include <cudalint/libcudacxx/complex_declarations.h>
}
} // namespace cuda
