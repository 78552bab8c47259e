#pragma once

#include "analysis/syntax/source_map.h"
#include "analysis/syntax/source_record.h"

#include <clang/Basic/Diagnostic.h>

namespace cudalint {

/// Turns Clang's errors into plain data, each placed in the project's own code.
class ErrorCollector : public clang::DiagnosticConsumer {
public:
    explicit ErrorCollector(SourceRecord &record) : record_(record) {}

    /// Until this is called no error has a place.
    void locateWith(const SourceMap *map) { map_ = map; }
    /// For errors that cost the AST nothing.
    void dropIf(std::function<bool(clang::SourceLocation)> isHarmless) { isHarmless_ = std::move(isHarmless); }
    void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic &diagnostic) override;
    /// Records the last error, which was waiting for its notes.
    void flush();

    /// Why Clang stopped, if it did.
    const std::string &fatalError() const { return fatalError_; }

private:
    void begin(const clang::Diagnostic &diagnostic, std::string message);
    Span spanOf(const clang::Diagnostic &diagnostic) const;

    SourceRecord &record_;
    const SourceMap *map_ = nullptr;
    std::function<bool(clang::SourceLocation)> isHarmless_;
    std::optional<CompilerError> pending_;
    /// Where an error outside the project goes if none of its notes leads back.
    Span includedFrom_;
    std::string fatalError_;
};

/// The project's `#include` through which Clang got to `location`.
Span includeThatLedTo(clang::SourceLocation location, const clang::SourceManager &sources, const SourceMap &map);

} // namespace cudalint
