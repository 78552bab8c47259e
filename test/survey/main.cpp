#include "test/survey/lint_checkout.h"
#include "test/survey/saved_survey.h"
#include "test/survey/tables.h"

#include <filesystem>
#include <iostream>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view usage = R"(Usage: survey FOLDER [--save FILE] [--since FILE] [cudalint's options]

Lints each checkout in FOLDER, from within it, and prints files by status and findings by check.

  --save FILE   Write each file's status and each finding
  --since FILE  Show what changed since that was saved

Exit status: 1 if a checkout gave no report, 2 for a wrong call.
)";

struct Options {
    std::string folder;
    std::string save;
    std::string since;
    Words forCudalint;
};

Options parseOptions(const Words &arguments) {
    Options options{.folder = arguments.front()};
    for (size_t i = 1; i < arguments.size(); ++i) {
        const std::string &word = arguments[i];
        if (word != "--save" && word != "--since")
            options.forCudalint.push_back(word);
        else if (++i < arguments.size())
            (word == "--save" ? options.save : options.since) = arguments[i];
        else
            throw std::runtime_error(word + " needs a file");
    }
    return options;
}

std::set<fs::path> checkoutsIn(const std::string &folder) {
    std::set<fs::path> checkouts;
    for (const fs::directory_entry &entry : fs::directory_iterator(folder))
        if (entry.is_directory() && !entry.path().filename().string().starts_with('.')) checkouts.insert(entry);
    if (checkouts.empty()) throw std::runtime_error(folder + " holds no checkouts");
    return checkouts;
}

int run(const Options &options) {
    const SurveyLines before = options.since.empty() ? SurveyLines() : loadSurvey(options.since);
    Survey survey;
    int status = 0;
    for (const fs::path &checkout : checkoutsIn(options.folder)) {
        std::cerr << "survey: " << checkout.string() << '\n';
        try {
            survey.emplace(checkout.filename(), lintCheckout(checkout, options.forCudalint));
        } catch (const std::exception &error) {
            std::cerr << "survey: " << error.what() << '\n';
            status = 1;
        }
    }
    std::cout << filesByStatus(survey) << '\n' << findingsByCheck(survey);
    const SurveyLines now = savedFormOf(survey);
    if (!options.since.empty())
        std::cout << "\nChanged since " << options.since << ":\n" << changesBetween(before, now);
    if (!options.save.empty()) saveSurvey(options.save, now);
    return status;
}

} // namespace
} // namespace cudalint::test

int main(int argc, char **argv) {
    using namespace cudalint::test;
    if (argc < 2 || argv[1][0] == '-') {
        std::cerr << usage;
        return argc == 2 && std::string_view(argv[1]) == "--help" ? 0 : 2;
    }
    try {
        return run(parseOptions({argv + 1, argv + argc}));
    } catch (const std::exception &error) {
        std::cerr << "survey: " << error.what() << '\n';
        return 2;
    }
}
