#include "test/survey/mutant.h"

#include "test/survey/mutators.h"

#include <algorithm>
#include <map>
#include <random>

namespace cudalint::test {
namespace {

struct Kind {
    const char *name;
    Changes (*changesIn)(const SourceText &);
};

constexpr Kind kinds[] = {{"drop-sizeof", dropSizeof},
                          {"add-ampersand", addAmpersand},
                          {"flip-copy-kind", flipCopyKind},
                          {"remove-guard", removeGuard},
                          {"loosen-guard", loosenGuard},
                          {"remove-barrier", removeBarrier},
                          {"plain-atomic", makeAtomicPlain},
                          {"round-grid-down", roundGridDown},
                          {"drop-shared-size", dropSharedSize},
                          {"drop-device", dropDevice},
                          {"constant-semicolon", endConstantWithSemicolon}};

/// Unlike `std::hash`, a seed sequence gives the same with every standard library.
uint32_t rankOf(const Mutant &mutant, unsigned seed) {
    const std::string key = std::to_string(seed) + mutant.id();
    uint32_t rank = 0;
    std::seed_seq(key.begin(), key.end()).generate(&rank, &rank + 1);
    return rank;
}

} // namespace

std::string Mutant::id() const {
    return project + "/" + file + ":" + std::to_string(line) + ":" + std::to_string(column) + ":" + kind;
}

std::string Mutant::applyTo(std::string text) const {
    const auto lostLines = std::ranges::count(before, '\n') - std::ranges::count(after, '\n');
    return text.replace(offset, before.size(), after + std::string(lostLines, '\n'));
}

std::vector<Mutant> mutantsOf(const std::string &project, const std::string &file, const std::string &text) {
    const SourceText source(text);
    std::vector<Mutant> mutants;
    for (const Kind &kind : kinds) {
        // Several calls can lead to one place.
        std::map<size_t, Change> byOffset;
        for (const Change &change : kind.changesIn(source))
            if (!change.before.empty() && change.before.find('#') == std::string_view::npos &&
                std::ranges::count(change.after, '\n') <= std::ranges::count(change.before, '\n'))
                byOffset.emplace(source.offsetOf(change.before), change);
        for (const auto &[offset, change] : byOffset) {
            const std::string_view above(text.data(), offset);
            const size_t line = std::ranges::count(above, '\n') + 1;
            mutants.push_back({kind.name, project, file, line, offset - above.rfind('\n'), offset,
                               std::string(change.before), change.after, source.branchAt(offset)});
        }
    }
    return mutants;
}

std::vector<Mutant> drawSample(const std::vector<Mutant> &candidates, size_t perKind, unsigned seed) {
    using Order = std::pair<size_t, uint32_t>;
    std::vector<Mutant> sample;
    for (const Kind &kind : kinds) {
        std::map<std::string, std::multimap<Order, const Mutant *>> byProject;
        for (const Mutant &mutant : candidates)
            if (mutant.kind == kind.name)
                byProject[mutant.project].emplace(Order(!mutant.file.ends_with(".cu"), rankOf(mutant, seed)), &mutant);

        std::multimap<Order, const Mutant *> byTurn;
        for (const auto &[project, ranked] : byProject) {
            const uint32_t projectRank = rankOf({kind.name, project}, seed);
            size_t turn = 0;
            for (const auto &[order, mutant] : ranked) byTurn.emplace(Order(turn++, projectRank), mutant);
        }
        size_t drawn = 0;
        for (const auto &[order, mutant] : byTurn)
            if (drawn++ < perKind) sample.push_back(*mutant);
    }
    return sample;
}

std::vector<Mutant> drawInTurn(const std::vector<Mutant> &candidates, size_t count, unsigned seed) {
    std::map<std::string, size_t> drawnByKind;
    std::multimap<size_t, Mutant> byTurn;
    for (const Mutant &mutant : drawSample(candidates, count, seed)) byTurn.emplace(drawnByKind[mutant.kind]++, mutant);
    std::vector<Mutant> sample;
    for (const auto &[turn, mutant] : byTurn)
        if (sample.size() < count) sample.push_back(mutant);
    return sample;
}

} // namespace cudalint::test
