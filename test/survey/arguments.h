#pragma once

#include "test/process.h"

namespace cudalint::test {

/// What `--only` and `--skip` leave.
struct Selection {
    Words only;
    Words skip;

    bool has(const std::string &name) const;
};

/// A command's arguments. It takes out the options that it knows, and what is left is for cudalint.
class Arguments {
public:
    explicit Arguments(Words words) : words_(std::move(words)) {}

    /// The last value of the option.
    std::string take(const std::string &option, const std::string &fallback = "");
    unsigned takeNumber(const std::string &option, unsigned fallback);
    /// `-j`, or one for each core.
    unsigned takeJobs();
    /// Fails now, and not after a long run, if the file cannot be written.
    std::string takeOutputFile(const std::string &option);
    Selection takeSelection();

    const Words &rest() const { return words_; }

private:
    Words takeAll(const std::string &option);

    Words words_;
};

} // namespace cudalint::test
