#pragma once

#include "driver/report/report.h"
#include "driver/report/source_files.h"

namespace cudalint {

/// The findings of an earlier state of the project, known by their code and not by their lines.
class EarlierFindings {
public:
    /// `pathToday` gives the path that a file of the earlier state has in the project.
    void add(const Findings &findings, const FileText &fileText,
             llvm::function_ref<std::string(const std::string &)> pathToday);
    /// Those of `findings` that were there before. Each earlier one stands for one at most, which may have moved to
    /// another file.
    Findings among(const Findings &findings, const FileText &fileText) const;

    /// Why they are not known, if they are not.
    std::string remark;

private:
    /// From the most telling to the least: with the file and the lines around, with the file, and by itself.
    using Keys = std::array<std::string, 3>;
    static Keys keysOf(const Finding &finding, const std::string &file, SourceFiles &sources);

    std::vector<Keys> keys_;
};

} // namespace cudalint
