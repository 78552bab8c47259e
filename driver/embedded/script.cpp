#include "driver/embedded/script.h"

#include "driver/embedded/kernel_loaders.h"
#include "driver/embedded/notebook.h"
#include "driver/frontend/source_tree.h"
#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"

#include <llvm/Support/FileSystem.h>

namespace cudalint {

bool mayEmbedCuda(llvm::StringRef text) { return mayLoadKernels(text) || mayHaveCudaCells(text); }

void extract(Script &script) {
    std::map<std::string, std::unique_ptr<PythonModule>> modules;
    const auto findModule = [&](llvm::StringRef name) {
        std::string relative = name.ltrim('.').str();
        std::ranges::replace(relative, '.', '/');
        // Notebooks often put a folder above their own on the search path.
        std::string_view folder = parentOf(script.path);
        while (folder != script.root && folder != "/" && !llvm::sys::fs::exists(childOf(folder, relative + ".py")))
            folder = parentOf(folder);
        const std::string path = childOf(folder, relative + ".py");
        const auto [module, isNew] = modules.try_emplace(path);
        if (const std::string text = isNew ? contentsIfReadable(path) : ""; !text.empty()) {
            module->second = std::make_unique<PythonModule>(TracedText(text), nullptr);
            script.modules.insert(path);
        }
        return module->second.get();
    };
    try {
        if (const std::optional<std::string> cause = whyNotSourceText(script.text)) throw InputError(*cause);
        const bool isNotebook = llvm::StringRef(script.path).ends_with_insensitive(".ipynb");
        const PythonModule module(isNotebook ? extractCells(script.text, script.extraction) : TracedText(script.text),
                                  findModule);
        extractLoadedCode(module, script.extraction);
    } catch (const InputError &error) {
        script.failure = error.what();
    }
    for (EmbeddedFile &file : script.extraction.files) file.code = file.code.alignedWith(script.text);
}

} // namespace cudalint
