// Included before a C or C++ file that uses CUDA, so that it is read as leniently as a CUDA file, and shares its
// prefix.
#pragma once
#pragma clang system_header

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "runtime.h"

#ifdef __cplusplus
#include <cmath>
#include <cstdlib>

#include "opaque.h"
#include "removed.h"
#endif
