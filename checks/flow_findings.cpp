#include "checks/flow_findings.h"

namespace cudalint {
namespace {

constexpr int mostCallNotes = 3;

} // namespace

std::string nameOf(const Unit &unit, const Buffer &buffer) {
    if (buffer.region && !buffer.region->name.empty()) return "'" + buffer.region->name + "'";
    return buffer.site ? "'" + unit.bareText(buffer.site) + "'" : "the buffer";
}

std::string nameOf(const Region *region) { return region->name.empty() ? "a buffer" : "'" + region->name + "'"; }

std::string_view nameOf(Space space) {
    switch (space) {
    case Space::Host: return "host memory";
    case Space::Pinned: return "pinned host memory";
    case Space::Managed: return "managed memory";
    case Space::Constant: return "constant memory";
    case Space::Array: return "a CUDA array";
    default: return "device memory";
    }
}

std::string nameOf(const Event &event) {
    if (event.inLaunch) return nameOf(*event.inLaunch);
    if (const auto *launch = event.as<Launch>())
        return launch->kernel ? "kernel '" + launch->kernel->name.own + "'" : "the kernel";
    if (!event.api) return "host code";
    // A row stands for each precision.
    std::string name = event.api->name.str();
    if (const size_t precision = name.find('?'); precision != std::string::npos) name.replace(precision, 1, "<t>");
    return name;
}

const clang::ValueDecl *declarationOf(const Unit &unit, const Region *region) {
    if (!region || !region->isDeclared()) return nullptr;
    const clang::ValueDecl *declaration = unit.declarationOf(region->variable);
    if (!declaration) declaration = unit.declarationOf(region->function);
    return declaration ? llvm::cast<clang::ValueDecl>(declaration->getCanonicalDecl()) : nullptr;
}

Finding findingAt(const Unit &unit, const Event &event, std::string message, llvm::ArrayRef<const Region *> blamed) {
    const Event &onHost = event.inLaunch ? *event.inLaunch : event;
    Finding finding{unit.span(onHost.site), std::move(message)};
    int notes = 0;
    for (const CallStack *call = onHost.stack; call && call->site && notes < mostCallNotes; call = call->caller) {
        // What happens inside a library is placed where the project calls it.
        if (!finding.span) {
            finding.span = unit.span(call->site);
            continue;
        }
        finding.notes.push_back({unit.span(call->site), call->function->kind == ir::Function::Kind::Destructor
                                                            ? "in the destructor of this object"
                                                            : "called from here"});
        ++notes;
    }
    if (event.inLaunch && event.site)
        finding.notes.insert(
            finding.notes.begin(),
            {unit.span(event.site), event.accesses(event::Access::Mode::Write) ? "written here" : "read here"});
    if (event.isJudged) finding.premise = Premise::Refuted;
    finding.causes = {causeOf(&event)};
    for (const Region *region : blamed) {
        if (region) finding.causes.push_back(causeOf(region));
        if (const clang::ValueDecl *declaration = declarationOf(unit, region))
            finding.causes.push_back(causeOf(declaration));
    }
    return finding;
}

Note originOf(const Unit &unit, const Region *region) {
    if (region && region->allocation && region->allocation->site)
        return {unit.span(region->allocation->site), "allocated here"};
    const clang::ValueDecl *declaration = declarationOf(unit, region);
    return {declaration ? unit.span(declaration) : unit.span(region ? region->variable : nullptr), "declared here"};
}

} // namespace cudalint
