#include "desktop/scope/access_model.h"

#include "desktop/common/format.h"
#include "desktop/common/theme.h"

#include <QApplication>

namespace cadre {

bool AccessModel::setContent(const PathTree &tree, const QList<AccessColumn> &columns)
{
    const bool resets = tree.nodes != m_tree.nodes || columns.size() != m_columns.size();
    if (resets)
        beginResetModel();
    else
        Q_EMIT layoutAboutToBeChanged();
    m_tree = tree;
    m_columns = columns;
    if (resets)
        endResetModel();
    else
        Q_EMIT layoutChanged();
    return resets;
}

QString AccessModel::explain(const QString &path, int scope) const
{
    if (scope >= m_columns.size())
        return {};
    const AccessColumn &column = m_columns[scope];
    const int node = m_tree.find(path);
    return node >= 0 && m_tree.nodes[node].isFolder
               ? explainFolder(column.rules, m_tree.nodes[node], column.reach.at(m_tree, column.rules, node))
               : explainFile(column.rules, path);
}

QModelIndex AccessModel::indexOfNode(int node) const
{
    return node > 0 ? createIndex(m_tree.nodes[node].row, 0, quintptr(node)) : QModelIndex();
}

QModelIndex AccessModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(nodeAt(parent).children[row]))
                                         : QModelIndex();
}

QModelIndex AccessModel::parent(const QModelIndex &child) const
{
    return indexOfNode(nodeAt(child).parent);
}

int AccessModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : int(nodeAt(parent).children.size());
}

int AccessModel::columnCount(const QModelIndex & /*parent*/) const
{
    return 1 + int(m_columns.size());
}

ReachLevel AccessModel::levelAt(const QModelIndex &index, const AccessColumn &column) const
{
    return levelOf(column.reach.at(m_tree, column.rules, int(index.internalId())), column.rules, nodeAt(index));
}

QVariant AccessModel::nameData(const QModelIndex &index, int role) const
{
    const PathTree::Node &node = nodeAt(index);
    const auto unseen = [&](const AccessColumn &column) { return levelAt(index, column) == ReachLevel::Hidden; };
    switch (role) {
    case Qt::DisplayRole:
        return node.name();
    case Qt::FontRole:
        return node.exists ? QVariant() : QFont(QApplication::font().family(), -1, -1, true);
    case Qt::DecorationRole:
        return theme::icon(node.isFolder ? u"folder"_s : u"file"_s, theme::Tone::Muted);
    case Qt::ForegroundRole:
        return !node.exists || std::ranges::all_of(m_columns, unseen) ? theme::color(theme::Tone::Muted) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(node.path);
    default:
        return {};
    }
}

QVariant AccessModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (index.column() == 0)
        return nameData(index, role);
    if (role == Qt::ToolTipRole)
        return plainToolTip(explain(pathAt(index), index.column() - 1));
    if (role != Qt::DisplayRole && role != levelRole)
        return {};
    const ReachLevel level = levelAt(index, m_columns[index.column() - 1]);
    return role == levelRole ? QVariant(int(level)) : labelOf(level);
}

QVariant AccessModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (section < 1 || section > m_columns.size())
        return role == Qt::DisplayRole ? Tr::tr("Path") : QVariant();
    const AccessColumn &column = m_columns[section - 1];
    switch (role) {
    case Qt::DisplayRole:
        return column.title;
    case Qt::ForegroundRole:
        return theme::agentColor(column.rules.agentId());
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    default:
        return {};
    }
}

} // namespace cadre
