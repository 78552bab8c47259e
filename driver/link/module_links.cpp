#include "driver/link/module_links.h"

#include "analysis/ir/codec.h"
#include "analysis/ir/fields.h"

namespace cudalint {
namespace {

/// For one root, and for one worker between two roots.
constexpr size_t mostModules = 32;

/// With other macros a class may have other fields, and its offsets would mean something else.
bool haveSameLayout(const ir::Type *a, const ir::Type *b) {
    while (a && b && a->element && b->element) std::tie(a, b) = std::pair(a->element, b->element);
    return !a || !b || !a->isRecord() || !b->isRecord() || a->size == 0 || b->size == 0 || a->size == b->size;
}

bool fits(const ir::Function &imported, const ir::Function &definition) {
    const auto isPassedAlike = [](const ir::Type *a, const ir::Type *b) {
        return a->isReal() == b->isReal() && a->isRecord() == b->isRecord() && haveSameLayout(a, b);
    };
    return isPassedAlike(imported.result, definition.result) && haveSameLayout(imported.owner, definition.owner) &&
           std::ranges::equal(imported.parameters, definition.parameters, isPassedAlike);
}

ir::Symbol symbolOf(const OpenModules::Opened &from, const std::string &usr, const ir::Name &name) {
    const std::vector<ir::Symbol> &imports = from.unit->report.links->interface.imports;
    const auto known = std::ranges::find(imports, usr, &ir::Symbol::usr);
    if (known != imports.end()) return *known;
    const llvm::StringRef own = llvm::StringRef(name.own).ltrim('~').split('<').first;
    return {usr, own.starts_with("operator") ? "operator" : own.str(), name.owner};
}

} // namespace

std::string answerFor(LinkedUnits::Reach reach) { return std::to_string(static_cast<int>(reach)); }

void OpenModules::index(Opened &opened) {
    for (const ir::Function &function : opened.module->functions)
        if (!function.symbol.empty() && function.linkage != ir::Linkage::Imported)
            opened.functions.try_emplace(function.symbol, &function);
    for (const ir::Variable &variable : opened.module->variables)
        if (variable.linkage == ir::Linkage::Exported) opened.variables.try_emplace(variable.symbol, &variable);
}

void OpenModules::lend(const Linted &unit, const ir::Module &module) { index(opened_[&unit] = {&unit, &module}); }

const OpenModules::Opened &OpenModules::open(const Linted &unit) {
    Opened &opened = opened_[&unit];
    if (opened.unit) return opened;
    opened.unit = &unit;
    std::optional<std::string> bytes = linter_.cache().find(unit.report.links->moduleName);
    if (!bytes) {
        // The cache has lost it, which must only cost time.
        LintSettings settings = linter_.settings().settingsFor(unit.job);
        settings.checks.clear();
        bytes = lintFile(unit.job, settings, overlay_, nullptr).module;
    }
    opened.decoded = ir::decodeModule(*bytes, unit.job.root);
    opened.module = opened.decoded ? &*opened.decoded : nullptr;
    if (opened.module) index(opened);
    return opened;
}

void OpenModules::closeIfMany() {
    if (opened_.size() > mostModules)
        std::erase_if(opened_, [](const auto &it) { return it.second.decoded.has_value(); });
}

ModuleLinks::ModuleLinks(LinkedUnits &units, OpenModules &modules, const Linted &root, RootResult &result)
    : units_(units), modules_(modules), result_(result), read_{&modules.open(root)} {
    result.read = {{root.job.file, root.report.links->identity}};
}

template <class Entry> const OpenModules::Opened &ModuleLinks::holderOf(const Entry &entry) const {
    for (const OpenModules::Opened *opened : read_)
        if (const auto &table = ir::tableFor(*opened->module, &entry);
            entry.id < table.size() && &table[entry.id] == &entry)
            return *opened;
    return home();
}

const OpenModules::Opened *ModuleLinks::read(const Linted &unit) {
    if (const auto known = std::ranges::find(read_, &unit, &OpenModules::Opened::unit); known != read_.end())
        return *known;
    if (read_.size() == mostModules) return nullptr;
    const OpenModules::Opened &opened = modules_.open(unit);
    if (!opened.module) return nullptr;
    result_.read.push_back({unit.job.file, unit.report.links->identity});
    return read_.emplace_back(&opened);
}

const OpenModules::Opened *ModuleLinks::definerOf(const OpenModules::Opened &from, const ir::Symbol &symbol) {
    const LinkedUnits::Resolution found = units_.resolve(home().unit->job.file, from.unit->job.file, symbol);
    result_.lookups.push_back({Lookup::Kind::Definition, from.unit->job.file, symbol, found.answer()});
    isIncomplete_ |= !found.unparsed.empty();
    if (found.failed) failed_.insert(found.failed->job.file);
    return found.unit ? read(*found.unit) : nullptr;
}

const ir::Function *ModuleLinks::definitionOf(const ir::Function &imported) {
    if (const auto known = functions_.find(&imported); known != functions_.end()) return known->second;
    const OpenModules::Opened &from = holderOf(imported);
    const OpenModules::Opened *definer = definerOf(from, symbolOf(from, imported.symbol, imported.name));
    const ir::Function *definition = definer ? definer->functions.lookup(imported.symbol) : nullptr;
    return functions_[&imported] = definition && fits(imported, *definition) ? definition : nullptr;
}

const ir::Variable &ModuleLinks::definitionOf(const ir::Variable &variable LLVM_LIFETIME_BOUND) {
    if (variable.linkage == ir::Linkage::Exported || variable.symbol.empty()) return variable;
    const ir::Variable *&definition = variables_[variable.symbol];
    if (!definition && variable.linkage == ir::Linkage::Imported) {
        const OpenModules::Opened &from = holderOf(variable);
        if (const OpenModules::Opened *definer =
                definerOf(from, symbolOf(from, variable.symbol, {.own = variable.name})))
            definition = definer->variables.lookup(variable.symbol);
    }
    if (!definition) definition = &variable;
    return haveSameLayout(definition->type, variable.type) ? *definition : variable;
}

LinkedUnits::Reach ModuleLinks::reachOf(const ir::Function &imported) {
    const auto [known, isNew] = reaches_.try_emplace(&imported);
    if (!isNew) return known->second;
    const OpenModules::Opened &from = holderOf(imported);
    const ir::Symbol symbol = symbolOf(from, imported.symbol, imported.name);
    known->second = units_.reachOf(home().unit->job.file, from.unit->job.file, symbol);
    result_.lookups.push_back({Lookup::Kind::Reach, from.unit->job.file, symbol, answerFor(known->second)});
    return known->second;
}

bool ModuleLinks::mayDefine(const ir::Function &imported) { return reachOf(imported) == LinkedUnits::Reach::Linkable; }

bool ModuleLinks::mayReachCuda(const ir::Function &imported) { return reachOf(imported) != LinkedUnits::Reach::Plain; }

bool ModuleLinks::hasJudged(const ir::Function &launcher, uint64_t signature) {
    return std::ranges::binary_search(holderOf(launcher).unit->report.links->judgedLaunches, signature);
}

bool ModuleLinks::namesFunction(llvm::StringRef part) {
    const auto hasIt = [&](const ir::Function &function) { return llvm::StringRef(function.name.own).contains(part); };
    return llvm::any_of(read_,
                        [&](const OpenModules::Opened *it) { return llvm::any_of(it->module->functions, hasIt); });
}

} // namespace cudalint
