#include "desktop/board/task_actions.h"

#include "desktop/board/board_feed.h"
#include "desktop/board/board_look.h"
#include "desktop/board/task_form.h"
#include "desktop/common/company_session.h"
#include "desktop/common/format.h"
#include "domain/board_rules.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QPlainTextEdit>

namespace cadre {

using Page = Destination::Page;

TaskActions::TaskActions(BoardFeed &feed, QWidget *page) : QObject(page), m_feed(feed), m_page(page) {}

void TaskActions::set(const QString &id, const QString &field, const QString &value,
                      const std::function<void()> &refused)
{
    m_feed.send(u"task set"_s, {{"task_id", id}, {field, value}}, this,
                [this, refused](const Result<QJsonValue> &reply) {
                    Q_EMIT answered(reply);
                    if (!reply && refused)
                        refused();
                });
}

void TaskActions::add(const BoardTask &draft)
{
    connect(new BoardTaskForm(m_feed, draft, m_page), &CommandDialog::succeeded, this,
            [this](const QJsonValue &task) { Q_EMIT added(task["id"].toString()); });
}

void TaskActions::edit(const BoardTask &task)
{
    new BoardTaskForm(m_feed, task, m_page);
}

void TaskActions::move(const BoardTask &task, TaskStatus status)
{
    if (status == statusOf(task))
        return;
    if (status == TaskStatus::Blocked) {
        block(task);
    } else if (status == TaskStatus::Assigned && task.assignedTo.isEmpty()) {
        askWho(task);
    } else {
        const auto arrive = [this, id = task.id](const Result<QJsonValue> &reply) {
            m_moving.remove(id);
            Q_EMIT answered(reply);
        };
        if (statusOf(task) == TaskStatus::Review && status == TaskStatus::Done)
            m_feed.send(u"task approve"_s, {{"task_id", task.id}}, this, arrive);
        else
            m_feed.send(u"task set"_s, {{"task_id", task.id}, {"status", nameOf(status)}}, this, arrive);
        m_moving.insert(task.id, status);
        Q_EMIT moving();
    }
}

CommandDialog *TaskActions::dialogOn(const BoardTask &task, const QString &title, const QString &verb)
{
    return new CommandDialog(m_feed, title.arg(task.id), task.title, verb, m_page);
}

void TaskActions::askWho(const BoardTask &task)
{
    CommandDialog *dialog = dialogOn(task, tr("Who is to do %1?"), tr("Assign"));
    QComboBox *who = narrowBox("assignTo", tr("Assign to"));
    offerPeople(who, m_feed.session(), {}, peopleOf(m_feed.session()).first().first);
    dialog->addField(tr("Assign to"), who);
    dialog->ask(u"task set"_s, [who, id = task.id] {
        return QJsonObject{
            {"task_id", id}, {"assigned_to", who->currentData().toString()}, {"status", nameOf(TaskStatus::Assigned)}};
    });
}

void TaskActions::block(const BoardTask &task)
{
    CommandDialog *dialog = dialogOn(task, tr("What holds %1 up?"), tr("Block"));
    QPlainTextEdit *reason = dialog->addText("reason", tr("Reason"));
    QComboBox *who = narrowBox("liftedBy", tr("Who can lift it"));
    offerPeople(who, m_feed.session(), {}, Actor::user().id);
    dialog->addField(tr("Who can lift it"), who);
    dialog->require(reason);
    dialog->ask(u"task block"_s, [reason, who, id = task.id] {
        return QJsonObject{
            {"task_id", id}, {"reason", reason->toPlainText()}, {"blocker_assigned_to", who->currentData().toString()}};
    });
}

void TaskActions::unblock(const BoardTask &task)
{
    CommandDialog *dialog = dialogOn(task, tr("Unblock %1"), tr("Unblock"));
    QPlainTextEdit *note = dialog->addText("note", tr("Note"));
    note->setPlaceholderText(tr("The answer, or what has changed. It may stay empty."));
    dialog->ask(u"task unblock"_s,
                [note, id = task.id] { return QJsonObject{{"task_id", id}, {"note", note->toPlainText()}}; });
}

void TaskActions::reject(const BoardTask &task)
{
    CommandDialog *dialog = dialogOn(task, tr("Send %1 back"), tr("Send back"));
    QPlainTextEdit *reason = dialog->addText("reason", tr("Reason"));
    reason->setPlaceholderText(tr("What is to change. The next run is told."));
    dialog->require(reason);
    dialog->ask(u"task reject"_s,
                [reason, id = task.id] { return QJsonObject{{"task_id", id}, {"reason", reason->toPlainText()}}; });
}

void TaskActions::start(const BoardTask &task)
{
    if (const Result<> startable = checkStartable(m_feed.board(), task); !startable) {
        Q_EMIT answered(fail(startable.error().message)); // its advice is for a terminal
        return;
    }
    const Company &company = m_feed.session().company();
    const Result<Agent> agent = company.agent(task.assignedTo);
    const bool needsProject = task.project.isEmpty() && (!agent || agent->role == "developer"_L1);
    CommandDialog *dialog = dialogOn(task, tr("Start %1 as a run"), tr("Start"));

    QComboBox *project = narrowBox("startProject", tr("Project"));
    offerProjects(project, m_feed.session(),
                  needsProject && company.projects.size() == 1 ? company.projects.first().name : task.project);
    if (!task.project.isEmpty())
        project->removeItem(0);
    dialog->addField(tr("Project"), project);

    QComboBox *way = narrowBox("startWay", tr("Done by"));
    if (!task.workflow.isEmpty())
        way->addItem(tr("The workflow %1").arg(task.workflow), false);
    else if (agent)
        way->addItem(tr("%1, alone").arg(agent->name), false);
    if (task.workflow.isEmpty())
        way->addItem(tr("The team: plan, execute and review"), true);
    dialog->addField(tr("Done by"), way);

    auto *showPlan = new QCheckBox(tr("Show me the plan first"));
    showPlan->setObjectName("startAskFirst");
    showPlan->setChecked(true);
    showPlan->setEnabled(way->currentData().toBool());
    dialog->addField({}, showPlan);
    connect(way, &QComboBox::currentIndexChanged, showPlan, [=] { showPlan->setEnabled(way->currentData().toBool()); });

    connect(dialog, &CommandDialog::succeeded, this,
            [this](const QJsonValue &status) { Q_EMIT navigate({Page::Run, status["id"].toString()}); });
    dialog->ask(u"task start"_s, [project, way, showPlan, id = task.id] {
        const bool byTeam = way->currentData().toBool();
        QJsonObject arguments{{"task_id", id}, {"team", byTeam}, {"yes", byTeam && !showPlan->isChecked()}};
        if (const QString name = project->currentData().toString(); !name.isEmpty())
            arguments.insert("project"_L1, name);
        return arguments;
    });
}

QList<TaskActions::Offer> TaskActions::stepsFor(const BoardTask &task)
{
    const auto offer = [&](const QString &label, void (TaskActions::*action)(const BoardTask &)) {
        return Offer{label, [this, action, task] { (this->*action)(task); }};
    };
    const auto moveTo = [&](const QString &label, TaskStatus status) {
        return Offer{label, [this, task, status] { move(task, status); }};
    };
    QList<Offer> steps;
    if (task.status == TaskStatus::Blocked)
        steps << offer(tr("Unblock…"), &TaskActions::unblock);
    if (task.runStage == RunStage::Working
        || (task.runStage == RunStage::Finished && task.status == TaskStatus::Review))
        steps << Offer{tr("Open the run"),
                       [this, run = task.runs.value(task.runs.size() - 1)] { Q_EMIT navigate({Page::Run, run}); }};
    if (task.status == TaskStatus::Review)
        steps << moveTo(tr("Approve"), TaskStatus::Done) << offer(tr("Send back…"), &TaskActions::reject);
    else if (isClosed(task.status))
        steps << moveTo(tr("Reopen"), restingStatus(task));
    else if (task.runStage != RunStage::Working && (steps.isEmpty() || checkStartable(m_feed.board(), task)))
        steps << offer(tr("Start a run…"), &TaskActions::start);
    return steps;
}

void TaskActions::fillMenu(QMenu &menu, const BoardTask &task)
{
    for (const Offer &step : stepsFor(task))
        menu.addAction(step.label, this, step.take);
    menu.addSeparator();

    QMenu *columns = menu.addMenu(tr("Move to"));
    for (const TaskStatus status : valuesOf<TaskStatus>()) {
        const theme::Look look = theme::lookOf(status);
        columns->addAction(look.icon(), look.label, this, [this, task, status] { move(task, status); })
            ->setEnabled(status != task.status);
    }
    const auto addField = [&](const QString &title, const QString &field, const MultiChoice::Choices &choices,
                              const QString &now) {
        QMenu *values = menu.addMenu(title);
        for (const auto &choice : choices) {
            values
                ->addAction(plainCaption(choice.second), this,
                            [this, id = task.id, field, value = choice.first] { set(id, field, value); })
                ->setEnabled(choice.first != now);
        }
    };
    addField(tr("Priority"), u"priority"_s, choicesOf<Priority>(), nameOf(task.priority));
    addField(tr("Assign to"), u"assigned_to"_s,
             MultiChoice::Choices{{QString(), tr("Nobody")}} + peopleOf(m_feed.session()), task.assignedTo);
    menu.addSeparator();

    menu.addAction(tr("Edit…"), this, [this, task] { edit(task); });
    menu.addAction(tr("Add a blocker…"), this, [this, task] { block(task); })->setEnabled(!isClosed(task.status));
    menu.addAction(tr("Add a part…"), this, [this, task] { add({.project = task.project, .parent = task.id}); });
    menu.addAction(tr("Discuss it"), this, [this, id = task.id] {
        Q_EMIT navigate({Page::Board, u'#' + ChannelName{ChannelKind::Task, id}.text()});
    });
}

} // namespace cadre
