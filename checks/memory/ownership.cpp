#include "checks/memory/ownership.h"

#include "checks/wording.h"

#include <llvm/ADT/STLExtras.h>

#include <map>
#include <set>

namespace cudalint {
namespace {

using Kind = FieldFact::Kind;

/// The facts of one field.
struct Field : std::vector<const FieldFact *> {
    const FieldFact *find(std::initializer_list<Kind> kinds) const {
        const auto found =
            llvm::find_if(*this, [&](const FieldFact *fact) { return llvm::is_contained(kinds, fact->kind); });
        return found == end() ? nullptr : *found;
    }
    const FieldFact *freedAtEnd() const { return find({Kind::FreedAtEnd, Kind::AlwaysFreedAtEnd}); }
    bool mayBeFreed() const { return freedAtEnd() || find({Kind::Freed, Kind::MayBeFreed}); }
};

/// By the field's name.
using Class = std::map<std::string, Field>;

std::map<std::pair<std::string, std::string>, Class> byClass(const FieldFacts &facts) {
    std::map<std::pair<std::string, std::string>, Class> classes;
    for (const FieldFact &fact : facts) classes[{fact.file, fact.owner()}][fact.name].push_back(&fact);
    for (auto &[key, fields] : classes)
        for (auto &[name, field] : fields)
            std::ranges::sort(field, [](const FieldFact *a, const FieldFact *b) { return *a < *b; });
    return classes;
}

/// A free in the function that ends such objects: a destructor, or one that frees most fields and allocates none.
const FieldFact *endOf(const Class &fields, bool seesAllUnits) {
    std::map<Span, std::pair<const FieldFact *, std::set<std::string>>> freeing;
    std::set<Span> allocating;
    size_t owned = 0;
    for (const auto &[name, field] : fields) {
        if (const FieldFact *atEnd = field.freedAtEnd()) return atEnd;
        owned += field.find({Kind::Allocated}) != nullptr;
        for (const FieldFact *fact : field) {
            if (fact->kind == Kind::Allocated) allocating.insert(fact->functionAt);
            if (fact->kind != Kind::Freed) continue;
            auto &[first, freed] = freeing[fact->functionAt];
            if (!first) first = fact;
            freed.insert(name);
        }
    }
    for (const auto &[function, frees] : freeing)
        if (seesAllUnits && !allocating.contains(function) && 2 * frees.second.size() >= owned) return frees.first;
    return nullptr;
}

Finding leak(const FieldFact &fact, std::string message) {
    return {.span = fact.site, .message = std::move(message), .severity = Severity::Warning, .check = "memory-leak"};
}

/// It says by its name that it is called on an object that is in use.
bool isMeantToRepeat(llvm::StringRef function) {
    return function == "operator=" ||
           llvm::any_of(std::array{"resize", "realloc", "reshape", "reserve", "grow", "assign"},
                        [&](const char *word) { return function.contains_insensitive(word); });
}

void findOverwrites(const Field &field, Findings &findings) {
    for (const FieldFact *fact : field) {
        const bool isOdd = fact->kind == Kind::OverwrittenUnlikeSibling;
        if (!isOdd && fact->kind != Kind::Overwritten) continue;
        const auto isEarlier = [&](const FieldFact *other) {
            return (other->kind == Kind::Allocated || other->kind == Kind::AllocatedByConstructor) &&
                   other->functionAt != fact->functionAt;
        };
        const auto earlier = llvm::find_if(field, isEarlier);
        const bool isNeverEmpty =
            field.find({Kind::AllocatedByConstructor}) && !field.find({Kind::LeftEmptyByConstructor});
        // With a function that empties it, the caller may be meant to call that first.
        const bool isHeld = isOdd || (isNeverEmpty && !field.find({Kind::Freed})) ||
                            (isMeantToRepeat(fact->function) && field.freedAtEnd());
        if (!isHeld || (earlier == field.end() && !isMeantToRepeat(fact->function))) continue;
        findings.push_back(leak(*fact, phrase("'{0}' overwrites '{1}' without freeing what it held{2}", fact->function,
                                              fact->field(), isOdd ? ", though it frees its siblings" : "")));
        if (earlier != field.end()) findings.back().notes = {{(*earlier)->site, "that was allocated here"}};
    }
}

void findCopies(const Field &field, Findings &findings) {
    const FieldFact *freed = field.find({Kind::AlwaysFreedAtEnd});
    for (const FieldFact *copy : freed ? field : Field())
        if (copy->kind == Kind::Copied)
            findings.push_back(
                {.span = copy->site,
                 .message = phrase("this copies a '{0}' member by member, so '{1}' is freed by both objects",
                                   copy->owner(), copy->field()),
                 .witness = {"pass it by reference, or give the class a copy or a move of its own"},
                 .notes = {{freed->site, "the destructor frees it here"}},
                 .severity = Severity::Warning,
                 .check = "invalid-free"});
}

} // namespace

Findings judgeOwnership(const FieldFacts &facts, bool seesAllUnits) {
    Findings findings;
    for (const auto &[key, fields] : byClass(facts)) {
        const FieldFact *end = endOf(fields, seesAllUnits);
        for (const auto &[name, field] : fields) {
            const FieldFact *allocated = field.find({Kind::Allocated});
            if (end && allocated && !field.mayBeFreed()) {
                findings.push_back(leak(*allocated, phrase("'{0}' is never freed, though '{1}' frees its siblings",
                                                           allocated->field(), end->function)));
                findings.back().notes = {{end->site, phrase("'{0}' is freed here", end->field())}};
            }
            findOverwrites(field, findings);
            findCopies(field, findings);
        }
    }
    std::erase_if(findings, [](const Finding &finding) { return !finding.span; });
    for (Finding &finding : findings) std::erase_if(finding.notes, [](const Note &note) { return !note.span; });
    return findings;
}

FieldFacts openQuestions(const FieldFacts &facts) {
    FieldFacts open;
    for (const auto &[key, fields] : byClass(facts))
        for (const auto &[name, field] : fields)
            for (const FieldFact *fact : field)
                if (fact->kind == Kind::Allocated ? !field.mayBeFreed() : fact->kind >= Kind::Overwritten)
                    open.push_back(*fact);
    return open;
}

} // namespace cudalint
