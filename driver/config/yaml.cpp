#include "driver/config/yaml.h"

#include "checks/wording.h"
#include "driver/frontend/source_tree.h"
#include "driver/project/text/utf8.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/YAMLParser.h>

namespace cudalint {
namespace {

namespace yaml = llvm::yaml;

constexpr unsigned mostNesting = 16;

class Reader {
public:
    explicit Reader(std::string_view text) : text_(text), stream_(text_, sources_) {
        const auto keepFirst = [](const llvm::SMDiagnostic &diagnostic, void *reader) {
            std::optional<YamlError> &error = static_cast<Reader *>(reader)->error_;
            if (!error)
                error.emplace(std::max(diagnostic.getLineNo(), 1), "not valid YAML: " + diagnostic.getMessage().str());
        };
        sources_.setDiagHandler(keepFirst, this);
    }

    YamlNode read() {
        auto document = stream_.begin();
        YamlNode root = convert(document->getRoot(), 1, 0);
        const bool hasMore = ++document != stream_.end();
        throwAnyError();
        if (hasMore) throw YamlError(lineOf(document->getRoot(), 1), "a second YAML document starts here");
        return root;
    }

private:
    void throwAnyError() const {
        if (error_) throw YamlError(*error_);
    }

    /// The text up to the last thing that is written before a place. The parser puts an empty value at what follows it.
    llvm::StringRef writtenBefore(const char *place) const {
        llvm::StringRef before = llvm::StringRef(text_).take_front(place - text_.data()).rtrim();
        for (;;) {
            const llvm::StringRef line = before.substr(before.rfind('\n') + 1);
            const size_t comment = line.starts_with("#") ? 0 : line.find(" #");
            if (comment == llvm::StringRef::npos) return before;
            before = before.drop_back(line.size() - comment).rtrim();
        }
    }

    const char *placeOf(const yaml::Node &node) const {
        if (!node.getRawTag().empty()) return node.getRawTag().data();
        const char *start = node.getSourceRange().Start.getPointer();
        if (!sources_.FindBufferContainingLoc(llvm::SMLoc::getFromPointer(start))) return nullptr;
        return llvm::isa<yaml::NullNode>(node) ? writtenBefore(start).end() : start;
    }

    unsigned lineOf(const yaml::Node *node, unsigned lineIfUnknown) const {
        const char *place = node ? placeOf(*node) : nullptr;
        return place ? sources_.FindLineNumber(llvm::SMLoc::getFromPointer(place)) : lineIfUnknown;
    }

    bool hasTag(const yaml::Node &node) const {
        if (!llvm::isa<yaml::NullNode>(node) || !placeOf(node)) return !node.getRawTag().empty();
        // The parser drops a tag that no value follows.
        const llvm::StringRef before = writtenBefore(placeOf(node));
        return before.substr(before.find_last_of(" \t\n[{,") + 1).starts_with("!");
    }

    YamlNode convert(yaml::Node *node, unsigned outerLine, unsigned depth) {
        throwAnyError();
        YamlNode result{.line = lineOf(node, outerLine)};
        if (!node) throw YamlError(result.line, "not valid YAML");
        if (depth > mostNesting) throw YamlError(result.line, "nested too deeply");
        if (const auto *alias = llvm::dyn_cast<yaml::AliasNode>(node))
            throw YamlError(sources_.FindLineNumber(llvm::SMLoc::getFromPointer(alias->getName().begin())),
                            "a value that starts with '*' needs quotes");
        if (hasTag(*node)) throw YamlError(result.line, "a value that starts with '!' needs quotes");

        if (const auto *scalar = llvm::dyn_cast<yaml::ScalarNode>(node)) {
            llvm::SmallString<64> storage;
            result.kind = YamlNode::Kind::Text;
            result.text = scalar->getValue(storage);
        } else if (const auto *block = llvm::dyn_cast<yaml::BlockScalarNode>(node)) {
            result.kind = YamlNode::Kind::Text;
            result.text = block->getValue().trim();
        } else if (auto *list = llvm::dyn_cast<yaml::SequenceNode>(node)) {
            result.kind = YamlNode::Kind::List;
            for (yaml::Node &item : *list) result.items.push_back(convert(&item, result.line, depth + 1));
        } else if (auto *map = llvm::dyn_cast<yaml::MappingNode>(node)) {
            result.kind = YamlNode::Kind::Map;
            for (yaml::KeyValueNode &entry : *map) addEntry(entry, result, depth + 1);
        }
        throwAnyError();
        return result;
    }

    void addEntry(yaml::KeyValueNode &entry, YamlNode &map, unsigned depth) {
        YamlNode key = convert(entry.getKey(), map.line, depth);
        if (key.kind != YamlNode::Kind::Text) throw YamlError(key.line, "expected a key");
        if (const auto first = std::ranges::find(map.keys, key.text, &YamlNode::text); first != map.keys.end())
            throw YamlError(key.line, phrase("'{0}' is set already, in line {1}", key.text, first->line));
        map.items.push_back(convert(entry.getValue(), key.line, depth));
        map.keys.push_back(std::move(key));
    }

    /// A copy, since the scanner may look at the null character after the end.
    std::string text_;
    llvm::SourceMgr sources_;
    yaml::Stream stream_;
    std::optional<YamlError> error_;
};

} // namespace

YamlNode parseYaml(std::string_view text) {
    if (const std::optional<std::string> cause = whyNotSourceText(text)) throw YamlError(1, *cause);
    if (size_t offset = 0; !isUtf8(text, &offset))
        throw YamlError(llvm::StringRef(text).take_front(offset).count('\n') + 1, "not UTF-8; save the file as UTF-8");
    return Reader(text).read();
}

} // namespace cudalint
