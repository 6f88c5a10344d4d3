#include "desktop/inspector/memory_owners.h"

#include "desktop/common/company_session.h"
#include "desktop/common/data_table.h"
#include "desktop/common/run_list.h"
#include "desktop/common/theme.h"
#include "desktop/inspector/memory_tab.h"
#include "memory/shelf.h"

#include <QDateTime>
#include <QFileInfo>
#include <QPainter>
#include <qevent.h>

namespace cadre {

namespace {

constexpr auto profileRow = "user:profile"_L1;
constexpr auto projectRows = "project:"_L1;

constexpr int ownerIdRole = Qt::UserRole;
constexpr int ownerCountRole = Qt::UserRole + 1;

// With the count at the right.
class OwnerRows : public RoomyRows
{
public:
    using RoomyRows::RoomyRows;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {0, RoomyRows::sizeHint(option, index).height()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QString count = index.data(ownerCountRole).toString();
        QStyleOptionViewItem cell = option;
        initStyleOption(&cell, index);
        const QStyle *style = option.widget->style();
        const int room = style->subElementRect(QStyle::SE_ItemViewItemText, &cell, option.widget).width()
                         - cell.fontMetrics.horizontalAdvance(count) - theme::margin;
        cell.text = cell.fontMetrics.elidedText(cell.text, Qt::ElideRight, room);
        style->drawControl(QStyle::CE_ItemViewItem, &cell, painter, option.widget);
        painter->setFont(cell.font);
        painter->setPen(cell.state.testFlag(QStyle::State_Selected) ? cell.palette.highlightedText().color()
                                                                    : theme::color(theme::Tone::Muted));
        painter->drawText(option.rect.adjusted(0, 0, -theme::gap, 0), Qt::AlignRight | Qt::AlignVCenter, count);
    }
};

} // namespace

MemoryOwners::MemoryOwners(CompanySession &session) : m_session(session)
{
    setObjectName("memoryOwners");
    setAccessibleName(tr("Whose memory"));
    setItemDelegate(new OwnerRows(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(180);
    setIconSize({theme::iconSize, theme::iconSize});
    listOwners();

    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QListWidgetItem *item = selectedItems().value(0))
            choose(item->data(ownerIdRole).toString());
    });
    connect(&session, &CompanySession::changed, this, &MemoryOwners::listOwners);
    connect(&session.runs(), &RunList::changed, this, &MemoryOwners::recount);
    connect(&m_watch, &FileWatch::changed, this, &MemoryOwners::recount);
}

void MemoryOwners::choose(const QString &id)
{
    m_userHasChosen = true;
    setChosen(id);
}

Owner MemoryOwners::ownerOf(const QString &id)
{
    if (id == profileRow)
        return Owner::user();
    return id.startsWith(projectRows) ? Owner::project(id.mid(projectRows.size())) : Owner::agent(id);
}

void MemoryOwners::showEvent(QShowEvent *event)
{
    QListWidget::showEvent(event);
    if (!m_userHasChosen && !event->spontaneous() && m_counts.value(m_chosen).memories == 0)
        setChosen({});
    recount();
}

void MemoryOwners::listOwners()
{
    QSignalBlocker quiet(this);
    const Company &company = m_session.company();
    clear();
    addRow(profileRow, tr("Your profile"), theme::icon(u"memory"_s));
    addRow(activityRow, tr("Activity"), theme::icon(u"clock"_s));
    if (!company.projects.isEmpty())
        addRow({}, tr("PROJECTS"));
    for (const Project &project : company.projects)
        addRow(projectRows + project.name, project.name, theme::icon(u"folder"_s));
    if (!company.agents.isEmpty())
        addRow({}, tr("AGENTS"));
    for (const Agent &agent : company.agents)
        addRow(agent.id, agent.name, theme::icon(u"agent"_s, theme::agentColor(agent.id)));
    quiet.unblock();
    showCounts();
    setChosen(m_chosen);
    recount();
}

// Without an id it is a heading.
void MemoryOwners::addRow(const QString &id, const QString &text, const QIcon &icon)
{
    auto *item = new QListWidgetItem(icon, text, this);
    item->setData(ownerIdRole, id);
    if (id.isEmpty()) {
        item->setFlags(Qt::NoItemFlags);
        item->setFont(theme::captionFont());
        item->setForeground(theme::color(theme::Tone::Muted));
        item->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    }
}

void MemoryOwners::setChosen(const QString &id)
{
    QSignalBlocker quiet(this);
    const QModelIndexList found =
        id.isEmpty() ? QModelIndexList() : model()->match(model()->index(0, 0), ownerIdRole, id, 1, Qt::MatchExactly);
    selectionModel()->setCurrentIndex(found.value(0), QItemSelectionModel::ClearAndSelect);
    quiet.unblock();
    // The user changes only the memories in view; the others' change with a run.
    if (!found.isEmpty() && id != activityRow && m_watch.watch({Shelf(m_session.paths(), ownerOf(id)).file()}))
        recount();
    if (std::exchange(m_chosen, id) != id)
        Q_EMIT chosenChanged();
}

void MemoryOwners::recount()
{
    if (!isVisible())
        return;
    QStringList ids;
    for (int row = 0; row < count(); ++row)
        ids << item(row)->data(ownerIdRole).toString();
    ids.removeIf([](const QString &id) { return id.isEmpty() || id == activityRow; });
    m_counter.refresh(
        [paths = m_session.paths(), ids, known = m_counts] {
            Counts counts;
            for (const QString &id : ids) {
                const Shelf shelf(paths, ownerOf(id));
                const QFileInfo file(shelf.file());
                if (!file.exists())
                    continue;
                const std::pair stamp(file.size(), file.lastModified().toMSecsSinceEpoch());
                counts.insert(id, known.value(id).stamp == stamp
                                      ? known.value(id)
                                      : Count{stamp, shelf.list().value_or(QList<Memory>()).size()});
            }
            return counts;
        },
        [this, ids, listsAll = m_session.isLoaded() || m_session.error()](const Counts &counts) {
            m_counts = counts;
            showCounts();
            const auto first =
                std::ranges::find_if(ids, [&](const QString &id) { return counts.value(id).memories > 0; });
            if (m_chosen.isEmpty() && listsAll)
                setChosen(first == ids.end() ? QString(profileRow) : *first);
        });
}

void MemoryOwners::showCounts()
{
    for (int row = 0; row < count(); ++row) {
        const auto memories = static_cast<int>(m_counts.value(item(row)->data(ownerIdRole).toString()).memories);
        const QString shown = memories > 0 ? QLocale().toString(memories) : QString();
        if (item(row)->data(ownerCountRole).toString() == shown)
            continue;
        item(row)->setData(ownerCountRole, shown);
        item(row)->setData(Qt::AccessibleDescriptionRole, MemoryTab::tr("%Ln memories", nullptr, memories));
    }
}

} // namespace cadre
