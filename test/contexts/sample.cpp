#include "test/contexts/sample.h"

#include "test/contexts/context.h"
#include "test/corpus/corpus_copy.h"

#include <algorithm>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

constexpr int combinationsInSweep = 8;

template <class Item> std::vector<Item> shuffled(std::vector<Item> items, SeededRandom &random) {
    for (size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[random.below(left)]);
    return items;
}

const Contexts &allContexts() {
    static const Contexts contexts = [] {
        Contexts all;
        for (const Contexts &some :
             {formContexts(), codeContexts(), templateContexts(), macroContexts(), headerContexts(), layoutContexts()})
            all.insert(all.end(), some.begin(), some.end());
        return all;
    }();
    return contexts;
}

Variant plainVariant(const CorpusCase &origin) {
    Twins twins{.check = origin.check};
    twins.faulty[mainFile] = withoutMarks(origin.text);
    twins.fixed[mainFile] = withoutMarks(contentsOf(corpusFolder() / origin.fixedTwin()));
    for (const fs::path &file : fs::directory_iterator((corpusFolder() / origin.path).parent_path()))
        if (const std::string name = file.filename(); origin.text.find('"' + name + '"') != std::string::npos)
            twins.faulty[name] = twins.fixed[name] = contentsOf(file);
    return {origin, {}, twins};
}

bool putInto(Variant &variant, const Context &context, SeededRandom &random) {
    Twins twins = variant.twins;
    if (!context.apply(twins, random)) return false;
    variant.twins = std::move(twins);
    variant.contexts.push_back(context.name);
    return true;
}

/// Layers are drawn first, so that one with many contexts does not crowd out the others.
Variant combination(const Variant &plain, size_t size, SeededRandom &random) {
    std::vector<Context::Layer> layers;
    for (const Context &context : allContexts())
        if (!std::ranges::count(layers, context.layer)) layers.push_back(context.layer);
    for (;;) {
        std::vector<Context::Layer> chosen = shuffled(layers, random);
        chosen.resize(size);
        std::ranges::sort(chosen);
        Variant variant = plain;
        for (const Context::Layer layer : chosen) {
            std::vector<const Context *> choices;
            for (const Context &context : allContexts())
                if (context.layer == layer) choices.push_back(&context);
            for (const Context *context : shuffled(choices, random))
                if (putInto(variant, *context, random)) break;
        }
        if (variant.contexts.size() == size) return variant;
    }
}

std::vector<Variant> sweep(const std::map<std::string, std::vector<Variant>> &plainByCheck, SeededRandom &random) {
    std::vector<Variant> variants;
    for (const auto &[check, plain] : plainByCheck) {
        if (!promisedChecks.contains(check)) {
            for (const Variant &each : plain) variants.push_back(combination(each, 1 + random.below(3), random));
            continue;
        }
        for (const Context &context : allContexts()) {
            for (Variant &variant : shuffled(plain, random)) {
                if (!putInto(variant, context, random)) continue;
                variants.push_back(std::move(variant));
                break;
            }
        }
        for (int i = 0; i < combinationsInSweep; ++i)
            variants.push_back(combination(random.oneOf(plain), 2 + i % 2, random));
    }
    return variants;
}

} // namespace

std::string Variant::title() const {
    std::string text = origin.path + " in " + contexts.at(0);
    for (size_t i = 1; i < contexts.size(); ++i) text += " + " + contexts[i];
    return text;
}

CorpusCases casesWithAFix(const std::string &check, bool withToolkit) {
    CorpusCases cases = casesToLint();
    std::erase_if(cases, [&](const CorpusCase &each) {
        return each.kind != CorpusCase::Kind::Faulty || (!check.empty() && each.check != check) ||
               (each.needsToolkit && !withToolkit) || !each.path.ends_with(".bad.cu") ||
               !fs::is_regular_file(corpusFolder() / each.path) ||
               !fs::is_regular_file(corpusFolder() / each.fixedTwin());
    });
    const CorpusResult result = plainCopy().lint(cases);
    std::erase_if(cases, [&](const CorpusCase &each) {
        return std::ranges::none_of(result.findingsIn(each.path), &ReportedFinding::hasFix);
    });
    return cases;
}

std::vector<Variant> sampleVariants(const CorpusCases &cases, unsigned seed, std::optional<size_t> count) {
    std::map<std::string, std::vector<Variant>> plainByCheck;
    for (const CorpusCase &each : cases) plainByCheck[each.check].push_back(plainVariant(each));
    SeededRandom random(seed);
    std::vector<Variant> variants;
    std::set<Files> seen;
    for (bool more = true; more;) {
        const size_t before = variants.size();
        for (Variant &variant : shuffled(sweep(plainByCheck, random), random))
            if ((!count || variants.size() < *count) && seen.insert(variant.twins.faulty).second)
                variants.push_back(std::move(variant));
        more = count && before < variants.size() && variants.size() < *count;
    }
    std::ranges::sort(variants, {},
                      [](const Variant &variant) { return std::tie(variant.origin.path, variant.contexts); });
    return variants;
}

} // namespace cudalint::test
