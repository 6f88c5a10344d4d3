#include "domain/follow_up.h"

#include "domain/lookup.h"
#include "domain/modes.h"
#include "domain/steering.h"

namespace cadre {

Result<> checkTakesFollowUp(const RunState &run)
{
    const QString &id = run.spec.id;
    if (run.status == RunStatus::Interrupted)
        return fail(Tr::tr("Run %1 was interrupted.").arg(id),
                    Tr::tr("Go on with `cadre resume %1`, or end it with `cadre cancel %1`.").arg(id));
    if (run.status == RunStatus::Waiting && !run.busy() && !run.openWaits().isEmpty())
        return fail(Tr::tr("Run %1 has not ended.").arg(id),
                    Tr::tr("It waits for you. `cadre status %1` says how to answer.").arg(id));
    if (!isFinal(run.status)) {
        return fail(
            Tr::tr("Run %1 has not ended.").arg(id),
            Tr::tr("`cadre tell %1 TEXT` reaches the agent at work. `cadre cancel %1` stops it, and keeps its work.")
                .arg(id));
    }
    if (run.landingNow)
        return fail(Tr::tr("Run %1 is landing.").arg(id), Tr::tr("Try again when it has landed."));
    if (takesComments(run) && run.spec.workflow.isFromFile())
        return fail(Tr::tr("Run %1 follows a workflow, so only its steps change its files.").arg(id),
                    Tr::tr("Say what should change with: cadre reply %1 TEXT").arg(id));
    if (!takesComments(run) || !run.spec.workflow.step(run.spec.workflow.recheck))
        return fail(Tr::tr("Run %1 has no result to go on from.").arg(id), Tr::tr("Start a new run."));
    return {};
}

const Session *latestWorker(const RunState &run, const QString &task)
{
    const auto worked = [&](const Session &session) {
        return (session.phase == Phase::Execute || session.phase == Phase::Dispatch) && !session.engine.isEmpty();
    };
    const auto isWanted = [&](const Session &session) {
        if (task.isEmpty())
            return session.agent == run.spec.developer || !run.assignment(session.assignment)->continues.isEmpty();
        const Session *first = &session;
        while (const Session *earlier = run.sessionBefore(*first))
            first = earlier;
        return first->task == task;
    };
    const Session *wanted =
        lastWhere(run.sessions, [&](const Session &session) { return worked(session) && isWanted(session); });
    return wanted || !task.isEmpty() ? wanted : lastWhere(run.sessions, worked);
}

QString conversationKey(const RunState &run, const Session &session)
{
    const Session *continued = run.session(run.assignment(session.assignment)->continues);
    return continued ? conversationKey(run, *continued) : session.assignment + u'/' + session.agent;
}

const Assignment *replyOf(const RunState &run, int round)
{
    const Round *found = run.round(round);
    return !found || !found->followUp ? nullptr : lastWhere(run.assignments, [&](const Assignment &assignment) {
        return assignment.round == round && assignment.phase == Phase::Dispatch;
    });
}

bool answersReply(const RunState &run, const Session &session)
{
    const Round *round = run.round(session.round);
    return session.phase == Phase::Dispatch && round && round->followUp;
}

QString editsAssignmentId(const Revision &edits)
{
    return u"edits/%1-%2"_s.arg(edits.code.left(12), edits.company.left(12));
}

std::optional<RunFinished> endOfAnswer(const RunState &run)
{
    const Round &round = run.rounds.last();
    if (!round.followUp || !round.head.sameFiles(round.from))
        return std::nullopt;
    if (const Round &best = *run.bestRound(); best.verdict && best.head.sameFiles(round.head))
        return RunFinished{best.verdict->passed ? RunStatus::Succeeded : RunStatus::BestEffort, onlyAnswered};
    if (run.currentStep()->transitions.isEmpty()) // nothing judges such a run
        return RunFinished{run.spec.workflow.name == "improve"_L1 ? RunStatus::BestEffort : RunStatus::Succeeded,
                           onlyAnswered};
    if (round.head.sameFiles(run.spec.base))
        return RunFinished{RunStatus::BestEffort, onlyAnswered};
    return std::nullopt;
}

} // namespace cadre
