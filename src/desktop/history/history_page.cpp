#include "desktop/history/history_page.h"

#include "domain/step_names.h"

#include "desktop/common/company_session.h"
#include "desktop/common/controls.h"
#include "desktop/common/data_table.h"
#include "desktop/common/format.h"
#include "desktop/common/run_list.h"
#include "desktop/history/history_filters.h"
#include "desktop/history/run_deletion.h"
#include "desktop/history/run_export.h"
#include "desktop/history/transcript_imports.h"
#include "store/run_store.h"
#include "store/search/words.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <qevent.h>

namespace cadre {

namespace {

constexpr qsizetype mostHits = 100;

// Asks for the next page when it is scrolled to its end.
class HistoryTable : public QTreeView
{
public:
    explicit HistoryTable(HistoryRows &rows) : m_rows(rows)
    {
        setModel(&rows);
        connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
            if (value > 0 && value == verticalScrollBar()->maximum())
                m_rows.addRows();
        });
    }

    void selectAll() override
    {
        m_rows.addRows(m_rows.total());
        QTreeView::selectAll();
    }

private:
    HistoryRows &m_rows;
};

} // namespace

HistoryPage::HistoryPage(CompanySession &session)
    : m_session(session), m_filters(new HistoryFilters(session)), m_imports(new TranscriptImports(session)),
      m_deletion(new RunDeletion(session)), m_notice(new Banner), m_table(new HistoryTable(m_rows)),
      m_tableCard(framed(m_table)), m_empty(new EmptyState(u"clock"_s, {}, {})),
      m_emptyImport(m_empty->addButton(tr("Import a transcript…"))), m_footer(new PlainLabel({}, theme::Tone::Muted))
{
    setFocusProxy(m_filters);
    m_notice->setClosable(true);
    m_table->setObjectName("history");
    m_table->setAccessibleName(tr("History"));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_rows.setRows({QString()}, 0, {});
    dressTable(m_table, 0);
    m_table->setItemDelegateForColumn(0, &m_marks);
    m_table->header()->setResizeContentsPrecision(mostHits);

    auto *top = new QHBoxLayout;
    top->addWidget(titleLabel(tr("History")), 1);
    top->addWidget(actionButton(tr("Import…"), "import", this, [this] { m_imports->askForFiles(); }));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    column->setSpacing(theme::gap + theme::tight);
    column->addLayout(top);
    column->addWidget(m_filters);
    column->addWidget(m_imports);
    column->addWidget(m_deletion);
    column->addWidget(m_notice);
    column->addWidget(m_tableCard, 1);
    column->addWidget(m_empty, 1);
    column->addLayout(makeFooter());

    connect(m_emptyImport, &QPushButton::clicked, m_imports, &TranscriptImports::askForFiles);
    connect(m_imports, &TranscriptImports::imported, this, [this](const QString &run) {
        if (isVisible())
            Q_EMIT navigate({Destination::Page::Run, run});
    });
    connect(m_deletion, &RunDeletion::busyChanged, this, &HistoryPage::followSelection);
    connect(m_filters, &HistoryFilters::changed, this, &HistoryPage::refresh);
    connect(m_table, &QTreeView::activated, this, &HistoryPage::openRow);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HistoryPage::followSelection);
    connect(&session.runs(), &RunList::changed, this, &HistoryPage::followRuns);
}

QLayout *HistoryPage::makeFooter()
{
    m_open = actionButton(tr("Open"), "openRun", this,
                          [this] { openRow(m_table->selectionModel()->selectedRows().first()); });
    m_delete = actionButton(tr("Delete…"), "deleteRun", this, [this] { askToDelete(); });
    m_export = new QPushButton(tr("Export"));
    m_export->setObjectName("exportRun");
    auto *formats = new QMenu(m_export);
    const auto exportChosen = [this](ExportFormat format) {
        askToExport(m_notice, m_session.paths(), chosenRuns().value(0), format);
    };
    formats->addAction(tr("As one HTML page…"), this, [exportChosen] { exportChosen(ExportFormat::Html); });
    formats->addAction(tr("As a folder of Markdown…"), this, [exportChosen] { exportChosen(ExportFormat::Markdown); });
    m_export->setMenu(formats);
    m_footer->setElided();

    auto *row = new QHBoxLayout;
    row->setSpacing(theme::gap);
    row->addWidget(m_footer, 1);
    for (QPushButton *button : {m_open, m_export, m_delete})
        row->addWidget(button);
    return row;
}

void HistoryPage::importFiles(const QStringList &files)
{
    m_imports->importFiles(files);
}

void HistoryPage::showEvent(QShowEvent *event)
{
    if (event->spontaneous())
        return;
    m_notice->clear();
    m_disk.reset();
    m_imports->lookForTranscripts();
    followRuns();
}

void HistoryPage::followRuns()
{
    if (!isVisible())
        return;
    refresh();
    // Measuring walks every file.
    if (m_deletion->isBusy() || (m_disk && m_disk->runs.size() == m_session.runs().all().size()))
        return;
    m_measurer.refresh([paths = m_session.paths()] { return diskUseOf(paths); },
                       [this](const DiskUse &use) {
                           m_disk = use;
                           if (m_filters->text().isEmpty())
                               showRuns();
                       });
}

void HistoryPage::refresh()
{
    m_marks.setQuery(m_filters->text());
    m_table->viewport()->update();
    if (m_filters->text().isEmpty()) {
        m_searcher.cancel();
        showRuns();
        return;
    }
    m_footer->setText(tr("Searching…"));
    m_searcher.refresh([paths = m_session.paths(), text = m_filters->text(),
                        filter = m_filters->filter()] { return searchHistory(paths, text, filter, mostHits); },
                       [this](const Result<QList<SearchHit>> &hits) {
                           if (!hits)
                               m_notice->showError(hits.error());
                           showHits(hits.value_or(QList<SearchHit>()));
                       });
}

void HistoryPage::showRuns()
{
    const SearchFilter filter = m_filters->filter();
    QList<RunSummary> runs = m_session.runs().all();
    runs.removeIf([&](const RunSummary &run) { return !filter.admits(run); });
    showRows({tr("Request"), tr("Project"), tr("State"), tr("Cost"), tr("On disk"), tr("Started")}, runs.size(),
             [this, runs](qsizetype row) { return rowOf(runs.at(row)); });
    m_footer->setText(!m_disk || m_disk->runs.isEmpty()
                          ? QString()
                          : tr("History takes %1: runs %2, snapshots %3, indexes %4")
                                .arg(formatBytes(m_disk->total()), formatBytes(m_disk->ofRuns()),
                                     formatBytes(m_disk->snapshots), formatBytes(m_disk->indexes)));
}

HistoryRows::Row HistoryPage::rowOf(const RunSummary &run) const
{
    const QString state = run.workflow == importWorkflow ? tr("Imported") : theme::lookOf(run.status, run.landed).label;
    const bool measured = m_disk && m_disk->runs.contains(run.id);
    return {run.id,
            std::nullopt,
            {run.title(), projectTitle(run.project), state, formatCost(run.costUsd),
             measured ? formatBytes(m_disk->runs.value(run.id)) : QString(), formatTime(run.createdAt)},
            run.status,
            run.landed};
}

void HistoryPage::showHits(const QList<SearchHit> &hits)
{
    QList<HistoryRows::Row> rows;
    for (const SearchHit &hit : hits) {
        rows.append(
            {hit.run,
             hit.seq,
             {hit.text, hit.title, m_session.agentName(hit.agent), projectTitle(hit.project), formatTime(hit.ts)},
             hit.state});
    }
    showRows({tr("Found"), tr("Run"), tr("Agent"), tr("Project"), tr("When")}, rows.size(),
             [rows](qsizetype row) { return rows.at(row); });
    m_footer->setText(hits.size() == mostHits
                          ? tr("The latest %1 hits. Add a word or a filter to see others.").arg(mostHits)
                          : tr("Hits: %1").arg(hits.size()));
}

void HistoryPage::showRows(const QStringList &headings, qsizetype count, const HistoryRows::RowMaker &rowAt)
{
    const QList<HistoryRows::Row> &rows = m_rows.rows();
    const auto keyAt = [&](int row) { return std::pair(rows.at(row).run, rows.at(row).seq.value_or(-1)); };
    QSet<std::pair<QString, qint64>> chosen;
    for (const QModelIndex &index : m_table->selectionModel()->selectedRows())
        chosen << keyAt(index.row());
    m_rows.setRows(headings, count, rowAt);
    QItemSelection selection; // in stretches: a range for each of thousands of rows would take seconds
    for (int first = 0, end = 0; first < rows.size(); first = ++end) {
        while (end < rows.size() && chosen.contains(keyAt(end)))
            ++end;
        if (end > first)
            selection.select(m_rows.index(first, 0), m_rows.index(end - 1, m_rows.columnCount() - 1));
    }
    m_table->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    const bool areHits = !rows.isEmpty() && rows.first().seq;
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->header()->setSectionResizeMode(1, areHits ? QHeaderView::Interactive : QHeaderView::ResizeToContents);
    if (areHits)
        m_table->header()->resizeSection(1, width() / 5);

    const bool hasRuns = !m_session.runs().all().isEmpty();
    m_empty->setText(hasRuns ? tr("Nothing was found") : tr("No history yet"),
                     hasRuns ? tr("Try fewer words, or widen the filters.")
                             : tr("Every run will be here, to search, replay and export. You can also drop in a "
                                  "transcript of Claude Code, Codex or Gemini CLI."));
    m_emptyImport->setVisible(!hasRuns);
    m_tableCard->setVisible(!rows.isEmpty());
    m_empty->setVisible(rows.isEmpty());
    followSelection();
}

void HistoryPage::followSelection()
{
    const qsizetype runs = chosenRuns().size();
    for (QPushButton *button : {m_open, m_export, m_delete}) {
        button->setVisible(!m_rows.rows().isEmpty());
        button->setEnabled(button == m_delete ? runs > 0 && !m_deletion->isBusy() : runs == 1);
    }
}

QStringList HistoryPage::chosenRuns() const
{
    QStringList ids;
    for (const QModelIndex &index : m_table->selectionModel()->selectedRows())
        ids << m_rows.rows().at(index.row()).run;
    ids.removeDuplicates();
    return ids;
}

void HistoryPage::openRow(const QModelIndex &index)
{
    const HistoryRows::Row row = m_rows.rows().at(index.row());
    Destination destination{Destination::Page::Run, row.run};
    if (row.seq)
        destination.moment = Moment{.seq = *row.seq, .term = searchTermsOf(m_filters->text()).value(0)};
    Q_EMIT navigate(destination);
}

void HistoryPage::askToDelete()
{
    const QStringList ids = chosenRuns();
    QString question = tr("Delete these %1 runs?").arg(ids.size());
    for (const RunSummary &run : m_session.runs().all()) {
        if (ids == QStringList{run.id})
            question = tr("Delete “%1”?").arg(firstLine(run.prompt));
    }
    confirmAction(this, question, tr("Logs, transcripts and snapshots go for good. Your repository stays as it is."),
                  tr("Delete"), [this, ids] { m_deletion->start(ids); });
}

} // namespace cadre
