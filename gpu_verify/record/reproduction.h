#pragma once

#include <string>
#include <vector>

namespace gpu_verify {

struct Finding {
    /// FILE:LINE
    std::string place;
    std::string check;
};

/// What came of `cudalint reproduce`. A case has the first of these that one of its findings has.
enum class Answer { Confirmed, NotConfirmed, NotRun, Obstacle, LeftOut };

/// What is tallied together: the corpus's cases by their `shows`, or the findings in real projects.
enum class Group { Sanitizer, Other, Projects };

struct Call {
    Finding finding;
    Answer answer = Answer::Obstacle;
    std::string message;
};

/// The outcome for one case of the corpus, or for one finding in a project.
struct Reproduction {
    std::string name;
    Group group = Group::Other;
    Answer answer = Answer::LeftOut;
    std::string message;
    std::vector<Call> calls;
};

std::string nameOf(Answer answer);
std::string nameOf(Group group);

} // namespace gpu_verify
