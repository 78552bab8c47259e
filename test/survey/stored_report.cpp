#include "test/survey/stored_report.h"

#include "test/scratch_folder.h"

#include <nlohmann/json.hpp>

#include <fstream>

namespace cudalint::test {
namespace {

using Json = nlohmann::json;

constexpr int formatVersion = 1;

Json jsonOf(const ProjectRun &run) {
    const KernelCoverage &kernels = run.kernels;
    return {{"report", Json::parse(run.json)},
            {"kernels", {{"all", kernels.all}, {"in_full", kernels.inFull}, {"obstacles", kernels.obstacles}}},
            {"cpu_seconds", run.cpuSeconds},
            {"peak_megabytes", run.peakMegabytes}};
}

ProjectRun runOf(const Json &json) {
    const Json &kernels = json.at("kernels");
    return {json.at("report").dump(),
            {kernels.at("all"), kernels.at("in_full"), kernels.at("obstacles")},
            json.at("cpu_seconds"),
            json.at("peak_megabytes")};
}

std::string describeEdit(const Json &edit) {
    return "    edit: " + edit.at("file").get<std::string>() + ": " + edit.at("length").dump() + " bytes at " +
           edit.at("offset").dump() + " to " + edit.at("text").dump();
}

} // namespace

void saveReport(const std::string &file, const StoredReport &report) {
    Json json = {{"version", formatVersion}, {"options", report.options}, {"projects", Json::object()}};
    for (const auto &[name, run] : report.projects) json["projects"][name] = jsonOf(run);
    if (!(std::ofstream(file) << json.dump(1, ' ', false, Json::error_handler_t::replace) << '\n').flush())
        throw std::runtime_error("cannot write " + file);
}

StoredReport loadReport(const std::string &file) {
    try {
        const Json json = Json::parse(contentsOf(file));
        if (json.at("version") != formatVersion) throw std::runtime_error(file + ": the format has another version");
        StoredReport report{.options = json.at("options")};
        for (const auto &[name, run] : json.at("projects").items()) report.projects[name] = runOf(run);
        return report;
    } catch (const Json::exception &error) {
        throw std::runtime_error(file + ": not a report of `survey diff --save`: " + error.what());
    }
}

std::vector<DescribedFinding> findingsOf(const ProjectRun &run) {
    const Json all = Json::parse(run.json);
    std::vector<DescribedFinding> described;
    for (const ReportedFinding &finding : parseReport(run.json).findings) {
        const Json &json = all.at("findings").at(described.size());
        Words lines = finding.fullText();
        if (finding.hasFix)
            for (const Json &edit : json.at("fix").at("edits")) lines.push_back(describeEdit(edit));
        lines.push_back("    ends at " + json.at("end_line").dump() + ":" + json.at("end_column").dump());
        described.push_back({finding.file + ":" + std::to_string(finding.line) + ":" + finding.check, lines});
    }
    return described;
}

} // namespace cudalint::test
