#include "analysis/trace/trace.h"
#include "checks/wording.h"
#include "test/analysis/parsed_source.h"
#include "test/analysis/random_program.h"
#include "test/scratch_folder.h"

#include <gtest/gtest.h>
#include <llvm/Support/Program.h>

#include <sstream>

namespace cudalint::test {
namespace {

constexpr std::pair<int, int> inputs[] = {{0, 0}, {1, 7}, {6, 2}, {11, 25}};

struct Sample {
    const char *name;
    Feature feature;
    size_t functions;
    /// The share of results that must be known.
    size_t percent;
};

void PrintTo(const Sample &sample, std::ostream *stream) { *stream << sample.name; }

/// By function, then by input.
std::vector<long> compiledResults(const std::vector<std::string> &functions) {
    std::string program =
        "#include <cstdio>\n" + RandomProgram::preamble() + llvm::join(functions, "") + "int main() {\n";
    for (size_t i = 0; i < functions.size(); ++i)
        for (const auto &[x, y] : inputs) program += phrase("std::printf(\"%d\\n\", f{0}({1}, {2}));\n", i, x, y);
    const ScratchFolder folder;
    const std::string compiler = llvm::sys::findProgramByName("c++").get();
    const std::string binary = folder.path("program");
    const std::string output = folder.path("output");
    EXPECT_EQ(llvm::sys::ExecuteAndWait(
                  compiler, {compiler, "-std=c++17", "-w", "-o", binary, folder.write("program.cpp", program + "}\n")}),
              0);
    EXPECT_EQ(llvm::sys::ExecuteAndWait(binary, {binary}, std::nullopt, {std::nullopt, output, std::nullopt}), 0);
    std::istringstream printed(folder.read("output"));
    return {std::istream_iterator<long>(printed), {}};
}

using InterpreterProperty = testing::TestWithParam<Sample>;

// The interpreter may say that it does not know. What it does say, with the inputs unknown, must be what the compiled
// program computes for any of them.
TEST_P(InterpreterProperty, RandomProgramsHaveTheValuesThatTheCompilerGives) {
    const size_t functionCount = GetParam().functions;
    RandomProgram generator(20, GetParam().feature);
    std::vector<std::string> functions;
    std::string entries;
    for (size_t i = 0; i < functionCount; ++i) {
        functions.push_back(generator.function(phrase("f{0}", i)));
        entries += phrase("void entry{0}(int x, int y, void *p) {{ cudaMemset(p, f{0}(x, y), 1); }\n", i);
    }
    const std::vector<long> expected = compiledResults(functions);
    ASSERT_EQ(expected.size(), functionCount * std::size(inputs));

    size_t known = 0;
    parseSource(RandomProgram::preamble() + llvm::join(functions, "") + entries, std::nullopt, [&](const Unit &unit) {
        const Trace &trace = unit.trace();
        ASSERT_EQ(trace.runs.size(), functionCount);
        for (const auto &[i, run] : llvm::enumerate(trace.runs)) {
            const auto fill = llvm::find_if(run.events, [](const Event *event) { return event->is<event::Fill>(); });
            if (fill == run.events.end()) continue;
            const Term *value = (*fill)->get<event::Fill>().value.term;
            for (const auto &[j, input] : llvm::enumerate(inputs)) {
                Substitution values{{run.arguments[0], trace.terms.constant(input.first)},
                                    {run.arguments[1], trace.terms.constant(input.second)}};
                const std::optional<Int> result = trace.terms.substitute(value, values)->constant();
                if (!result) continue;
                ++known;
                EXPECT_EQ(static_cast<long>(*result), expected[i * std::size(inputs) + j])
                    << "x = " << input.first << ", y = " << input.second << "\n"
                    << functions[i];
            }
        }
    });
    EXPECT_GT(known, expected.size() * GetParam().percent / 100);
}

INSTANTIATE_TEST_SUITE_P(
    Features, InterpreterProperty,
    testing::Values(Sample{"ControlFlow", Feature::ControlFlow, 150, 66}, Sample{"Structs", Feature::Structs, 50, 50},
                    Sample{"Pointers", Feature::Pointers, 50, 50}, Sample{"Lifetimes", Feature::Lifetimes, 50, 50},
                    Sample{"Lambdas", Feature::Lambdas, 50, 50}, Sample{"Templates", Feature::Templates, 50, 50}),
    testing::PrintToStringParamName());

} // namespace
} // namespace cudalint::test
