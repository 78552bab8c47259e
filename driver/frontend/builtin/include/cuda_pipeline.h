// A toolkit header name whose contents are in <cuda_pipeline_primitives.h>.
#pragma once

#include <cuda_pipeline_primitives.h>
