#include "report/junit.h"

#include "report/tally.h"

#include <sstream>
#include <utf8.h>

namespace gpu_verify {
namespace {

/// XML has no way to write the others, not even as references.
bool fitsXml(char32_t character) {
    if (character < 0x20) return character == '\t' || character == '\n' || character == '\r';
    return character != 0xfffe && character != 0xffff;
}

/// Faulty programs print garbage, and the tail of an output may start inside a character.
std::string escapeXml(std::string_view text) {
    std::string escaped;
    for (const char32_t character : utf8::utf8to32(utf8::replace_invalid(text))) {
        switch (character) {
        case '&': escaped += "&amp;"; break;
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '"': escaped += "&quot;"; break;
        default: utf8::append(fitsXml(character) ? character : U'?', escaped);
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
