#include "driver/project/builds/build_script.h"

#include "driver/project/files/file_contents.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

namespace {

using llvm::StringRef;

void markVersionConditionals(std::vector<ScriptLine> &lines) {
    std::vector<bool> open;
    for (ScriptLine &line : lines) {
        const StringRef text = StringRef(line.text).ltrim();
        const std::string keyword = text.take_while(llvm::isAlpha).lower();
        const bool testsVersion =
            text.contains_insensitive("version") || text.contains("_VER") || text.contains("MAJOR");
        // A shell's `if` in a recipe has no parenthesis, and no `endif`.
        const bool opens = keyword == "if" ? text.drop_front(2).ltrim().starts_with("(")
                                           : llvm::is_contained({"ifeq", "ifneq", "ifdef", "ifndef"}, keyword);
        if (opens) open.push_back(testsVersion);
        if (!open.empty() && keyword.starts_with("else") && testsVersion) open.back() = true;
        if (!open.empty() && keyword == "endif") open.pop_back();
        line.dependsOnVersion = llvm::is_contained(open, true);
    }
}

bool namesHostFile(StringRef text) {
    llvm::SmallVector<StringRef> words;
    llvm::SplitString(text, words, " \t:;()\"");
    return llvm::any_of(words, [](StringRef word) {
        return word.ends_with(".cpp") || word.ends_with(".cc") || word.ends_with(".cxx") || word.ends_with(".c");
    });
}

bool setsDeviceLanguage(StringRef text) {
    llvm::SmallVector<StringRef> words;
    llvm::SplitString(text, words, " \t=;()\"',");
    for (size_t index = 0; index < words.size(); ++index) {
        const StringRef word = words[index];
        const StringRef next = index + 1 < words.size() ? words[index + 1] : "";
        if ((word == "-x" || word == "--x") && (next == "cu" || next == "cuda" || next == "hip")) return true;
        if (word == "LANGUAGE" && (next == "CUDA" || next == "HIP" || next.starts_with("$"))) return true;
        if (word == "-xcuda" || word == "-xhip" || word == "CUDA_SOURCE_PROPERTY_FORMAT" || word.ends_with("hipcc") ||
            word.ends_with("nvcc_wrapper"))
            return true;
    }
    return false;
}

} // namespace

std::vector<ScriptLine> readBuildScript(const std::string &path) {
    const std::string contents = contentsIfReadable(path);
    const bool isCMake = path.ends_with("CMakeLists.txt") || path.ends_with(".cmake");
    std::vector<ScriptLine> lines;
    int number = 0;
    std::ptrdiff_t openParentheses = 0;
    bool continues = false;
    for (StringRef text : llvm::split(contents, '\n')) {
        ++number;
        if (!continues) lines.push_back({.number = number});
        const bool endsInBackslash = text.rtrim().ends_with("\\");
        text = text.split('#').first.rtrim("\\ \t\r");
        openParentheses += llvm::count(text, '(') - llvm::count(text, ')');
        continues = isCMake ? openParentheses > 0 : endsInBackslash;
        if (!continues) openParentheses = 0;
        lines.back().text += text;
        if (continues) lines.back().text += ' ';
    }
    markVersionConditionals(lines);
    return lines;
}

bool buildsHostFilesForDevice(const std::vector<ScriptLine> &script) {
    std::vector<std::string> namesOfNvcc = {"nvcc"};
    for (const ScriptLine &line : script) {
        if (setsDeviceLanguage(line.text)) return true;
        const auto [left, value] = StringRef(line.text).split('=');
        if (!value.trim().split(' ').first.ends_with("nvcc")) continue;
        const std::string variable = left.trim(" \t:?+").str();
        // Make's own rule for C++ files uses this one.
        if (variable == "CXX") return true;
        namesOfNvcc.insert(namesOfNvcc.end(), {"$(" + variable + ")", "${" + variable + "}"});
    }
    bool ruleHasHostFile = false;
    for (const ScriptLine &line : script) {
        const StringRef text = line.text;
        if (!text.starts_with("\t")) {
            if (!text.empty()) ruleHasHostFile = namesHostFile(text);
        } else if (llvm::any_of(namesOfNvcc, [&](StringRef name) { return text.contains_insensitive(name); }) &&
                   (ruleHasHostFile || namesHostFile(text))) {
            return true;
        }
    }
    return false;
}

bool relaxesConstexpr(const std::vector<ScriptLine> &script) {
    return llvm::any_of(script, [](const ScriptLine &line) {
        const llvm::StringRef text = line.text;
        return text.contains("expt-relaxed-constexpr") || text.contains("CUDAExtension");
    });
}

std::vector<Architecture> architecturesNamedIn(const std::vector<ScriptLine> &script) {
    std::vector<Architecture> named;
    for (const ScriptLine &line : script) {
        if (line.dependsOnVersion) continue;
        llvm::SmallVector<StringRef> words;
        llvm::SplitString(line.text, words, " \t\n=;()[]\"',-");
        bool takesNumbers = false;
        for (const StringRef word : words) {
            takesNumbers |= word.ends_with("CUDA_ARCHITECTURES");
            const std::optional<Architecture> architecture =
                Architecture::parse((takesNumbers ? "sm_" : "") + word.str());
            if (architecture && architecture->isKnown()) named.push_back(*architecture);
        }
    }
    return named;
}

} // namespace cudalint
