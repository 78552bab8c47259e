#pragma once

#include "checks/evidence/extents.h"
#include "checks/evidence/kernel_spelling.h"

#include <set>

namespace cudalint {

/// Writes the statements that make all that a staged launch is given: arguments, buffers and device variables.
class LaunchInputs {
public:
    LaunchInputs(const Unit &unit, const Staging &staging, const KernelSpelling &spelling);

    /// Of the macros that have the name of a variable of the program.
    std::string undefinitions() const;
    std::string statements() const { return declarations_ + settings_; }
    const std::vector<std::string> &arguments() const { return arguments_; }
    /// The variable that stands for it; empty if there is none.
    std::string variableOf(const Region *region) const;
    int64_t dynamicSharedBytes();
    /// An input that the scenario leaves open counts as 1.
    int64_t numberOf(const Term *term);
    /// What cannot be made, as a clause; or empty.
    const std::string &obstacle() const { return obstacle_; }

private:
    const Term *settle(const Term *term);
    std::string freshName(llvm::StringRef wish);
    std::string valueOf(const Term *term, const ir::Type *type);
    std::string pointerTo(const Term *settled);
    std::string bufferFor(const Region *region);
    std::string spareBuffer();
    void fill(const Region *region, const std::string &variable);
    void setCell(const std::string &variable, int64_t offset, const ir::Type *type, const std::string &value,
                 llvm::StringRef remark);
    void setCells(const Region *region, const std::string &variable);
    void completeAccessor(const Region *copy, const ir::Type *type, const std::string &variable);

    const Unit &unit_;
    const Staging &staging_;
    const KernelRun &kernel_;
    llvm::DenseMap<const Region *, UsedBytes> used_;
    llvm::DenseMap<const Region *, std::string> variables_;
    std::set<std::string> names_{"kernel", "trial", "shared", "stream"};
    std::string spare_;
    std::string declarations_;
    std::string settings_;
    std::vector<std::string> arguments_;
    std::string obstacle_;
};

} // namespace cudalint
