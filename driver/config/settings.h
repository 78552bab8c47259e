#pragma once

#include "checks/check.h"
#include "checks/conventions.h"

#include <map>
#include <set>

namespace cudalint {

/// In the order of `allChecks`.
using CheckSet = std::set<const Check *>;

/// The least severity that gives exit status 1.
enum class FailOn { Note, Warning, Error, Never };

template <class Value> using Choices = std::vector<std::pair<std::string, Value>>;

/// As the command line and the configuration spell them.
const Choices<Profile> &profilesByName();
const Choices<FailOn> &gatesByName();

/// What one source says: the top of a configuration, one of its overrides, or the command line. What is empty leaves
/// things as they were.
struct Layer {
    std::optional<Profile> profile;
    CheckSet select;
    CheckSet ignore;
    std::map<const Check *, Severity> severities;
    std::optional<FailOn> failOn;
    /// Both relative to the configuration's folder.
    std::vector<std::string> includePaths;
    std::vector<std::string> systemIncludePaths;
    std::vector<std::string> defines;
    std::string standard;
    std::string architecture;
    Conventions conventions;
};

/// How one file is linted.
class Settings {
public:
    /// Lets it win over all that came before.
    void apply(const Layer &layer);

    Profile profile() const { return profile_; }
    bool runs(const Check &check) const;
    /// Some checks are selected, and it is not among them.
    bool leavesOut(const Check &check) const { return !selected_.empty() && !selected_.contains(&check); }
    Severity severityOf(const Finding &finding) const;
    bool failsOn(Severity severity) const;
    const Conventions &conventions() const { return conventions_; }
    /// As Clang spells them.
    std::vector<std::string> compilerArguments() const;

private:
    Profile profile_ = Profile::Default;
    CheckSet selected_;
    CheckSet ignored_;
    std::map<const Check *, Severity> severities_;
    FailOn failOn_ = FailOn::Warning;
    std::vector<std::string> includePaths_;
    std::vector<std::string> systemIncludePaths_;
    std::vector<std::string> defines_;
    std::string standard_;
    std::string architecture_;
    Conventions conventions_;
};

} // namespace cudalint
