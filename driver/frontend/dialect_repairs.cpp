#include "driver/frontend/dialect_repairs.h"

#include "analysis/syntax/tokens.h"

#include <clang/Basic/LLVM.h>
#include <llvm/ADT/STLExtras.h>

namespace cudalint {
namespace {

using namespace clang;

/// `first`, then blanks if `spaced`, then `second`. Most files have none of our forms, and need not be tokenized.
bool mayHold(StringRef text, StringRef first, char second, bool spaced) {
    for (size_t at = text.find(first); at != StringRef::npos; at = text.find(first, at + 1)) {
        const StringRef rest = text.substr(at + first.size());
        if (rest.ltrim().starts_with(second) && !(spaced && rest.starts_with(second))) return true;
    }
    return false;
}

/// Moves the one-character token `last` up against `first`.
void join(std::string &text, const RawToken &first, const RawToken &last) {
    const auto at = [&](size_t offset) { return text.begin() + static_cast<long>(offset); };
    std::rotate(at(first.offset + first.text.size()), at(last.offset), at(last.offset + 1));
}

/// Visual Studio's formatter writes a launch as `k << <grid, block >> > (...)`.
void joinLaunchBrackets(std::string &text, ArrayRef<RawToken> tokens) {
    bool inLaunch = false;
    for (size_t i = 1; i + 2 < tokens.size(); ++i) {
        if (tokens[i].kind == tok::lessless && tokens[i + 1].kind == tok::less && tokens[i - 1].text != "operator") {
            join(text, tokens[i], tokens[i + 1]);
            inLaunch = true;
        } else if (inLaunch && tokens[i].kind == tok::greatergreater && tokens[i + 1].kind == tok::greater &&
                   tokens[i + 2].kind == tok::l_paren) {
            join(text, tokens[i], tokens[i + 1]);
            inLaunch = false;
        } else if (tokens[i].kind == tok::semi) {
            inLaunch = false;
        }
    }
}

/// nvcc takes `k<<<grid, {32, 8}>>>()`, and Clang wants a type there. It takes the place of a blank.
void nameBracedShapes(std::string &text, ArrayRef<RawToken> tokens) {
    bool inLaunch = false;
    for (size_t i = 1; i < tokens.size(); ++i) {
        const RawToken &before = tokens[i - 1];
        const StringRef upToHere = StringRef(text).take_front(before.offset + before.text.size());
        const bool opens = upToHere.ends_with("<<<");
        inLaunch = opens || (inLaunch && !upToHere.ends_with(">>>") && before.kind != tok::semi);
        if (!inLaunch || tokens[i].kind != tok::l_brace || (before.kind != tok::comma && !opens)) continue;
        const size_t brace = tokens[i].offset;
        if (text[brace - 1] == ' ' || text[brace - 1] == '\t')
            text[brace - 1] = '$';
        else if (const size_t blank = text.find(", ", brace); blank < text.find_first_of("\n;", brace))
            text.erase(blank + 1, 1).insert(brace, "$");
    }
}

/// Points the texture and surface references that CUDA 12 removed at the stand-ins in `builtin/removed.h`.
void respellTextureReferences(std::string &text, ArrayRef<RawToken> tokens) {
    for (size_t i = 1; i < tokens.size(); ++i) {
        const RawToken &name = tokens[i - 1];
        if (tokens[i].kind != tok::less || (name.text != "texture" && name.text != "surface")) continue;
        if (i > 1 && llvm::is_contained({"::", ".", "->"}, tokens[i - 2].text)) continue;
        // A declaration such as `texture<float, 2> image;`, and no comparison.
        size_t close = i + 1;
        while (close + 2 < tokens.size() &&
               llvm::is_contained({tok::raw_identifier, tok::numeric_constant, tok::comma}, tokens[close].kind))
            ++close;
        const auto ownsName = [&](const RawToken &token) {
            return token.text == name.text && &token != tokens.data() && &token != &tokens.back() &&
                   (&token + 1)->kind != tok::less &&
                   llvm::is_contained({"struct", "class", "using"}, (&token - 1)->text);
        };
        if (close + 1 < tokens.size() && tokens[close].kind == tok::greater && llvm::none_of(tokens, ownsName) &&
            !llvm::is_contained({tok::l_brace, tok::colon}, tokens[close + 1].kind)) {
            text.replace(name.offset, name.text.size(), name.text == "texture" ? "_Texref" : "_Surref");
            // The stand-ins are aliases.
            if (const RawToken *keyword = i > 1 ? &tokens[i - 2] : nullptr; keyword && keyword->text == "struct")
                text.replace(keyword->offset, keyword->text.size(), keyword->text.size(), ' ');
        }
    }
}

/// nvcc's preprocessor runs apart from its parser, so a macro can expand to `#pragma unroll`.
void blankPragmasInMacros(std::string &text, ArrayRef<RawToken> tokens) {
    for (size_t i = 2; i + 1 < tokens.size(); ++i)
        if (tokens[i].kind == tok::hash && tokens[i + 1].text == "pragma" && tokens[i - 2].text == "define") {
            const size_t end = std::min(text.find_first_of("\r\n/\\", tokens[i].offset), text.size());
            text.replace(tokens[i].offset, end - tokens[i].offset, end - tokens[i].offset, ' ');
        }
}

/// nvcc lets the comma between two operands of an `asm` statement be left out.
void separateAssemblyOperands(std::string &text, ArrayRef<RawToken> tokens) {
    bool inAssembly = false;
    for (size_t i = 0; i + 2 < tokens.size(); ++i) {
        inAssembly =
            tokens[i].text == "asm" || tokens[i].text == "__asm__" || (inAssembly && tokens[i].kind != tok::semi);
        const bool followsOperand =
            i > 3 && tokens[i].kind == tok::r_paren && tokens[i - 3].kind == tok::string_literal;
        if (inAssembly && followsOperand && tokens[i + 1].kind == tok::string_literal &&
            tokens[i + 2].kind == tok::l_paren && text[tokens[i].offset + 1] == ' ')
            text[tokens[i].offset + 1] = ',';
    }
}

/// For GCC a macro ends the literal in `extern "C"__global__`, where Clang sees a suffix.
void separateLinkageFromQualifier(std::string &text, ArrayRef<RawToken> tokens) {
    for (size_t i = 1; i < tokens.size(); ++i)
        if (tokens[i - 1].text == "extern" && tokens[i].text.starts_with("\"C\"_") && text[tokens[i].offset - 1] == ' ')
            text.replace(tokens[i].offset - 1, 4, "\"C\" ");
}

} // namespace

std::optional<std::string> repairDialect(StringRef text, int toolkitVersion) {
    const bool launches = mayHold(text, "<<", '<', true) || (text.contains("<<<") && mayHold(text, ">>", '>', true));
    const bool textures =
        toolkitVersion >= 12000 && (mayHold(text, "texture", '<', false) || mayHold(text, "surface", '<', false));
    const bool others = text.contains(" #pragma") || text.contains(") \"") || text.contains(" \"C\"_");
    const bool braces = text.contains("<<<") && (mayHold(text, "<<<", '{', false) || mayHold(text, ",", '{', false));
    if (!launches && !textures && !others && !braces) return std::nullopt;
    const std::string original = text.str();
    const Tokens lexed(original);
    const ArrayRef<RawToken> tokens = lexed.all();
    std::string repaired = original;
    if (launches) joinLaunchBrackets(repaired, tokens);
    if (braces) nameBracedShapes(repaired, tokens);
    if (textures) respellTextureReferences(repaired, tokens);
    blankPragmasInMacros(repaired, tokens);
    separateAssemblyOperands(repaired, tokens);
    separateLinkageFromQualifier(repaired, tokens);
    return repaired == original ? std::nullopt : std::optional(repaired);
}

} // namespace cudalint
