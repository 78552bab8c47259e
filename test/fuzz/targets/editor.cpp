#include "driver/lsp/channel.h"
#include "driver/lsp/documents.h"
#include "driver/lsp/uri.h"
#include "test/fuzz/fuzz_target.h"

#include <llvm/ADT/StringExtras.h>
#include <unistd.h>

namespace cudalint::test {
namespace {

using namespace lsp;

std::vector<std::string> messagesIn(llvm::StringRef bytes, size_t pieceSize) {
    int ends[2];
    demand(pipe(ends) == 0, "there is a pipe");
    Channel channel(ends[0], ends[1]);
    std::vector<std::string> messages;
    for (; !bytes.empty(); bytes = bytes.substr(pieceSize)) {
        demand(write(ends[1], bytes.data(), std::min(bytes.size(), pieceSize)) > 0, "the pipe takes a piece");
        Channel::exchange({&channel}, {});
        while (std::optional<std::string> message = channel.receive()) messages.push_back(std::move(*message));
    }
    return messages;
}

const RegisteredTarget lspFraming("lsp-framing", [](const std::string &input) {
    const std::vector<std::string> messages = messagesIn(input, 4096);
    demand(messages == messagesIn(input, 1 + input.size() / 16), "it does not matter how the bytes arrive");
    for (const std::string &bytes : messages) {
        Json message;
        try {
            message = parseMessage(bytes);
        } catch (const ProtocolError &error) {
            message = parseMessage(serialized(errorResponse(nullptr, error)));
        }
        demand(parseMessage(serialized(message)) == message, "a message can be passed on");
    }
});

/// The first line is a URI, the second a text, and each other the parameters of a change to that.
const RegisteredTarget lspChanges("lsp-changes", [](const std::string &input) {
    const auto [uri, rest] = llvm::StringRef(input).split('\n');
    const auto [firstText, changes] = rest.split('\n');
    const std::string named = pathInUri(uri);
    demand(named.empty() || pathInUri(uriOfPath(named)) == named, "a path survives its URI");

    const std::string path = fuzzFolder().path("unsaved.cu");
    for (const ColumnUnit unit : {ColumnUnit::Byte, ColumnUnit::CodePoint, ColumnUnit::Utf16}) {
        Documents documents;
        std::string text = firstText.str();
        documents.open(Json{{"uri", uriOfPath(path)}, {"text", text}, {"version", 1}});
        try {
            for (const llvm::StringRef params : llvm::split(changes.rtrim(), '\n')) {
                for (const Edit &edit : documents.change(*documents.at(path), parseMessage(params), unit))
                    text.replace(edit.offset, edit.length, edit.text);
                demand(text == documents.textOf(path), "the edits lead to the new text");
            }
        } catch (const ProtocolError &error) {
            demand(text == documents.textOf(path), "a refused change changes nothing");
            throw InputError(error.what());
        }
    }
});

} // namespace
} // namespace cudalint::test
