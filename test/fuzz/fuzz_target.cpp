#include "test/fuzz/fuzz_target.h"

namespace cudalint::test {

std::map<std::string, FuzzTarget> &fuzzTargets() {
    static std::map<std::string, FuzzTarget> targets;
    return targets;
}

bool feed(FuzzTarget target, std::string_view input) {
    try {
        target(std::string(input));
        return true;
    } catch (const InputError &error) {
        demand(*error.what() != '\0', "a refusal has a message");
        return false;
    }
}

void demand(bool holds, const char *what) {
    if (!holds) throw std::logic_error(std::string("not true: ") + what);
}

const ScratchFolder &fuzzFolder() {
    static const ScratchFolder folder;
    return folder;
}

std::string writeInput(const std::string &name, const std::string &bytes) {
    // ext4 sends a file that was overwritten to the disk at once, which would take most of the time.
    std::filesystem::remove(fuzzFolder().path(name));
    return fuzzFolder().write(name, bytes);
}

} // namespace cudalint::test
