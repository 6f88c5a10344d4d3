#pragma once

#include "desktop/scope/reach.h"

#include <QAbstractItemModel>

namespace cadre {

// One agent's view of a tree.
struct AccessColumn {
    QString title;
    ScopeRules rules;
    ReachMap reach; // filled in by measuring
};

// Paths in the first column, then a column for each scope.
class AccessModel : public QAbstractItemModel
{
public:
    static constexpr int levelRole = Qt::UserRole;

    using QAbstractItemModel::QAbstractItemModel;

    // Resets only if the tree or the number of columns is another, and returns whether it did.
    bool setContent(const PathTree &tree, const QList<AccessColumn> &columns);

    const PathTree &tree() const { return m_tree; }
    QString pathAt(const QModelIndex &index) const { return nodeAt(index).path; }
    QModelIndex indexOf(const QString &path) const { return indexOfNode(m_tree.find(path)); }
    // Also of a path that does not exist. `scope` counts from 0.
    QString explain(const QString &path, int scope) const;

    QModelIndex index(int row, int column, const QModelIndex &parent) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent) const override;
    int columnCount(const QModelIndex &parent) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const PathTree::Node &nodeAt(const QModelIndex &index) const { return m_tree.nodes[qsizetype(index.internalId())]; }
    QModelIndex indexOfNode(int node) const;
    ReachLevel levelAt(const QModelIndex &index, const AccessColumn &column) const;
    QVariant nameData(const QModelIndex &index, int role) const;

    PathTree m_tree;
    QList<AccessColumn> m_columns;
};

} // namespace cadre
