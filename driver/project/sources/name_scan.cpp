#include "driver/project/sources/name_scan.h"

#include "driver/project/sources/code_cursor.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/Support/xxhash.h>

namespace cudalint {
namespace {

using llvm::StringRef;

bool isOfCuda(StringRef name) {
    // How an operator of PyTorch shows that it works on a GPU.
    if (name == "is_cuda" || name == "getCurrentCUDAStream") return true;
    if (!name.consume_front("cu")) return false;
    for (const StringRef library : {"da", "blas", "fft", "rand", "sparse", "solver"})
        if (name.consume_front(library)) break;
    return !name.empty() && llvm::isUpper(name.front());
}

NameSet sorted(const llvm::DenseSet<NameKey> &names) {
    NameSet set{{names.begin(), names.end()}};
    std::ranges::sort(set);
    return set;
}

template <class Scan, class Visit> void forEachList(Scan &scan, const Visit &visit) {
    auto &[exported, defined, used, declared, wrappers, callsCuda] = scan;
    visit(exported), visit(defined), visit(used), visit(declared), visit(wrappers);
}

class NameScanner {
public:
    explicit NameScanner(std::string_view source) : source_(source), cursor_(source) {}

    NameScan run() {
        while (position_ < source_.size()) {
            const char next = source_[position_];
            if (isWordCharacter(next))
                takeWord(word());
            else if (next == '#')
                takeDirective();
            else if (llvm::isSpace(next))
                position_ += 1 + source_.substr(position_ + 1).take_while([](char c) { return c == ' '; }).size();
            else if (!takePunctuation(next))
                position_ = cursor_.endOfPiece(position_);
        }
        scan_.defined = sorted(defined_);
        scan_.used = sorted(used_);
        scan_.declared = sorted(declared_);
        return std::move(scan_);
    }

private:
    /// A declaration outside any body, as far as it has been read.
    struct Statement {
        std::vector<NameScan::Definition> functions;
        std::vector<NameScan::Definition> variables;
        /// The last name outside brackets, and what it is qualified with.
        NameScan::Definition last{};
        NameKey className = 0;
        unsigned words = 0;
        int parentheses = 0;
        int angles = 0;
        bool isQualifying = false;
        bool namesClass = false;
        bool isInternal = false;
        bool isOnlyDeclared = false;
        bool instantiates = false;
        /// It has come to an initializer, or to a constructor's list of them.
        bool isInValue = false;
    };
    struct Nesting {
        /// For each open class, its name; 0 for a namespace.
        std::vector<NameKey> scopes;
        int bodyDepth = 0;
    };

    StringRef word() {
        const size_t start = position_;
        while (position_ < source_.size() && isWordCharacter(source_[position_])) ++position_;
        return source_.slice(start, position_);
    }

    bool isNext(char wanted) const { return source_.substr(position_).ltrim().starts_with(wanted); }
    bool isInClass() const { return !nesting_.scopes.empty() && nesting_.scopes.back() != 0; }

    /// Returns whether it calls CUDA.
    bool use(StringRef name) {
        if (llvm::isDigit(name.front())) return false;
        used_.insert(keyOfName(name));
        const bool calls = isOfCuda(name) && isNext('(');
        scan_.callsCuda |= calls;
        return calls;
    }

    void takeWord(StringRef name) {
        Statement &now = statement_;
        if (nesting_.bodyDepth > 0 || now.isInValue) {
            if (!use(name) || std::exchange(bodyCallsCuda_, true)) return;
            for (const NameScan::Definition &function : now.functions) scan_.wrappers.push_back(function.name);
            llvm::copy_if(nesting_.scopes, std::back_inserter(scan_.wrappers), std::identity());
            return;
        }
        const NameKey key = keyOfName(name);
        declared_.insert(key);
        if (now.parentheses > 0 || now.angles > 0) return;
        now.instantiates |= now.words++ == 0 && name == "template" && !isNext('<');
        now.isInternal |= name == "static" || name == "inline" || name == "__forceinline__";
        now.isOnlyDeclared |= name == "typedef" || name == "using" || (name == "extern" && !isNext('"'));
        if (name.starts_with("__")) return;
        if (std::exchange(now.namesClass, name == "class" || name == "struct") && now.className == 0)
            now.className = key;
        now.last = {key, std::exchange(now.isQualifying, false) ? now.last.name : 0};
        if (name != "operator") return;
        // Its sign may look like an initializer or a bracket.
        position_ = std::min(source_.find('(', position_), source_.size());
    }

    /// Returns false for what may start a comment or a literal.
    bool takePunctuation(char sign) {
        if (sign == '/' || sign == '"' || sign == '\'') return false;
        ++position_;
        if (nesting_.bodyDepth == 0) {
            takeOutsideBodies(sign);
        } else if (sign == '{') {
            ++nesting_.bodyDepth;
        } else if (sign == '}' && --nesting_.bodyDepth == 0 && statement_.parentheses == 0) {
            // A constructor's list goes on, and so does a declaration of variables.
            if (!statement_.functions.empty() && !isNext(',') && !isNext('{')) endStatement();
        }
        return true;
    }

    void takeOutsideBodies(char sign) {
        Statement &now = statement_;
        const bool isAtTop = now.parentheses == 0 && now.angles == 0 && !now.isInValue;
        switch (sign) {
        case '(':
            if (isAtTop && now.last.name != 0) now.functions.push_back(std::exchange(now.last, {}));
            ++now.parentheses;
            break;
        case ')': now.parentheses = std::max(now.parentheses - 1, 0); break;
        case '<': now.angles += now.parentheses == 0 && !now.isInValue; break;
        case '>': now.angles -= now.parentheses == 0 && now.angles > 0; break;
        case ':': takeColon(isAtTop); break;
        case '=':
        case '[':
        case ',':
            if (isAtTop && now.functions.empty()) now.variables.push_back(now.last);
            now.isInValue |= isAtTop && sign == '=';
            break;
        case ';': endDeclaration(); break;
        case '{': openBrace(); break;
        case '}':
            if (!nesting_.scopes.empty()) nesting_.scopes.pop_back();
            endStatement();
            break;
        default: break;
        }
    }

    void takeColon(bool isAtTop) {
        const bool isDouble = source_.substr(position_).starts_with(':');
        position_ += isDouble;
        if (!isAtTop) return;
        statement_.isQualifying = isDouble;
        statement_.isInValue = !isDouble && !statement_.functions.empty();
    }

    void define(const NameScan::Definition &definition) {
        if (definition.name == 0 || isInClass()) return;
        defined_.insert(definition.name);
        if (!statement_.isInternal) scan_.exported.push_back(definition);
    }

    void openBrace() {
        Statement &now = statement_;
        now.angles = 0;
        if (now.functions.empty() && !now.isInValue) {
            nesting_.scopes.push_back(now.className);
            return endStatement();
        }
        for (const NameScan::Definition &function : now.functions) define(function);
        nesting_.bodyDepth = 1;
    }

    void endDeclaration() {
        Statement &now = statement_;
        if (now.functions.empty() && !now.isInValue && now.last.name != now.className)
            now.variables.push_back(now.last);
        // `extern const int n = 1;` defines.
        if (!now.isOnlyDeclared || now.isInValue)
            for (const NameScan::Definition &definition : now.instantiates ? now.functions : now.variables)
                define(definition);
        endStatement();
    }

    void endStatement() {
        statement_ = {};
        bodyCallsCuda_ = false;
    }

    void takeDirective() {
        position_ = std::min(source_.find_first_not_of(" \t", position_ + 1), source_.size());
        const StringRef directive = word();
        // Each branch may open the same brace.
        if (directive.starts_with("if")) conditionals_.push_back(nesting_);
        if (directive.starts_with("el") && !conditionals_.empty()) nesting_ = conditionals_.back();
        if (directive == "endif" && !conditionals_.empty()) conditionals_.pop_back();
        NameKey macro = 0;
        while (position_ < source_.size() && source_[position_] != '\n') {
            const StringRef rest = source_.substr(position_);
            if (rest.starts_with("//")) break;
            if (rest.starts_with("\\\n") || rest.starts_with("\\\r\n"))
                position_ += rest.find('\n') + 1;
            else if (directive != "define" || !isWordCharacter(rest.front()))
                position_ = cursor_.endOfPiece(position_);
            else if (macro == 0)
                macro = keyOfName(word());
            else if (use(word()))
                scan_.wrappers.push_back(macro);
        }
    }

    StringRef source_;
    CodeCursor cursor_;
    size_t position_ = 0;
    NameScan scan_;
    llvm::DenseSet<NameKey> defined_;
    llvm::DenseSet<NameKey> used_;
    llvm::DenseSet<NameKey> declared_;
    Statement statement_;
    Nesting nesting_;
    std::vector<Nesting> conditionals_;
    bool bodyCallsCuda_ = false;
};

} // namespace

NameKey keyOfName(std::string_view name) { return name.empty() ? 0 : llvm::xxh3_64bits(StringRef(name)) >> 2 | 1; }

NameScan scanNames(std::string_view source) { return NameScanner(source).run(); }

std::string bytesOf(const NameScan &scan) {
    std::string bytes(1, static_cast<char>(scan.callsCuda));
    forEachList(scan, [&](const auto &list) {
        const size_t count = list.size();
        bytes.append(reinterpret_cast<const char *>(&count), sizeof count);
        bytes.append(reinterpret_cast<const char *>(list.data()), count * sizeof list[0]);
    });
    return bytes;
}

NameScan nameScanIn(std::string_view bytes) {
    NameScan scan;
    const auto take = [&](void *to, size_t size) { bytes.remove_prefix(bytes.copy(static_cast<char *>(to), size)); };
    take(&scan.callsCuda, 1);
    forEachList(scan, [&](auto &list) {
        size_t count = 0;
        take(&count, sizeof count);
        list.resize(count);
        take(list.data(), count * sizeof list[0]);
    });
    return scan;
}

} // namespace cudalint
