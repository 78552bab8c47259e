#include "analysis/ir/verifier.h"

#include "analysis/ir/body_verifier.h"
#include "analysis/ir/fields.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLExtras.h>

namespace cudalint::ir {
namespace {

/// Finds what needs no knowledge of the fields: pointers out of the module, and nesting without end.
class Walk {
public:
    explicit Walk(const Module &module) : module_(module) { visit(module); }

    const std::string &fault() const { return fault_; }

private:
    template <class Entry> bool owns(const Entry *entry) const {
        if constexpr (std::is_same_v<Entry, Type>)
            if (llvm::is_contained(basicTypes, entry)) return true;
        const auto &table = tableFor(module_, entry);
        return entry->id < table.size() && &table[entry->id] == entry;
    }

    template <class Data> void visit(const Data &data) {
        if constexpr (std::is_pointer_v<Data>) {
            if (data && !owns(data)) fault_ = "it points to what is not its own";
        } else if constexpr (std::is_enum_v<Data>) {
            if (data > lastOf(data)) fault_ = "a value is none of its enumeration";
        } else if constexpr (std::is_same_v<Data, Operation>) {
            if (++depth_ > deepestNesting)
                fault_ = "its blocks are nested too deeply";
            else
                std::visit([this](const auto &operation) { this->visit(operation); }, data);
            --depth_;
        } else if constexpr (requires { data.has_value(); }) {
            if (data) visit(*data);
        } else if constexpr (requires { data.c_str(); }) {
            // Any text will do.
        } else if constexpr (requires { data.cbegin(); }) {
            for (const auto &element : data) visit(element);
        } else if constexpr (std::is_class_v<Data>) {
            withFields(data, [this](const auto &...fields) { (this->visit(fields), ...); });
        }
    }

    const Module &module_;
    unsigned depth_ = 0;
    std::string fault_;
};

using Types = std::vector<const Type *>;

Types elementOf(const Type &type) { return type.element ? Types{type.element} : Types(); }

/// What lies within an object of the type.
Types partsOf(const Type &type) {
    if (type.isArray()) return elementOf(type);
    Types parts;
    if (!type.record || !type.record->layout) return parts;
    llvm::append_range(parts, llvm::map_range(type.record->layout->bases, std::mem_fn(&Layout::Base::type)));
    llvm::append_range(parts, llvm::map_range(type.record->layout->fields, std::mem_fn(&Layout::Field::type)));
    return parts;
}

/// Measures how far one can go from a type by one kind of step. A cycle counts as too far.
class Heights {
public:
    explicit Heights(Types (*step)(const Type &)) : step_(step) {}

    unsigned of(const Type *type, unsigned depth = 0) {
        if (depth > deepestNesting) return depth;
        if (const auto [known, isNew] = heights_.try_emplace(type, deepestNesting); !isNew) return known->second;
        unsigned height = 0;
        for (const Type *next : step_(*type)) height = std::max(height, 1 + of(next, depth + 1));
        return heights_[type] = height;
    }

private:
    Types (*step_)(const Type &);
    llvm::DenseMap<const Type *, unsigned> heights_;
};

bool isNull(const void *pointer) { return pointer == nullptr; }

std::string faultOf(const Type &type) {
    if ((type.isPointer() || type.isReference() || type.isArray()) && !type.element) return "it has no element";
    if (type.isRecord() && !type.record) return "it has no record";
    return type.alignment == 0 ? "it has no alignment" : "";
}

std::string faultOf(const Record &record) {
    const auto lacksType = [](const auto &part) { return !part.type; };
    if (!record.layout) return "";
    if (llvm::any_of(record.layout->methods, isNull)) return "a method is missing";
    return llvm::any_of(record.layout->bases, lacksType) || llvm::any_of(record.layout->fields, lacksType)
               ? "a part has no type"
               : "";
}

std::string faultOf(const File &file) { return file.path.empty() ? "it has no path" : ""; }

std::string faultOf(const Site &site) { return site.type ? "" : "it has no type"; }

std::string faultOf(const Variable &variable) {
    if (!variable.type) return "it has no type";
    return variable.initializer ? faultInBody(*variable.initializer) : "";
}

std::string faultOf(const Function &function) {
    if (!function.result || llvm::any_of(function.parameters, isNull)) return "its result or a parameter has no type";
    if (!function.pattern) return "it has no pattern";
    if (function.isMember() && !function.owner) return "it is a member of no class";
    const std::string fault = function.body ? faultInBody(*function.body) : "";
    return fault.empty() ? "" : "in " + function.name.whole() + ", " + fault;
}

template <class Entry> std::string faultOf(const std::deque<Entry> &table, const char *kind) {
    for (const auto &[index, entry] : llvm::enumerate(table))
        if (const std::string fault = entry.id == index ? faultOf(entry) : "its id is not its index"; !fault.empty())
            return kind + (" " + std::to_string(index) + ": " + fault);
    return "";
}

} // namespace

std::string faultOf(const Module &module) {
    for (const std::string &fault : {Walk(module).fault(), faultOf(module.files, "file"), faultOf(module.types, "type"),
                                     faultOf(module.records, "record"), faultOf(module.sites, "site")})
        if (!fault.empty()) return fault;
    for (const auto step : {elementOf, partsOf}) {
        Heights heights(step);
        for (const Type &type : module.types)
            if (heights.of(&type) > deepestNesting)
                return "type " + std::to_string(type.id) + ": it is nested without end";
    }
    for (const HostFunction &host : module.hostFunctions)
        if (!host.function || llvm::any_of(host.callees, isNull)) return "a host function or its callee is missing";
    if (llvm::any_of(module.kernels, isNull)) return "a kernel is missing";
    const std::string fault = faultOf(module.variables, "variable");
    return fault.empty() ? faultOf(module.functions, "function") : fault;
}

} // namespace cudalint::ir
