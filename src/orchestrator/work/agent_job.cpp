#include "domain/base_check.h"
#include "domain/follow_up.h"
#include "domain/run_fold.h"
#include "orchestrator/attachments.h"
#include "orchestrator/briefs/briefs.h"
#include "orchestrator/heap.h"
#include "orchestrator/teamwork/mailbox.h"
#include "orchestrator/work/cast.h"
#include "orchestrator/work/disk_room.h"
#include "orchestrator/work/hand_in.h"
#include "orchestrator/work/jobs.h"
#include "orchestrator/work/quick_check.h"
#include "orchestrator/work/recorder.h"
#include "orchestrator/work/session_hooks.h"
#include "orchestrator/work/set_up.h"
#include "orchestrator/work/steps.h"
#include "orchestrator/work/team_tools.h"
#include "system/format.h"

#include <QDateTime>

namespace cadre {

namespace {

int secondsFor(Phase phase, const RunState &run)
{
    const LoopRules rules = timeLimitsOf(run);
    if (const Step *step = run.currentStep(); step && step->seconds > 0)
        return step->seconds;
    if (phase == Phase::Plan || phase == Phase::Explore)
        return rules.planSeconds;
    return phase == Phase::Review ? rules.reviewSeconds : rules.executeSeconds;
}

// One session: lease a worktree, set it up, let the agent take its turn, and pass what it left through the gate.
class AgentJob
{
public:
    AgentJob(Orchestrator &orchestrator, const Job &job)
        : m_orchestrator(orchestrator), m_job(job), m_run(job.run), m_session(job.run.sessions.last()),
          m_recorder(orchestrator, job, m_session.id, &m_session)
    {}

    SessionEnded run()
    {
        const TurnEnd end = m_recorder.conclude(work());
        m_ended.session = m_session.id;
        m_ended.outcome = end.outcome;
        m_ended.problem = end.problem;
        m_ended.reply = end.reply;
        m_ended.conversation = end.conversation;
        m_ended.tally = m_recorder.tally();
        m_ended.setback = end.setback;
        if (end.outcome == Outcome::Succeeded && !end.conversation.isEmpty())
            letAgentReact();
        return m_ended;
    }

private:
    Result<TurnEnd> work()
    {
        const Site site = TRY(m_orchestrator.siteOf(m_run, m_job.host));
        const Agent agent = TRY(agentOf(site, m_run, m_session));
        const Casting casting = TRY(castSession(site, m_run, m_session, agent));
        if (const auto hold = m_orchestrator.accounts.holdOn(casting.engine.name); hold && !paysByKey(casting.engine))
            return TurnEnd{.problem = hold->problem, .setback = hold->setback};
        const ScopeRules rules(agent.id, agent.scope);
        const bool writes = !agent.scope.write.isEmpty();
        m_recorder.chargeTo(site.settings, casting.model);
        m_recorder.hideKeysOf(casting.engine);
        if (m_session.phase == Phase::Review)
            noteUnreadFiles(m_orchestrator.runs, site, m_run, agent);

        const LeaseRequest request{labelOf(m_run, m_session.id), rules, m_session.from, !writes};
        Lease lease = TRY(persistently(m_orchestrator, m_job, [&] { return site.workspace().lease(request); }));
        if (site.buildsCode(rules))
            TRY(SetUp::of(m_run, agent.id).ensure(site, lease, m_recorder.observer(), m_recorder.stop()));
        TurnEnd end = TRY(converse(site, agent, casting, lease));
        m_recorder.lookAtDisk();
        if (end.setback)
            holdAccount(casting.engine, end);
        if (writes) {
            const GateOptions gate = gateOptions(m_run, m_session, agent.name);
            const Snapshot snapshot = TRY(persistently(m_orchestrator, m_job, [&] { return lease.snapshot(gate); }));
            for (const Wait &refusal : handIn(m_orchestrator, site, m_run, m_session, snapshot, m_ended))
                m_recorder.note(Notice::Level::Refusal, refusal.text);
            const bool changed = !snapshot.revision.sameFiles(m_session.from);
            if (changed && end.outcome == Outcome::Succeeded && m_session.phase == Phase::Execute)
                tellAgent(runQuickCheck(site, m_run, m_session, lease, m_recorder));
        }
        return end;
    }

    Result<TurnEnd> converse(const Site &site, const Agent &agent, const Casting &casting, const Lease &lease)
    {
        const Engine &engine = casting.engine;
        TeamTools tools(m_orchestrator, site, m_run, m_session, agent, m_recorder);
        const Mount socket = TRY(tools.open());
        Launch launch =
            TRY(site.sessionLaunch(lease.mounts() << socket, m_session, secondsFor(m_session.phase, m_run)));
        launch.home = site.paths.home(m_run.spec.id, conversationKey(m_run, m_session));
        launch.variables.insert(stepVariables(m_run));
        const Briefing briefing{site, m_run, m_session, agent};
        Turn turn{.engine = engine,
                  .model = casting.model,
                  .effort = m_run.spec.effort.isEmpty() ? agent.effort : m_run.spec.effort,
                  .tools = agent.tools,
                  .readOnly = agent.scope.write.isEmpty(),
                  .conversation = conversationIn(engine),
                  .asksPermission = m_run.spec.allow == Allow::Ask && !agent.scope.write.isEmpty(),
                  // An agent may have written a task of the board.
                  .fromUser = m_session.phase == Phase::Dispatch && m_run.spec.boardTask.isEmpty(),
                  .paysByKey = paysByKey(engine),
                  .control = m_job.control,
                  .servers = agent.servers};
        const QList<Piece> task = turn.conversation.isEmpty() ? TRY(briefing.opening()) : briefing.continuation();
        m_orchestrator.runs.record(m_run.spec.id,
                                   Event::of(SessionLaunched{m_session.id, engine.name, turn.model, casting.routing}));

        const SessionHooks hooks{agent, launch, m_recorder};
        QList<Piece> extras = TRY(hooks.atStart());
        const Mailbox mailbox(m_orchestrator.log, m_run.spec.id, m_session);
        extras += mailbox.pieces();
        TurnEnd end = takeTurn(turn, launch, briefing.occasion(), task + extras);
        if (end.conversationLost) {
            m_recorder.note(
                Notice::Level::Warning,
                Tr::tr("The engine no longer knows this conversation, so it starts afresh with a summary."));
            turn.conversation.clear();
            end = takeTurn(turn, launch, briefing.occasion(), TRY(briefing.opening()) + extras);
        }
        if (end.outcome == Outcome::NotStarted || end.setback)
            mailbox.putBack();
        hooks.atEnd(end.outcome);
        return end;
    }

    bool paysByKey(const Engine &engine) const { return m_run.paidEngines.contains(engine.name); }

    void holdAccount(const Engine &engine, TurnEnd &end) const
    {
        Setback &setback = *end.setback;
        setback.engine = engine.name;
        // A reset that is past already would be tried again without pause.
        if (const qint64 now = QDateTime::currentMSecsSinceEpoch(); setback.until > 0 && setback.until <= now)
            setback.until = now + 60'000;
        if (setback.until > 0)
            end.problem +=
                u' ' + Tr::tr("Work on %1 goes on by itself at %2.").arg(engine.name, formatTime(setback.until));
        m_orchestrator.accounts.hold({setback, end.problem});
    }

    TurnEnd takeTurn(Turn turn, const Launch &launch, const Occasion &occasion, const QList<Piece> &task)
    {
        const PromptGiven prompt = assemblePrompt(occasion, task + attachmentsNotice(occasion.paths, m_run.spec.id));
        turn.context = prompt.context;
        turn.prompt = prompt.text;
        m_recorder.add({Event::of(prompt)});
        noteRecipient(occasion, m_session.id, prompt);
        const TurnObserver observer = m_recorder.observer();
        for (const QString &warning : memoryWarnings(prompt))
            observer.warned(u"unreadable_memory"_s, warning);
        trimThisThreadsHeap();
        return runTurn(turn, withAttachments(launch, occasion.paths, m_run.spec.id), observer, m_recorder.stop());
    }

    QString conversationIn(const Engine &engine) const
    {
        const Session *before = m_run.sessionBefore(m_session);
        return before && before->agent == m_session.agent && before->engine == engine.name ? before->conversation
                                                                                           : QString();
    }

    // An agent that can go on with its conversation gets one more turn to do without the writes that were refused.
    void letAgentReact()
    {
        const QString notice = m_ended.snapshot ? refusalNotice(m_ended.snapshot->setAside) : QString();
        const bool toldBefore = std::ranges::any_of(m_run.messages, [&](const Message &message) {
            return message.assignment == m_session.assignment && isRefusalNotice(message);
        });
        if (!toldBefore)
            tellAgent(notice);
    }

    void tellAgent(const QString &notice)
    {
        if (!notice.isEmpty())
            m_orchestrator.runs.record(
                m_run.spec.id, Event::of(MessageSent{m_session.assignment, QLatin1String(senderCadre), notice}));
    }

    Orchestrator &m_orchestrator;
    const Job &m_job;
    const RunState &m_run;
    const Session &m_session;
    Recorder m_recorder;
    SessionEnded m_ended;
};

} // namespace

SessionEnded runAgent(Orchestrator &orchestrator, const Job &job)
{
    return AgentJob(orchestrator, job).run();
}

} // namespace cadre
