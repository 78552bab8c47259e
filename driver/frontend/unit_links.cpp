#include "driver/frontend/unit_links.h"

#include "analysis/ir/codec.h"
#include "analysis/lowering/lowering.h"
#include "analysis/queries/buffers.h"
#include "analysis/queries/kernels.h"
#include "driver/frontend/positions.h"

namespace cudalint {

std::vector<const KernelRun *> clearLaunchesOf(const Unit &unit) {
    std::vector<const KernelRun *> launches;
    for (const KernelRun &run : unit.kernels().runs())
        if (!run.isImagined() && !run.run.isSecondLook && run.launch.isComplete && !run.isCutShort &&
            !isVague(run.run, run.event))
            launches.push_back(&run);
    return launches;
}

void exportUnit(const Unit &unit, llvm::ArrayRef<EditSet> repairs, const std::string &root, FileReport &report) {
    const auto asWritten = [&](Span span) {
        for (const EditSet &round : llvm::reverse(repairs)) undoRepairs(span, round);
        return span;
    };
    Lowering lowering(unit, Lowering::Purpose::Linking);
    if (!repairs.empty())
        lowering.movePlaces([&](ir::Place &place) {
            const Span span = place.file ? asWritten({place.file->path, place.begin, place.end}) : Span();
            place = {place.file, span.begin, span.end};
        });
    UnitLinks &links = report.links.emplace(lowering.interface());
    if (!links.interface.definitions.empty()) report.module = ir::encodeModule(lowering.module(), root);
    forEachEvent(unit.trace(), [&](const Run &, const Event &event) {
        if (const auto *launch = event.as<Launch>(); launch && launch->obstacle != obstacles::unseenCall)
            links.judgedLaunches.push_back(launch->signature);
    });
    std::ranges::sort(links.judgedLaunches);
    for (const KernelRun *run : clearLaunchesOf(unit))
        links.launchedKernels.push_back(asWritten(unit.span(run->launch.kernel)));
    llvm::append_range(links.doubtful, llvm::map_range(unit.record().doubtful, asWritten));
}

} // namespace cudalint
