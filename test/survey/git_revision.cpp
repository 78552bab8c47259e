#include "test/survey/git_revision.h"

#include "test/survey/source_files.h"
#include "test/survey/tsv_file.h"

#include <set>
#include <sstream>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

/// cudalint reads these to learn how files are compiled, and which to leave out.
bool describesTheBuild(const fs::path &file) {
    static const std::set<std::string> extensions = {".in",    ".cmake", ".mk",      ".am",    ".ac",
                                                     ".build", ".toml",  ".vcxproj", ".props", ".targets"};
    static const std::set<std::string> names = {"CMakeLists.txt", "setup.py", "configure", ".gitignore", ".gitmodules"};
    const std::string name = file.filename();
    return extensions.contains(file.extension()) || names.contains(name) || name.starts_with("Make") ||
           name.starts_with("make");
}

std::string outputOf(const Words &command, const fs::path &repository) {
    const Outcome outcome = runProcess(command, repository);
    if (outcome.status != 0) throw std::runtime_error(repository.string() + ": " + outcome.err);
    return outcome.out;
}

} // namespace

bool hasCommit(const fs::path &repository, const std::string &revision) {
    return runProcess({"git", "cat-file", "-e", "--", revision + "^{commit}"}, repository).status == 0;
}

void unpackSources(const fs::path &repository, const std::string &revision, const std::string &under,
                   const ScratchFolder &into) {
    Words files;
    std::string blobs;
    const Words list = {"git", "ls-tree", "-rz", "--", revision, under.empty() ? "." : under};
    for (const std::string &entry : splitAt('\0', outputOf(list, repository))) {
        // MODE TYPE BLOB, a tab and the path.
        const size_t tab = entry.find('\t');
        const std::string file = entry.substr(tab + 1);
        if (!entry.starts_with("100") || !staysInside(file) || !(isSource(file) || describesTheBuild(file))) continue;
        files.push_back(file);
        blobs += splitAt(' ', entry.substr(0, tab)).back() + "\n";
    }

    const ScratchFolder input;
    std::istringstream contents(
        outputOf({"sh", "-c", "exec git cat-file --batch <\"$0\"", input.write("blobs", blobs)}, repository));
    for (const std::string &file : files) {
        std::string head;
        std::getline(contents, head);
        if (head.ends_with(" missing")) continue;
        std::string bytes(std::stoul(splitAt(' ', head).back()), '\0');
        contents.read(bytes.data(), bytes.size()).ignore();
        into.write(file, bytes);
    }
    // It marks the project's root, for which it need hold nothing.
    fs::create_directory(into.path(".git"));
}

} // namespace cudalint::test
