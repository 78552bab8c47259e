#include "driver/report/json_format.h"

#include "driver/project/text/shown_text.h"
#include "driver/project/text/utf8.h"
#include "driver/report/json_text.h"

#include <llvm/Support/Base64.h>

namespace cudalint {
namespace {

using Json = nlohmann::ordered_json;

constexpr int formatVersion = 1;

Json jsonOf(const Fix &fix) {
    Json edits = Json::array();
    for (const Edit &edit : fix.edits) {
        edits.push_back(
            {{"file", displayPath(edit.file)}, {"offset", edit.offset}, {"length", edit.length}, {"text", edit.text}});
        if (!isUtf8(edit.text)) edits.back()["text_base64"] = llvm::encodeBase64(edit.text);
    }
    return {{"title", fix.title}, {"safe", fix.safe}, {"edits", edits}};
}

Json jsonOf(const char *key, const std::string &text, const Span &place) {
    return {{key, text}, {"file", displayPath(place.file)}, {"line", place.from.line}, {"column", place.from.column}};
}

Json jsonOf(const Finding &finding) {
    Json notes = Json::array();
    for (const Note &note : finding.notes) notes.push_back(jsonOf("message", note.message, note.span));
    return {{"check", finding.check},
            {"severity", nameOf(finding.severity)},
            {"message", finding.message},
            {"file", displayPath(finding.span.file)},
            {"line", finding.span.from.line},
            {"column", finding.span.from.column},
            {"end_line", finding.span.to.line},
            {"end_column", finding.span.to.column},
            {"witness", finding.witness},
            {"notes", notes},
            {"fix", finding.fix ? jsonOf(*finding.fix) : Json()}};
}

} // namespace

std::string formatAsJson(const Report &report) {
    Json findings = Json::array();
    for (const Finding &finding : report.findings) findings.push_back(jsonOf(finding));
    Json files = Json::array();
    for (const auto &[path, file] : report.files) {
        files.push_back({{"file", displayPath(path)}, {"status", nameOf(file.status)}});
        if (file.status == FileStatus::Failed) files.back()["reason"] = file.failure;
        files.back()["kernels"] = {{"total", file.kernels.total}, {"analysed", file.kernels.analysed}};
        Json &gaps = files.back()["gaps"] = Json::array();
        for (const Gap &gap : file.gaps) gaps.push_back(jsonOf("reason", gap.reason, gap.span));
    }
    return textOf({{"version", formatVersion}, {"findings", findings}, {"files", files}});
}

} // namespace cudalint
