// The path that NVTX had before version 3.
#pragma once

#include <nvtx3/nvToolsExt.h>
