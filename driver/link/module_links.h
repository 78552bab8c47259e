#pragma once

#include "analysis/program/links.h"
#include "driver/link/linked_units.h"

namespace cudalint {

/// The modules that a worker has opened.
class OpenModules {
public:
    struct Opened {
        const Linted *unit = nullptr;
        /// Null if it cannot be read.
        const ir::Module *module = nullptr;
        std::optional<ir::Module> decoded{};
        /// By their symbols, those that it defines.
        llvm::StringMap<const ir::Function *> functions{};
        llvm::StringMap<const ir::Variable *> variables{};
    };

    OpenModules(Linter &linter, const Overlay &overlay) : linter_(linter), overlay_(overlay) {}

    /// For a unit that this worker has parsed itself.
    void lend(const Linted &unit, const ir::Module &module);
    const Opened &open(const Linted &unit);
    /// Between two runs, so that no worker comes to hold every module.
    void closeIfMany();

private:
    static void index(Opened &opened);

    Linter &linter_;
    const Overlay &overlay_;
    std::map<const Linted *, Opened> opened_;
};

/// The project as the run of one root sees it. It records each question in the result.
class ModuleLinks final : public Links {
public:
    ModuleLinks(LinkedUnits &units, OpenModules &modules, const Linted &root, RootResult &result);

    const OpenModules::Opened &home() const { return *read_.front(); }
    /// It has asked about a unit that is not parsed yet, so its result is of no use.
    bool isIncomplete() const { return isIncomplete_; }
    /// The files that it would have read, had they not failed.
    const std::set<std::string> &failed() const { return failed_; }

    const ir::Function *definitionOf(const ir::Function &imported) override;
    const ir::Variable &definitionOf(const ir::Variable &variable) override;
    bool mayDefine(const ir::Function &imported) override;
    bool mayReachCuda(const ir::Function &imported) override;
    bool hasJudged(const ir::Function &launcher, uint64_t signature) override;
    bool namesFunction(llvm::StringRef part) override;

private:
    template <class Entry> const OpenModules::Opened &holderOf(const Entry &entry) const;
    const OpenModules::Opened *read(const Linted &unit);
    const OpenModules::Opened *definerOf(const OpenModules::Opened &from, const ir::Symbol &symbol);
    LinkedUnits::Reach reachOf(const ir::Function &imported);

    LinkedUnits &units_;
    OpenModules &modules_;
    RootResult &result_;
    std::vector<const OpenModules::Opened *> read_;
    llvm::DenseMap<const ir::Function *, const ir::Function *> functions_;
    llvm::DenseMap<const ir::Function *, LinkedUnits::Reach> reaches_;
    llvm::StringMap<const ir::Variable *> variables_;
    std::set<std::string> failed_;
    bool isIncomplete_ = false;
};

/// For `Lookup::answer`.
std::string answerFor(LinkedUnits::Reach reach);

} // namespace cudalint
