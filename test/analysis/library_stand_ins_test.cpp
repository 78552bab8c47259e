// The stand-ins for NVIDIA's C libraries may leave things out, but what they declare must be as in the real headers.
#include "analysis/syntax/qualifiers.h"
#include "checks/wording.h"
#include "driver/frontend/builtin_files.h"
#include "test/analysis/parsed_source.h"

#include <gtest/gtest.h>
#include <llvm/Support/Regex.h>

namespace cudalint::test {
namespace {

using namespace clang;

/// What is declared under each name: several things if it is overloaded.
using Facts = std::map<std::string, std::set<std::string>>;

std::string spellingOf(QualType type) { return type.getCanonicalType().getAsString(); }

std::string nameOf(const TagDecl *tag) { return spellingOf(tag->getASTContext().getCanonicalTagType(tag)); }

void addRecord(const RecordDecl *record, Facts &facts) {
    const ASTContext &ast = record->getASTContext();
    const TypeInfo layout = ast.getTypeInfo(ast.getCanonicalTagType(record));
    facts[nameOf(record)].insert(phrase("{0} bits, aligned to {1}", layout.Width, layout.Align));
    for (const FieldDecl *field : record->fields())
        if (field->getName() != "opaque")
            facts[nameOf(record) + "." + field->getNameAsString()].insert(
                phrase("{0} at bit {1}", spellingOf(field->getType()), ast.getFieldOffset(field)));
}

void addFacts(const Decl *declaration, Facts &facts) {
    if (const auto *function = dyn_cast<FunctionDecl>(declaration)) {
        facts[function->getNameAsString()].insert(phrase("{0} in space {1}{2}", spellingOf(function->getType()),
                                                         static_cast<int>(executionSpaceOf(function)),
                                                         function->isExternC() ? ", C" : ""));
    } else if (const auto *alias = dyn_cast<TypedefNameDecl>(declaration)) {
        facts["typedef " + alias->getNameAsString()].insert(spellingOf(alias->getUnderlyingType()));
    } else if (const auto *enumeration = dyn_cast<EnumDecl>(declaration)) {
        for (const EnumConstantDecl *constant : enumeration->enumerators())
            facts[constant->getNameAsString()].insert(
                phrase("{0} of {1}", constant->getInitVal().getExtValue(), nameOf(enumeration)));
    } else if (const auto *record = dyn_cast<RecordDecl>(declaration);
               record && record->isCompleteDefinition() && !record->isDependentType()) {
        addRecord(record, facts);
    }
}

/// Of the declarations in the files whose paths start with `folder`.
Facts factsOf(const std::string &source, const std::optional<Toolkit> &toolkit, StringRef folder) {
    Facts facts;
    parseSource(source, toolkit, [&](const Unit &unit) {
        const SourceManager &sources = unit.ast().getSourceManager();
        const std::function<void(const DeclContext *)> walk = [&](const DeclContext *context) {
            for (const Decl *declaration : context->decls()) {
                if (const auto *block = dyn_cast<LinkageSpecDecl>(declaration)) walk(block);
                if (sources.getFilename(sources.getExpansionLoc(declaration->getLocation())).starts_with(folder))
                    addFacts(declaration, facts);
            }
        };
        walk(unit.ast().getTranslationUnitDecl());
    });
    return facts;
}

/// An assertion for each macro that is a number in the stand-in. Versions differ from one machine to the next.
std::string macroAssertionsFor(const std::string &header) {
    const llvm::Regex number("^#define ([A-Z_0-9]+) (\\(?-?[0-9][^ ]*)$");
    const llvm::Regex version("VER|MAJOR|MINOR|PATCH");
    std::string assertions;
    for (const BuiltinFile &file : builtinFiles()) {
        if (file.name != "libraries/" + header) continue;
        for (const StringRef line : llvm::split(file.text, '\n'))
            if (SmallVector<StringRef> parts; number.match(line, &parts) && !version.match(parts[1]))
                assertions += phrase("static_assert({0} == {1});\n", parts[1], parts[2]);
    }
    return assertions;
}

/// Compares those that it can, and then skips the test if there were others.
void expectAsInToolkit(const std::vector<std::string> &headers) {
    const std::optional<Toolkit> toolkit = findToolkit("");
    if (!toolkit || toolkit->version != builtinToolkitVersion) GTEST_SKIP() << "there is no toolkit of CUDA 13.0";
    std::string source;
    std::vector<std::string> leftOut;
    for (const std::string &header : headers) {
        // A header of the system's would be read in place of the stand-in.
        if (std::filesystem::exists(toolkit->includeDirs.front() + "/" + header) &&
            !std::filesystem::exists("/usr/include/" + header))
            source += "#include <" + header + ">\n" + macroAssertionsFor(header);
        else
            leftOut.push_back(header);
    }
    const Facts ours = factsOf(source, std::nullopt, std::string(builtinRoot) + "libraries/");
    EXPECT_EQ(ours.empty(), source.empty());
    Facts real = factsOf(source, toolkit, "");
    for (const auto &[name, facts] : ours) {
        // The real cublas_v2.h gives these names to its functions with macros.
        const std::set<std::string> &expected = real[real.contains(name) ? name : name + "_v2"];
        for (const std::string &fact : facts)
            EXPECT_TRUE(expected.contains(fact)) << name << " is " << fact << ", not " << llvm::join(expected, " or ");
    }
    if (!leftOut.empty()) GTEST_SKIP() << "not in the toolkit, or in /usr/include: " << llvm::join(leftOut, ", ");
}

TEST(LibraryStandIns, DeclareWhatTheRealHeadersDo) {
    expectAsInToolkit({"cublas_v2.h", "cublasLt.h", "cufft.h", "cufftXt.h", "curand.h", "curand_kernel.h",
                       "cusparse_v2.h", "cusolverDn.h", "cusolverSp.h", "nvtx3/nvToolsExtCuda.h",
                       "nvtx3/nvToolsExtCudaRt.h", "nccl.h", "nvrtc.h", "cudnn.h"});
}

// No file can have both interfaces.
TEST(LibraryStandIns, DeclareTheFirstInterfaceOfCublasToo) { expectAsInToolkit({"cublas.h"}); }

} // namespace
} // namespace cudalint::test
