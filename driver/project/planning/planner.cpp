#include "driver/project/planning/planner.h"

#include "driver/project/builds/build_script.h"
#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/scripts/scripted_flags.h"
#include "driver/project/sources/source_scan.h"

#include <llvm/Support/Path.h>

#include <algorithm>

namespace cudalint {

namespace {

bool hasMain(const SelectedFile &file) {
    return file.kind == FileKind::CudaSource && scanForMain(contentsIfReadable(file.path));
}

TranslatedArguments translateUserArguments(const std::vector<std::string> &arguments) {
    if (arguments.empty()) return {};
    CommandPaths paths;
    return translateArguments(arguments, OptionSyntax::Nvcc, {.directory = workingFolder(), .strict = true}, paths);
}

} // namespace

Planner::Planner(const PlanRequest &request, PlanRules rules, FileMemo *memo)
    : rules_(std::move(rules)), skipsUnknown_(request.skipsUnknown), isCopy_(request.isCopy),
      given_(translateUserArguments(request.compilerArguments)), selection_(selectFiles(request, tree_, rules_)),
      builds_(tree_, selection_, request.buildPath), graph_(tree_, selection_.folders, memo),
      generated_(tree_, selection_.folders) {
    if (request.unsavedText) graph_.file(request.unsavedFile)->unsavedText = request.unsavedText;
}

Plan Planner::plan() {
    Plan plan{.problems = selection_.problems};
    std::vector<Candidate> candidates;
    std::vector<const SelectedFile *> hostFiles;
    const bool allAreCuda = given_.language == "cu" || given_.language == "cuda";
    for (const auto &[path, file] : selection_.files) {
        // What else a change has touched may have an `#include` in it, as a README does.
        if (skipsUnknown_ && (file.kind == FileKind::BuildScript || file.kind == FileKind::Other) && !allAreCuda &&
            !hasIncluder(path, [](const std::string &) { return false; }))
            continue;
        const std::optional<BuiltAs> builtAs = builds_.builtAs(file);
        const bool isHostFile = file.kind == FileKind::HostSource
                                    ? builtAs != BuiltAs::Cuda && !allAreCuda
                                    : file.kind == FileKind::CudaSource && builtAs == BuiltAs::Host;
        if (isHostFile)
            hostFiles.push_back(&file);
        else
            candidates.push_back(candidate(file));
    }
    addCudaFiles(candidates, plan);
    for (const SelectedFile *file : hostFiles) addHostFile(*file, plan);
    for (const Job &job : plan.jobs) planned_[job.file] = job.compiler;
    for (Job &job : plan.jobs)
        if (const auto file = selection_.files.find(job.file);
            !job.isAnalysed() && file != selection_.files.end() && file->second.named)
            if (const Neighbours::Member *member = neighbours().find(job.file))
                job.usesCuda = neighbours().leadsToCuda(*member);
    std::ranges::sort(plan.jobs, {}, &Job::file);
    std::ranges::sort(plan.included, {}, &Job::file);
    return plan;
}

std::vector<Job> Planner::allUnits() {
    std::vector<Job> jobs = plan().jobs;
    const std::vector<Job> planned = jobs;
    for (const auto &[path, file] : selection_.files)
        if (file.kind == FileKind::HostSource && !std::ranges::binary_search(planned, path, {}, &Job::file) &&
            !reached_.contains(graph_.file(path)))
            jobs.push_back(jobFor(file, isBuiltForDevice(file) ? Compiler::Cuda : Compiler::ProbablyHost));
    return jobs;
}

Neighbours &Planner::neighbours() {
    if (neighbours_) return *neighbours_;
    std::vector<Neighbours::Member> members;
    IncludeGraph::Files included;
    const auto add = [&](const SelectedFile &file) {
        if (file.kind == FileKind::CudaHeader && !planned_.contains(file.path)) return;
        IncludeGraph::File *node = graph_.file(file.path);
        const auto job = planned_.find(file.path);
        members.push_back({&file, rootOf(file, tree_),
                           job == planned_.end() ? file.kind == FileKind::CudaSource : job->second == Compiler::Cuda,
                           graph_.reachedFrom(node)});
        for (IncludeGraph::File *reached : members.back().reached)
            if (reached != node) included.insert(reached);
    };
    llvm::for_each(llvm::make_second_range(selection_.files), add);
    for (const SelectedFile &file : selection_.nearby)
        if (planned_.contains(file.path) || !rules_.excludes || !rules_.excludes(file.path)) add(file);
    std::erase_if(members, [&](const Neighbours::Member &member) {
        return included.contains(graph_.file(member.file->path)) && !planned_.contains(member.file->path);
    });
    return neighbours_.emplace(graph_, std::move(members));
}

Job Planner::jobFor(const Neighbours::Member &member) {
    const SelectedFile &file = *member.file;
    const bool isHostFile = file.kind == FileKind::HostSource || builds_.builtAs(file) == BuiltAs::Host;
    Job job =
        jobFor(file, isHostFile && !given_.language.starts_with("cu") ? compilerOfHostFile(file) : Compiler::Cuda);
    job.usesCuda = job.compiler != Compiler::Cuda;
    return job;
}

bool Planner::hasIncluder(const std::string &file, llvm::function_ref<bool(const std::string &)> except) {
    const auto includesIt = [&](const SelectedFile &other) {
        return other.kind == FileKind::CudaSource && other.path != file && !except(other.path) &&
               graph_.reachedFrom(graph_.file(other.path)).contains(graph_.file(file));
    };
    return llvm::any_of(llvm::make_second_range(selection_.files), includesIt) ||
           llvm::any_of(selection_.nearby, includesIt);
}

std::set<std::string> Planner::filesRead() const {
    std::set<std::string> files = builds_.filesRead();
    files.insert(generated_.templatesRead().begin(), generated_.templatesRead().end());
    return files;
}

Planner::Candidate Planner::candidate(const SelectedFile &file) {
    IncludeGraph::File *node = graph_.file(file.path);
    return {&file, node, graph_.reachedFrom(node)};
}

std::vector<const Planner::Candidate *> Planner::outermost(const std::vector<Candidate> &candidates,
                                                           llvm::function_ref<bool(const SelectedFile &)> isBuilt) {
    // A file reaches more than any that it includes, unless they include each other. Then the source goes first.
    std::vector<const Candidate *> ordered;
    ordered.reserve(candidates.size());
    for (const Candidate &candidate : candidates) ordered.push_back(&candidate);
    std::ranges::sort(ordered, {}, [](const Candidate *candidate) {
        return std::tuple(-static_cast<int>(candidate->reached.size()), candidate->file->kind != FileKind::CudaSource,
                          std::string_view(candidate->file->path));
    });
    std::vector<const Candidate *> result;
    IncludeGraph::Files covered;
    for (const Candidate *candidate : ordered) {
        if (covered.contains(candidate->node) && !isBuilt(*candidate->file)) continue;
        result.push_back(candidate);
        covered.insert_range(candidate->reached);
    }
    return result;
}

const Planner::Candidate *Planner::nearestIncluder(const SelectedFile &file) {
    if (!nearby_) {
        auto isBuilt = [&](const SelectedFile &other) { return builds_.isCudaInKnownBuild(other.path); };
        nearby_.emplace();
        for (const SelectedFile &other : selection_.nearby)
            if (other.kind != FileKind::HostSource || isBuilt(other)) nearby_->push_back(candidate(other));
        outermostNearby_ = outermost(*nearby_, isBuilt);
    }
    IncludeGraph::File *node = graph_.file(file.path);
    auto rank = [&](const Candidate *includer) {
        const std::string &path = includer->file->path;
        return std::tuple(includer->file->kind == FileKind::CudaHeader, !chosenIncluders_.contains(includer),
                          distanceBetween(parentOf(file.path), parentOf(path)),
                          llvm::sys::path::stem(path) != llvm::sys::path::stem(file.path), includer->reached.size(),
                          std::string_view(path));
    };
    const Candidate *nearest = nullptr;
    for (const Candidate *includer : outermostNearby_) {
        if (!includer->reached.contains(node)) continue;
        // A header that includes its own implementation is no reason to parse a source through it.
        if (file.kind == FileKind::CudaSource && graph_.reachedFrom(node).contains(includer->node)) continue;
        if (!nearest || rank(includer) < rank(nearest)) nearest = includer;
    }
    return nearest;
}

/// A `.cuh` that only declares a library's entry points may be written for a C++ file, and lean on what that includes.
const Planner::Candidate *Planner::hostIncluder(const SelectedFile &header) {
    IncludeGraph::File *node = graph_.file(header.path);
    if (header.kind != FileKind::CudaHeader || graph_.reachesDeviceCode(node)) return nullptr;
    if (!plainHostFiles_) {
        plainHostFiles_.emplace();
        const auto add = [&](const SelectedFile &file) {
            if (file.kind == FileKind::HostSource && !file.named && !file.path.ends_with(".c") &&
                !graph_.reachesDeviceCode(graph_.file(file.path)))
                plainHostFiles_->push_back(candidate(file));
        };
        llvm::for_each(llvm::make_second_range(selection_.files), add);
        llvm::for_each(selection_.nearby, add);
    }
    const auto found =
        llvm::find_if(*plainHostFiles_, [&](const Candidate &file) { return file.reached.contains(node); });
    return found == plainHostFiles_->end() ? nullptr : &*found;
}

void Planner::addCudaFiles(const std::vector<Candidate> &candidates, Plan &plan) {
    auto isBuilt = [&](const SelectedFile &file) { return builds_.builtAs(file) == BuiltAs::Cuda; };
    // A test may include a program and switch its `main` off. Then that program is built by itself too.
    auto standsAlone = [&](const SelectedFile &file) {
        const IncludeGraph::File *node = graph_.file(file.path);
        const auto replacesMain = [&](const Candidate &other) {
            return other.node != node && other.reached.contains(node) && hasMain(*other.file);
        };
        return isBuilt(file) || (hasMain(file) && llvm::any_of(candidates, replacesMain));
    };
    auto isSurelyCuda = [&](const Candidate &it) {
        const FileKind kind = it.file->kind;
        return kind == FileKind::CudaSource || kind == FileKind::CudaHeader || kind == FileKind::HostSource ||
               (kind == FileKind::Header && graph_.reachesDeviceCode(it.node));
    };
    const std::vector<const Candidate *> outer = outermost(candidates, standsAlone);
    for (const Candidate *candidate : outer) {
        const SelectedFile &file = *candidate->file;
        reached_.insert_range(candidate->reached);
        if (isBuilt(file)) {
            plan.jobs.push_back(jobFor(file, Compiler::Cuda));
            plan.jobs.back().hasIncluder = llvm::any_of(outer, [&](const Candidate *other) {
                return other != candidate && other->reached.contains(candidate->node);
            });
            continue;
        }
        const Candidate *includer = nearestIncluder(file);
        if (!includer) includer = hostIncluder(file);
        if (includer && !(hasMain(file) && hasMain(*includer->file)))
            addThroughIncluder(file, *includer, plan);
        else if (skipsUnknown_ && !isSurelyCuda(*candidate))
            continue;
        else if (file.kind != FileKind::Other || given_.language.starts_with("cu"))
            plan.jobs.push_back(jobFor(file, Compiler::Cuda));
        else
            plan.problems.push_back({file.path, "not named like a CUDA, C or C++ file; add '-- -x cu' if it is one"});
    }
    const llvm::DenseSet<const Candidate *> isOuter(outer.begin(), outer.end());
    for (const Candidate &candidate : candidates)
        if (!isOuter.contains(&candidate)) plan.included.push_back(jobFor(*candidate.file, Compiler::Cuda));
}

void Planner::addThroughIncluder(const SelectedFile &file, const Candidate &includer, Plan &plan) {
    plan.included.push_back(jobFor(file, Compiler::Cuda));
    if (!chosenIncluders_.insert(&includer).second) return;
    plan.jobs.push_back(jobFor(*includer.file, Compiler::Cuda));
    plan.jobs.back().onlyAsIncluder = true;
}

void Planner::addHostFile(const SelectedFile &file, Plan &plan) {
    IncludeGraph::File *node = graph_.file(file.path);
    const bool askedFor = file.named || file.kind == FileKind::CudaSource;
    if (reached_.contains(node)) {
        if (askedFor) plan.included.push_back(jobFor(file, Compiler::Cuda));
        return;
    }
    const bool callsCuda = graph_.callsCuda(node);
    if (!askedFor && !callsCuda && !graph_.reachesDeviceCode(node)) return;
    const auto isThisFile = [&](const Candidate *includer) { return includer->node == node; };
    if (llvm::any_of(chosenIncluders_, isThisFile)) {
        std::ranges::find(plan.jobs, file.path, &Job::file)->onlyAsIncluder = false;
        return;
    }
    if (const Candidate *includer = nearestIncluder(file)) {
        if (askedFor) addThroughIncluder(file, *includer, plan);
        return;
    }
    const Compiler compiler = compilerOfHostFile(file);
    if (compiler == Compiler::Cuda && !askedFor && (builds_.builtAs(file) || !builds_.isScriptedAsCuda(file))) return;
    plan.jobs.push_back(jobFor(file, compiler));
    plan.jobs.back().usesCuda = callsCuda && compiler != Compiler::Cuda;
}

Compiler Planner::compilerOfHostFile(const SelectedFile &file) {
    if (const std::optional<BuiltAs> builtAs = builds_.builtAs(file))
        return builtAs == BuiltAs::Host ? Compiler::Host : Compiler::Cuda;
    return builds_.isScriptedAsCuda(file) || isBuiltForDevice(file) ? Compiler::Cuda : Compiler::ProbablyHost;
}

bool Planner::isBuiltForDevice(const SelectedFile &file) {
    if (graph_.reachesHip(graph_.file(file.path))) return true;
    // A custom build step may well be a call of nvcc.
    if (const auto listed = builds_.projectItemFor(file.path); listed && listed->item->type == "CustomBuild")
        return true;
    return scriptSignsAbove(file).buildsHostFilesForDevice;
}

Planner::ScriptSigns Planner::scriptSignsAbove(const SelectedFile &file) {
    ScriptSigns all;
    for (std::string_view path = parentOf(file.path); isBelow(path, file.outerRoot); path = parentOf(path)) {
        const auto [place, isNew] = scriptSigns_.try_emplace(path);
        ScriptSigns &here = place->second;
        const Folder &folder = tree_.folder(path);
        for (const FolderEntry &entry : isNew ? llvm::ArrayRef(folder.entries) : llvm::ArrayRef<FolderEntry>()) {
            if (entry.kind != FileKind::BuildScript && entry.name != "setup.py") continue;
            const std::vector<ScriptLine> script = readBuildScript(folder.pathOf(entry));
            here.buildsHostFilesForDevice |= entry.kind == FileKind::BuildScript && buildsHostFilesForDevice(script);
            here.relaxesConstexpr |= relaxesConstexpr(script);
        }
        all.buildsHostFilesForDevice |= here.buildsHostFilesForDevice;
        all.relaxesConstexpr |= here.relaxesConstexpr;
        if (path == file.outerRoot) break;
    }
    return all;
}

Job Planner::jobFor(const SelectedFile &file, Compiler compiler) {
    auto [flags, origin, scripted, builtByMsvc] = builds_.flagsFor(file);
    if (!flags.fromBuild) flags.relaxedConstexpr |= scriptSignsAbove(file).relaxesConstexpr;
    const IncludeGraph::Files reached = graph_.reachedFrom(graph_.file(file.path));
    if (scripted) fitToSources(reached, *scripted->target, flags);
    Job job{file.path, rootOf(file, tree_), compiler, std::move(flags), std::move(origin)};
    job.builtByMsvc = builtByMsvc;
    job.isCopy = isCopy_;
    if (rules_.addFlags) rules_.addFlags(job);
    overrideFlags(job.flags, given_);
    if (given_.flags != CompileFlags{}) job.flagsOrigin += ", and the command line";
    generated_.supply(job, reached,
                      scripted ? llvm::ArrayRef(scripted->build->reading.choices) : llvm::ArrayRef<ScriptChoice>());
    return job;
}

} // namespace cudalint
