#include "driver/project/scripts/generated_headers.h"

#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/scripts/header_template.h"
#include "driver/project/sources/header_finder.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Regex.h>

#include <map>

namespace cudalint {
namespace {

using llvm::StringRef;

constexpr StringRef templateEndings[] = {".in", ".cmake", ".cmake.in", ".cmakein", ".in.cmake", ".meson", ".template"};
constexpr size_t largestTemplate = size_t{1} << 20;
constexpr size_t longestValue = 200;

/// All that is known without a script is what the job's own macros and options say.
TemplateValue valueOf(StringRef name, const CompileFlags &flags, llvm::ArrayRef<ScriptChoice> choices) {
    for (StringRef macro : llvm::reverse(flags.macros)) {
        const auto [defined, value] = macro.drop_front(2).split('=');
        if (defined != name || value.size() > longestValue) continue;
        if (macro.starts_with("-U")) return {};
        return {macro.contains('=') ? value.str() : "1", value != "0", !value.contains(unknownIdentifier)};
    }
    for (const auto &[option, value] : choices)
        if (option == name) return {value == "ON" ? "1" : value == "OFF" ? "0" : value, value != "OFF" && value != "0"};
    // The configuration that is wanted is the one with CUDA.
    static const llvm::Regex turnsCudaOn("(HAVE|HAS|USE|WITH|ENABLE)_CUDA$|CUDA_(ENABLED|FOUND)$");
    if (turnsCudaOn.match(name)) return {"1", /*isOn=*/true};
    return {.isKnown = false};
}

/// Where the compiler would look for it.
std::vector<std::string> placesOf(const std::string &spelled, const std::string &includer, const CompileFlags &flags) {
    std::vector<std::string> places = {absoluteFrom(parentOf(includer), spelled)};
    for (const auto *folders : {&flags.quoteIncludeDirs, &flags.includeDirs, &flags.systemIncludeDirs})
        for (const std::string &folder : *folders) places.push_back(absoluteFrom(folder, spelled));
    places.push_back(absoluteFrom("/usr/include", spelled));
    return places;
}

/// Puts it on the include path under that name, without bringing the rest of its folder there.
void forward(Job &job, const std::string &spelled, const GeneratedHeader &header) {
    const std::string folder = childOf(job.root, ".cudalint-generated");
    const std::string path = absoluteFrom(folder, spelled);
    if (!isBelow(path, folder) || header.path.find_first_of("\"\n") != std::string::npos) return;
    job.flags.generatedHeaders.push_back({path, header.source, "#include \"" + header.path + "\"\n"});
    if (!llvm::is_contained(job.flags.includeDirs, folder)) job.flags.includeDirs.push_back(folder);
}

} // namespace

GeneratedHeaders::GeneratedHeaders(FolderTree &tree, const std::vector<const Folder *> &folders) : tree_(tree) {
    for (const Folder *folder : folders)
        for (const FolderEntry &entry : folder->entries)
            if (!entry.isFolder &&
                llvm::any_of(templateEndings, [&](StringRef end) { return entry.name.ends_with(end); }))
                templates_.add(*folder, entry);
}

std::string GeneratedHeaders::templateFor(const std::string &includer, const std::string &spelled,
                                          const std::string &root) const {
    for (const StringRef ending : templateEndings)
        for (const auto [folder, entry] : templates_.matches(includer, spelled + ending.str()))
            if (isBelow(folder->pathOf(*entry), root)) return childOf(folder->path, entry->name);
    return "";
}

bool GeneratedHeaders::isInBuildFolder(std::string_view path, const std::string &root) {
    while (path != root && isBelow(path, root)) {
        const Folder &folder = tree_.folder(path = parentOf(path));
        if (path != root && (folder.find("CMakeCache.txt") || folder.find("meson-private"))) return true;
    }
    return false;
}

void GeneratedHeaders::supply(Job &job, const IncludeGraph::Files &reached, llvm::ArrayRef<ScriptChoice> choices) {
    // In an order that is the same for every file.
    std::set<std::pair<std::string_view, std::string_view>> wanted;
    for (const IncludeGraph::File *file : reached)
        for (const std::string &spelled : file->notFound) wanted.emplace(spelled, file->path);

    std::vector<GeneratedHeader> &headers = job.flags.generatedHeaders;
    for (const auto &include : wanted) {
        const std::string spelled = withForwardSlashes(include.first);
        const std::string includer(include.second);
        if (!isHeaderName(spelled)) continue;
        const std::string ending = absoluteFrom("/", spelled);
        auto header =
            llvm::find_if(headers, [&](const GeneratedHeader &known) { return known.path.ends_with(ending); });
        const std::string source = header == headers.end() ? templateFor(includer, spelled, job.root) : "";
        if (header == headers.end() && source.empty()) continue;

        const std::vector<std::string> places = placesOf(spelled, includer, job.flags);
        if (llvm::any_of(places, [](const std::string &path) { return llvm::sys::fs::exists(path); })) continue;
        // A real header wins, but not some namesake over the one that a script is seen to write.
        if (const std::optional<std::string> real = findHeaderInTree(job.root, includer, spelled);
            real && (!source.empty() || isInBuildFolder(*real, job.root))) {
            if (source.empty()) headers.erase(header);
            continue;
        }
        if (!source.empty()) {
            const std::string text = contentsIfReadable(source);
            templatesRead_.insert(source);
            if (text.size() > largestTemplate) continue;
            headers.push_back({childOf(parentOf(source), fileNameOf(spelled)), source,
                               fillTemplate(withAutoconfBlanksMarked(text),
                                            [&](StringRef name) { return valueOf(name, job.flags, choices); })});
            header = headers.end() - 1;
        }
        // The first place does not count for `#include <...>`.
        const auto isOnPath = [&](const GeneratedHeader &known) {
            return llvm::is_contained(llvm::drop_begin(places), known.path);
        };
        if (llvm::none_of(headers, isOnPath)) forward(job, spelled, GeneratedHeader(*header));
    }
}

} // namespace cudalint
