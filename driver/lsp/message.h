#pragma once

#include <llvm/ADT/StringRef.h>
#include <nlohmann/json.hpp>

#include <optional>
#include <stdexcept>

namespace cudalint::lsp {

using Json = nlohmann::json;
using Object = Json::object_t;
using Array = Json::array_t;

/// As JSON-RPC and LSP number them.
enum class ErrorCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    ServerNotInitialized = -32002,
    RequestCancelled = -32800,
    ContentModified = -32801,
    RequestFailed = -32803,
};

/// Ends the handling of one message, and becomes the answer if that is a request.
struct ProtocolError : std::runtime_error {
    ProtocolError(ErrorCode code, const std::string &message) : std::runtime_error(message), code(code) {}

    ErrorCode code;
};

/// A place in a message, at which there may be nothing. It does not own the message.
class Field {
public:
    Field(const Json &value) : value_(&value) {}

    Field operator[](llvm::StringLiteral key) const;
    /// There is something, and it is not null.
    explicit operator bool() const { return value_ && !value_->is_null(); }
    bool isTrue() const { return value_ && value_->is_boolean() && value_->get<bool>(); }
    bool is(llvm::StringRef text) const { return asText() == text; }
    bool is(int64_t number) const { return numberIfAny() == number; }
    /// Whether it is a list with that text in it.
    bool holds(llvm::StringRef text) const;

    /// These two throw ProtocolError if there is something else.
    std::string text() const;
    int64_t number() const;
    /// These give nothing if there is something else.
    std::string textIfAny() const { return asText().value_or("").str(); }
    std::optional<int64_t> numberIfAny() const;
    std::vector<Field> items() const;
    Json copy() const { return value_ ? *value_ : Json(); }

private:
    Field(const Json *value, llvm::StringRef name) : value_(value), name_(name) {}
    std::optional<llvm::StringRef> asText() const;

    const Json *value_;
    llvm::StringRef name_ = "the message";
};

/// The object at this path of keys, made where there is none.
Object &objectAt(Json &value, std::initializer_list<llvm::StringLiteral> keys);

/// Throws ProtocolError unless the bytes are a JSON object.
Json parseMessage(llvm::StringRef bytes);
/// On one line, unless it is to be indented. Bytes that are not UTF-8 become U+FFFD.
std::string serialized(const Json &message, int indent = -1);

Json notification(llvm::StringLiteral method, Json params);
Json request(Json id, llvm::StringLiteral method, Json params);
Json response(Json id, Json result);
Json errorResponse(Json id, const ProtocolError &error);

/// A warning that the editor puts before the user.
Json shownWarning(const std::string &text);

} // namespace cudalint::lsp
