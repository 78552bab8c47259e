#include "record/timing.h"

#include <iomanip>
#include <sstream>

namespace gpu_verify {
namespace {

std::string withDecimals(double value, int decimals) {
    std::ostringstream out;
    out << std::fixed << std::setprecision(decimals) << value;
    return out.str();
}

} // namespace

std::string Timing::describeRatio() const { return withDecimals(ratioInPercent() / 100.0, 2); }

std::string Timing::describe() const {
    return describeTime(before) + " before, " + describeTime(after) + " after, ratio " + describeRatio();
}

std::string describeTime(std::chrono::microseconds time) { return withDecimals(time.count() / 1000.0, 3) + " ms"; }

} // namespace gpu_verify
