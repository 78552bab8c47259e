#include "driver/run/nvcc_call.h"

#include "checks/wording.h"
#include "driver/project/input_error.h"

#include <filesystem>

namespace cudalint {
namespace {

namespace fs = std::filesystem;
using llvm::StringRef;

std::string directiveFor(StringRef macro) {
    const auto [name, value] = macro.drop_front(2).split('=');
    if (macro.starts_with("-U")) return phrase("#undef {0}\n", name);
    return phrase("#define {0} {1}\n", name, macro.contains('=') ? value : "1");
}

bool isPlainWord(StringRef word) {
    return llvm::all_of(word, [](char c) { return llvm::isAlnum(c) || c == '_' || c == '+'; });
}

} // namespace

std::string trustedNvcc(const std::optional<Toolkit> &toolkit, const Plan &plan, const char *option) {
    if (!toolkit || toolkit->nvcc.empty())
        throw InputError(phrase("{0} needs nvcc, and no toolkit with one was found; pass --cuda-path", option));
    const std::string resolved = fs::weakly_canonical(toolkit->nvcc);
    const auto holdsNvcc = [&](const Job &job) { return resolved.starts_with(job.root + "/"); };
    if (toolkit->foundBy != "--cuda-path" &&
        (llvm::any_of(plan.jobs, holdsNvcc) || llvm::any_of(plan.included, holdsNvcc)))
        throw InputError(
            phrase("{0}: {1} runs no program from the linted tree; name it with --cuda-path if you trust it",
                   toolkit->nvcc, option));
    return toolkit->nvcc;
}

std::string plainArchOf(const CompileFlags &flags) { return isPlainWord(flags.arch) ? flags.arch : ""; }

std::vector<std::string> nvccFlagsFor(const Linted &file, PathSpelling folder) {
    const CompileFlags &flags = file.job.flags;
    std::vector<std::string> words;
    if (!flags.standard.empty() && isPlainWord(flags.standard))
        words.push_back("-std=c" + flags.standard.substr(flags.standard.find('+')));
    for (const std::string &dir : flags.quoteIncludeDirs) words.push_back("-Xcompiler=-iquote," + folder(dir));
    for (const std::string &dir : flags.includeDirs) words.push_back("-I" + folder(dir));
    for (const std::string &dir : flags.systemIncludeDirs) words.push_back("-isystem=" + folder(dir));
    // Named as a system folder too, a folder for quoted includes would serve all.
    std::set<std::string> named(flags.quoteIncludeDirs.begin(), flags.quoteIncludeDirs.end());
    for (const HeaderSearchResult &search : file.report.dependencies.searches)
        if (StringRef dir = search.found; dir.consume_back("/" + search.spelled) && named.insert(dir.str()).second)
            words.push_back("-isystem=" + folder(dir.str()));
    return words;
}

std::string directivesFor(const Job &job, PathSpelling path) {
    std::string text;
    for (const std::string &macro : job.flags.macros) text += directiveFor(macro);
    for (const std::string &header : job.flags.forcedIncludes) text += phrase("#include \"{0}\"\n", path(header));
    return text + phrase("#include \"{0}\"\n", path(job.file));
}

std::string plainLinkTo(const std::string &target) {
    std::string name = "link";
    for (int number = 2; fs::is_symlink(name); ++number) name = phrase("link{0}", number);
    fs::create_symlink(target, name);
    return name;
}

} // namespace cudalint
