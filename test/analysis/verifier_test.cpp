#include "analysis/ir/verifier.h"

#include "analysis/ir/codec.h"
#include "analysis/ir/fields.h"
#include "analysis/ir/printer.h"

#include <gmock/gmock.h>

namespace cudalint::ir {
namespace {

using testing::HasSubstr;

/// Starts with a sound module, for a test to break.
class Verifier : public testing::Test {
protected:
    Verifier() {
        function.name.own = "f";
        function.result = &basic::int32;
        function.pattern = &function;
        body.registers = 5;
        body.code = {
            {Object{&basic::int32}, 1}, {Constant{-7}, 2}, {Store{1, 2, &basic::int32}}, {Load{1, &basic::int32}, 3}};
    }

    std::string faultWith(const Instruction &instruction) {
        body.code.push_back(instruction);
        std::string fault = faultOf(module);
        body.code.pop_back();
        return fault;
    }

    Module module;
    Function &function = module.functions.emplace_back();
    Body &body = function.body.emplace();
};

TEST_F(Verifier, PassesASoundModuleWhichSurvivesTheCodec) {
    ASSERT_EQ(faultOf(module), "");
    const std::optional<Module> decoded = decodeModule(encodeModule(module));
    ASSERT_TRUE(decoded);
    EXPECT_EQ(decoded->functions.at(0).result, &basic::int32);
    EXPECT_EQ(formatModule(*decoded),
              "host int f() {\n  %1 = temporary int\n  %2 = -7\n  store int %2 to %1\n  %3 = load int %1\n}\n");
}

TEST_F(Verifier, RejectsWrongRegisters) {
    EXPECT_EQ(faultWith({Constant{}, 5}), "function 0: in f, %5 is out of range");
    EXPECT_THAT(faultWith({Load{4, &basic::int32}, 4}), HasSubstr("%4 is used before it is defined"));
    EXPECT_THAT(faultWith({If{.condition = 3, .otherwise = {{Escape{99}}}}}), HasSubstr("%99 is used before"));
    EXPECT_THAT(faultWith({Escape{0}}), HasSubstr("lacks an operand"));
}

TEST_F(Verifier, RejectsJumpsToNowhere) {
    EXPECT_THAT(faultWith({Jump{Jump::Kind::Goto, 1}}), HasSubstr("L1 is not defined"));
    EXPECT_THAT(faultWith({Switch{.value = 3, .cases = {{2, 0}}}}), HasSubstr("L2 is not defined"));
    EXPECT_THAT(faultWith({Jump{Jump::Kind::Break}}), HasSubstr("nothing to leave"));
    EXPECT_EQ(faultWith({Loop{.body = {{Jump{Jump::Kind::Break}}}}}), "");
}

TEST_F(Verifier, RejectsWhatIsMissingOrForeign) {
    EXPECT_THAT(faultWith({Load{1, nullptr}, 4}), HasSubstr("lacks a type"));
    EXPECT_THAT(faultWith({Launch{.kernel = 1}}), HasSubstr("lacks a site"));
    EXPECT_THAT(faultWith({Call{.arguments = {{.value = 3}}}}), HasSubstr("lacks a site"));
    EXPECT_THAT(faultWith({Address{}, 4}), HasSubstr("that of nothing"));
    const Type foreign;
    EXPECT_THAT(faultWith({Load{1, &foreign}, 4}), HasSubstr("not its own"));
    module.types.push_back({.id = 1});
    EXPECT_EQ(faultOf(module), "type 0: its id is not its index");
}

TEST_F(Verifier, RejectsATypeThatHoldsItself) {
    Record &record = module.records.emplace_back();
    const Type &node = module.types.emplace_back(Type{.kind = Type::Kind::Record, .record = &record});
    Type &link = module.types.emplace_back(Type{.id = 1, .kind = Type::Kind::Pointer, .element = &node});
    record.layout = Layout{.fields = {{"next", &link, 0, false}}};
    EXPECT_EQ(faultOf(module), "");
    link.kind = Type::Kind::Array;
    EXPECT_THAT(faultOf(module), HasSubstr("nested without end"));
    link = {.id = 1, .kind = Type::Kind::Pointer, .element = &link};
    EXPECT_THAT(faultOf(module), HasSubstr("nested without end"));
}

TEST_F(Verifier, RejectsDeepNestingAsTheCodecDoes) {
    for (unsigned depth = 0; depth < deepestNesting; ++depth) {
        Scope scope{std::exchange(body.code, {}), false};
        body.code.push_back({std::move(scope)});
    }
    EXPECT_THAT(faultOf(module), HasSubstr("nested too deeply"));
    EXPECT_FALSE(decodeModule(encodeModule(module)));
}

} // namespace
} // namespace cudalint::ir
