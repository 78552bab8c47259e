// A toolkit header name whose contents are in <device_functions.h>.
#pragma once

#include <device_functions.h>
