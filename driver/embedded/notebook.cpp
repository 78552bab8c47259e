#include "driver/embedded/notebook.h"

#include "checks/wording.h"
#include "driver/embedded/python_tree.h"
#include "driver/project/files/file_kind.h"
#include "driver/project/files/paths.h"
#include "driver/project/flags/command_line.h"
#include "driver/project/input_error.h"

#include <nlohmann/json.hpp>

namespace cudalint {
namespace {

using llvm::StringRef;
using Words = std::vector<std::string>;

PythonNode member(const PythonNode &object, StringRef key) {
    for (const PythonNode &pair : object.children())
        if (pair["key"].text().trim('"') == key) return pair["value"];
    return {};
}

/// The format allows one string, or a list of lines.
TracedText sourceOf(const PythonNode &cell) {
    const PythonNode source = member(cell, "source");
    TracedText text;
    for (const PythonNode &line : source.is("list") ? source.children() : std::vector{source})
        text.append(line.literal(/*isJson=*/true).value_or(TracedText()));
    return text;
}

std::string valueAfter(const Words &words, std::initializer_list<StringRef> options) {
    const auto option = llvm::find_if(words, [&](StringRef word) { return llvm::is_contained(options, word); });
    return words.end() - option > 1 ? option[1] : "";
}

class Cells {
public:
    explicit Cells(Extraction &extraction) : extraction_(extraction) {}

    void add(const TracedText &cell) {
        const StringRef text = StringRef(cell.text()).ltrim();
        const auto [head, rest] = text.split('\n');
        const Words words = text.starts_with("%%") ? splitCommandLine(head.rtrim(), /*windows=*/false) : Words();
        if (words.empty()) return addPython(cell);
        TracedText body;
        body.append(cell, cell.text().size() - rest.size());
        const StringRef magic = StringRef(words.front()).drop_front(2);
        const std::string name = valueAfter(words, {"-n", "--name"});
        if (magic == "writefile" || magic == "file") {
            addFile(words.back(), body, llvm::is_contained(words, "-a") || llvm::is_contained(words, "--append"));
        } else if (magic == "cuda" || magic == "cu" || magic == "cuda_group_save") {
            EmbeddedFile *file = addFile(name.empty() ? phrase("cell-{0}.cu", extraction_.cells.size()) : name, body);
            if (file) file->arguments = splitCommandLine(valueAfter(words, {"-c", "--compiler-args"}), false);
        } else if (llvm::is_contained({"bash", "sh", "shell"}, magic)) {
            for (const StringRef line : llvm::split(rest, '\n')) noteCommand(line);
        } else if (llvm::is_contained({"time", "timeit", "capture"}, magic)) {
            addPython(body);
        }
    }

    TracedText takePython() { return std::move(python_); }

private:
    /// The latest version.
    EmbeddedFile *find(StringRef name) {
        const auto found = latest_.find(std::string(fileNameOf(name)));
        return found == latest_.end() ? nullptr : &extraction_.files[found->second];
    }

    EmbeddedFile *addFile(const std::string &written, const TracedText &body, bool appends = false) {
        const std::string name(fileNameOf(written));
        if (!llvm::is_contained({FileKind::CudaSource, FileKind::CudaHeader, FileKind::HostSource, FileKind::Header},
                                kindOfFile(name)))
            return nullptr;
        EmbeddedFile *file = find(name);
        if (!file || !appends) {
            // A notebook often writes a better version of a file, and then each is linted.
            if (file && file->path.starts_with(phrase("{0}/", version_))) ++version_;
            latest_[name] = extraction_.files.size();
            file = &extraction_.files.emplace_back(EmbeddedFile{.path = phrase("{0}/{1}", version_, name)});
        }
        file->code.append(body);
        if (!body.text().empty() && !body.text().ends_with('\n')) file->code.append("\n", body.originOf(SIZE_MAX, 0));
        return file;
    }

    /// A call of nvcc gives its flags to the files that it names.
    void noteCommand(StringRef line) {
        const Words words = splitCommandLine(line.rtrim(), /*windows=*/false);
        if (words.empty() || fileNameOf(words.front()) != "nvcc") return;
        const auto endsCommand = [](StringRef word) { return llvm::is_contained({"&&", ";", "|", "||"}, word); };
        const Words arguments(words.begin() + 1, llvm::find_if(words, endsCommand));
        const auto isVariable = [](StringRef word) { return word.find_first_of("${`") != StringRef::npos; };
        for (const std::string &argument : arguments) {
            EmbeddedFile *file = find(argument);
            if (!file || !file->arguments.empty()) continue;
            llvm::copy_if(arguments, std::back_inserter(file->arguments), std::not_fn(isVariable));
            file->lacksArguments = llvm::any_of(arguments, isVariable);
        }
    }

    /// A line that starts with `!` or `%` is IPython's, unless it lies in a string.
    void addPython(const TracedText &cell) {
        const PythonTree tree(cell);
        std::vector<PythonNode> strings;
        tree.root().forEachNode([&](const PythonNode &node) {
            if (node.is("string")) strings.push_back(node);
        });
        for (const StringRef line : llvm::split(cell.text(), '\n')) {
            const size_t begin = line.data() - cell.text().data();
            const StringRef code = line.ltrim();
            const auto holdsLine = [&](const PythonNode &it) { return it.begin() < begin && begin < it.end(); };
            const bool isMagic = (code.starts_with("!") || code.starts_with("%")) && llvm::none_of(strings, holdsLine);
            if (isMagic) noteCommand(code.drop_front());
            python_.append(cell, begin, begin + line.size() - (isMagic ? code.size() : 0));
            const size_t end = begin + line.size();
            python_.append(isMagic ? "pass\n" : "\n", cell.originOf(end, end + 1));
        }
    }

    Extraction &extraction_;
    TracedText python_;
    unsigned version_ = 1;
    /// By name: places in the extraction's files.
    std::map<std::string, size_t> latest_;
};

} // namespace

bool mayHaveCudaCells(StringRef notebook) {
    return notebook.contains("%%cu") ||
           ((notebook.contains("%%writefile") || notebook.contains("%%file")) && notebook.contains_insensitive(".cu"));
}

TracedText extractCells(StringRef notebook, Extraction &extraction) {
    if (!nlohmann::json::accept(notebook)) throw InputError("it is no valid JSON in UTF-8, as a notebook must be");
    // JSON is Python too, and this parser knows where each string lies.
    const PythonTree tree{TracedText(notebook)};
    PythonNode top = tree.root();
    while (!top.is("dictionary") && !top.children().empty()) top = top.children().front();
    if (!member(top, "cells").is("list")) throw InputError("it has no list of cells; save it in notebook format 4");
    Cells cells(extraction);
    for (const PythonNode &cell : member(top, "cells").children()) {
        extraction.cells.push_back(member(cell, "cell_type").text() == "\"code\"" ? sourceOf(cell) : TracedText());
        cells.add(extraction.cells.back());
    }
    return cells.takePython();
}

} // namespace cudalint
