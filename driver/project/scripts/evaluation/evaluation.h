#pragma once

#include "driver/project/files/folder_tree.h"
#include "driver/project/scripts/evaluation/escaped_path.h"
#include "driver/project/scripts/evaluation/unknown_text.h"
#include "driver/project/scripts/script_reading.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/SaveAndRestore.h>

#include <deque>

namespace cudalint {

struct LineOfScript {
    llvm::StringRef script;
    int number = 0;
};

/// One pass over a build's scripts with some of its options set: what it may spend, and what it finds.
class Evaluation {
public:
    Evaluation(FolderTree &tree, std::vector<ScriptChoice> choices);

    /// Gives `work` an allowance. If that runs out, `work` ends there and a problem is recorded.
    void bounded(llvm::function_ref<void()> work);
    /// A step stands for about 16 bytes made or read.
    void spend(size_t steps);
    /// To be held during a recursive call.
    [[nodiscard]] llvm::SaveAndRestore<int> nest();
    /// Pays for the text, and gives an unknown for one that is absurdly long.
    std::string made(std::string text);
    size_t spent() const { return spent_; }

    /// The start of the script, and its text with Unix line ends. Both last as long as this object.
    std::optional<std::pair<LineOfScript, llvm::StringRef>> read(const std::string &path);
    /// The path may be escaped, as may those of `glob` and `addTarget`.
    const FolderEntry *entryAt(const std::string &path);
    /// Spelled as the pattern is, which may be relative to `folder`. With `deep`, `**` is any number of folders.
    std::vector<std::string> glob(const std::string &folder, llvm::StringRef pattern, bool deep = false);

    /// A mark. Its cause is reported, at the current line, if it takes the place of a flag.
    std::string unknown(const std::string &cause);
    void complain(const std::string &cause);
    /// For a line that is passed over. It is reported only if it seems to hold a flag.
    void passOver(llvm::StringRef text);

    const std::string *chosen(llvm::StringRef option) const;
    /// Names a setting that might turn CUDA on.
    void offer(llvm::StringRef option, llvm::StringRef value);
    /// A condition that cannot be evaluated is an option too, since it may be the test for nvcc.
    std::optional<bool> chosenOutcome(llvm::StringRef condition);

    /// Keeps the options of `target.arguments` that are known and that bear on parsing.
    void addTarget(ScriptedTarget target);

    LineOfScript line;
    ScriptReading reading;
    std::vector<ScriptChoice> offers;
    /// The sources that some goal needs, and once more those of the default goal. For others there is only a rule.
    std::multiset<std::string> demanded;

private:
    void record(ScriptProblem problem);
    void blame(llvm::StringRef text);
    std::vector<std::string> knownOptions(llvm::ArrayRef<std::string> words);

    FolderTree &tree_;
    std::set<const Folder *> foldersSeen_;
    std::deque<std::string> texts_;
    std::vector<ScriptProblem> unknowns_;
    size_t spent_ = 0;
    size_t limit_ = 0;
    int depth_ = 0;
};

/// Whether a word is an option that cannot change a parse, such as `-O3` or `-lm`.
bool isIdleOption(llvm::StringRef word);

} // namespace cudalint
