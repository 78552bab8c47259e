#include "checks/evidence/launch_inputs.h"

#include "analysis/queries/judge/judge.h"
#include "checks/flow_findings.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

/// Behind each buffer but the one at fault, so that no other fault ends the kernel first.
constexpr int64_t slack = 1 << 20;
constexpr int64_t allocationAlignment = 256;

/// One with the same bytes; empty if there is none.
std::string plainTypeOf(const ir::Type *type) {
    if (type->isPointer()) return "void *";
    if (type->isReal() && type->size >= 4) return type->size == 4 ? "float" : "double";
    if (!type->isArithmetic() || type->size > 8) return "";
    return phrase("{0}int{1}_t", type->isUnsigned() ? "u" : "", 8 * type->size);
}

/// What a vector or an array holds.
const ir::Type *firstScalarOf(const ir::Type *type) {
    while (type->isArray() || (type->isRecord() && type->record->layout && !type->record->layout->fields.empty()))
        type = type->isArray() ? type->element : type->record->layout->fields[0].type;
    return type;
}

llvm::SmallVector<llvm::StringRef> wordsOf(llvm::StringRef text) {
    const auto isOfWord = [](char c) { return llvm::isAlnum(c) || c == '_'; };
    llvm::SmallVector<llvm::StringRef> words;
    for (; !(text = text.drop_until(isOfWord)).empty(); text = text.drop_front(words.back().size()))
        words.push_back(text.take_while(isOfWord));
    return words;
}

/// Terms hold only the simplest fractions, so the source says what a constant is.
std::optional<std::string> realConstantOf(const Unit &unit, const Argument &argument) {
    const clang::Expr *written = unit.expressionAt(argument.site);
    llvm::APFloat value(0.0);
    if (!written || !written->getType()->isRealFloatingType() || !written->EvaluateAsFloat(value, unit.ast()) ||
        !value.isFinite())
        return std::nullopt;
    llvm::SmallString<32> text;
    value.toString(text);
    return text.str().str();
}

bool isDeviceVariable(const Region *region) {
    return region->variable && region->variable->storage == ir::Variable::Storage::Static &&
           llvm::is_contained({Space::Device, Space::Constant, Space::Managed}, region->space);
}

} // namespace

LaunchInputs::LaunchInputs(const Unit &unit, const Staging &staging, const KernelSpelling &spelling)
    : unit_(unit), staging_(staging), kernel_(staging.kernel), used_(findUsedBytes(staging)) {
    const Launch &launch = kernel_.launch;
    // A variable must not hide a type.
    for (const KernelSpelling::Parameter &parameter : spelling.parameters)
        for (const llvm::StringRef word : wordsOf(parameter.type)) names_.emplace(word);
    for (const Launch::Given &given : launch.given)
        if (const clang::Expr *use = unit.expressionAt(given.site); use && !whyNoNumber(use->getType()).empty())
            obstacle_ = phrase("'{0}' is {1}", unit.text(use), whyNoNumber(use->getType()));
    for (const auto &[parameter, argument, type, copy] :
         llvm::zip(spelling.parameters, launch.arguments, launch.kernel->parameters, launch.copies)) {
        if (type->isPointer()) {
            arguments_.push_back(phrase("({0}){1}", parameter.type, valueOf(argument.term, type)));
            continue;
        }
        const std::string name = freshName(parameter.name.empty() ? "argument" : parameter.name);
        arguments_.push_back(copy ? "*" + name : name);
        if (!copy) {
            const std::string value = realConstantOf(unit, argument).value_or(valueOf(argument.term, type));
            declarations_ +=
                phrase(type->is(ir::Type::Kind::Enum) ? "const auto {1} = ({0}){2};\n" : "const {0} {1} = {2};\n",
                       parameter.type, name, value);
            continue;
        }
        declarations_ += phrase("cudalint::Object<{0}> {1};\n", parameter.type, name);
        setCells(copy, name);
        completeAccessor(copy, type, name);
    }
    for (const Launch::Given &given : launch.given)
        if (isDeviceVariable(given.region) && !given.region->variable->isConstant) bufferFor(given.region);
    for (const Event *write : kernel_.select(isGlobalWrite))
        if (isDeviceVariable(write->region())) bufferFor(write->region());
}

std::string LaunchInputs::undefinitions() const {
    std::string lines;
    for (const std::string &name : names_)
        if (unit_.ast().Idents.get(name).hasMacroDefinition()) lines += phrase("#undef {0}\n", name);
    return lines;
}

std::string LaunchInputs::variableOf(const Region *region) const { return variables_.lookup(region); }

const Term *LaunchInputs::settle(const Term *term) {
    Terms &terms = kernel_.trace.terms;
    Substitution numbers;
    for (const Term *input : symbolsOf(term)) {
        const auto chosen = staging_.scenario.values.find(input);
        if (!input->has(Address))
            numbers[input] = terms.constant(chosen != staging_.scenario.values.end()
                                                ? chosen->second
                                                : std::clamp<Int>(1, input->range.low, input->range.high));
    }
    return terms.substitute(term, numbers);
}

int64_t LaunchInputs::numberOf(const Term *term) { return static_cast<int64_t>(settle(term)->constant().value_or(1)); }

int64_t LaunchInputs::dynamicSharedBytes() {
    const Launch &launch = kernel_.launch;
    if (launch.sharedBytes && staging_.scene.harm == Harm::Overrun &&
        launch.dynamicShared == staging_.scene.events[0]->region())
        return numberOf(launch.sharedBytes.term);
    return std::max(launch.sharedBytes ? numberOf(launch.sharedBytes.term) : 0, used_.lookup(launch.dynamicShared).end);
}

std::string LaunchInputs::freshName(llvm::StringRef wish) {
    llvm::SmallVector<llvm::StringRef> words = wordsOf(wish);
    llvm::erase(words, "this");
    const std::string stem = words.empty() || llvm::isDigit(words[0][0]) ? "buffer" : llvm::join(words, "_");
    std::string name = stem;
    for (int number = 2; !names_.insert(name).second; ++number) name = stem + std::to_string(number);
    return name;
}

std::string LaunchInputs::valueOf(const Term *term, const ir::Type *type) {
    if (type->isPointer())
        return term->is(0) ? "nullptr" : term->has(Address) ? pointerTo(settle(term)) : spareBuffer() + ".at(0)";
    const Term *settled = settle(term);
    if (settled->op == Op::Ratio && settled->operands[0]->constant() && settled->operands[1]->constant() > 0)
        return toString(settled->operands[0]->value) +
               (settled->operands[1]->is(1) ? "" : ".0 / " + toString(settled->operands[1]->value));
    // A factor of 1 would change nothing.
    return toString(settled->constant().value_or(type->isReal() ? 2 : 1));
}

std::string LaunchInputs::pointerTo(const Term *settled) {
    const llvm::SmallVector<Region *, 2> regions = regionsIn(settled);
    if (regions.empty()) return settled->is(0) ? "nullptr" : spareBuffer() + ".at(0)";
    const Region *region = regions[0];
    const std::string variable =
        region->function || region->space == Space::Handle || region->space == Space::Array ? "" : bufferFor(region);
    if (variable.empty())
        obstacle_ = phrase("the kernel is given {0}, which is no buffer that a program can make", nameOf(region));
    return phrase("{0}.at({1})", variable,
                  toString(kernel_.trace.terms.subtract(settled, region->address)->constant().value_or(0)));
}

std::string LaunchInputs::spareBuffer() {
    if (!spare_.empty()) return spare_;
    spare_ = freshName("spare");
    declarations_ += phrase("cudalint::Buffer {0}(\"{0}\", {1});\n", spare_, 16 * slack);
    return spare_;
}

std::string LaunchInputs::bufferFor(const Region *region) {
    if (const auto known = variables_.find(region); known != variables_.end()) return known->second;
    const std::string symbol = isDeviceVariable(region) ? spellVariable(unit_, region->variable) : "";
    if (isDeviceVariable(region) && symbol.empty()) return "";
    std::string name = freshName(symbol.empty() ? region->name : region->name + " symbol");
    variables_[region] = name;
    if (!symbol.empty()) {
        declarations_ += phrase("cudalint::Buffer {0}(\"{1}\", cudalint::symbol({1}));\n", name, symbol);
        setCells(region, name);
        return name;
    }
    const Scene &scene = staging_.scene;
    const bool isAtFault = region == (scene.harm == Harm::Shortfall ? scene.events[1] : scene.events[0])->region();
    const UsedBytes used = used_.lookup(region);
    int64_t size = region->size && !region->size->has(Opaque) ? numberOf(region->size) : used.end;
    int64_t lead = 0;
    const bool isExact = isAtFault && (scene.harm == Harm::Overrun || scene.harm == Harm::Shortfall);
    if (isExact && scene.harm == Harm::Overrun) size = staging_.size.value_or(size);
    if (!isExact) {
        size = std::max(size, used.end) + slack;
        lead = used.begin < 0 ? static_cast<int64_t>(llvm::alignTo(slack - used.begin, allocationAlignment)) : 0;
    }
    if (size + lead > largestMemory) obstacle_ = phrase("{0} would need {1} bytes", nameOf(region), size + lead);
    declarations_ +=
        phrase("cudalint::Buffer {0}(\"{0}\", {1}{2});\n", name, size, lead > 0 ? phrase(", {0}", lead) : "");
    if (isAtFault && scene.harm == Harm::UnsetBuffer) {
        settings_ += phrase("{0}.leaveUnset();\n", name);
    } else if (isAtFault && scene.harm == Harm::FreedBuffer) {
        settings_ += phrase("{0}.release();\n", name);
    } else {
        fill(region, name);
        setCells(region, name);
    }
    return name;
}

/// Indices and flags get the value that the replay took for them. Other data varies, so that a wrong element shows.
void LaunchInputs::fill(const Region *region, const std::string &variable) {
    const Events reads = kernel_.select([&](const Event &event) {
        return isAccess(event) && event.region() == region && event.site && event.accesses(event::Access::Mode::Read);
    });
    const auto isOfPointer = [](const Event *read) {
        return read->site->type->isPointer() && read->target()->offset->op != Op::Constant;
    };
    if (llvm::any_of(reads, isOfPointer)) {
        const std::string spare = spareBuffer();
        settings_ += phrase("{0}.fill<void *>({1}.at(0));\n", variable, spare);
        return;
    }
    const ir::Type *element = reads.empty() ? nullptr : firstScalarOf(reads[0]->site->type);
    if (!element || element->isPointer() || plainTypeOf(element).empty()) return;
    std::optional<int64_t> steering;
    for (const Event *read : reads)
        if (const Term *loaded = loadedBy(read->get<event::Access>());
            loaded && !firstScalarOf(read->site->type)->isReal() && staging_.scenario.values.contains(loaded))
            steering = isLoadedByThread(kernel_, loaded) ? staging_.data
                                                         : steering.value_or(staging_.scenario.values.lookup(loaded));
    if (!steering)
        settings_ += phrase("{0}.vary<{1}>();\n", variable, plainTypeOf(element));
    else if (*steering != 0)
        settings_ += phrase("{0}.fill<{1}>({2});\n", variable, plainTypeOf(element), *steering);
}

void LaunchInputs::setCell(const std::string &variable, int64_t offset, const ir::Type *type, const std::string &value,
                           llvm::StringRef remark) {
    const bool isName = !remark.empty() && llvm::all_of(remark, [](char c) { return llvm::isPrint(c) && c != '\\'; });
    settings_ += phrase("{0}.set<{1}>({2}, {3});{4}\n", variable, plainTypeOf(type), offset, value,
                        isName ? " // " + remark.str() : "");
}

/// Only the first load from a place sees what the host has put there.
void LaunchInputs::setCells(const Region *region, const std::string &variable) {
    const bool isArgument = llvm::is_contained(kernel_.launch.copies, region);
    std::set<int64_t> offsets;
    for (const Launch::Given &given : kernel_.launch.given) {
        if (given.region != region || given.offset < 0 || !offsets.insert(given.offset).second ||
            plainTypeOf(given.type).empty())
            continue;
        const auto isChosen = [&](const Term *input) { return staging_.scenario.values.contains(input); };
        const bool isData = given.value->has(Data | Opaque) &&
                            (given.type->isReal() || llvm::none_of(symbolsOf(given.value), isChosen));
        if (isData && !isArgument && !given.type->isPointer()) continue;
        setCell(variable, given.offset, given.type, valueOf(given.value, given.type),
                given.site ? given.site->name : given.value->name);
    }
}

/// The analysis takes a PyTorch accessor's elements to be contiguous, and so never loads its strides.
void LaunchInputs::completeAccessor(const Region *copy, const ir::Type *type, const std::string &variable) {
    if (!type->isRecord() || type->record->name.own != "GenericPackedTensorAccessor") return;
    int64_t rank = 0;
    const ir::Type *index = nullptr;
    for (const ir::TemplateArgument &argument : type->record->arguments) {
        if (argument.value) rank = static_cast<int64_t>(*argument.value);
        if (argument.type) index = argument.type;
    }
    int64_t stride = 1;
    for (int64_t dimension = rank - 1; index && dimension >= 0; --dimension) {
        const auto offset = static_cast<int64_t>(ir::basic::pointer.size + dimension * index->size);
        setCell(variable, offset + rank * static_cast<int64_t>(index->size), index, std::to_string(stride), "a stride");
        const auto size = llvm::find_if(kernel_.launch.given, [&](const Launch::Given &given) {
            return given.region == copy && given.offset == offset;
        });
        if (size != kernel_.launch.given.end()) stride *= numberOf(size->value);
    }
}

} // namespace cudalint
