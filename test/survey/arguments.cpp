#include "test/survey/arguments.h"

#include <algorithm>
#include <charconv>
#include <fstream>
#include <thread>

namespace cudalint::test {

bool Selection::has(const std::string &name) const {
    const auto isInName = [&](const std::string &text) { return name.find(text) != std::string::npos; };
    return (only.empty() || std::ranges::any_of(only, isInName)) && std::ranges::none_of(skip, isInName);
}

std::string Arguments::take(const std::string &option, const std::string &fallback) {
    const Words values = takeAll(option);
    return values.empty() ? fallback : values.back();
}

unsigned Arguments::takeNumber(const std::string &option, unsigned fallback) {
    const Words values = takeAll(option);
    if (values.empty()) return fallback;
    const std::string &text = values.back();
    unsigned number = 0;
    if (*std::from_chars(text.data(), text.data() + text.size(), number).ptr != '\0' || number == 0)
        throw std::runtime_error(option + " needs a number above 0");
    return number;
}

unsigned Arguments::takeJobs() { return takeNumber("-j", std::max(1U, std::thread::hardware_concurrency())); }

std::string Arguments::takeOutputFile(const std::string &option) {
    std::string file = take(option);
    if (!file.empty() && !std::ofstream(file, std::ios::app)) throw std::runtime_error("cannot write " + file);
    return file;
}

Selection Arguments::takeSelection() { return {takeAll("--only"), takeAll("--skip")}; }

Words Arguments::takeAll(const std::string &option) {
    Words values;
    for (auto word = words_.begin(); word != words_.end() && *word != "--";) {
        if (*word != option) {
            ++word;
            continue;
        }
        if (word + 1 == words_.end()) throw std::runtime_error(option + " needs a value");
        values.push_back(word[1]);
        word = words_.erase(word, word + 2);
    }
    return values;
}

} // namespace cudalint::test
