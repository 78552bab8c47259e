// The CUDA samples' helpers that need no CUDA.
#pragma once

#include "helper_image.h"
#include "helper_string.h"
#include "helper_timer.h"
