#include "test/html/page_fixture.h"

namespace cudalint::test {
namespace {

using Appearance = PageFixture;

/// Of an element's own text against what is behind it, as WCAG defines it.
const std::string contrast = R"js({
    const luminance = (colour) => colour.match(/[\d.]+/g).slice(0, 3).map((part) => part / 255)
        .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
        .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
    let behind = e;
    while (getComputedStyle(behind).backgroundColor === "rgba(0, 0, 0, 0)") behind = behind.parentElement;
    const ink = getComputedStyle(e)[e instanceof SVGTextElement ? "fill" : "color"];
    const ratio = luminance(ink) / luminance(getComputedStyle(behind).backgroundColor);
    const hasText = e.checkVisibility() && [...e.childNodes].some((node) => node instanceof Text && node.data.trim());
    return [e.textContent, hasText ? Math.max(ratio, 1 / ratio) : 21];
})js";

TEST_F(Appearance, BothColourSchemesHaveEnoughContrast) {
    writeMixedProject();
    write("0.cu", contentsOf(sourceFolder() / "corpus/out-of-bounds/guard-off-by-one.bad.cu"));
    lintAndOpen({".", "gone.cu"});
    std::set<Json> backgrounds;
    for (const char *scheme : {"light", "dark"}) {
        prefer(scheme);
        backgrounds.insert(each("body", "getComputedStyle(e).backgroundColor"));
        for (const char *view : {"#to-findings", "#to-coverage"}) {
            click(view);
            for (const Json &text : each("#report *", contrast)) EXPECT_GE(text.at(1), 4.5) << scheme << text;
        }
    }
    EXPECT_THAT(backgrounds, SizeIs(2));
}

TEST_F(Appearance, ANarrowWindowStacksTheListAndTheFinding) {
    copyFromCorpus("out-of-bounds/guard-off-by-one");
    resize(360, 700);
    lintAndOpen();
    EXPECT_LE(browser().evaluate("document.documentElement.scrollWidth"), 360);
    EXPECT_LE(each("#list", "e.getBoundingClientRect().bottom"), each("#detail", "e.getBoundingClientRect().top"));
}

TEST_F(Appearance, WithoutScriptsItSaysWhatToDo) {
    writeMixedProject();
    browser().call("Emulation.setScriptExecutionDisabled", {{"value", true}});
    lintAndOpen();
    EXPECT_THAT(browser().evaluate("document.body.innerText").get<std::string>(),
                AllOf(HasSubstr("needs JavaScript"), Not(HasSubstr("Coverage"))));
}

} // namespace
} // namespace cudalint::test
