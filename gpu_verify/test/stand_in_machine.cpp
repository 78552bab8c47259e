#include "stand_in_machine.h"

#include "cli/command.h"
#include "system/split.h"

#include <sstream>

namespace fs = std::filesystem;

namespace gpu_verify {
namespace {

constexpr const char *nvcc = R"sh(
if [ "$1" = --version ]; then
    echo "Cuda compilation tools, release 13.0, V$(cat "$(dirname "$0")/version")"; exit
fi
echo "$*" >> "$0.calls"
link=yes sources=
while [ $# -gt 0 ]; do
    case $1 in
        -c) link=no;;
        -o) shift; output=$1;;
        *_timer.cpp) grep -q __wrap_main "$1" || exit 1;;
        *.cu|*.cpp|*.c) sources="$sources $1";;
    esac
    shift
done
set -- $sources
if [ $link = no ] && [ $# -gt 1 ]; then echo "nvcc fatal: a single input file is required" >&2; exit 1; fi
if grep -q crashes-nvcc "$@"; then kill -SEGV $$; fi
if grep -q kills-a-stage "$@"; then exit 137; fi
if grep -q rejects-compile "$@"; then echo "$1(1): error: expected a ;" >&2; exit 2; fi
if [ $link = yes ] && grep -q rejects-link "$@"; then echo "undefined reference" >&2; exit 1; fi
{
    echo '#!/bin/sh'
    echo 'fault() { echo "$1" >> faults; }'
    echo 'takes() { echo "gpu_verify: best time in microseconds: $1"; }'
    grep -hv '^//' "$@"
} > "$output"
chmod +x "$output"
)sh";

// Its lines are those of compute-sanitizer from CUDA 13.0.
constexpr const char *sanitizer = R"sh(
tool=$2
for program; do if [ "$program" = --leak-check ]; then tool=leakcheck; fi; done
echo "$tool $(basename "$program")" >> "$0.calls"
echo "========= COMPUTE-SANITIZER"
: > faults
UNDER=$tool "$program"; status=$?
count=$(grep -c "$tool" faults)
if grep -q no-cuda-call "$program"; then
    echo "========= Target application terminated before first instrumented API call"; exit $status
fi
if [ $status -gt 128 ]; then echo "========= Error: process didn't terminate successfully"; fi
if [ $tool = leakcheck ]; then
    echo "========= LEAK SUMMARY: $((count * 256)) bytes leaked in $count allocations"
    count=$((count + $(grep -c memcheck faults)))
fi
if [ $tool = racecheck ]; then
    echo "========= RACECHECK SUMMARY: $count hazards displayed (0 errors, $count warnings)"
else
    echo "========= ERROR SUMMARY: $count errors"
fi
exit $status
)sh";

} // namespace

testing::AssertionResult contains(const std::string &text, const std::string &part) {
    if (text.find(part) != std::string::npos) return testing::AssertionSuccess() << "'" << part << "' is in:\n" << text;
    return testing::AssertionFailure() << "'" << part << "' is not in:\n" << text;
}

StandInMachine::StandInMachine() {
    environment.toolFolders = {path("bin")};
    writeFile(path("bin/version"), "13.0.88");
    installTool("nvcc", nvcc);
    installTool("compute-sanitizer", sanitizer);
    installTool("nvidia-smi", R"(echo "$*" >> "$0.calls"; echo 'Stand-in H100, 580.1, 9.0')");
}

void StandInMachine::installTool(const std::string &name, const std::string &script) const {
    writeFile(path("bin/" + name), "#!/bin/sh\n" + script + "\n");
    fs::permissions(path("bin/" + name), fs::perms::owner_all);
}

void StandInMachine::removeTool(const std::string &name) const { fs::remove(path("bin/" + name)); }

void StandInMachine::addFile(const std::string &name, const std::string &content) const {
    writeFile(corpus() / name, content);
}

void StandInMachine::addPair(const std::string &id, const std::string &shows, const std::string &faulty,
                             const std::string &fixed) const {
    addFile(id + ".bad.cu", "// shows: " + shows + "\n" + faulty + "\n");
    addFile(id + ".fixed.cu", fixed + "\n");
}

void StandInMachine::addLookAlike(const std::string &id, const std::string &script) const {
    addFile(id + ".ok.cu", "# int main()\n" + script + "\n");
}

Outcome StandInMachine::verify(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"--corpus", corpus().string()});
    std::ostringstream out;
    std::ostringstream errors;
    const int status = runCommand(arguments, environment, out, errors);
    return {status, out.str(), errors.str()};
}

testing::AssertionResult StandInMachine::failsWith(const std::string &reason,
                                                   const std::vector<std::string> &arguments) const {
    const Outcome outcome = verify(arguments);
    if (outcome.status == 1) return contains(outcome.out, reason);
    return testing::AssertionFailure() << "exit status " << outcome.status << "\n" << outcome.out << outcome.errors;
}

testing::AssertionResult StandInMachine::isRefused(const std::vector<std::string> &arguments,
                                                   const std::string &message) const {
    const Outcome outcome = verify(arguments);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1);
    return contains(outcome.errors, message);
}

std::vector<std::string> StandInMachine::takeCalls(const std::string &tool) const {
    const fs::path log = path("bin/" + tool + ".calls");
    if (!fs::exists(log)) return {};
    const std::string calls = readFile(log);
    fs::remove(log);
    return split(calls, "\n");
}

} // namespace gpu_verify
