#include "test/analysis/parsed_source.h"

#include "driver/frontend/parse.h"
#include "test/scratch_folder.h"

#include <gtest/gtest.h>

namespace cudalint::test {

void parseSource(const std::string &text, const std::optional<Toolkit> &toolkit,
                 llvm::function_ref<void(const Unit &)> use) {
    const ScratchFolder folder;
    const Job job{.file = folder.write("source.cu", text), .root = folder.path()};
    const Dialect dialect = dialectFor(job, toolkit, Side::Device);
    DiskView disk;
    SourceTree tree(disk, {}, dialect.target.toolkitVersion);
    parse({dialect, tree, nullptr}, job.file, [&](const Unit &unit) {
        for (const CompilerError &error : unit.record().errors) ADD_FAILURE() << error.message;
        use(unit);
    });
}

} // namespace cudalint::test
