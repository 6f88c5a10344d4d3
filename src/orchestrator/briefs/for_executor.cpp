#include "domain/task_view.h"
#include "orchestrator/briefs/phases.h"
#include "orchestrator/briefs/text.h"
#include "system/language.h"

namespace cadre::brief {

namespace {

constexpr qsizetype maxTasksShown = 20;

QString onDependencies(const RunState &run, const Task &task, int round)
{
    QStringList reports;
    for (const TaskView &view : taskViews(run, round)) {
        if (!task.dependsOn.contains(view.task.id) || reports.size() == maxTasksShown)
            continue;
        const QString report = view.state == WorkState::Skipped || view.sessions.isEmpty()
                                   ? u"The user skipped it, so its work is missing."_s
                                   : run.session(view.sessions.last())->reply.right(2000);
        reports.append(u"%1: %2\n%3"_s.arg(view.task.id, view.task.title, report));
    }
    return labelled(u"Your worktree holds the work of the tasks that yours depends on:"_s,
                    tagged(u"their_reports"_s, bullets(reports)));
}

} // namespace

QList<Piece> forExecutor(const Briefing &briefing)
{
    const RunState &run = briefing.run;
    const int round = briefing.session.round;
    const Plan &plan = *run.round(round)->plan;
    const Task &task = *plan.task(briefing.session.task);
    const QString own = paragraphs(
        {u"Carry out task %1 of round %2."_s.arg(task.id, QString::number(round)),
         tagged(u"your_task"_s, describe(task)), labelled(u"Read these first:"_s, bullets(task.readFiles)),
         labelled(u"Other tasks own these files and may run right now. Your changes to them would be set aside:"_s,
                  bullets(filesOwnedBeside(plan, task).mid(0, 200)))});
    return {{FOR_USER(Tr::tr("Task")), own, true},
            {FOR_USER(Tr::tr("Reports of the tasks before it")), onDependencies(run, task, round)},
            {FOR_USER(Tr::tr("Request")),
             paragraphs({u"The task is one part of this request and plan."_s, onRequest(run)}), true},
            {FOR_USER(Tr::tr("The plan's summary")), tagged(u"plan_summary"_s, plan.summary)},
            {FOR_USER(Tr::tr("Check")),
             labelled(u"Once all tasks are merged, this command must exit 0:"_s,
                      tagged(u"check_command"_s, run.checkCommand)),
             true},
            {FOR_USER(Tr::tr("The last round")), onFailedRound(run, run.roundBuiltOn(round)), true}};
}

QString onConflict(const Briefing &briefing)
{
    const RunState &run = briefing.run;
    const Assignment &assignment = *run.assignment(briefing.session.assignment);
    if (assignment.conflicts.isEmpty())
        return {};
    const Workspace workspace = briefing.site.workspace();
    const auto inConflict = [&](const QString &file) { return assignment.conflicts.contains(file); };
    QStringList intents;
    for (const TaskView &view : taskViews(run, assignment.round)) {
        if (view.state == WorkState::Done && intents.size() < maxTasksShown
            && std::ranges::any_of(workspace.changedFiles(view.from, view.work).value_or(QStringList()), inConflict))
            intents.append(describe(view.task));
    }
    return paragraphs(
        {labelled(
             u"Your task's work conflicts with work that was merged meanwhile. Both are now in your worktree, with "
             u"conflict markers in:"_s,
             bullets(assignment.conflicts)),
         labelled(u"What the other side set out to do:"_s, tagged(u"other_tasks"_s, paragraphs(intents))),
         u"Resolve each conflict so that both intents hold, and remove the markers. Where a file has none, one side "
         u"deleted "
         u"or renamed it, or it is binary: leave it as it should end up. If the two cannot both hold, change nothing "
         u"and "
         u"say why; the user will decide."_s});
}

} // namespace cadre::brief
