#include "driver/report/formats.h"

#include "driver/report/github_format.h"
#include "driver/report/gitlab_format.h"
#include "driver/report/html_format.h"
#include "driver/report/json_format.h"
#include "driver/report/msvc_format.h"
#include "driver/report/sarif_format.h"
#include "driver/report/text_format.h"

namespace cudalint {

const std::map<std::string, Format> &formatsByName() {
    static const std::map<std::string, Format> formats = {
        {"text", Format::Text},     {"json", Format::Json}, {"sarif", Format::Sarif}, {"github", Format::Github},
        {"gitlab", Format::Gitlab}, {"msvc", Format::Msvc}, {"html", Format::Html}};
    return formats;
}

std::string formatReport(Format format, const Report &report, const FormatContext &context) {
    switch (format) {
    case Format::Json: return formatAsJson(report);
    case Format::Sarif: return formatAsSarif(report, context);
    case Format::Github: return formatAsGithub(report, context);
    case Format::Gitlab: return formatAsGitlab(report, context);
    case Format::Msvc: return formatAsMsvc(report, context);
    case Format::Html: return formatAsHtml(report, context);
    case Format::Text: break;
    }
    return formatAsText(report, context.fileText, context.colour);
}

} // namespace cudalint
