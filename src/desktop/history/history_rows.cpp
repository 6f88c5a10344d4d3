#include "desktop/history/history_rows.h"

#include "desktop/common/format.h"
#include "desktop/common/theme.h"

namespace cadre {

void HistoryRows::setRows(const QStringList &headings, qsizetype total, const RowMaker &rowAt)
{
    m_total = total;
    m_rowAt = rowAt;
    const QList<Row> rows = makeRows(0, headings == m_headings ? std::max(m_rows.size(), pageSize) : pageSize);
    if (headings == m_headings && rows == m_rows)
        return;
    beginResetModel();
    m_headings = headings;
    m_rows = rows;
    endResetModel();
}

void HistoryRows::addRows(qsizetype count)
{
    const QList<Row> rows = makeRows(m_rows.size(), count);
    if (rows.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(rows.size()) - 1);
    m_rows += rows;
    endInsertRows();
}

QList<HistoryRows::Row> HistoryRows::makeRows(qsizetype first, qsizetype count) const
{
    QList<Row> rows;
    for (qsizetype row = first; row < std::min(first + count, m_total); ++row)
        rows << m_rowAt(row);
    return rows;
}

int HistoryRows::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int HistoryRows::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant HistoryRows::data(const QModelIndex &index, int role) const
{
    const Row &row = m_rows.at(index.row());
    if (role == Qt::DecorationRole && index.column() == (row.seq ? 1 : 0)) // beside the run's title
        return theme::lookOf(row.state, row.landed).icon();
    if (role == Qt::ToolTipRole)
        return plainToolTip(row.cells.at(index.column()));
    return role == Qt::DisplayRole ? row.cells.at(index.column()) : QVariant();
}

QVariant HistoryRows::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
}

} // namespace cadre
