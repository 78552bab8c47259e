#pragma once

#include <stdexcept>

namespace cudalint {

/// A wrong call or broken input that ends the run with exit status 2. The message is one line that names the cause.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace cudalint
