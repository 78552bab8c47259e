#pragma once

#include "checks/finding.h"
#include "driver/frontend/unknown/assumed_macro.h"
#include "driver/frontend/unknown/switches.h"
#include "driver/project/flags/compile_flags.h"

namespace cudalint {

/// The macros that a file is read with beyond its flags. Each choice is tried in a parse of its own, and is taken back
/// unless that parse is the better one.
class Assumptions {
public:
    explicit Assumptions(const CompileFlags &flags) : flags_(flags) {}

    /// Each returns whether the file is to be parsed again, with other `definitions`. There is an end to that.
    bool reviseLostMacros(const ParsedFile &file);
    bool reviseSwitches(const ParsedFile &file);

    /// `#define` lines.
    std::string definitions() const;
    /// The text uses one of the macros.
    bool concern(llvm::StringRef text) const;
    std::vector<AssumedMacro> switchesIn(const ParsedFile &file) const;
    /// If the finding rests on a switch: says so, and makes it uncertain and its fix unsafe.
    void mark(Finding &finding) const;

private:
    /// How good a parse is.
    struct Standing {
        size_t errors = 0;
        size_t missingHeaders = 0;
        size_t unknownNames = 0;
        size_t kernels = 0;
        bool isAllOff = false;
    };
    struct Trial {
        Standing before;
        std::set<std::string> definitionsBefore;
        /// A smaller choice, for if this one fails.
        std::set<std::string> fallback{};
    };

    static Standing standingOf(const ParsedFile &file);
    static bool isBetter(const Standing &now, const Standing &before);
    /// As for `-D`.
    std::vector<std::string> switches() const;
    bool trySwitches(const ParsedFile &file);

    const CompileFlags &flags_;
    std::set<std::string> lostMacros_;
    std::set<std::string> switches_;
    std::optional<Trial> lostTrial_;
    std::optional<Trial> switchTrial_;
    unsigned lostRoundsLeft_ = 2;
    unsigned switchRoundsLeft_ = 2;
    /// As the file was read with no switch.
    std::vector<Span> skippedAtFirst_;
    std::vector<std::string> filesAtFirst_;
    bool affectAllCode_ = false;
};

} // namespace cudalint
