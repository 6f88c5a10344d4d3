#include "desktop/board/tasks_tab.h"

#include "desktop/board/board_look.h"
#include "desktop/board/kanban.h"
#include "desktop/board/task_actions.h"
#include "desktop/board/task_panel.h"
#include "desktop/common/company_session.h"
#include "desktop/common/run_list.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QShortcut>
#include <qevent.h>

namespace cadre {

namespace {

// A filter's choice that lets everything pass. No id looks like it.
const QString anyValue = u"*"_s;

bool taskMentions(const BoardTask &task, const QString &word)
{
    const auto has = [&](const QString &text) { return text.contains(word, Qt::CaseInsensitive); };
    return task.id.compare(word, Qt::CaseInsensitive) == 0 || has(task.title) || std::ranges::any_of(task.labels, has)
           || has(task.description);
}

} // namespace

TasksTab::TasksTab(BoardFeed &feed)
    : m_feed(feed), m_actions(new TaskActions(feed, this)), m_search(new QLineEdit),
      m_assignee(narrowBox("assigneeFilter", tr("Assigned to"))), m_project(narrowBox("projectFilter", tr("Project"))),
      m_priority(narrowBox("priorityFilter", tr("Priority"))), m_filters(makeFilters()), m_notice(new Banner),
      m_kanban(new Kanban(feed, *m_actions)), m_panel(new TaskPanel(feed, *m_actions)),
      m_empty(new EmptyState(u"board"_s, tr("No tasks yet"),
                             tr("Write down what is to be done, and start it as a run when its time comes. Agents add "
                                "and move tasks here too."))),
      m_noMatch(new EmptyState(u"search"_s, tr("No task matches"), tr("Try fewer words, or lift the filters."))),
      m_hint(new PlainLabel(m_kanban->hint(), theme::Tone::Muted))
{
    setFocusProxy(m_search);
    m_notice->setClosable(true);
    m_hint->setElided();
    m_hint->setFont(theme::captionFont());
    auto *row = new QHBoxLayout;
    row->setSpacing(theme::gap);
    for (QWidget *part : std::initializer_list<QWidget *>{m_kanban, m_empty, m_noMatch, m_panel})
        row->addWidget(part, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(theme::gap);
    column->addWidget(m_filters);
    column->addWidget(m_notice);
    column->addLayout(row, 1);
    column->addWidget(m_hint);

    connect(m_empty->addButton(tr("Add a task…")), &QPushButton::clicked, this, &TasksTab::addTask);
    connect(m_noMatch->addButton(tr("Show all")), &QPushButton::clicked, this, &TasksTab::clearFilters);
    connect(m_actions, &TaskActions::navigate, this, &TasksTab::navigate);
    connect(m_actions, &TaskActions::added, this, &TasksTab::openTask);
    connect(m_actions, &TaskActions::moving, this, &TasksTab::refresh);
    connect(m_actions, &TaskActions::answered, this, [this](const Result<QJsonValue> &reply) {
        m_notice->report(reply);
        refresh();
    });
    connect(m_kanban, &Kanban::chosenChanged, this, &TasksTab::refreshPanel);
    connect(m_kanban, &Kanban::opened, this, [this] { setPanelOpen(true); });
    connect(m_kanban, &Kanban::hintChanged, this, [this] { m_hint->setText(m_kanban->hint()); });
    connect(m_panel, &TaskPanel::closed, this, [this] { setPanelOpen(false); });
    connect(m_panel, &TaskPanel::navigate, this, &TasksTab::navigate);
    connect(&feed, &BoardFeed::changed, this, &TasksTab::refresh);
    connect(&feed.session(), &CompanySession::changed, this, &TasksTab::offerFilters);
    connect(&feed.session().runs(), &RunList::changed, this, &TasksTab::refreshPanel);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] { m_search->setFocus(); });
}

QWidget *TasksTab::makeFilters()
{
    m_search->setObjectName("taskSearch");
    m_search->setPlaceholderText(tr("Find a task by its words, label or id"));
    m_search->setAccessibleName(tr("Find a task"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(theme::icon(u"search"_s, theme::Tone::Muted), QLineEdit::LeadingPosition);
    connect(m_search, &QLineEdit::textChanged, this, &TasksTab::refresh);
    auto *filters = new QWidget;
    auto *row = new QHBoxLayout(filters);
    row->setContentsMargins({});
    row->setSpacing(theme::gap);
    row->addWidget(m_search, 1);
    for (QComboBox *box : {m_assignee, m_project, m_priority}) {
        box->setMinimumContentsLength(11);
        box->addItem(QString(), QVariant(anyValue));
        row->addWidget(box);
        connect(box, &QComboBox::activated, this, &TasksTab::refresh);
    }
    offerFilters();
    return filters;
}

void TasksTab::offerFilters()
{
    const auto offer = [](QComboBox *box, const QString &any, const MultiChoice::Choices &choices) {
        offerChoices(box, MultiChoice::Choices{{anyValue, any}} + choices, box->currentData().toString());
    };
    MultiChoice::Choices projects{{QString(), tr("No project")}};
    for (const Project &project : m_feed.session().company().projects)
        projects.append({project.name, project.name});
    offer(m_assignee, tr("Anyone"), MultiChoice::Choices{{QString(), tr("Nobody")}} + peopleOf(m_feed.session()));
    offer(m_project, tr("Any project"), projects);
    offer(m_priority, tr("Any priority"), choicesOf<Priority>());
}

void TasksTab::clearFilters()
{
    for (QComboBox *box : {m_assignee, m_project, m_priority})
        box->setCurrentIndex(0);
    m_search->clear();
    refresh();
}

std::function<bool(const BoardTask &)> TasksTab::filter() const
{
    return [words = m_search->text().split(u' ', Qt::SkipEmptyParts), who = m_assignee->currentData().toString(),
            project = m_project->currentData().toString(),
            priority = enumNamed<Priority>(m_priority->currentData().toString())](const BoardTask &task) {
        return (who == anyValue || who == task.assignedTo) && (project == anyValue || project == task.project)
               && priority.value_or(task.priority) == task.priority
               && std::ranges::all_of(words, [&](const QString &word) { return taskMentions(task, word); });
    };
}

void TasksTab::addTask()
{
    const auto chosenIn = [](const QComboBox *box) {
        return box->currentIndex() > 0 ? box->currentData().toString() : QString();
    };
    const QList<Project> &projects = m_feed.session().company().projects;
    const bool takesTheOnlyOne = m_project->currentIndex() <= 0 && projects.size() == 1;
    m_actions->add(
        {.assignedTo = chosenIn(m_assignee), .project = takesTheOnlyOne ? projects.first().name : chosenIn(m_project)});
}

void TasksTab::openTask(const QString &id)
{
    m_wanted = m_feed.isLoaded() ? QString() : id;
    if (!m_feed.isLoaded())
        return;
    const BoardTask *task = m_feed.board().task(id);
    if (!task) {
        m_notice->showError({tr("The board has no task %1.").arg(id)});
        return;
    }
    if (!filter()(*task))
        clearFilters();
    m_kanban->reveal(id);
    setPanelOpen(true);
}

void TasksTab::setPanelOpen(bool open)
{
    m_panelOpen = open;
    if (!open)
        m_kanban->reveal(m_kanban->chosen());
    refreshPanel();
}

void TasksTab::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void TasksTab::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_panelOpen)
        setPanelOpen(false);
    else
        QWidget::keyPressEvent(event);
}

void TasksTab::refresh()
{
    if (!isVisible())
        return;
    const bool hasTasks = !m_feed.board().tasks.isEmpty();
    const bool showsAny = m_kanban->showTasks(filter()) > 0;
    m_filters->setVisible(hasTasks);
    m_kanban->setVisible(showsAny);
    m_hint->setVisible(showsAny);
    m_noMatch->setVisible(hasTasks && !showsAny);
    m_empty->setVisible(!hasTasks && m_feed.isLoaded() && !m_feed.error());
    refreshPanel();
    if (!m_wanted.isEmpty())
        openTask(QString(m_wanted));
}

void TasksTab::refreshPanel()
{
    const BoardTask *task = m_panelOpen ? m_feed.board().task(m_kanban->chosen()) : nullptr;
    if (task && isVisible())
        m_panel->showTask(*task);
    m_panel->setVisible(task != nullptr);
}

} // namespace cadre
