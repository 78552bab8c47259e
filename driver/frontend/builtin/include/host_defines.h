// A toolkit header name whose contents are in <crt/host_defines.h>.
#pragma once

#include <crt/host_defines.h>
