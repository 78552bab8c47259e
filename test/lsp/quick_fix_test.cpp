#include "test/lsp/editor_fixture.h"
#include "test/lsp/server_process.h"

namespace cudalint::test {
namespace {

using Json = nlohmann::json;
using testing::Contains;

const std::string blur = "void blur(int *x) { x[threadIdx.x] = 0; } void start(int *x) { blur<<<1, 8>>>(x); }\n";

/// With clangd and without.
class QuickFix : public EditorFixture, public testing::WithParamInterface<bool> {
protected:
    void SetUp() override {
        EditorFixture::SetUp();
        process = std::make_unique<ServerProcess>(GetParam() ? bridge() : server(), path(""));
        process->initialize();
    }

    /// Waits for its findings.
    void open(const std::string &name, const std::string &text) {
        process->open(write(name, text), text);
        while (process->diagnostics().empty()) continue;
    }
    static Json aboutFirstLine(const std::string &name) {
        const Json start = {{"line", 0}, {"character", 0}};
        return {{"textDocument", {{"uri", ServerProcess::uriOf(path(name))}}},
                {"range", {{"start", start}, {"end", start}}}};
    }
    Words titlesOnFirstLine(const std::string &name) {
        const Json answer = process->request("textDocument/codeAction", aboutFirstLine(name));
        Words titles;
        for (const Json &action : answer.at("result")) titles.push_back(action["title"]);
        return titles;
    }

    static Json actionRequest() {
        return {{"id", "actions"}, {"method", "textDocument/codeAction"}, {"params", aboutFirstLine("a.cu")}};
    }
    /// In one write, so that the server has both before any work of its own can end. Returns the first answer.
    Json sendTogether(const Json &first, const Json &second) {
        std::string bytes;
        for (Json message : {first, second}) {
            message["jsonrpc"] = "2.0";
            const std::string body = message.dump();
            bytes += "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
        }
        process->sendBytes(bytes);
        return nextAnswer();
    }
    Json nextAnswer() {
        for (;;)
            if (Json message = process->receive(); !message.contains("method")) return message;
    }

    std::unique_ptr<ServerProcess> process;
};

INSTANTIATE_TEST_SUITE_P(, QuickFix, testing::Bool(), [](const auto &mode) { return mode.param ? "Bridge" : "Alone"; });

TEST_P(QuickFix, IsOfferedOnlyIfEveryIncluderCanTakeIt) {
    write("a.cu", "#include \"shared.cuh\"\n" + blur);
    write("plain.cpp", "#include \"shared.cuh\"\nuint3 corner;\n");
    open("shared.cuh", snippet::redundantInclude);
    Words titles = titlesOnFirstLine("shared.cuh");
    EXPECT_THAT(titles, Contains("Suppress redundant-include on line 1"));
    EXPECT_THAT(titles, Not(Contains("Delete the include")));

    write("plain.cpp", "#include \"shared.cuh\"\n");
    process->change(path("shared.cuh"), snippet::redundantInclude + "\n");
    process->diagnostics();
    EXPECT_THAT(titlesOnFirstLine("shared.cuh"), Contains("Delete the include"));
}

TEST_P(QuickFix, IsTriedWhileOtherRequestsAreAnswered) {
    open("a.cu", blur);
    const Json other = {
        {"id", "other"}, {"method", "workspace/executeCommand"}, {"params", {{"command", "cudalint.fixAll"}}}};
    EXPECT_EQ(sendTogether(actionRequest(), other)["id"], "other");
    EXPECT_THAT(nextAnswer()["result"].at(0).value("title", ""), HasSubstr("__global__"));
}

TEST_P(QuickFix, IsTriedOnceForOneText) {
    open("a.cu", blur);
    EXPECT_THAT(titlesOnFirstLine("a.cu"), Contains(HasSubstr("__global__")));
    // A request that had to wait would be cancelled.
    const Json answer = sendTogether(actionRequest(), {{"method", "$/cancelRequest"}, {"params", {{"id", "actions"}}}});
    EXPECT_THAT(answer.at("result").at(0).value("title", ""), HasSubstr("__global__"));
}

TEST_P(QuickFix, IsGivenUpWhenTheTextChangesOrTheEditorCancels) {
    open("a.cu", blur);
    const Json cancel = {{"method", "$/cancelRequest"}, {"params", {{"id", "actions"}}}};
    EXPECT_EQ(sendTogether(actionRequest(), cancel)["error"]["code"], -32800);

    process->change(path("a.cu"), blur + "\n");
    process->diagnostics();
    const Json change = {{"textDocument", {{"uri", ServerProcess::uriOf(path("a.cu"))}, {"version", 9}}},
                         {"contentChanges", {{{"text", blur}}}}};
    EXPECT_EQ(
        sendTogether(actionRequest(), {{"method", "textDocument/didChange"}, {"params", change}})["error"]["code"],
        -32801);
}

} // namespace
} // namespace cudalint::test
