#pragma once

#include "proof/toolchain.h"
#include "record/result.h"
#include "system/files.h"

#include <gtest/gtest.h>

namespace gpu_verify {

struct Outcome {
    int status = 0;
    std::string out;
    std::string errors;
};

testing::AssertionResult contains(const std::string &text, const std::string &part);

/// A corpus, and scripts in the place of nvcc, compute-sanitizer and nvidia-smi.
///
/// A program of this corpus is a shell script, which nvcc "builds" by joining its files. `rejects-compile` or
/// `rejects-link` in its text makes that stage fail. It gets an error from a sanitizer tool by calling `fault TOOL`,
/// and prints what the timer would by calling `takes MICROSECONDS`.
class StandInMachine : public testing::Test {
protected:
    StandInMachine();

    void installTool(const std::string &name, const std::string &script) const;
    void removeTool(const std::string &name) const;
    void addFile(const std::string &name, const std::string &content) const;
    /// `id` is CHECK/NAME.
    void addPair(const std::string &id, const std::string &shows, const std::string &faulty,
                 const std::string &fixed = "") const;
    void addLookAlike(const std::string &id, const std::string &script = "") const;

    Outcome verify(std::vector<std::string> arguments = {}) const;
    /// Whether the corpus fails with a reason that contains this text.
    testing::AssertionResult failsWith(const std::string &reason, const std::vector<std::string> &arguments = {}) const;
    /// Whether the call is wrong, with a message of one line that contains this text.
    testing::AssertionResult isRefused(const std::vector<std::string> &arguments, const std::string &message) const;
    /// The arguments of each call of the tool since this was last asked.
    std::vector<std::string> takeCalls(const std::string &tool) const;

    std::string path(const std::string &name) const { return (scratch_.path() / name).string(); }
    /// Its name has characters that a shell or a glob would trip over.
    std::filesystem::path corpus() const { return path("the [corpus]"); }

    Environment environment;

private:
    ScratchFolder scratch_;
};

} // namespace gpu_verify
