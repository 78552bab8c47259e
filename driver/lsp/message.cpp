#include "driver/lsp/message.h"

#include "checks/wording.h"
#include "driver/project/text/utf8.h"

#include <cmath>

namespace cudalint::lsp {
namespace {

/// Copying and printing recurse. The deepest real messages are clangd's syntax trees.
constexpr int deepestNesting = 2000;

bool nestsTooDeeply(llvm::StringRef json) {
    int depth = 0;
    bool inString = false;
    for (size_t i = 0; i < json.size() && depth <= deepestNesting; ++i) {
        const char c = json[i];
        if (c == '\\') ++i;
        if (c == '"') inString = !inString;
        if (!inString) depth += (c == '[' || c == '{') - (c == ']' || c == '}');
    }
    return depth > deepestNesting;
}

/// Editors send what a buffer holds: stray bytes as they are, and half a UTF-16 pair as an escape. Each becomes U+FFFD,
/// since the buffer and our copy would differ from then on if the message were refused.
std::string withWholeCharacters(llvm::StringRef bytes) {
    std::string json = asUtf8(bytes);
    const auto isHalfAt = [&](size_t at, llvm::StringRef secondDigits) {
        return at + 6 <= json.size() && llvm::StringRef(json).substr(at).starts_with_insensitive("\\ud") &&
               secondDigits.contains_insensitive(json[at + 3]);
    };
    for (size_t at = json.find('\\'); at != std::string::npos; at = json.find('\\', at + 2))
        if (isHalfAt(at, "89ab") && isHalfAt(at + 6, "cdef"))
            at += 6;
        else if (isHalfAt(at, "89abcdef"))
            json.replace(at + 2, 4, "fffd");
    return json;
}

} // namespace

Field Field::operator[](llvm::StringLiteral key) const {
    return {value_ && value_->contains(key.data()) ? &value_->at(key.data()) : nullptr, key};
}

std::optional<llvm::StringRef> Field::asText() const {
    if (!value_ || !value_->is_string()) return std::nullopt;
    return value_->get_ref<const std::string &>();
}

std::optional<int64_t> Field::numberIfAny() const {
    if (!value_ || !value_->is_number()) return std::nullopt;
    // To JavaScript and Lua, 1.0 is 1, and no integer is greater than this.
    constexpr double greatest = 0x1p53;
    const auto number = value_->get<double>();
    if (std::abs(number) > greatest || number != std::trunc(number)) return std::nullopt;
    return static_cast<int64_t>(number);
}

bool Field::holds(llvm::StringRef text) const {
    return llvm::any_of(items(), [&](const Field &item) { return item.is(text); });
}

std::string Field::text() const {
    if (const auto text = asText()) return text->str();
    throw ProtocolError(ErrorCode::InvalidParams, phrase("'{0}' must be a string", name_));
}

int64_t Field::number() const {
    if (const auto number = numberIfAny()) return *number;
    throw ProtocolError(ErrorCode::InvalidParams, phrase("'{0}' must be an integer", name_));
}

std::vector<Field> Field::items() const {
    const Array *array = value_ ? value_->get_ptr<const Array *>() : nullptr;
    return array ? std::vector<Field>(array->begin(), array->end()) : std::vector<Field>();
}

Object &objectAt(Json &value, std::initializer_list<llvm::StringLiteral> keys) {
    const auto asObject = [](Json &place) -> Object & {
        if (!place.is_object()) place = Object();
        return place.get_ref<Object &>();
    };
    Object *object = &asObject(value);
    for (const llvm::StringRef key : keys) object = &asObject((*object)[key.str()]);
    return *object;
}

Json parseMessage(llvm::StringRef bytes) {
    if (nestsTooDeeply(bytes)) throw ProtocolError(ErrorCode::ParseError, "the message nests too deeply");
    try {
        Json message = Json::parse(withWholeCharacters(bytes));
        if (!message.is_object()) throw ProtocolError(ErrorCode::InvalidRequest, "the message is not an object");
        return message;
    } catch (const Json::exception &error) {
        // What it last read may be long.
        const llvm::StringRef cause = llvm::StringRef(error.what()).split("] ").second.split("; last read").first;
        throw ProtocolError(ErrorCode::ParseError, "the message is not JSON: " + cause.str());
    }
}

std::string serialized(const Json &message, int indent) {
    return message.dump(indent, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

Json notification(llvm::StringLiteral method, Json params) {
    return Object{{"jsonrpc", "2.0"}, {"method", method}, {"params", std::move(params)}};
}

Json request(Json id, llvm::StringLiteral method, Json params) {
    return Object{{"jsonrpc", "2.0"}, {"id", std::move(id)}, {"method", method}, {"params", std::move(params)}};
}

Json response(Json id, Json result) {
    return Object{{"jsonrpc", "2.0"}, {"id", std::move(id)}, {"result", std::move(result)}};
}

Json errorResponse(Json id, const ProtocolError &error) {
    return Object{{"jsonrpc", "2.0"},
                  {"id", std::move(id)},
                  {"error", Object{{"code", static_cast<int>(error.code)}, {"message", std::string(error.what())}}}};
}

Json shownWarning(const std::string &text) {
    constexpr int warning = 2;
    return notification("window/showMessage", Object{{"type", warning}, {"message", "cudalint: " + text}});
}

} // namespace cudalint::lsp
