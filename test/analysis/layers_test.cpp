#include "test/scratch_folder.h"

#include <gmock/gmock.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;
using llvm::StringRef;
using testing::ElementsAre;
using testing::IsEmpty;

struct Layer {
    StringRef folder;
    /// Beside its own files, LLVM's ADT and Support, and other libraries than Clang.
    std::vector<StringRef> mayInclude;
};

/// The first that fits counts. So a new folder of analysis/ may include nothing until it is listed.
const Layer layers[] = {
    {"fixits/", {}},
    {"analysis/terms/", {}},
    {"analysis/ir/", {}},
    {"analysis/syntax/", {"clang/", "analysis/ir/space.h"}},
    {"analysis/lowering/", {"clang/", "analysis/ir/", "analysis/syntax/"}},
    {"analysis/program/", {"analysis/ir/"}},
    {"analysis/trace/", {"analysis/ir/", "analysis/terms/"}},
    {"analysis/engine/", {"analysis/program/", "analysis/trace/", "analysis/ir/", "analysis/terms/"}},
    {"analysis/models/", {"analysis/engine/model.h", "analysis/trace/", "analysis/ir/", "analysis/terms/"}},
    {"analysis/queries/", {"analysis/trace/", "analysis/ir/", "analysis/terms/"}},
    {"checks/", {"clang/", "analysis/", "fixits/"}},
    {"driver/", {"clang/", "analysis/", "checks/", "fixits/"}},
};

bool includesForbiddenFile(StringRef file, StringRef line) {
    static const llvm::Regex include(R"(^ *# *include *["<]((\.\.|clang|analysis|checks|driver|fixits|test)/[^">]*))");
    llvm::SmallVector<StringRef> parts;
    if (!include.match(line, &parts)) return false;
    const std::string included = fs::path(parts[1].str()).lexically_normal();
    const auto holdsIt = [&](StringRef start) { return StringRef(included).starts_with(start); };
    for (const Layer &layer : layers)
        if (file.starts_with(layer.folder)) return !holdsIt(layer.folder) && llvm::none_of(layer.mayInclude, holdsIt);
    return true;
}

bool bypassesPlatform(StringRef file, StringRef line) {
    static const llvm::Regex use("(^|[^A-Za-z_])(v?fork *\\(|posix_spawn)|\"/proc");
    return file.starts_with("driver/") && !file.starts_with("driver/platform/") && use.match(line.split("//").first);
}

/// Each as "FILE:LINE", sorted.
std::vector<std::string> linesThat(bool (*offends)(StringRef file, StringRef line), const fs::path &root) {
    std::vector<std::string> places;
    for (const char *folder : {"analysis", "checks", "driver", "fixits"})
        for (const fs::directory_entry &entry : fs::recursive_directory_iterator(root / folder)) {
            const fs::path &path = entry.path();
            if (path.extension() != ".h" && path.extension() != ".cpp") continue;
            const std::string file = path.lexically_relative(root);
            const std::string text = contentsOf(path);
            unsigned number = 0;
            for (const StringRef line : llvm::split(text, '\n')) {
                ++number;
                if (offends(file, line)) places.push_back(file + ":" + std::to_string(number));
            }
        }
    std::ranges::sort(places);
    return places;
}

TEST(Layers, EachIncludesOnlyWhatItMay) { EXPECT_THAT(linesThat(includesForbiddenFile, SOURCE_FOLDER), IsEmpty()); }

TEST(Layers, OnlyThePlatformStartsProcessesOrReadsProc) {
    EXPECT_THAT(linesThat(bypassesPlatform, SOURCE_FOLDER), IsEmpty());
}

TEST(Layers, AViolationIsCaught) {
    const ScratchFolder tree;
    tree.write("analysis/engine/a.cpp", "#include \"analysis/trace/trace.h\"\n#include <clang/AST/Expr.h>\n");
    tree.write("analysis/models/b.h", "#include \"analysis/engine/model.h\"\n#include \"analysis/engine/machine.h\"\n");
    tree.write("checks/c.cpp", "#include <llvm/ADT/StringRef.h>\n#include \"driver/run/cache.h\"\n");
    tree.write("fixits/d.cpp", "#include \"fixits/edit.h\"\n#include \"checks/finding.h\"\n");
    tree.write("driver/run/e.cpp", "// No fork() here.\nint child = fork();\nauto self = \"/proc/self/exe\";\n");
    tree.write("driver/platform/f.cpp", "int child = fork();\n");
    EXPECT_THAT(linesThat(includesForbiddenFile, tree.path()),
                ElementsAre("analysis/engine/a.cpp:2", "analysis/models/b.h:2", "checks/c.cpp:2", "fixits/d.cpp:2"));
    EXPECT_THAT(linesThat(bypassesPlatform, tree.path()), ElementsAre("driver/run/e.cpp:2", "driver/run/e.cpp:3"));
}

} // namespace
} // namespace cudalint::test
