#include "analysis/syntax/switched_off.h"

#include "analysis/syntax/conditionals.h"
#include "analysis/syntax/parsed_file.h"
#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/syntax.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {
namespace {

using namespace clang;

/// Past the bracket that closes the one in front.
ArrayRef<RawToken> pastBrackets(ArrayRef<RawToken> rest) {
    int depth = 0;
    while (!rest.empty()) {
        const tok::TokenKind kind = rest.consume_front().kind;
        depth += (kind == tok::l_paren || kind == tok::l_brace) - (kind == tok::r_paren || kind == tok::r_brace);
        if (depth <= 0) break;
    }
    return rest;
}

/// `rest` starts with `__global__`. Nothing if that only declares a kernel.
std::optional<UnreadKernel> definitionAt(const std::string &file, ArrayRef<RawToken> rest) {
    const unsigned begin = rest.front().offset;
    const RawToken *name = nullptr;
    const RawToken *lastWord = nullptr;
    for (int angles = 0; !rest.empty() && rest.front().kind != tok::semi;) {
        const RawToken &token = rest.front();
        if (token.kind == tok::l_brace && name) {
            const RawToken *after = pastBrackets(rest).begin();
            return UnreadKernel{{file, name->offset, name->end()}, {file, begin, std::prev(after)->end()}};
        }
        if (!token.inDirective) angles += (token.kind == tok::less) - (token.kind == tok::greater);
        if (token.kind == tok::raw_identifier && angles == 0 && !token.inDirective) lastWord = &token;
        if (token.kind == tok::l_paren && !token.inDirective) name = lastWord;
        rest = token.kind == tok::l_paren ? pastBrackets(rest) : rest.drop_front();
    }
    return std::nullopt;
}

class KernelSearch {
public:
    explicit KernelSearch(const ParsedFile &file) : file_(file) {
        for (const FunctionDecl *function : file.syntax().functions)
            if (!function->isTemplateInstantiation() && function->doesThisDeclarationHaveABody())
                (executionSpaceOf(function) == ExecutionSpace::Kernel ? kernels_ : others_)
                    .push_back(file.map().span(function->getSourceRange()));
    }

    std::vector<UnreadKernel> run() {
        std::vector<UnreadKernel> found;
        for (const std::string &path : file_.record().files) {
            if (!mayHideKernel(path)) continue;
            const Tokens &tokens = file_.tokens(path);
            const std::vector<Conditional> conditionals = conditionalsIn(tokens);
            for (ArrayRef<RawToken> rest = tokens.all(); !rest.empty(); rest = rest.drop_front()) {
                if (rest.front().text != "__global__" || rest.front().inDirective) continue;
                std::optional<UnreadKernel> kernel = definitionAt(path, rest);
                if (!kernel || isRead(*kernel)) continue;
                kernel->isSwitchedOff = file_.record().isSkipped(kernel->name);
                if (kernel->isSwitchedOff ? !hasLiveTwin(*kernel, conditionals) : !file_.record().errors.empty())
                    found.push_back(std::move(*kernel));
            }
        }
        return found;
    }

private:
    bool mayHideKernel(const std::string &path) const {
        const auto holdsKernel = [&](const Span &skipped) {
            return skipped.file == path && file_.text(skipped).contains("__global__");
        };
        return file_.record().errors.empty() ? llvm::any_of(file_.record().skipped, holdsKernel)
                                             : file_.fileText(path).contains("__global__");
    }

    /// A header that is included twice is skipped the second time, and an `#if` may choose between two heads.
    bool isRead(const UnreadKernel &kernel) const {
        const auto overlaps = [&](const Span &read) {
            return read.contains(kernel.name) || kernel.extent.contains(read);
        };
        return llvm::any_of(kernels_, overlaps) ||
               llvm::any_of(others_, [&](const Span &read) { return read.contains(kernel.name); });
    }

    bool hasLiveTwin(const UnreadKernel &kernel, const std::vector<Conditional> &conditionals) const {
        const auto spanOf = [&](const Branch &branch) { return Span{kernel.name.file, branch.begin, branch.end}; };
        const auto holdsIt = [&](const Branch &branch) { return spanOf(branch).contains(kernel.name); };
        const auto isLiveTwin = [&](const Branch &branch) {
            const auto isInIt = [&](const Span &other) { return spanOf(branch).contains(other); };
            return !holdsIt(branch) && llvm::any_of(kernels_, isInIt);
        };
        const auto isNamesake = [&](const FunctionDecl *function) {
            return identifierOf(function) == file_.text(kernel.name) && function->doesThisDeclarationHaveABody() &&
                   executionSpaceOf(function) == ExecutionSpace::Kernel;
        };
        return llvm::any_of(file_.syntax().functions, isNamesake) ||
               llvm::any_of(conditionals, [&](const Conditional &conditional) {
                   return llvm::any_of(conditional, holdsIt) && llvm::any_of(conditional, isLiveTwin);
               });
    }

    const ParsedFile &file_;
    std::vector<Span> kernels_;
    std::vector<Span> others_;
};

} // namespace

const RawToken *firstCudaToken(ArrayRef<RawToken> tokens) {
    for (; tokens.size() > 1; tokens = tokens.drop_front()) {
        const StringRef text = tokens[0].text;
        const bool isRuntimeName = text.size() > 4 && text.starts_with("cuda") && llvm::isUpper(text[4]);
        const bool opensLaunch = text == "<<" && tokens[1].text == "<";
        if (!tokens[0].inDirective &&
            (text == "__global__" || text == "__device__" || opensLaunch || (isRuntimeName && tokens[1].text == "(")))
            return tokens.data();
    }
    return nullptr;
}

std::vector<UnreadKernel> unreadKernels(const ParsedFile &file) { return KernelSearch(file).run(); }

Span switchedOffCudaCode(const ParsedFile &file) {
    const std::string &path = file.mainFile();
    if (!llvm::is_contained(llvm::map_range(file.record().skipped, std::mem_fn(&Span::file)), path)) return {};
    const auto isForOtherSide = [&](const Span &span) {
        return llvm::any_of(file.record().skippedForArch, [&](const Span &skipped) { return skipped.contains(span); });
    };
    Span first;
    const ArrayRef<RawToken> all = file.tokens(path).all();
    for (const RawToken *token = firstCudaToken(all); token; token = firstCudaToken({token + 1, all.end()})) {
        const Span span{path, token->offset, token->end()};
        if (!file.record().isSkipped(span) || (isForOtherSide(span) && token->text != "__global__")) return {};
        if (!first) first = span;
    }
    // A header that includes itself, or one that includes it, is skipped the second time.
    const auto isRead = [&](const FunctionDecl *function) {
        return file.map().span(function->getSourceRange()).contains(first);
    };
    return first && llvm::none_of(file.syntax().functions, isRead) ? first : Span();
}

} // namespace cudalint
