#pragma once

#include "driver/project/builds/build_descriptions.h"
#include "driver/project/planning/neighbours.h"
#include "driver/project/scripts/generated_headers.h"
#include "driver/project/sources/include_graph.h"

namespace cudalint {

/// Decides which of the selected files are parsed, as what, and through which includer.
class Planner {
public:
    /// Throws InputError, as do the other members.
    explicit Planner(const PlanRequest &request, PlanRules rules = {}, FileMemo *memo = nullptr);

    /// May be empty.
    Plan plan();
    /// The plan's jobs, and one for each plain C or C++ file.
    std::vector<Job> allUnits();

    /// Whether a CUDA source in or near the selection includes the file.
    bool hasIncluder(const std::string &file, llvm::function_ref<bool(const std::string &)> except);
    /// It is a job of the whole plan, before that is split into shards.
    bool hasPlanned(const std::string &file) const { return planned_.contains(file); }

    /// All units in or near the selection that are not excluded.
    Neighbours &neighbours();
    /// For one that is parsed for the sake of others.
    Job jobFor(const Neighbours::Member &member);

    const Selection &selection() const { return selection_; }
    BuildDescriptions &builds() { return builds_; }
    IncludeGraph &graph() { return graph_; }
    /// So far: the descriptions of the build, and the templates of headers.
    std::set<std::string> filesRead() const;

private:
    /// A file that could be parsed as CUDA.
    struct Candidate {
        const SelectedFile *file;
        IncludeGraph::File *node;
        IncludeGraph::Files reached;
    };

    /// What Makefiles and the like give away about how files are compiled.
    struct ScriptSigns {
        bool buildsHostFilesForDevice = false;
        bool relaxesConstexpr = false;
    };

    ScriptSigns scriptSignsAbove(const SelectedFile &file);
    Candidate candidate(const SelectedFile &file);
    /// Those that the build compiles or that no other of them includes.
    static std::vector<const Candidate *> outermost(const std::vector<Candidate> &candidates,
                                                    llvm::function_ref<bool(const SelectedFile &)> isBuilt);
    /// Among the files that were not asked for.
    const Candidate *nearestIncluder(const SelectedFile &file);
    const Candidate *hostIncluder(const SelectedFile &header);
    bool isBuiltForDevice(const SelectedFile &file);
    Compiler compilerOfHostFile(const SelectedFile &file);
    void addCudaFiles(const std::vector<Candidate> &candidates, Plan &plan);
    void addHostFile(const SelectedFile &file, Plan &plan);
    void addThroughIncluder(const SelectedFile &file, const Candidate &includer, Plan &plan);
    Job jobFor(const SelectedFile &file, Compiler compiler);

    PlanRules rules_;
    bool skipsUnknown_;
    bool isCopy_;
    TranslatedArguments given_;
    FolderTree tree_;
    Selection selection_;
    BuildDescriptions builds_;
    IncludeGraph graph_;
    GeneratedHeaders generated_;
    /// What the selected CUDA files include.
    IncludeGraph::Files reached_;
    std::optional<std::vector<Candidate>> nearby_;
    std::vector<const Candidate *> outermostNearby_;
    std::optional<std::vector<Candidate>> plainHostFiles_;
    llvm::DenseSet<const Candidate *> chosenIncluders_;
    llvm::StringMap<ScriptSigns> scriptSigns_;
    /// By the file of each job.
    llvm::StringMap<Compiler> planned_;
    std::optional<Neighbours> neighbours_;
};

} // namespace cudalint
