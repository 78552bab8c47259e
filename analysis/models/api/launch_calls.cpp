#include "analysis/models/api/api_call.h"
#include "analysis/models/calls.h"
#include "analysis/models/unmodelled.h"

// Launches that are calls of the runtime.

namespace cudalint {
namespace {

/// They come as an array of addresses, or else follow the configuration and the kernel.
std::vector<Argument> argumentsOf(const ir::Function &kernel, const ApiCall &use) {
    const auto &[call, api, effects] = use;
    std::vector<Argument> arguments;
    arguments.reserve(kernel.parameters.size());
    for (const auto &[index, type] : llvm::enumerate(kernel.parameters)) {
        Argument argument{{effects.terms.opaque()}, call.site};
        if (api.effect == Effect::Launch) {
            const Term *place =
                loadPointer(effects.terms.add(use["arguments"].term, 8 * static_cast<Int>(index)), effects);
            argument.term = type->isRecord() ? place : effects.memory.load(place, type).term;
        } else if (index + 2 < call.arguments.size()) {
            argument = call.arguments[index + 2];
            if (const ir::Type *given = typeOf(argument); !given->isAggregate())
                argument.term = effects.convert(scalarOf(argument, effects), given, type);
        }
        arguments.push_back(argument);
    }
    return arguments;
}

} // namespace

void launchByApi(const ApiCall &use) {
    Effects &effects = use.effects;
    const Argument named = use["kernel"];
    const Term *kernel = typeOf(named)->isPointer() ? scalarOf(named, effects) : named.term;
    const ir::Function *function = kernel->region ? kernel->region->function : nullptr;
    if (!function || effects.onDevice()) return void(callUnmodelled(use.call, effects));

    Event &event = use.emit(
        Launch{.sharedBytes = use["bytes"], .stream = use["stream"], .arguments = argumentsOf(*function, use)});
    if (use.api.effect == Effect::Launch) return effects.runLaunch(event, kernel, use["grid"], use["block"]);

    const Argument &configuration = use.call.arguments[0];
    const auto field = [&](llvm::StringRef name) {
        return effects.memory.field(configuration.term, pointeeOf(configuration), name, nullptr);
    };
    auto &launch = std::get<Launch>(event.what);
    launch.sharedBytes = field("dynamicSmemBytes");
    launch.stream = field("stream");
    effects.runLaunch(event, kernel, field("gridDim"), field("blockDim"));
}

} // namespace cudalint
