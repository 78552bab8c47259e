#pragma once

#include "record/timing.h"

#include <optional>
#include <string>
#include <vector>

namespace gpu_verify {

/// Only Passed counts as verified, and only a run on a GPU gives it.
enum class Status { Passed, Failed, NotRun, Skipped };

/// Stands in `shows` for a case that has no fault.
constexpr const char *lookAlike = "look-alike";

struct CaseResult {
    std::string check;
    std::string name;
    std::string shows;
    std::string hash;
    Status status = Status::Skipped;
    /// Empty if no GPU had a part in the verdict. It is kept by case, since a result may be merged from several runs.
    std::string card;
    std::string reason;
    std::string output;
    /// Set if both programs of a performance case were timed.
    std::optional<Timing> timing{};

    std::string id() const { return check + "/" + name; }
};

struct Result {
    std::string card;
    std::string driver;
    std::string toolkit;
    std::string date;
    /// Sorted by check and name.
    std::vector<CaseResult> cases;

    bool isFromGpu() const { return !card.empty(); }

    std::string describeMachine() const {
        if (toolkit.empty()) return "no nvcc";
        return (isFromGpu() ? card + ", driver " + driver : "no GPU used") + ", CUDA " + toolkit;
    }
};

} // namespace gpu_verify
