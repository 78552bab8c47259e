// The interface of cuBLAS that takes a handle.
#pragma once

#define CUBLAS_V2_H_

#include "cublas_api.h"

// A library that needs only the types may include this after the first interface, which has the same names.
#ifndef CUBLAS_H_
CUDALINT_BLAS_ROUTINES()
#endif
