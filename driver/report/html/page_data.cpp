#include "driver/report/html/page_data.h"

#include "driver/project/text/shown_text.h"
#include "driver/report/descriptions.h"
#include "driver/report/fingerprint.h"
#include "driver/report/html/excerpts.h"
#include "driver/report/repository.h"

namespace cudalint {
namespace {

using Json = nlohmann::ordered_json;

constexpr unsigned linesAroundFinding = 3;
constexpr unsigned linesAroundNote = 1;

Json jsonOf(const std::vector<std::string> &lines) {
    Json shown = Json::array();
    for (const std::string &line : lines) shown.push_back(printable(line));
    return shown;
}

Json jsonOf(const KernelCount &kernels) { return {{"total", kernels.total}, {"analysed", kernels.analysed}}; }

/// Addresses are strings, since a number of JavaScript has only 53 bits.
Json jsonOf(const AddressPicture &picture) {
    Json marks = Json::array();
    for (const AddressPicture::Mark &mark : picture.marks)
        marks.push_back({{"thread", mark.thread},
                         {"access", mark.access},
                         {"at", std::to_string(mark.at)},
                         {"isAtFault", mark.isAtFault}});
    return {{"kind", "addresses"},
            {"buffer", printable(picture.buffer)},
            {"unit", picture.unit},
            {"size", picture.size ? Json(std::to_string(*picture.size)) : Json()},
            {"threads", jsonOf(picture.threads)},
            {"accesses", jsonOf(picture.accesses)},
            {"marks", marks}};
}

Json jsonOf(const ThreadPicture &picture) {
    std::string threads;
    for (const ThreadPicture::Presence presence : picture.threads)
        threads += presence == ThreadPicture::Presence::Present  ? 'p'
                   : presence == ThreadPicture::Presence::Absent ? 'a'
                                                                 : 'u';
    return {{"kind", "threads"},
            {"block", printable(picture.block)},
            {"place", printable(picture.place)},
            {"threads", threads}};
}

Json jsonOf(const Timeline &timeline, Excerpts &excerpts) {
    Json steps = Json::array();
    for (const Timeline::Step &step : timeline.steps)
        steps.push_back({{"lane", step.lane},
                         {"label", printable(step.label)},
                         {"place", excerpts.placeOf(step.span)},
                         {"until", step.until},
                         {"isWait", step.isWait},
                         {"isAtFault", step.isAtFault}});
    return {{"kind", "timeline"}, {"lanes", jsonOf(timeline.lanes)}, {"steps", steps}};
}

Json jsonOf(const Picture &picture, Excerpts &excerpts) {
    if (picture.addresses) return jsonOf(*picture.addresses);
    if (picture.threads) return jsonOf(*picture.threads);
    return picture.timeline ? jsonOf(*picture.timeline, excerpts) : Json();
}

Json jsonOf(const Fix &fix, Excerpts &excerpts) {
    return {{"title", printable(fix.title)}, {"safe", fix.safe}, {"changes", excerpts.changesOf(fix.edits)}};
}

Json jsonOf(const Finding &finding, const Fingerprint &fingerprint, Excerpts &excerpts) {
    Json notes = Json::array();
    for (const Note &note : finding.notes)
        notes.push_back(
            {{"message", printable(note.message)}, {"excerpt", excerpts.excerptOf(note.span, linesAroundNote)}});
    return {{"id", fingerprint.text()},
            {"check", finding.check},
            {"severity", nameOf(finding.severity)},
            {"message", printable(headlineOf(finding))},
            {"excerpt", excerpts.excerptOf(finding.span, linesAroundFinding)},
            {"witness", jsonOf(finding.witness)},
            {"notes", notes},
            {"fix", finding.fix ? jsonOf(*finding.fix, excerpts) : Json()},
            {"picture", jsonOf(finding.picture, excerpts)}};
}

Json jsonOf(const std::string &path, const ReportedFile &file, Excerpts &excerpts) {
    Json gaps = Json::array();
    for (const Gap &gap : file.gaps)
        gaps.push_back({{"reason", printable(gap.reason)}, {"place", excerpts.placeOf(gap.span)}});
    return {{"source", excerpts.sourceOf(path)},
            {"status", nameOf(file.status)},
            {"failure", printable(file.failure)},
            {"kernels", jsonOf(file.kernels)},
            {"gaps", gaps}};
}

Json explanationsFor(const Findings &findings) {
    Json checks = Json::object();
    for (const Finding &finding : findings)
        if (const Check *check = checks.contains(finding.check) ? nullptr : findCheck(finding.check))
            checks[finding.check] = check->explanation;
    return checks;
}

} // namespace

std::string pageDataOf(const Report &report, const FormatContext &context) {
    Excerpts excerpts(context.fileText);
    Json files = Json::array();
    for (const auto &[path, file] : report.files) files.push_back(jsonOf(path, file, excerpts));
    Json findings = Json::array();
    const auto fingerprints = fingerprintsOf(report.findings, repositoryRootOf(report), context.fileText);
    for (const auto &[finding, fingerprint] : llvm::zip_equal(report.findings, fingerprints))
        findings.push_back(jsonOf(finding, fingerprint, excerpts));
    const Json data = {{"version", context.version},
                       {"kernels", jsonOf(report.kernels)},
                       {"suppressed", report.suppressed},
                       {"baselined", report.baselined},
                       {"explanations", explanationsFor(report.findings)},
                       {"files", std::move(files)},
                       {"findings", std::move(findings)},
                       {"sources", excerpts.sources()}};
    return data.dump();
}

} // namespace cudalint
