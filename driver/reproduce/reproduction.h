#pragma once

#include "driver/platform/process.h"
#include "driver/run/nvcc_call.h"

namespace cudalint {

/// A finding whose reproducer has no obstacle, with the unit that it includes.
struct Reproduction {
    const Finding &finding;
    const Reproducer &reproducer;
    const Linted &unit;
    /// `-l` and `-L` of cudalint's own command line.
    std::vector<std::string> libraries;
    bool usesPytorch = false;

    CommandLine buildCommand(const std::string &nvcc, const std::string &source, const std::string &program,
                             PathSpelling folder) const;
    /// `sanitizer` is left out if the proof needs none.
    CommandLine runCommand(const std::string &sanitizer, const std::string &program) const;
    bool needsSanitizer() const { return reproducer.proof != Proof::None && reproducer.proof != Proof::OwnMeans; }

    /// All of the program but its first comment.
    std::string code(PathSpelling included) const;
    /// The program, to be saved as `file`; or, if that is empty, anywhere. Throws InputError if a path cannot be
    /// spelled.
    std::string programFor(const std::string &file) const;
};

} // namespace cudalint
