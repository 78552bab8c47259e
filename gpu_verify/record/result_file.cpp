#include "record/result_file.h"

#include "record/json.h"
#include "system/files.h"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace gpu_verify {
namespace {

// In the order of the enumerators.
constexpr std::array<std::string_view, 4> statusNames{"passed", "failed", "not-run", "skipped"};

std::string field(std::string_view key, std::string_view value) { return quoteJson(key) + ":" + quoteJson(value); }

std::string optionalField(std::string_view key, std::string_view value) {
    return value.empty() ? "" : ',' + field(key, value);
}

/// verified_checks.cmake relies on the order of the fields up to the status.
std::string formatEntry(const CaseResult &entry) {
    return '{' + field("check", entry.check) + "," + field("name", entry.name) + "," + field("shows", entry.shows) +
           "," + field("hash", entry.hash) + "," +
           field("status", statusNames.at(static_cast<std::size_t>(entry.status))) + optionalField("card", entry.card) +
           optionalField("reason", entry.reason) + optionalField("output", entry.output) + "}";
}

CaseResult readEntry(const Json &entry) {
    const auto status = std::ranges::find(statusNames, entry.member("status").text);
    if (status == statusNames.end()) throw std::runtime_error("a case has no known status");
    return {.check = entry.member("check").text,
            .name = entry.member("name").text,
            .shows = entry.member("shows").text,
            .hash = entry.member("hash").text,
            .status = static_cast<Status>(status - statusNames.begin()),
            .card = entry.member("card").text,
            .reason = entry.member("reason").text,
            .output = entry.member("output").text};
}

Result readResult(const Json &root) {
    if (root.member("version").text != "1" || root.member("cases").kind != Json::Kind::Array)
        throw std::runtime_error("not a gpu_verify result of version 1");
    Result result{.card = root.member("card").text,
                  .driver = root.member("driver").text,
                  .toolkit = root.member("toolkit").text,
                  .date = root.member("date").text,
                  .cases = {}};
    for (const Json &entry : root.member("cases").children) result.cases.push_back(readEntry(entry));
    return result;
}

} // namespace

std::string formatResultFile(const Result &result) {
    std::string text = "{\"version\":1," + field("card", result.card) + "," + field("driver", result.driver) + "," +
                       field("toolkit", result.toolkit) + "," + field("date", result.date) + ",\"cases\":[";
    for (const CaseResult &entry : result.cases)
        text += (&entry == result.cases.data() ? "\n" : ",\n") + formatEntry(entry);
    return text + "\n]}\n";
}

Result readResultFile(const std::filesystem::path &file) {
    if (!std::filesystem::exists(file)) return {};
    const std::string text = readFile(file);
    if (text.empty()) return {};
    try {
        return readResult(parseJson(text));
    } catch (const std::runtime_error &error) {
        throw std::runtime_error(file.string() + ": " + error.what());
    }
}

} // namespace gpu_verify
