#include "driver/config/settings.h"

#include "driver/report/report.h"

namespace cudalint {

const Choices<Profile> &profilesByName() {
    static const Choices<Profile> profiles = {{"default", Profile::Default},
                                              {"performance", Profile::Performance},
                                              {"strict", Profile::Strict},
                                              {"guideline", Profile::Guideline}};
    return profiles;
}

const Choices<FailOn> &gatesByName() {
    static const Choices<FailOn> gates = {
        {"note", FailOn::Note}, {"warning", FailOn::Warning}, {"error", FailOn::Error}, {"never", FailOn::Never}};
    return gates;
}

void Settings::apply(const Layer &layer) {
    if (layer.profile) profile_ = *layer.profile;
    if (layer.profile || !layer.select.empty()) selected_ = layer.select;
    for (const Check *check : layer.select) ignored_.erase(check);
    ignored_.insert(layer.ignore.begin(), layer.ignore.end());
    for (const auto &[check, severity] : layer.severities) severities_[check] = severity;
    if (layer.failOn) failOn_ = *layer.failOn;

    includePaths_.insert(includePaths_.begin(), layer.includePaths.begin(), layer.includePaths.end());
    systemIncludePaths_.insert(systemIncludePaths_.begin(), layer.systemIncludePaths.begin(),
                               layer.systemIncludePaths.end());
    llvm::append_range(defines_, layer.defines);
    if (!layer.standard.empty()) standard_ = layer.standard;
    if (!layer.architecture.empty()) architecture_ = layer.architecture;

    if (!layer.conventions.checkingMacro.empty()) conventions_.checkingMacro = layer.conventions.checkingMacro;
    for (const OwnFunction &function : layer.conventions.functions) {
        std::erase_if(conventions_.functions, [&](const OwnFunction &known) { return known.name == function.name; });
        conventions_.functions.push_back(function);
    }
}

bool Settings::runs(const Check &check) const {
    if (ignored_.contains(&check)) return false;
    if (selected_.empty())
        return check.profile == Profile::Performance ? profile_ == check.profile : check.profile <= profile_;
    return selected_.contains(&check) || explainsPartialAnalysis(check.name);
}

Severity Settings::severityOf(const Finding &finding) const {
    const auto configured = severities_.find(findCheck(finding.check));
    return configured == severities_.end() ? finding.severity : configured->second;
}

bool Settings::failsOn(Severity severity) const {
    switch (failOn_) {
    case FailOn::Note: return true;
    case FailOn::Warning: return severity >= Severity::Warning;
    case FailOn::Error: return severity == Severity::Error;
    case FailOn::Never: break;
    }
    return false;
}

std::vector<std::string> Settings::compilerArguments() const {
    std::vector<std::string> arguments;
    for (const std::string &folder : includePaths_) arguments.insert(arguments.end(), {"-I", folder});
    for (const std::string &folder : systemIncludePaths_) arguments.insert(arguments.end(), {"-isystem", folder});
    for (const std::string &macro : defines_) arguments.insert(arguments.end(), {"-D", macro});
    if (!standard_.empty()) arguments.push_back("-std=" + standard_);
    if (!architecture_.empty()) arguments.push_back("--cuda-gpu-arch=" + architecture_);
    return arguments;
}

} // namespace cudalint
