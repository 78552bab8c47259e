#include "driver/platform/own_program.h"

#include <link.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MathExtras.h>

namespace cudalint {

const std::string &ownProgramPath() {
    static const std::string path = llvm::sys::fs::getMainExecutable("cudalint", nullptr);
    return path;
}

std::string ownBuildId() {
    std::string id;
    const auto readFirstObject = [](dl_phdr_info *program, size_t, void *result) {
        for (const ElfW(Phdr) &segment : llvm::ArrayRef(program->dlpi_phdr, program->dlpi_phnum)) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
            const char *start = reinterpret_cast<const char *>(program->dlpi_addr + segment.p_vaddr);
            for (const char *at = start; segment.p_type == PT_NOTE && at < start + segment.p_memsz;) {
                const auto *note = reinterpret_cast<const ElfW(Nhdr) *>(at);
                const char *content = at + sizeof *note + llvm::alignTo(note->n_namesz, 4);
                if (note->n_type == NT_GNU_BUILD_ID)
                    static_cast<std::string *>(result)->assign(content, note->n_descsz);
                at = content + llvm::alignTo(note->n_descsz, 4);
            }
        }
        return 1;
    };
    dl_iterate_phdr(readFirstObject, &id);
    return id;
}

} // namespace cudalint
