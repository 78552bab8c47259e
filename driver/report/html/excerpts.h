#pragma once

#include "driver/report/source_files.h"

#include <llvm/ADT/ArrayRef.h>
#include <nlohmann/json.hpp>

namespace cudalint {

/// Collects the paths and the lines of code that the page shows, each once. The results are types of `page/data.js`.
class Excerpts {
public:
    using Json = nlohmann::ordered_json;

    explicit Excerpts(FileText fileText) : files_(std::move(fileText)) {}

    /// An index into `sources()`.
    size_t sourceOf(const std::string &path);
    /// Null for a place outside the project.
    Json placeOf(const Span &span);
    /// The place, with its lines and so many more on each side.
    Json excerptOf(const Span &span, unsigned around);
    /// The lines that the edits touch, in parts that are kept, removed and added.
    Json changesOf(std::vector<Edit> edits);

    const Json &sources() const { return sources_; }

private:
    Json rowOf(const Span &span, unsigned number);
    Json changeOf(llvm::ArrayRef<Edit> edits);

    SourceFiles files_;
    Json sources_ = Json::array();
    std::map<std::string, size_t> sourceIndexes_;
    /// By source and the bytes that are shown.
    std::map<std::tuple<size_t, unsigned, unsigned>, size_t> lineIndexes_;
};

} // namespace cudalint
