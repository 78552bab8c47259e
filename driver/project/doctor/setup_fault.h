#pragma once

#include <string>
#include <vector>

namespace cudalint {

struct SetupFault {
    std::string what;
    std::string cure;
};

using SetupFaults = std::vector<SetupFault>;

} // namespace cudalint
