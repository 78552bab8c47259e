#include "driver/report/progress_bar.h"

#include "checks/wording.h"

namespace cudalint {

void ProgressBar::show(size_t done, size_t total) {
    constexpr size_t width = 30;
    if (!llvm::errs().is_displayed() || std::chrono::steady_clock::now() - started_ < std::chrono::seconds(1)) return;
    if (std::exchange(drawn_, done < total)) llvm::errs() << "\r\x1b[K";
    if (done < total)
        llvm::errs() << phrase("[{0,-30}] {1} of {2} files", std::string(width * done / total, '#'), done, total);
}

} // namespace cudalint
