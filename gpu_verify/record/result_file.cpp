#include "record/result_file.h"

#include "system/files.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace gpu_verify {
namespace {

// In the order of the enumerators.
constexpr std::array<std::string_view, 4> statusNames{"passed", "failed", "not-run", "skipped"};

/// Faulty programs print garbage, so bytes that are no UTF-8 become U+FFFD.
std::string oneLine(const nlohmann::ordered_json &value) {
    return value.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

/// verified_checks.cmake relies on the order of the fields up to the status.
std::string formatEntry(const CaseResult &entry) {
    nlohmann::ordered_json fields{{"check", entry.check},
                                  {"name", entry.name},
                                  {"shows", entry.shows},
                                  {"hash", entry.hash},
                                  {"status", statusNames.at(static_cast<std::size_t>(entry.status))}};
    if (!entry.card.empty()) fields["card"] = entry.card;
    if (entry.timing) {
        fields["before_us"] = entry.timing->before.count();
        fields["after_us"] = entry.timing->after.count();
    }
    if (!entry.reason.empty()) fields["reason"] = entry.reason;
    if (!entry.output.empty()) fields["output"] = entry.output;
    return oneLine(fields);
}

std::optional<Timing> readTiming(const nlohmann::json &entry) {
    if (!entry.contains("before_us") && !entry.contains("after_us")) return std::nullopt;
    const auto time = [&](const char *field) {
        const auto count = entry.value(field, std::int64_t{0});
        if (count <= 0) throw std::runtime_error(std::string("a timed case has no positive ") + field);
        return std::chrono::microseconds(count);
    };
    return Timing{time("before_us"), time("after_us")};
}

std::string formatReproduction(const Reproduction &entry) {
    nlohmann::ordered_json calls = nlohmann::ordered_json::array();
    for (const Call &call : entry.calls)
        calls.push_back({{"place", call.finding.place},
                         {"check", call.finding.check},
                         {"answer", nameOf(call.answer)},
                         {"message", call.message}});
    return oneLine({{"name", entry.name},
                    {"group", nameOf(entry.group)},
                    {"answer", nameOf(entry.answer)},
                    {"message", entry.message},
                    {"calls", calls}});
}

CaseResult readEntry(const nlohmann::json &entry) {
    const auto status = std::ranges::find(statusNames, entry.value("status", ""));
    if (status == statusNames.end()) throw std::runtime_error("a case has no known status");
    return {.check = entry.value("check", ""),
            .name = entry.value("name", ""),
            .shows = entry.value("shows", ""),
            .hash = entry.value("hash", ""),
            .status = static_cast<Status>(status - statusNames.begin()),
            .card = entry.value("card", ""),
            .reason = entry.value("reason", ""),
            .output = entry.value("output", ""),
            .timing = readTiming(entry)};
}

Result readResult(const nlohmann::json &root) {
    if (!root.contains("version") || root["version"] != 1 || !root.contains("cases") || !root["cases"].is_array())
        throw std::runtime_error("not a gpu_verify result of version 1");
    Result result{.card = root.value("card", ""),
                  .driver = root.value("driver", ""),
                  .toolkit = root.value("toolkit", ""),
                  .date = root.value("date", ""),
                  .cases = {}};
    for (const nlohmann::json &entry : root["cases"]) result.cases.push_back(readEntry(entry));
    return result;
}

} // namespace

std::string formatResultFile(const Result &result) {
    std::string text = R"({"version":1,"card":)" + oneLine(result.card) + R"(,"driver":)" + oneLine(result.driver) +
                       R"(,"toolkit":)" + oneLine(result.toolkit) + R"(,"date":)" + oneLine(result.date) +
                       R"(,"cases":[)";
    for (const CaseResult &entry : result.cases)
        text += (&entry == result.cases.data() ? "\n" : ",\n") + formatEntry(entry);
    return text + "\n]}\n";
}

std::string formatReproductionFile(const std::vector<Reproduction> &reproductions) {
    std::string text = R"({"version":1,"reproducers":[)";
    for (const Reproduction &entry : reproductions)
        text += (&entry == reproductions.data() ? "\n" : ",\n") + formatReproduction(entry);
    return text + "\n]}\n";
}

Result readResultFile(const std::filesystem::path &file) {
    if (!std::filesystem::exists(file)) return {};
    const std::string text = readFile(file);
    if (text.empty()) return {};
    try {
        return readResult(nlohmann::json::parse(text));
    } catch (const std::exception &error) {
        throw std::runtime_error(file.string() + ": " + error.what());
    }
}

} // namespace gpu_verify
