#include "desktop/inspector/memory_tab.h"

#include "desktop/common/company_session.h"
#include "desktop/common/controls.h"
#include "desktop/common/run_list.h"
#include "desktop/inspector/memory_details.h"
#include "desktop/inspector/memory_edits.h"
#include "desktop/inspector/memory_finder.h"
#include "desktop/inspector/memory_list.h"
#include "memory/layers.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QShortcut>
#include <QStackedWidget>

namespace cadre {

namespace {

QSet<QString> memoriesInPrompt(const PromptGiven &prompt, const Owner &owner)
{
    QSet<QString> ids;
    for (const PromptLayer &layer : layersOf(prompt)) {
        for (const LayerItem &item : layer.given) {
            if (item.owner == owner)
                ids.insert(item.id);
        }
    }
    return ids;
}

QString emptyShelfHint(Owner::Kind kind)
{
    return QStringList{MemoryTab::tr("It learns as it works. You can also add what it should know."),
                       MemoryTab::tr("Patterns and fixes gather here as the team works. You can also add your own."),
                       MemoryTab::tr("Add how you like things done. Cadre proposes more from your corrections.")}
        .at(static_cast<int>(kind));
}

} // namespace

MemoryTab::MemoryTab(CompanySession &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_finder(new MemoryFinder),
      m_add(actionButton(tr("Add"), "addMemory", this,
                         [this] {
                             m_edits->write(shelf(), {.type = memoryTypes(m_owner.kind).first(),
                                                      .confidence = Confidence::High,
                                                      .project = m_project});
                         })),
      m_count(new PlainLabel({}, theme::Tone::Muted)), m_edits(new MemoryEdits(session, m_feed)),
      m_pages(new QStackedWidget), m_list(new MemoryList), m_nothing(new EmptyState(u"memory"_s, {}, {})),
      m_details(new MemoryDetails(session)), m_detailsArea(scrollingColumn(m_details)),
      m_body(new QBoxLayout(QBoxLayout::TopToBottom))
{
    arrange();
    connectEdits();
    connect(m_finder, &MemoryFinder::changed, this, [this] {
        m_list->scrollToTop();
        applyFilter();
    });
    connect(&m_feed, &ShelfFeed::sifted, this, &MemoryTab::showMemories);
    connect(&m_feed, &ShelfFeed::unreadable, this,
            [this](const Error &error) { showNothing(tr("The file cannot be read"), error.text()); });
    connect(m_list, &MemoryList::choiceChanged, this, &MemoryTab::showChosen);
    connect(&session.runs(), &RunList::changed, this, &MemoryTab::showChosen); // it may have been given again
    connect(m_details, &MemoryDetails::navigate, this, &MemoryTab::navigate);
}

void MemoryTab::arrange()
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_count->setObjectName("memoryCount");
    m_count->setFont(theme::captionFont());
    m_count->setElided();
    m_pages->addWidget(m_list);
    m_pages->addWidget(m_nothing);
    m_details->setBackgroundRole(QPalette::Window);
    m_body->setContentsMargins(theme::gap, 0, theme::gap, 0);
    m_body->setSpacing(theme::gap);
    m_body->addWidget(m_pages, 3);
    m_body->addWidget(m_detailsArea, 2);

    auto *row = new QHBoxLayout;
    row->addWidget(m_finder, 1);
    row->addWidget(m_add);
    auto *head = new QVBoxLayout;
    head->setContentsMargins(theme::gap, theme::gap, theme::gap, theme::tight);
    head->setSpacing(6);
    head->addLayout(row);
    head->addWidget(m_count);
    // Below the list, so that it moves no row under the pointer.
    auto *foot = new QVBoxLayout;
    foot->setContentsMargins(theme::gap, theme::tight, theme::gap, theme::tight);
    foot->addWidget(m_edits);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(head);
    layout->addLayout(m_body, 1);
    layout->addLayout(foot);
    m_detailsArea->hide();
}

void MemoryTab::connectEdits()
{
    const auto onChosen = [this](void (MemoryEdits::*edit)(const Shelf &, const Memory &)) {
        return [this, edit] {
            if (const std::optional<Memory> memory = m_list->chosen())
                (m_edits->*edit)(shelf(), *memory);
        };
    };
    connect(m_details, &MemoryDetails::acceptWanted, this, onChosen(&MemoryEdits::accept));
    connect(m_details, &MemoryDetails::editWanted, this, onChosen(&MemoryEdits::write));
    connect(m_details, &MemoryDetails::pinWanted, this, onChosen(&MemoryEdits::togglePin));
    connect(m_details, &MemoryDetails::deleteWanted, this, onChosen(&MemoryEdits::remove));
    connect(m_list, &QListView::doubleClicked, this, onChosen(&MemoryEdits::write));
    new QShortcut(Qt::Key_Return, m_list, this, onChosen(&MemoryEdits::write), Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Delete, m_list, this, onChosen(&MemoryEdits::remove), Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Undo, this, m_edits, &MemoryEdits::undo, Qt::WidgetWithChildrenShortcut);
    connect(m_edits, &MemoryEdits::appeared, this, [this](const QString &id) { m_wanted = id; });
}

Shelf MemoryTab::shelf() const
{
    return {m_session.paths(), m_owner};
}

void MemoryTab::showShelf(const Owner &owner, const QString &project)
{
    m_owner = owner;
    m_project = project;
    if (isVisible())
        load();
}

void MemoryTab::setPrompt(const PromptGiven &prompt)
{
    m_prompt = prompt;
    applyFilter();
}

void MemoryTab::load()
{
    if (std::exchange(m_loaded, m_owner) == m_owner)
        return;
    m_list->setMemories({}, {});
    m_pages->setCurrentWidget(m_list);
    m_count->setText(tr("Reading…"));
    const bool hasShelf = m_owner != Owner::agent({});
    m_add->setVisible(hasShelf);
    m_finder->setVisible(hasShelf);
    if (!hasShelf) {
        m_feed.stop();
        showNothing(tr("No memory"), tr("Only the team's agents remember. Give the next request to one of them."));
        return;
    }
    m_feed.follow(shelf());
    m_finder->clear();
    applyFilter();
}

void MemoryTab::applyFilter()
{
    MemoryFilter filter = m_finder->filter();
    filter.inPrompt = memoriesInPrompt(m_prompt, m_owner);
    m_list->setInPrompt(filter.inPrompt);
    m_feed.setFilter(filter);
}

void MemoryTab::showMemories(const Sifted &memories)
{
    m_finder->offer(memories, !m_prompt.layers.isEmpty());
    if (memories.total == 0) {
        const bool knewOthers = std::ranges::any_of(layersOf(m_prompt), [](const PromptLayer &layer) {
            return std::ranges::any_of(layer.given, [](const LayerItem &item) { return item.owner.has_value(); });
        });
        if (knewOthers)
            showNothing(tr("No memories of its own yet"),
                        tr("It was given the project's, or yours. Context lists them."));
        else
            showNothing(tr("No memories yet"), emptyShelfHint(m_owner.kind));
        return;
    }
    QString count = tr("%Ln memories", nullptr, int(memories.total));
    if (memories.shown.size() < memories.total)
        count = tr("%L1 of %2").arg(memories.shown.size()).arg(count);
    if (memories.proposed > 0)
        count = tr("%1 · %L2 for you to accept or decline").arg(count).arg(memories.proposed);
    if (memories.shown.isEmpty()) {
        showNothing(tr("Nothing matches"), tr("Try other words, or show all of them."));
    } else {
        const QString wanted = std::exchange(m_wanted, {});
        m_pages->setCurrentWidget(m_list);
        m_list->setMemories(memories.shown, wanted.isEmpty() ? m_list->chosen().value_or(Memory()).id : wanted);
    }
    m_count->setText(count);
}

void MemoryTab::showNothing(const QString &title, const QString &hint)
{
    m_count->clear();
    m_list->setMemories({}, {});
    m_nothing->setText(title, hint);
    m_pages->setCurrentWidget(m_nothing);
}

void MemoryTab::showChosen()
{
    const std::optional<Memory> memory = m_list->chosen();
    if (memory && isVisible())
        m_details->present(shelf(), *memory);
    const bool opens = memory && m_detailsArea->isHidden();
    m_detailsArea->setVisible(memory.has_value());
    if (opens) // once the list has made room
        QTimer::singleShot(0, m_list, [list = m_list] { list->scrollTo(list->currentIndex()); });
}

void MemoryTab::showEvent(QShowEvent * /*event*/)
{
    load();
    showChosen();
}

void MemoryTab::resizeEvent(QResizeEvent * /*event*/)
{
    constexpr int roomForBoth = 700;
    m_body->setDirection(width() >= roomForBoth ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

} // namespace cadre
