#include "test/benchmark/rows.h"

#include "test/benchmark/typing.h"
#include "test/markdown_table.h"
#include "test/program.h"
#include "test/scratch_folder.h"

#include "test/benchmark/generated_project.h"
#include <algorithm>
#include <iostream>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

const std::string editedFile = "src/ggml-cuda/scale.cu";

/// A short run is noisy.
template <class Measure> Timing medianOfThree(Measure measure) {
    std::vector<Timing> timings = {measure(), measure(), measure()};
    std::ranges::sort(timings, {}, &Timing::seconds);
    return timings[1];
}

class Benchmark {
public:
    explicit Benchmark(const BenchmarkSettings &settings)
        : settings_(settings), peer_(settings.toolkit, settings.jobs) {
        for (const char *part : {"include", "src"})
            fs::copy(fs::path(settings.ggml) / part, ggml_.path(part), fs::copy_options::recursive);
        kernels_ = ggmlKernels(ggml_.path()).thinnedTo(settings.mostFiles);
    }

    std::vector<Row> rows;

    void kernels() {
        add("Empty cache, ggml's kernels", kernels_, lint(kernels_, kernelsCache_), "10");
        addAlone(kernels_, "-");
    }

    void instances() {
        const Workload all =
            kernels_.with(kernels_.files + ggmlTemplateInstances(ggml_.path()).thinnedTo(settings_.mostFiles).files);
        add("Empty cache, those and its template instances", all, lint(all, ScratchFolder()), "6");
    }

    void samples() {
        const Workload all = cudaSamples(settings_.cudaSamples).thinnedTo(settings_.mostFiles);
        add("Empty cache, cuda-samples", all, lint(all, ScratchFolder()), "8");
        addAlone(all, "-");
    }

    void single() {
        const Workload one = kernels_.with({editedFile});
        add("Empty cache, `scale.cu` alone", one, medianOfThree([&] { return lint(one, ScratchFolder()); }), "-");
        addAlone(one, "4");
    }

    void edit() {
        const Workload one = kernels_.with({editedFile});
        const std::string original = ggml_.read(editedFile);
        const ScratchFolder cache;
        lint(one, cache);
        int edits = 0;
        const Timing timing = medianOfThree([&] {
            ggml_.write(editedFile, original + "\nint edited() { return " + std::to_string(++edits) + "; }\n");
            return lint(one, cache);
        });
        ggml_.write(editedFile, original);
        add("`scale.cu` after an edit to its body", one, timing, "20");
    }

    void server() {
        const Workload one = kernels_.with({editedFile});
        const ScratchFolder cache;
        const Words command = {programPath(), "server", "--cache-dir", cache.path(), "--cuda-path", settings_.toolkit};
        const Typing typing = measureTyping(command, one, settings_.edits);
        add("`scale.cu` in the server, from an edit to the first diagnostics (median of " +
                std::to_string(settings_.edits) + " edits; the server holds " + withDecimals(typing.earlyMegabytes, 1) +
                " MB after a tenth of them, " + withDecimals(typing.finalMegabytes, 1) + " MB after all)",
            one, typing.perEdit, "20");
    }

    void unchanged() {
        if (fs::is_empty(kernelsCache_.path())) lint(kernels_, kernelsCache_);
        add("Nothing changed, ggml's kernels", kernels_, medianOfThree([&] { return lint(kernels_, kernelsCache_); }),
            "1000");
    }

    /// The peer gets only the `.cu` files, here and in the next.
    void mixed() {
        const Workload cuda =
            kernels_.with(kernels_.files + ggmlTemplateInstances(ggml_.path()).thinnedTo(settings_.mostFiles).files);
        add("Empty cache, all of ggml with its C and C++, and no flags", cuda,
            lint({settings_.ggml, {"."}, {}}, ScratchFolder()), "-");
    }

    void scaling() {
        for (const size_t files : {1000, 10000}) {
            const ScratchFolder project;
            const Workload cuda = generateProject(project, files);
            // They differ only in a number, so the peer's time for one stands for all.
            add("Empty cache, a generated project of " + std::to_string(files) + " files",
                cuda.with(Words(cuda.files.size(), cuda.files[0])), lint(cuda.with({"."}), ScratchFolder()), "-");
        }
    }

private:
    Timing lint(const Workload &workload, const ScratchFolder &cache, const Words &more = {}) const {
        const Words options = {"--format",    "json",       "-j",          std::to_string(settings_.jobs),
                               "--cache-dir", cache.path(), "--cuda-path", settings_.toolkit};
        const Outcome outcome = runProcess(
            Words{programPath()} + options + more + workload.files + Words{"--"} + workload.flags, workload.folder);
        Timing timing{outcome.seconds, outcome.peakMegabytes};
        for (const auto &[file, status] : reportOf(outcome).statusByFile) timing.incomplete += status != "complete";
        return timing;
    }

    /// The peer does not look into other files either.
    void addAlone(const Workload &workload, const std::string &goal) {
        add("The same with `--single-file`", workload, lint(workload, ScratchFolder(), {"--single-file"}), goal);
    }

    void add(const std::string &title, const Workload &workload, const Timing &own, const std::string &goal) {
        rows.push_back({title, workload.files.size(), own, peer_.time(workload), goal});
    }

    BenchmarkSettings settings_;
    Peer peer_;
    ScratchFolder ggml_;
    ScratchFolder kernelsCache_;
    Workload kernels_;
};

/// The rows of one file come first, so that the peer has the machine to itself for that file, as cudalint has.
const std::vector<std::pair<std::string, void (Benchmark::*)()>> measurements = {
    {"single", &Benchmark::single},   {"edit", &Benchmark::edit},           {"server", &Benchmark::server},
    {"kernels", &Benchmark::kernels}, {"unchanged", &Benchmark::unchanged}, {"instances", &Benchmark::instances},
    {"samples", &Benchmark::samples}, {"mixed", &Benchmark::mixed},         {"scaling", &Benchmark::scaling}};

} // namespace

Words rowNames() {
    Words names;
    for (const auto &[name, measure] : measurements) names.push_back(name);
    return names;
}

std::vector<Row> measureRows(const BenchmarkSettings &settings, const Words &selected) {
    Benchmark benchmark(settings);
    for (const auto &[name, measure] : measurements) {
        if (std::ranges::count(selected, name) == 0) continue;
        std::cerr << "benchmark: " << name << '\n';
        (benchmark.*measure)();
    }
    return benchmark.rows;
}

} // namespace cudalint::test
