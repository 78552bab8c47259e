#include "driver/project/planning/neighbours.h"

#include <llvm/ADT/SetVector.h>

namespace cudalint {
namespace {

/// They lie in one sorted array.
Neighbours::Members sorted(Neighbours::Members members) {
    std::ranges::sort(members);
    members.erase(llvm::unique(members), members.end());
    return members;
}

} // namespace

Neighbours::Neighbours(IncludeGraph &graph, std::vector<Member> members) : graph_(graph), members_(std::move(members)) {
    std::ranges::sort(members_, {}, [](const Member &member) -> auto & { return member.file->path; });
    for (const Member &member : members_) {
        byPath_[member.file->path] = &member;
        for (IncludeGraph::File *file : member.reached) {
            const NameScan &names = graph_.namesIn(file);
            Members &readers = readers_[file];
            if (readers.empty())
                for (const NameKey name : names.used) users_[name].push_back(file);
            readers.push_back(&member);
            // What a header defines, each of its users has too.
            if (const FileKind kind = kindOfFile(file->path); kind != FileKind::Header && kind != FileKind::CudaHeader)
                for (const auto &[name, owner] : names.exported) definers_[name].push_back({&member, owner});
        }
    }
}

const NameScan &Neighbours::namesOf(const Member &member) const {
    return graph_.namesIn(graph_.file(member.file->path));
}

bool Neighbours::hasMain(const Member &member) const { return namesOf(member).defined.contains(keyOfName("main")); }

bool Neighbours::onlyInstantiates(const Member &member) const {
    return namesOf(member).used.empty() && !namesOf(member).declared.empty();
}

bool Neighbours::knows(const Member &member, NameKey name) const {
    return name == 0 ||
           llvm::any_of(member.reached, [&](IncludeGraph::File *file) { return graph_.namesIn(file).mentions(name); });
}

bool Neighbours::shareHeader(const Member &a, const Member &b) {
    return llvm::any_of(a.reached, [&](IncludeGraph::File *file) { return b.reached.contains(file); });
}

bool Neighbours::leadsToCuda(const Member &member) {
    if (const auto known = leads_.find(&member); known != leads_.end()) return known->second;
    llvm::SetVector<const Member *> reached;
    reached.insert(&member);
    for (size_t next = 0; next < reached.size(); ++next) {
        const Member &user = *reached[next];
        if (const auto known = leads_.find(&user); known != leads_.end() && !known->second) continue;
        if (user.isCuda || leads_.lookup(&user) || graph_.callsCuda(graph_.file(user.file->path)))
            return leads_[&member] = true;
        for (const NameKey name : namesOf(user).used) {
            const auto definers = definers_.find(name);
            if (definers == definers_.end() || namesOf(user).defined.contains(name)) continue;
            for (const auto &[definer, owner] : definers->second)
                if (definer->root == user.root && !reached.contains(definer) && knows(user, owner))
                    reached.insert(definer);
        }
    }
    for (const Member *plain : reached) leads_[plain] = false;
    return false;
}

Neighbours::Members Neighbours::definersOf(std::string_view name, std::string_view owner) const {
    Members members;
    if (const auto definers = definers_.find(keyOfName(name)); definers != definers_.end())
        for (const Definer &definer : definers->second)
            if (owner.empty() || definer.owner == keyOfName(owner)) members.push_back(definer.member);
    return sorted(std::move(members));
}

Neighbours::Members Neighbours::usersOf(std::string_view name, std::string_view owner) const {
    // An operator or a destructor is used without its name.
    const NameKey key = keyOfName(name == "operator" ? owner : name);
    Members members;
    if (const auto users = users_.find(key); users != users_.end())
        for (const IncludeGraph::File *file : users->second) llvm::append_range(members, readers_.at(file));
    members = sorted(std::move(members));
    std::erase_if(members, [&](const Member *member) {
        return owner.empty() ? namesOf(*member).defined.contains(key) : !knows(*member, keyOfName(owner));
    });
    return members;
}

Neighbours::Members Neighbours::readersNaming(const std::string &file, std::string_view name) const {
    Members members = readers_.lookup(graph_.file(file));
    std::erase_if(members, [&](const Member *member) { return !namesOf(*member).mentions(keyOfName(name)); });
    return members;
}

} // namespace cudalint
