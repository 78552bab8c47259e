// What the stand-ins for C libraries are written with.
//
// They include each other in angle brackets, so that a real header goes first where the machine has it.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define CUDALINT_EXTERN extern "C"
#else
#define CUDALINT_EXTERN extern
#endif

// F takes the letter of a precision, its type, and the type of its real part.
#define CUDALINT_EACH_REAL(F) F(S, float, float) F(D, double, double)
#define CUDALINT_EACH_COMPLEX(F) F(C, cuComplex, float) F(Z, cuDoubleComplex, double)
#define CUDALINT_EACH_PRECISION(F) CUDALINT_EACH_REAL(F) CUDALINT_EACH_COMPLEX(F)
