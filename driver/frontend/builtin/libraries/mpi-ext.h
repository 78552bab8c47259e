// How a program asks whether its MPI takes device pointers.
#pragma once

#include "cudalint/c_library.h"
#include <mpi.h>

#define MPIX_CUDA_AWARE_SUPPORT 1

CUDALINT_EXTERN int MPIX_Query_cuda_support(void);
