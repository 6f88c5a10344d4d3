#include "store/run_summary.h"

#include "domain/base_check.h"
#include "domain/run_events.h"
#include "domain/status.h"
#include "store/log_reader.h"

namespace cadre {

namespace {

QList<ModelCall> modelCallsOf(const CompanyPaths &paths, const RunState &run)
{
    QList<ModelCall> calls;
    for (const Session &session : run.sessions) {
        calls.append({session.startedAt,
                      session.agent,
                      {session.engine, session.model},
                      session.phase,
                      session.routing.type,
                      session.outcome,
                      session.tally,
                      session.setback.has_value()});
    }
    if (run.background.events == 0)
        return calls;
    // The run's state holds only their sum. What cannot be read adds nothing; loading the run says why.
    (void)LogReader(paths.controlLog(run.spec.id)).forEach([&](const Event &event) {
        if (!event.is<BackgroundEnded>())
            return;
        const auto ended = event.as<BackgroundEnded>();
        calls.append({event.ts, ended.agent, ended.route, ended.phase, {}, ended.outcome, ended.tally});
    });
    return calls;
}

Occupation occupationOf(const RunState &run, const Session &session, const QString &runTitle)
{
    const Round *round = run.round(session.round);
    const Task *task = round && round->plan ? round->plan->task(session.task) : nullptr;
    return {.agent = session.agent,
            .run = run.spec.id,
            .project = run.spec.project,
            .session = session.id,
            .phase = session.phase,
            .task = session.task,
            .title = task ? task->title : runTitle,
            .since = session.startedAt};
}

// To approve a plan is also to go on from a red base, so the inbox must tell of both.
QList<Wait> waitsToShow(const RunState &run)
{
    QList<Wait> waits = run.openWaits();
    for (Wait &wait : waits) {
        if (wait.kind == WaitKind::Plan && baseAwaitsChoice(run))
            wait.text += "\n\n" + baseProblem(run);
    }
    return waits;
}

} // namespace

bool ModelCall::failed() const
{
    return outcome && !setBack && !succeeded() && outcome != Outcome::Cancelled && outcome != Outcome::Interrupted;
}

QString RunSummary::title() const
{
    return prompt.left(prompt.indexOf(u'\n')).trimmed();
}

RunSummary summaryOf(const CompanyPaths &paths, const RunState &run)
{
    constexpr int maxPrompt = 500;
    constexpr int maxFiles = 9;
    const Round *scored = scoredRound(run);
    RunSummary summary{.id = run.spec.id,
                       .project = run.spec.project,
                       .prompt = run.spec.prompt.trimmed().left(maxPrompt),
                       .workflow = run.spec.workflow.name,
                       .createdAt = run.createdAt,
                       .endedAt = run.endedAt,
                       .status = run.status,
                       .landed = run.landed,
                       .canLand = run.canLand(),
                       .busy = run.busy(),
                       .score = scored && scored->verdict && scored->review ? std::optional(scored->verdict->score)
                                                                            : std::nullopt,
                       .costUsd = totalOf(run).costUsd,
                       .openWaits = waitsToShow(run),
                       .landingError = run.landingError};
    if (summary.canLand)
        summary.filesToLand = run.bestRound()->filesChanged.mid(0, maxFiles);
    for (const Remark &error : run.errors) {
        if (error.category == nameOf(Setback::Kind::Budget)
            && (run.status == RunStatus::Failed || run.status == RunStatus::BestEffort))
            summary.spentBudget = error.text;
    }
    if (!run.spec.base.isNull())
        summary.calls = modelCallsOf(paths, run);
    for (const Session &session : run.sessions) {
        if (!summary.agents.contains(session.agent))
            summary.agents << session.agent;
        if (!session.outcome && run.status != RunStatus::Interrupted)
            summary.occupations << occupationOf(run, session, summary.title());
    }
    return summary;
}

} // namespace cadre
