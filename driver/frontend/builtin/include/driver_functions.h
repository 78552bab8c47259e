// A toolkit header name whose contents are in <cuda_runtime_api.h>.
#pragma once

#include <cuda_runtime_api.h>
