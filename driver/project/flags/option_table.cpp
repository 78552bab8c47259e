#include "driver/project/flags/option_table.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

#include <algorithm>
#include <array>
#include <vector>

namespace cudalint {

namespace {

enum class Shape {
    /// `-name`; anything after `=` is its value.
    Flag,
    /// `-name value` or `-name=value`.
    Value,
    /// The same, or `-namevalue`.
    JoinedValue,
    /// Any argument that starts so; the rest is its value.
    Prefix,
};

enum Syntaxes : unsigned { Nvcc = 1, Gnu = 2, Msvc = 4, Unix = Nvcc | Gnu, All = Unix | Msvc };

struct Row {
    Syntaxes syntaxes;
    Shape shape;
    OptionEffect effect;
    /// Separated by spaces.
    std::string_view spellings;
};

using enum Shape;
using enum OptionEffect;

constexpr Row rows[] = {
    {All, JoinedValue, IncludeDir, "-I"},
    {Unix, JoinedValue, QuoteIncludeDir, "-iquote"},
    {Unix, Value, IncludeDir, "--include-path --include-directory"},
    {Unix, JoinedValue, SystemIncludeDir, "-isystem -idirafter -cxx-isystem"},
    {Unix, Value, SystemIncludeDir, "--system-include"},
    {Msvc, JoinedValue, SystemIncludeDir, "-external:I -imsvc"},
    {Unix, JoinedValue, ForcedInclude, "-include -imacros"},
    {Unix, Value, ForcedInclude, "--pre-include --include"},
    {Msvc, JoinedValue, ForcedInclude, "-FI"},
    {All, JoinedValue, Define, "-D"},
    {Unix, Value, Define, "--define-macro"},
    {All, JoinedValue, Undefine, "-U"},
    {Unix, Value, Undefine, "--undefine-macro"},
    {Unix, Value, Standard, "-std --std"},
    {Msvc, Prefix, Standard, "-std:"},
    {All, Value, Architecture, "--cuda-gpu-arch --offload-arch"},
    {Unix, Value, Architecture, "-arch --arch --gpu-architecture"},
    {Nvcc, Value, GenerateCode, "-gencode --generate-code"},
    {All, JoinedValue, Language, "-x"},
    {Unix, Value, Language, "--x --language"},
    {Nvcc, Value, OptionsFile, "-optf --options-file"},
    {Nvcc, Value, HostArguments, "-Xcompiler --compiler-options"},
    {Unix, Prefix, HostArguments, "-Wp,"},
    {Unix, Value, InnerArgument, "-Xclang -Xpreprocessor -Xarch_host -Xarch_device"},
    {Nvcc, Flag, RelaxedConstexpr, "-expt-relaxed-constexpr --expt-relaxed-constexpr"},
    {Nvcc, Flag, ExtendedLambda, "-extended-lambda --extended-lambda -expt-extended-lambda --expt-extended-lambda"},
    {Nvcc, Value, RelocatableDeviceCode, "-rdc --relocatable-device-code"},
    {Unix, Flag, RelocatableDeviceCode, "-dc --device-c -fgpu-rdc -fcuda-rdc"},
    {Nvcc, Flag, RelocatableDeviceCode, "-dlto --dlink-time-opt -lto --lto"},
    {Unix, Flag, WholeProgram, "-dw --device-w -fno-gpu-rdc -fno-cuda-rdc"},
    {Unix, Value, DefaultStream, "-default-stream --default-stream -fgpu-default-stream"},
    {Nvcc, Flag, DeviceDebug, "-G --device-debug"},
    {Nvcc, Flag, ExtensibleWholeProgram, "-ewp --extensible-whole-program"},
    {Nvcc, Value, HostCompiler, "-ccbin --compiler-bindir"},
    {Unix, Value, ToolkitFolder, "--cuda-path"},
    {Unix, Flag, OpenMp, "-fopenmp"},
    {Msvc, Prefix, OpenMp, "-openmp"},
    {Nvcc, Flag, NoExceptions, "-noeh --no-exceptions"},
    {Unix, Flag, LanguageOption,
     "-fexceptions -fno-exceptions -frtti -fno-rtti -fsigned-char -funsigned-char -fno-signed-char -fshort-wchar "
     "-fshort-enums -fchar8_t -fno-char8_t -fms-extensions -fdeclspec -fno-operator-names -fno-access-control "
     "-fopenmp-simd -fno-openmp -faligned-new -fsized-deallocation -fdelayed-template-parsing"},
    {Unix, Value, LanguageLimit,
     "-ftemplate-depth --ftemplate-depth -fconstexpr-depth -fconstexpr-steps -fbracket-depth"},
#ifdef __x86_64__
    {Unix, Flag, LanguageOption,
     "-msse -msse2 -msse3 -mssse3 -msse4 -msse4.1 -msse4.2 -mavx -mavx2 -mfma -mf16c -mbmi -mbmi2 -mpopcnt -mlzcnt "
     "-maes -mpclmul -msha -mavxvnni -mavx512f -mavx512bw -mavx512cd -mavx512dq -mavx512vl -mavx512vbmi "
     "-mavx512vnni -mavx512bf16 -mavx512fp16 -mamx-tile -mamx-int8 -mamx-bf16"},
    {Unix, Value, Processor, "-march"},
    {Msvc, Prefix, MsvcProcessor, "-arch:"},
#endif

    // The rest cannot matter to parsing. First those whose value must not be taken for an option or a file.
    {Nvcc, Value, None,
     "--output-file --dependency-output --library --library-path -odir --output-directory "
     "-arbin --archiver-binary -cudart --cudart -cudadevrt --cudadevrt -ldir --libdevice-directory -target-dir "
     "--target-directory -opt-info --optimization-info --optimize -Ofc --Ofast-compile -dopt --dopt "
     "-ftemplate-backtrace-limit --ftemplate-backtrace-limit -m --machine --linker-options -Xarchive "
     "--archive-options -Xptxas --ptxas-options -Xnvlink --nvlink-options -Xcudafe -Xfatbin -Xcicc "
     "-static-global-template-stub --static-global-template-stub -device-entity-has-hidden-visibility "
     "--device-entity-has-hidden-visibility -t --threads -split-compile --split-compile -split-compile-extended "
     "--split-compile-extended -fdevice-time-trace --fdevice-time-trace -keep-dir --keep-dir -time --time -run-args "
     "--run-args -idp --input-drive-prefix -ddp --dependency-drive-prefix -dp --drive-prefix "
     "--dependency-target-name -code --gpu-code -e --entries -maxrregcount --maxrregcount -ftz --ftz -prec-div "
     "--prec-div -prec-sqrt --prec-sqrt -fmad --fmad --Werror -diag-error --diag-error -diag-suppress "
     "--diag-suppress -diag-warn --diag-warn -hls --host-linker-script -brief-diag --brief-diagnostics -jtd "
     "--jump-table-density -device-stack-protector --device-stack-protector -compress-mode --compress-mode "
     "-frandom-seed --frandom-seed -sanitize --sanitize"},
    {Unix, Value, None,
     "-Xlinker -Xassembler -Xcuda-ptxas -Xcuda-fatbinary -mllvm -include-pch -isysroot --sysroot -target --target "
     "--param -z -rpath --serialize-diagnostics --gcc-toolchain --gcc-install-dir -stdlib"},
    {Unix, JoinedValue, None, "-o -l -L -MF -MT -MQ -MJ"},
    {Nvcc, Flag, None,
     "-cuda --cuda -cubin --cubin -fatbin --fatbin -ptx --ptx -optix-ir --optix-ir -ltoir --ltoir --preprocess "
     "--generate-dependencies --generate-nonsystem-dependencies --generate-dependencies-with-compile "
     "--generate-nonsystem-dependencies-with-compile --generate-dependency-targets --compile -dlink --device-link "
     "-link --link -lib --lib -run --run -objtemp --objdir-as-tempdir -allow-unsupported-compiler "
     "--allow-unsupported-compiler -use-local-env --use-local-env -force-cl-env-setup --force-cl-env-setup "
     "--profile --debug -lineinfo --generate-line-info "
     "-gen-opt-lto --gen-opt-lto --shared -nohdinitlist --no-host-device-initializer-list -nohdmoveforward "
     "--no-host-device-move-forward --m64 -forward-unknown-to-host-compiler --forward-unknown-to-host-compiler "
     "-forward-unknown-to-host-linker --forward-unknown-to-host-linker -forward-unknown-opts --forward-unknown-opts "
     "-noprof --dont-use-profile -dryrun --dryrun --verbose -fdevice-syntax-only --fdevice-syntax-only -keep --keep "
     "--save-temps -clean --clean-targets --no-align-double -nodlink --no-device-link -use_fast_math "
     "--use_fast_math -extra-device-vectorization --extra-device-vectorization --disable-warnings "
     "-keep-device-functions --keep-device-functions -src-in-ptx --source-in-ptx -restrict --restrict -res-usage "
     "--resource-usage -no-compress --no-compress -qpp-config --qpp-config "
     "-astoolspatch --compile-as-tools-patch -code-ls --list-gpu-code -arch-ls --list-gpu-arch -err-no "
     "--display-error-number -no-err-no --no-display-error-number -aug-hls --augment-host-linker-script "
     "--relocatable-link -reloc-ptx --relocatable-ptx -jobserver --jobserver -h --help -V --version"},
    {Unix, Flag, None,
     "-c -S -E -M -MM -MD -MMD -MP -MG -w -v -r -s -pg -pipe -pthread -shared -rdynamic -pie -no-pie -save-temps "
     "-pedantic -pedantic-errors --coverage -m64 -mtune -mcmodel -mfpmath -fPIC -fpic -fPIE -fpie -fpermissive "
     "-ffast-math -fno-fast-math -fno-math-errno -ffinite-math-only -fno-finite-math-only -fno-trapping-math "
     "-ffp-contract -fstrict-aliasing -fno-strict-aliasing -fwrapv -fcommon -fno-common -fno-plt "
     "-fomit-frame-pointer -fno-omit-frame-pointer -ffunction-sections -fdata-sections -funroll-loops "
     "-fno-unroll-loops -fsyntax-only -fcolor-diagnostics -fno-color-diagnostics -fmessage-length -ferror-limit "
     "-fmax-errors -ffile-prefix-map -fuse-ld -ftest-coverage -fcf-protection -fasynchronous-unwind-tables "
     "-fno-semantic-interposition -fgpu-flush-denormals-to-zero -fcuda-flush-denormals-to-zero "
     "-fgpu-approx-transcendentals --cuda-device-only --cuda-host-only --no-cuda-version-check -nocudalib "
     "-nogpulib -Qunused-arguments"},
    {Unix, Prefix, None,
     "-W --W -O -g -static -flto -fno-lto -fsanitize -fno-sanitize -fstack- -fno-stack- -fvisibility -fdiagnostics- "
     "-fprofile- -fdebug- -finline -fno-inline -ftree- -fno-tree-"},
    // nvcc's `-t4`. As a prefix, `-t` would also pass over options that do matter, such as `-traditional-cpp`.
    {Nvcc, Prefix, None, "-t0 -t1 -t2 -t3 -t4 -t5 -t6 -t7 -t8 -t9"},
};

/// The table for one syntax.
class Lookup {
public:
    explicit Lookup(Syntaxes wanted) {
        for (const Row &row : rows) {
            if ((row.syntaxes & wanted) == 0) continue;
            for (const llvm::StringRef spelling : llvm::split(row.spellings, ' ')) {
                if (row.shape != Prefix) whole_[spelling] = &row;
                if (row.shape == Prefix || row.shape == JoinedValue) prefixes_.emplace_back(spelling, &row);
            }
        }
        std::ranges::sort(prefixes_, std::greater<>(), [](const auto &prefix) { return prefix.first.size(); });
    }

    std::optional<OptionMatch> match(std::string_view argument) const {
        const auto [name, value] = llvm::StringRef(argument).split('=');
        if (const Row *row = whole_.lookup(name))
            return OptionMatch{row->effect, name, value, row->shape != Flag && name.size() == argument.size()};
        for (const auto &[prefix, row] : prefixes_)
            if (argument.starts_with(prefix)) return OptionMatch{row->effect, prefix, argument.substr(prefix.size())};
        return std::nullopt;
    }

private:
    llvm::StringMap<const Row *> whole_;
    /// Longest first.
    std::vector<std::pair<std::string_view, const Row *>> prefixes_;
};

} // namespace

std::optional<OptionMatch> matchOption(std::string_view argument, OptionSyntax syntax) {
    static const std::array lookups = {Lookup(Nvcc), Lookup(Gnu), Lookup(Msvc)};
    return lookups[static_cast<size_t>(syntax)].match(argument);
}

} // namespace cudalint
