#include "test/survey/timings_output.h"

#include "test/lines.h"

namespace cudalint::test {
namespace {

Words macrosIn(const std::string &flags) {
    Words macros;
    std::istringstream words(flags);
    for (std::string word; words >> word;)
        if (word.starts_with("-D")) macros.push_back(word.substr(2));
    return macros;
}

} // namespace

TimingsOutput parseTimings(const std::string &standardError) {
    const Words lines = linesOf(standardError);
    TimingsOutput timings;
    for (size_t i = 1; i < lines.size(); ++i) {
        if (lines[i].starts_with("  flags (")) {
            timings.macrosByFile[lines[i - 1].substr(0, lines[i - 1].rfind(": "))] = macrosIn(lines[i]);
        } else if (lines[i].ends_with(" analysed in full")) {
            std::string of;
            std::istringstream(lines[i]) >> timings.kernels.inFull >> of >> timings.kernels.all;
            while (i + 1 < lines.size() && lines[i + 1].starts_with("  "))
                timings.kernels.obstacles.insert(lines[++i].substr(2));
        }
    }
    return timings;
}

} // namespace cudalint::test
