#include "driver/config/configurations.h"

#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/flags/command_line.h"
#include "driver/project/text/shown_text.h"
#include "driver/report/repository.h"

#include <filesystem>

namespace cudalint {
namespace {

std::string pathFrom(const std::string &configuration, const std::string &file) {
    return pathFromRoot(std::string(parentOf(configuration)), file);
}

} // namespace

Configurations::Configurations(const std::string &givenFile, Layer flags)
    : working_(workingFolder()), flags_(std::move(flags)) {
    if (givenFile.empty()) return;
    given_ = withRealFolder(givenFile);
    load(given_);
}

const Configuration &Configurations::load(const std::string &path) {
    if (const auto known = read_.find(path); known != read_.end()) return known->second;
    Configuration parsed = parseConfiguration(requiredContents(path, "configuration"), displayPath(path));
    return read_.emplace(path, std::move(parsed)).first->second;
}

const std::string &Configurations::fileFor(std::string_view folder) {
    if (!given_.empty()) return given_;
    const auto [place, isNew] = nearest_.try_emplace(folder);
    std::string &nearest = place->second;
    if (!isNew) return nearest;
    // A link that leads nowhere counts, so that it is reported and not passed over.
    std::error_code unreadable;
    if (std::string here = childOf(folder, configurationFileName);
        std::filesystem::exists(std::filesystem::symlink_status(here, unreadable)))
        nearest = std::move(here);
    else if (folder != "/")
        nearest = fileFor(parentOf(folder));
    return nearest;
}

const Settings &Configurations::settingsFor(const std::string &file) {
    if (const auto known = settings_.find(file); known != settings_.end()) return known->second;
    Settings settings;
    if (const std::string &path = fileFor(parentOf(file)); !path.empty()) {
        const Configuration &configuration = load(path);
        settings.apply(configuration.layer);
        for (const Override &part : configuration.overrides)
            if (part.paths.matches(pathFrom(path, file))) settings.apply(part.layer);
    }
    settings.apply(flags_);
    return settings_[file] = std::move(settings);
}

const std::string &Configurations::excluderOf(const std::string &file) {
    if (const auto known = excluders_.find(file); known != excluders_.end()) return known->second;
    // A vendored project may bring a file of its own. That counts only for someone who works inside that project.
    std::vector<std::string> chain;
    for (std::string path = fileFor(parentOf(file)); !path.empty(); path = fileFor(parentOf(parentOf(path)))) {
        chain.push_back(path);
        if (!given_.empty() || isBelow(working_, parentOf(path))) break;
    }
    for (const std::string &path : llvm::reverse(chain))
        if (load(path).exclude.matches(pathFrom(path, file))) return excluders_[file] = path;
    return excluders_[file];
}

void Configurations::addFlags(Job &job) {
    const std::vector<std::string> arguments = settingsFor(job.file).compilerArguments();
    if (arguments.empty()) return;
    const std::string &path = fileFor(parentOf(job.file));
    const CommandContext context{.directory = std::string(parentOf(path)), .readResponseFiles = false};
    overrideFlags(job.flags, translateArguments(arguments, OptionSyntax::Gnu, context, paths_));
    job.flagsOrigin += ", and " + path;
}

PlanRules Configurations::planRules() {
    return {.fileFor = [this](std::string_view folder) { return fileFor(folder); },
            .excludes = [this](const std::string &file) { return !excluderOf(file).empty(); },
            .addFlags = [this](Job &job) { addFlags(job); }};
}

} // namespace cudalint
