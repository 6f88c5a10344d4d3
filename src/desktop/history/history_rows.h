#pragma once

#include "store/search/search.h"

#include <QAbstractTableModel>

namespace cadre {

// The runs, or the hits of a search. Their rows are made a page at a time, though not by fetchMore(), which a tree
// view calls until there is no more.
class HistoryRows : public QAbstractTableModel
{
    Q_OBJECT

public:
    struct Row {
        QString run;
        std::optional<qint64> seq; // of a hit
        QStringList cells;
        RunStatus state = RunStatus::Running;
        bool landed = false;

        bool operator==(const Row &) const = default;
    };

    using RowMaker = std::function<Row(qsizetype)>;
    static constexpr qsizetype pageSize = 200;

    using QAbstractTableModel::QAbstractTableModel;

    // Under the same headings, it makes as many as it had.
    void setRows(const QStringList &headings, qsizetype total, const RowMaker &rowAt);
    void addRows(qsizetype count = pageSize);
    qsizetype total() const { return m_total; }
    const QList<Row> &rows() const { return m_rows; } // those made so far

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<Row> makeRows(qsizetype first, qsizetype count) const;

    qsizetype m_total = 0;
    RowMaker m_rowAt;
    QStringList m_headings;
    QList<Row> m_rows;
};

} // namespace cadre
