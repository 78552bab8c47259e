#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringMap.h>

#include <functional>
#include <map>
#include <optional>

namespace cudalint {

/// What earlier runs have worked out from a file's contents. It spares reading the file for as long as the status shows
/// that nothing has touched it: the time of the last change of status is one that no program can set back.
class FileMemo {
public:
    /// Gives what `save` has handed out for a topic, or an empty string.
    using Load = std::function<std::string(llvm::StringRef topic)>;

    explicit FileMemo(Load load) : load_(std::move(load)) {}

    /// What `workOut` gives or has given. `topic` stands for that function, and for all else that it depends on.
    std::string recall(llvm::StringRef topic, const std::string &path, llvm::function_ref<std::string()> workOut);
    /// Hands out the topics of which it has learnt something.
    void save(llvm::function_ref<void(llvm::StringRef topic, llvm::StringRef bytes)> store) const;

private:
    struct Note {
        uint64_t stamp;
        std::string bytes;
    };
    struct Topic {
        /// By path.
        llvm::StringMap<Note> notes;
        bool hasChanged = false;
    };

    Topic &topicNamed(llvm::StringRef name);
    std::optional<uint64_t> stampOf(const std::string &path);

    Load load_;
    std::map<std::string, Topic, std::less<>> topics_;
    llvm::StringMap<std::optional<uint64_t>> stamps_;
    llvm::StringMap<std::string> realFolders_;
};

} // namespace cudalint
