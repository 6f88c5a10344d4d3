#include "desktop/scope/reach.h"

namespace cadre {

namespace {

// Empty for a folder whose files may differ.
std::optional<Reach> evenReach(const PathTree::Node &node, const ScopeRules &rules)
{
    const auto coverage = [&](Access access) {
        if (node.isFolder)
            return rules.coverage(access, node.path);
        return rules.allows(access, node.path) ? Coverage::All : Coverage::None;
    };
    const Coverage read = coverage(Access::Read);
    if (read == Coverage::None)
        return Reach{.hidden = node.files};
    const Coverage write = read == Coverage::All ? coverage(Access::Write) : Coverage::Some;
    if (write == Coverage::Some)
        return std::nullopt;
    return write == Coverage::All ? Reach{.writable = node.files} : Reach{.readOnly = node.files};
}

} // namespace

ReachMap::ReachMap(const PathTree &tree, const ScopeRules &rules, const ReachMap &alike)
    : m_inProjects(alike.m_inProjects)
{
    measure(tree, rules, 0);
}

Reach ReachMap::at(const PathTree &tree, const ScopeRules &rules, int node) const
{
    return evenReach(tree.nodes.at(node), rules).value_or(m_inProjects.value(node, m_elsewhere.value(node)));
}

Reach ReachMap::measure(const PathTree &tree, const ScopeRules &rules, int node)
{
    const PathTree::Node &place = tree.nodes.at(node);
    if (const std::optional<Reach> even = evenReach(place, rules))
        return *even;
    if (m_inProjects.contains(node))
        return m_inProjects.value(node);
    Reach sum;
    for (const int child : place.children) {
        const Reach part = measure(tree, rules, child);
        sum = {sum.hidden + part.hidden, sum.readOnly + part.readOnly, sum.writable + part.writable};
    }
    (place.path.startsWith(u"/projects/") ? m_inProjects : m_elsewhere).insert(node, sum);
    return sum;
}

ReachLevel levelOf(const Reach &reach, const ScopeRules &rules, const PathTree::Node &node)
{
    using enum ReachLevel;
    if (reach.writable > 0)
        return reach.writable == reach.files() ? Write : WriteSome;
    const Coverage write = node.isFolder ? rules.coverage(Access::Write, node.path) : Coverage::None;
    if (write != Coverage::None)
        return write == Coverage::All ? Write : NewFiles;
    if (reach.readOnly > 0)
        return reach.hidden > 0 ? ReadSome : Read;
    return reach.files() == 0 && rules.coverage(Access::Read, node.path) != Coverage::None ? Read : Hidden;
}

QString labelOf(ReachLevel level)
{
    const QStringList labels{Tr::tr("Hidden"),    Tr::tr("Read some"),  Tr::tr("Read"),
                             Tr::tr("New files"), Tr::tr("Write some"), Tr::tr("Write")};
    return labels[int(level)];
}

QString explainFile(const ScopeRules &rules, const QString &path)
{
    const Ruling read = rules.decide(Access::Read, path);
    const Ruling write = rules.decide(Access::Write, path);
    if (!read.allowed)
        return Tr::tr("Hidden. %1").arg(read.reason);
    if (!write.allowed)
        return Tr::tr("Read only. %1 %2").arg(read.reason, write.reason);
    const QString text = Tr::tr("Writable. %1").arg(write.reason);
    return needsConsent(path) ? text + u' ' + Tr::tr("A change to it waits for your consent.") : text;
}

QString explainFolder(const ScopeRules &rules, const PathTree::Node &folder, const Reach &reach)
{
    const Coverage write = rules.coverage(Access::Write, folder.path);
    const QString newFiles = write == Coverage::All    ? Tr::tr("Any new file may be made here.")
                             : write == Coverage::Some ? Tr::tr("A new file may be made if the write rules allow it.")
                                                       : Tr::tr("No new file may be made here.");
    if (reach.files() == 0)
        return (folder.exists ? Tr::tr("It holds no files. %1") : Tr::tr("It does not exist yet. %1")).arg(newFiles);
    return Tr::tr("Files: %L1 writable, %L2 read only, %L3 hidden. %4")
        .arg(reach.writable)
        .arg(reach.readOnly)
        .arg(reach.hidden)
        .arg(newFiles);
}

} // namespace cadre
