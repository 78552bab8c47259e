#pragma once

#include "corpus/source.h"
#include "corpus/symptom.h"

namespace gpu_verify {

/// A faulty program with its fixed twin, or one look-alike.
struct Case {
    struct Fault {
        Source source;
        Symptom symptom;
    };

    std::string check;
    /// NAME for a pair of files, NAME.bad for a pair of folders and NAME.ok for a look-alike, as they may share NAME.
    std::string name;
    std::string hash;
    std::optional<Fault> fault;
    /// The fixed program or the look-alike.
    Source correct;
    /// Why the case is malformed, if it is. That only stops a run that selects it.
    std::string defect;

    bool isAboutSpeed() const { return fault && fault->symptom == Symptom::Slower; }
    std::string id() const { return check + "/" + name; }
};

/// Every case of the corpus, sorted by check and name.
std::vector<Case> findCases(const std::filesystem::path &corpus);

} // namespace gpu_verify
