#include "test/html/page_fixture.h"

#include "test/snippets.h"

namespace cudalint::test {

void PageFixture::SetUp() {
    ProgramFixture::SetUp();
    resize(1280, 800);
    prefer("light");
    browser().call("Emulation.setScriptExecutionDisabled", {{"value", false}});
}

void PageFixture::TearDown() { EXPECT_THAT(browser().takeComplaints(), IsEmpty()); }

Browser &PageFixture::browser() {
    static Browser browser;
    return browser;
}

void PageFixture::resize(int width, int height) {
    browser().call("Emulation.setDeviceMetricsOverride",
                   {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", false}});
}

void PageFixture::prefer(const std::string &colourScheme) {
    const Json feature = {{"name", "prefers-color-scheme"}, {"value", colourScheme}};
    browser().call("Emulation.setEmulatedMedia", {{"features", Json::array({feature})}});
}

void PageFixture::writeMixedProject() {
    write("a.cu", snippet::redundantInclude + snippet::wrongFormat + snippet::commaShape);
    write("lib/b.cu", "__global__ void tell(double y) { printf(\"%s\", y); }\n");
}

void PageFixture::copyFromCorpus(const std::string &name) {
    write("a.cu", contentsOf(sourceFolder() / "corpus" / (name + ".bad.cu")));
}

int PageFixture::lintAndOpen(const Words &arguments) {
    const Outcome outcome = lint(Words{"--format", "html", "-o", path("../report.html")} + arguments);
    EXPECT_TRUE(fs::exists(path("../report.html"))) << outcome;
    reopen("");
    return outcome.status;
}

void PageFixture::reopen(const std::string &fragment) { browser().open("file://" + path("../report.html") + fragment); }

Json PageFixture::each(const std::string &selector, const std::string &expression) {
    return browser().evaluate("[...document.querySelectorAll(" + Json(selector).dump() + ")].map(e => " + expression +
                              ")");
}

Words PageFixture::texts(const std::string &selector) {
    Words shown;
    for (const Json &text : each(selector, "e.checkVisibility() ? e.textContent : null"))
        if (!text.is_null()) shown.push_back(text);
    return shown;
}

std::string PageFixture::text(const std::string &selector) {
    std::string all;
    for (const std::string &part : texts(selector)) all += part;
    return all;
}

void PageFixture::click(const std::string &selector) {
    const Json box = each(selector, "e.getBoundingClientRect().toJSON()").at(0);
    const auto middle = [&](const char *from, const char *to) {
        return (box.at(from).get<double>() + box.at(to).get<double>()) / 2;
    };
    browser().click(middle("left", "right"), middle("top", "bottom"));
    settle();
}

void PageFixture::type(const std::string &characters) {
    for (const char c : characters) browser().press({c});
}

void PageFixture::settle() {
    browser().evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
}

} // namespace cudalint::test
