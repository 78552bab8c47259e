// PyTorch's C++ interface, as far as extensions use it. Each header of torch, ATen, c10, THC and pybind11 leads here.
#pragma once

// What the real headers bring in, and projects rely on.
#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unistd.h>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "cudalint/pytorch/autograd.h"
#include "cudalint/pytorch/bindings.h"
#include "cudalint/pytorch/checks.h"
#include "cudalint/pytorch/dispatch.h"
#include "cudalint/pytorch/dispatch_lists.h"
#include "cudalint/pytorch/distributed.h"
#include "cudalint/pytorch/factories.h"
#include "cudalint/pytorch/functions.h"
#include "cudalint/pytorch/generators.h"
#include "cudalint/pytorch/kernels.h"
#include "cudalint/pytorch/stable.h"
#include "cudalint/pytorch/streams.h"
