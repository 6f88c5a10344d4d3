#pragma once

#include "desktop/common/background.h"
#include "desktop/common/destination.h"
#include "desktop/history/history_rows.h"
#include "desktop/history/marked_terms.h"
#include "queries/history/housekeeping.h"

#include <QWidget>

class QPushButton;
class QTreeView;

namespace cadre {

class Banner;
class CompanySession;
class EmptyState;
class HistoryFilters;
class PlainLabel;
class RunDeletion;
class TranscriptImports;

// All runs, and a search through them. Here they are also imported, exported and deleted.
class HistoryPage : public QWidget
{
    Q_OBJECT

public:
    explicit HistoryPage(CompanySession &session);

    void importFiles(const QStringList &files);

Q_SIGNALS:
    void navigate(const cadre::Destination &destination);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeFooter();
    void followRuns();
    void refresh();
    void showRuns();
    HistoryRows::Row rowOf(const RunSummary &run) const;
    void showHits(const QList<SearchHit> &hits);
    void showRows(const QStringList &headings, qsizetype count, const HistoryRows::RowMaker &rowAt);
    void followSelection();

    QStringList chosenRuns() const;
    void openRow(const QModelIndex &index);
    void askToDelete();

    CompanySession &m_session;
    HistoryFilters *m_filters;
    TranscriptImports *m_imports;
    RunDeletion *m_deletion;
    Banner *m_notice;
    HistoryRows m_rows;
    MarkedTerms m_marks;
    QTreeView *m_table;
    QWidget *m_tableCard;
    EmptyState *m_empty;
    QPushButton *m_emptyImport;
    PlainLabel *m_footer;
    QPushButton *m_open = nullptr;
    QPushButton *m_export = nullptr;
    QPushButton *m_delete = nullptr;
    std::optional<DiskUse> m_disk;
    Background m_searcher;
    Background m_measurer;
};

} // namespace cadre
