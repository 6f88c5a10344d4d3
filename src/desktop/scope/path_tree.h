#pragma once

#include "domain/team.h"

namespace cadre {

// The company's files and its projects' code, at the paths by which scopes name them.
struct PathTree {
    struct Node {
        QString path; // empty for the root, which comes first
        bool isFolder = false;
        int parent = -1;
        int row = 0;
        bool exists = true;
        int files = 0;       // at or below it
        QList<int> children; // each comes after its parent in `nodes`

        bool operator==(const Node &) const = default;
        QString name() const { return path.section(u'/', -1); }
    };

    QList<Node> nodes{Node{.isFolder = true}};
    QStringList problems; // why something is missing

    bool operator==(const PathTree &) const = default;
    int find(const QString &path) const; // -1 when it is not there
};

// Of a project it lists what a worktree gets: committed files, and the ignored ones that are copied. Blocks.
PathTree scanCompany(const Company &company);

// Adds the folders that this scope spells out for writing, but that do not exist yet.
void addWritableFolders(PathTree &tree, const ScopeRules &rules);

} // namespace cadre
