#pragma once

#include "desktop/scope/path_tree.h"

#include <QHash>

namespace cadre {

// What a scope allows at a path: of a folder, by counting the files that it holds now.
struct Reach {
    int hidden = 0;
    int readOnly = 0;
    int writable = 0;

    int files() const { return hidden + readOnly + writable; }
};

// The reach of one scope throughout a tree. It counts only in the folders that the scope treats unevenly.
class ReachMap
{
public:
    ReachMap() = default;
    // `alike` is that of another agent with the same scope, whose counts in the projects hold for this one too.
    ReachMap(const PathTree &tree, const ScopeRules &rules, const ReachMap &alike);

    // With the tree and the rules that it was made from.
    Reach at(const PathTree &tree, const ScopeRules &rules, int node) const;

private:
    Reach measure(const PathTree &tree, const ScopeRules &rules, int node);

    QHash<int, Reach> m_inProjects; // by node
    QHash<int, Reach> m_elsewhere;
};

// NewFiles: none of a folder's files is writable, but a new one could be.
enum class ReachLevel { Hidden, ReadSome, Read, NewFiles, WriteSome, Write };

ReachLevel levelOf(const Reach &reach, const ScopeRules &rules, const PathTree::Node &node);
QString labelOf(ReachLevel level);

// Which rules decide, in a few sentences.
QString explainFile(const ScopeRules &rules, const QString &path);
QString explainFolder(const ScopeRules &rules, const PathTree::Node &folder, const Reach &reach);

} // namespace cadre
