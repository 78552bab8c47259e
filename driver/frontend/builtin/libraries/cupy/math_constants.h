// CuPy carries the toolkit's constants for NVRTC.
#pragma once

#include <math_constants.h>
