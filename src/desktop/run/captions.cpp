#include "desktop/run/captions.h"

#include "desktop/common/company_session.h"
#include "desktop/common/format.h"
#include "desktop/common/theme.h"
#include "domain/follow_up.h"
#include "domain/step_names.h"
#include "queries/usage.h"

namespace cadre {

QString shortfallOf(const RunState &run)
{
    if (run.spec.workflow.isFromFile())
        return run.errors.isEmpty() ? QString() : run.errors.last().text;
    const Round *best = run.bestRound();
    if (!best || !best->verdict)
        return {};
    return best->verdict->passed && !run.errors.isEmpty() ? run.errors.last().text : best->verdict->reasons.join(u' ');
}

QString tallyCostText(const QList<Tally> &tallies)
{
    CallTotals totals;
    for (const Tally &tally : tallies)
        totals.add({.tally = tally});
    return costText(totals);
}

QString runCostText(const RunState &run)
{
    QList<Tally> tallies;
    for (const Session &session : run.sessions) {
        // An engine may name its price only when the session ends.
        if (session.tally.costUsd
            || (session.tally.usage != Usage() && (session.outcome || session.tally.subscriptionTokens > 0)))
            tallies << session.tally;
    }
    return tallies.isEmpty() ? QString() : tallyCostText(tallies);
}

QString sessionTitle(const CompanySession &company, const RunState &run, const Session &session)
{
    if (run.spec.base.isNull()) // imported
        return Tr::tr("%1 · part %2").arg(company.agentName(session.agent), session.id.mid(1));
    const Round *round = run.round(session.round);
    const Task *task = round && round->plan ? round->plan->task(session.task) : nullptr;
    const Step *step = writtenStepOf(run, session);
    const QStringList phases{Tr::tr("Plan"), Tr::tr("Explore"), session.task, Tr::tr("Review"),
                             answersReply(run, session) ? Tr::tr("Reply") : Tr::tr("Work")};
    QString title = Tr::tr("%1 · %2 · round %3")
                        .arg(company.agentName(session.agent),
                             step   ? step->title
                             : task ? firstLine(task->title)
                                    : phases.value(static_cast<int>(session.phase), nameOf(session.phase)),
                             QString::number(session.round));
    if (const Assignment *assignment = run.assignment(session.assignment);
        assignment && assignment->sessions.size() > 1)
        title += Tr::tr(" · turn %1").arg(assignment->sessions.indexOf(session.id) + 1);
    return title;
}

QString checkTitle(const Check &check)
{
    if (check.round == 0)
        return Tr::tr("Before any change");
    return check.forLanding ? Tr::tr("Before landing") : Tr::tr("Round %1").arg(check.round);
}

QString checkResult(const Check &check)
{
    if (check.passed())
        return check.command.isEmpty() ? Tr::tr("No command to run") : Tr::tr("Passed");
    if (check.outcome == Outcome::Failed && check.exitCode > 0)
        return Tr::tr("Failed with exit code %1").arg(check.exitCode);
    return theme::lookOf(check.outcome).label;
}

} // namespace cadre
