#include "analysis/ir/codec.h"

#include "analysis/ir/fields.h"

#include <llvm/Support/Endian.h>
#include <llvm/Support/xxhash.h>

#include <algorithm>
#include <limits>
#include <utility>

// The bytes are the signature, a checksum of the rest, the sizes of the tables, and the module's fields in order.
// Numbers take seven bits a byte. A pointer is 0 for null, or counts from 1 through the basic types and then its table.

namespace cudalint::ir {
namespace {

using Number = unsigned __int128;

constexpr std::string_view signature = "cudalint module\n";
/// No entry of a table is shorter.
constexpr size_t fewestBytesOfEntry = 8;

std::string headerFor(std::string_view contents) {
    std::string checksum(sizeof(uint64_t), '\0');
    llvm::support::endian::write64le(checksum.data(), llvm::xxh3_64bits(llvm::StringRef(contents)));
    return std::string(signature) + checksum;
}

template <class Entry> constexpr size_t firstIndexOf = std::is_same_v<Entry, Type> ? 1 + std::size(basicTypes) : 1;

template <class Data>
concept Signed = std::is_same_v<Data, Integer> || std::is_same_v<Data, int64_t>;

class Writer {
public:
    explicit Writer(std::string_view root) : root_(root) {}

    std::string run(const Module &module) {
        for (const size_t size : {module.files.size(), module.types.size(), module.records.size(), module.sites.size(),
                                  module.variables.size(), module.functions.size()})
            number(size);
        write(module);
        return headerFor(bytes_) + bytes_;
    }

private:
    void number(Number value) {
        for (; value >= 0x80; value >>= 7) bytes_ += static_cast<char>(value | 0x80);
        bytes_ += static_cast<char>(value);
    }

    template <class Entry> static size_t indexOf(const Entry *entry) {
        if constexpr (std::is_same_v<Entry, Type>)
            if (const auto found = std::ranges::find(basicTypes, entry); found != std::end(basicTypes))
                return 1 + (found - std::begin(basicTypes));
        return entry ? firstIndexOf<Entry> + entry->id : 0;
    }

    template <class Data> void write(const Data &data) {
        if constexpr (Signed<Data>) {
            number(data < 0 ? ~static_cast<Number>(data) << 1 | 1 : static_cast<Number>(data) << 1);
        } else if constexpr (std::is_unsigned_v<Data> || std::is_enum_v<Data>) {
            number(static_cast<Number>(data));
        } else if constexpr (std::is_pointer_v<Data>) {
            number(indexOf(data));
        } else if constexpr (std::is_same_v<Data, std::string>) {
            number(data.size());
            bytes_ += data;
        } else if constexpr (std::is_same_v<Data, File>) {
            const bool isInRoot = !root_.empty() && data.path.starts_with(std::string(root_) + "/");
            write(data.id);
            write(isInRoot);
            write(data.path.substr(isInRoot ? root_.size() : 0));
        } else if constexpr (std::is_same_v<Data, Operation>) {
            number(data.index());
            std::visit([this](const auto &operation) { this->write(operation); }, data);
        } else if constexpr (requires { data.has_value(); }) {
            write(data.has_value());
            if (data) write(*data);
        } else if constexpr (requires { data.cbegin(); }) {
            number(data.size());
            for (const auto &element : data) write(element);
        } else {
            withFields(data, [this](const auto &...fields) { (this->write(fields), ...); });
        }
    }

    std::string_view root_;
    std::string bytes_;
};

/// After a fault it reads zeros, so every list is empty and the reading soon ends.
class Reader {
public:
    Reader(std::string_view bytes, std::string_view root) : bytes_(bytes), root_(root) {}

    std::optional<Module> run() {
        // The entries are there before they are read, since they point to each other.
        size_t room = bytes_.size() / fewestBytesOfEntry;
        const auto prepare = [&](auto &table) {
            table.resize(upTo(room));
            room -= table.size();
        };
        prepare(module_.files);
        prepare(module_.types);
        prepare(module_.records);
        prepare(module_.sites);
        prepare(module_.variables);
        prepare(module_.functions);
        read(module_);
        if (failed_ || !bytes_.empty()) return std::nullopt;
        return std::move(module_);
    }

private:
    unsigned fail() {
        failed_ = true;
        bytes_ = {};
        return 0;
    }

    Number number() {
        if (!bytes_.empty() && static_cast<unsigned char>(bytes_.front()) < 0x80)
            return std::exchange(bytes_, bytes_.substr(1)).front();
        Number value = 0;
        for (unsigned shift = 0; shift < 128 && !bytes_.empty(); shift += 7) {
            const auto byte = static_cast<unsigned char>(bytes_.front());
            bytes_.remove_prefix(1);
            value |= static_cast<Number>(byte & 0x7F) << shift;
            if (byte < 0x80) return value;
        }
        return fail();
    }

    uint64_t upTo(uint64_t most) {
        const Number value = number();
        return value <= most ? static_cast<uint64_t>(value) : fail();
    }

    /// Of a string or a list, whose elements take a byte at least.
    size_t length() {
        const Number value = number();
        return value <= bytes_.size() ? static_cast<size_t>(value) : fail();
    }

    template <class Entry> void readPointer(const Entry *&entry) {
        const auto &table = tableFor(module_, entry);
        const size_t index = upTo(firstIndexOf<Entry> + table.size() - 1);
        entry = index >= firstIndexOf<Entry> ? &table[index - firstIndexOf<Entry>] : nullptr;
        if constexpr (std::is_same_v<Entry, Type>)
            if (index > 0 && !entry) entry = basicTypes[index - 1];
    }

    template <size_t... Kinds> void readOperation(Operation &operation, std::index_sequence<Kinds...>) {
        const size_t kind = upTo(sizeof...(Kinds) - 1);
        if (++depth_ > deepestNesting) fail();
        ((kind == Kinds ? read(operation.emplace<Kinds>()) : void()), ...);
        --depth_;
    }

    template <class Data> void read(Data &data) {
        if constexpr (Signed<Data>) {
            const Number value = number();
            data = static_cast<Data>((value & 1) != 0 ? ~(value >> 1) : value >> 1);
        } else if constexpr (std::is_unsigned_v<Data>) {
            data = static_cast<Data>(upTo(std::numeric_limits<Data>::max()));
        } else if constexpr (std::is_enum_v<Data>) {
            data = static_cast<Data>(upTo(static_cast<uint64_t>(lastOf(data))));
        } else if constexpr (std::is_pointer_v<Data>) {
            readPointer(data);
        } else if constexpr (std::is_same_v<Data, std::string>) {
            const size_t size = length();
            data = bytes_.substr(0, size);
            bytes_.remove_prefix(size);
        } else if constexpr (std::is_same_v<Data, File>) {
            read(data.id);
            const bool isInRoot = upTo(1) == 1;
            read(data.path);
            if (isInRoot) data.path.insert(0, root_);
        } else if constexpr (std::is_same_v<Data, Operation>) {
            readOperation(data, std::make_index_sequence<std::variant_size_v<Operation>>());
        } else if constexpr (requires { data.has_value(); }) {
            if (upTo(1) == 1) read(*(data = typename Data::value_type{}));
        } else if constexpr (requires { data.pop_front(); }) {
            if (number() != data.size()) fail();
            for (auto &entry : data) read(entry);
        } else if constexpr (requires { data.cbegin(); }) {
            for (size_t left = length(); left > 0 && !failed_; --left) read(data.emplace_back());
        } else {
            withFields(data, [this](auto &...fields) { (this->read(fields), ...); });
        }
    }

    std::string_view bytes_;
    std::string_view root_;
    Module module_;
    unsigned depth_ = 0;
    bool failed_ = false;
};

} // namespace

std::string encodeModule(const Module &module, std::string_view root) { return Writer(root).run(module); }

std::optional<Module> decodeModule(std::string_view bytes, std::string_view root) {
    const std::string_view contents = bytes.substr(std::min(bytes.size(), signature.size() + sizeof(uint64_t)));
    if (!bytes.starts_with(headerFor(contents))) return std::nullopt;
    return Reader(contents, root).run();
}

} // namespace cudalint::ir
