#include "driver/project/scripts/make/makefile.h"

#include "driver/project/files/paths.h"
#include "driver/project/scripts/evaluation/cuda_switches.h"
#include "driver/project/scripts/make/make_goals.h"

namespace cudalint {

ScriptReading readMakefile(const std::string &path, FolderTree &tree) {
    return readWithCudaOn(tree, [&](Evaluation &evaluation) {
        MakeVariables variables(evaluation, escapedPath(parentOf(path)));
        MakeParser parser(evaluation, variables);
        evaluation.bounded([&] { parser.include(escapedPath(fileNameOf(path))); });
        findCudaTargets(evaluation, variables, parser.rules(), path);
    });
}

} // namespace cudalint
