#include "analysis/syntax/device_code.h"
#include "analysis/syntax/unknowns.h"
#include "checks/check.h"
#include "checks/editing/rewrite.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
Host compilers check `printf` formats, but they never see device code. There a wrong conversion garbles its own field
and, since the arguments are packed by size, those after it too.

```cuda
printf("offset=%d\n", offset);   // offset is a long long
printf("%d\n", threadIdx);       // a struct
```

The fix writes the conversion that fits the argument. Signedness alone is not reported.
)";

using namespace clang;

/// What a conversion reads from the argument list.
enum class Slot { Int, Long, Double, Pointer, Other };

struct Conversion {
    /// The length modifier and the letter, as offsets in the format.
    size_t begin;
    size_t end;
    Slot slot;
};

std::vector<Conversion> conversionsOf(StringRef format) {
    std::vector<Conversion> conversions;
    for (size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 1)) {
        const size_t modifier = format.find_first_not_of("-+ #0123456789.*", at + 1);
        const size_t letter = format.find_first_not_of("hlzjtL", modifier);
        if (letter == StringRef::npos) break;
        conversions.insert(conversions.end(), format.slice(at, modifier).count('*'), {at, at, Slot::Int});
        at = letter;
        const bool wide = format.slice(modifier, letter).find_first_of("lzjt") != StringRef::npos;
        const auto isOneOf = [&](StringRef letters) { return letters.contains(format[letter]); };
        if (isOneOf("diouxXc")) conversions.push_back({modifier, letter + 1, wide ? Slot::Long : Slot::Int});
        if (isOneOf("fFeEgGaA")) conversions.push_back({modifier, letter + 1, Slot::Double});
        if (isOneOf("sp")) conversions.push_back({modifier, letter + 1, Slot::Pointer});
    }
    return conversions;
}

Slot slotOf(const ASTContext &ast, QualType type) {
    if (type->isRealFloatingType()) return Slot::Double;
    if (type->isPointerType() || type->isNullPtrType()) return Slot::Pointer;
    if (!type->isIntegralOrEnumerationType()) return Slot::Other;
    return ast.getTypeSize(type) > 32 ? Slot::Long : Slot::Int;
}

std::string conversionFor(const ASTContext &ast, QualType type, char letter) {
    const Slot slot = slotOf(ast, type);
    if (slot == Slot::Double) return "f";
    if (slot != Slot::Int && slot != Slot::Long) return "";
    if (!StringRef("oxX").contains(letter)) letter = type->isUnsignedIntegerType() ? 'u' : 'd';
    const bool longLong =
        type->isSpecificBuiltinType(BuiltinType::LongLong) || type->isSpecificBuiltinType(BuiltinType::ULongLong);
    return std::string(slot == Slot::Int ? 0 : 1 + longLong, 'l') + letter;
}

void replaceConversion(Rewrite &rewrite, const StringLiteral *format, const Conversion &conversion,
                       const std::string &better) {
    const Unit &unit = rewrite.unit();
    const ASTContext &ast = unit.ast();
    unsigned token = 0;
    unsigned tokenStart = 0;
    const SourceLocation begin = format->getLocationOfByte(conversion.begin, unit.sources(), ast.getLangOpts(),
                                                           ast.getTargetInfo(), &token, &tokenStart);
    const Span span = unit.map().characters(CharSourceRange::getCharRange(
        begin, begin.getLocWithOffset(static_cast<int>(conversion.end - conversion.begin))));
    // A literal that is the whole of a macro has no place of its own, and other calls may share it.
    const Place literal = rewrite.placeOf(format->getStrTokenLoc(token));
    if (better.empty() || !literal.span.contains(span) ||
        unit.text(span) != format->getString().slice(conversion.begin, conversion.end))
        rewrite.giveUp();
    rewrite.add(literal, replace(span, better));
}

std::optional<Finding> checkCall(const Unit &unit, const CallExpr *call, const StringLiteral *format) {
    const std::vector<Conversion> conversions = conversionsOf(format->getString());
    Finding finding{unit.span(call)};
    if (conversions.size() >= call->getNumArgs()) {
        finding.message = phrase("the format has {0} and gets {1}", counted(conversions.size(), "conversion"),
                                 counted(call->getNumArgs() - 1, "argument"));
        return finding;
    }
    Rewrite rewrite(unit, call);
    for (const auto &[index, conversion] : llvm::enumerate(conversions)) {
        const Expr *argument = call->getArg(index + 1);
        if (isOpaque(argument->IgnoreImplicit()->getType()) || unit.unknowns().affect(argument)) continue;
        const Slot given = slotOf(unit.ast(), argument->getType());
        const auto isWord = [](Slot slot) { return slot == Slot::Long || slot == Slot::Pointer; };
        const StringRef written = format->getString().slice(conversion.begin, conversion.end);
        if (given == conversion.slot || (isWord(given) && isWord(conversion.slot) && written != "s")) continue;
        if (finding.message.empty())
            finding.message = phrase("'%{0}' does not fit '{1}', whose type is '{2}'", written.empty() ? "*" : written,
                                     unit.text(argument), unit.text(argument->IgnoreImplicit()->getType()));
        const std::string better =
            written.empty() ? "" : conversionFor(unit.ast(), argument->getType(), written.back());
        replaceConversion(rewrite, format, conversion, better);
    }
    if (finding.message.empty()) return std::nullopt;
    finding.fix = rewrite.fix("write the conversions that fit");
    return finding;
}

Findings run(const Unit &unit) {
    Findings findings;
    for (const Call &use : unit.syntax().calls) {
        const auto *call = dyn_cast<CallExpr>(use.node);
        if (!call || !use.runs || identifierOf(use.callee) != "printf" || !isFromLibrary(use.callee) ||
            !unit.deviceCode().runsOnDevice(use.function) || call->containsErrors())
            continue;
        const auto *format = dyn_cast<StringLiteral>(call->getArg(0)->IgnoreParenImpCasts());
        if (!format || !format->isOrdinary()) continue;
        if (std::optional<Finding> finding = checkCall(unit, call, format)) findings.push_back(std::move(*finding));
    }
    return findings;
}

const RegisteredCheck check({.name = "device-printf-format",
                             .category = "source",
                             .severity = Severity::Warning,
                             .summary = "A printf in device code does not match its arguments",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
