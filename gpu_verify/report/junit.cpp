#include "report/junit.h"

#include "record/utf8.h"
#include "report/tally.h"

#include <sstream>

namespace gpu_verify {
namespace {

std::string escapeXml(std::string_view text) {
    std::string escaped;
    for (const char character : validUtf8(text)) {
        switch (character) {
        case '&': escaped += "&amp;"; break;
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '"': escaped += "&quot;"; break;
        case '\t':
        case '\n':
        case '\r': escaped += character; break;
        // XML has no way to write the other control characters.
        default: escaped += static_cast<unsigned char>(character) < 0x20 ? '?' : character;
        }
    }
    return escaped;
}

std::string attribute(const std::string &name, std::string_view value) {
    return " " + name + "=\"" + escapeXml(value) + "\"";
}

void writeCase(std::ostream &out, const CaseResult &entry) {
    out << "    <testcase" << attribute("classname", entry.check) << attribute("name", entry.name);
    if (entry.status == Status::Passed) {
        out << "/>\n";
        return;
    }
    if (entry.status == Status::Failed)
        out << "><failure" << attribute("message", entry.reason) << '>' << escapeXml(entry.output) << "</failure>";
    else
        out << "><skipped" << attribute("message", "not run: " + entry.reason) << "/>";
    out << "</testcase>\n";
}

} // namespace

std::string formatJunit(const Result &result) {
    const Tally total = tallyAll(result);
    std::ostringstream out;
    out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite name=\"gpu_verify\""
        << attribute("tests", std::to_string(result.cases.size()))
        << attribute("failures", std::to_string(total.failed))
        << attribute("skipped", std::to_string(total.notRun + total.skipped)) << ">\n    <properties>\n";
    for (const auto &[name, value] :
         {std::pair{"card", result.card}, {"driver", result.driver}, {"toolkit", result.toolkit}})
        out << "      <property" << attribute("name", name) << attribute("value", value) << "/>\n";
    out << "    </properties>\n";
    for (const CaseResult &entry : result.cases) writeCase(out, entry);
    out << "  </testsuite>\n</testsuites>\n";
    return out.str();
}

} // namespace gpu_verify
