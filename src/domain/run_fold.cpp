#include "domain/run_fold.h"

#include "domain/base_check.h"
#include "domain/lookup.h"
#include "domain/runner.h"
#include "domain/task_graph.h"

namespace cadre {

namespace {

template <typename... Payloads>
void foldAny(RunFold fold, const Event &event)
{
    (void)((event.is<Payloads>() && (fold.on(event.as<Payloads>()), true)) || ...);
}

bool asksPermission(const RunState &run, const Session &session)
{
    return lastWhere(run.waits, [&](const Wait &wait) {
        return !wait.decision && wait.kind == WaitKind::Permission && wait.assignment == session.assignment;
    });
}

bool waitsForPerson(const RunState &run)
{
    const bool asks = lastWhere(run.waits, [](const Wait &wait) { return !wait.decision && holdsUpWork(wait.kind); });
    const bool works = !run.merging.isEmpty() || run.landingNow || baseIsBeingChecked(run)
                       || lastWhere(run.checks, [](const Check &check) { return !check.outcome; })
                       || lastWhere(run.sessions, [&](const Session &session) {
                              return !session.outcome && !asksPermission(run, session);
                          });
    return (asks || run.paused) && !run.cancelling && !works && !nextEvent(run, true);
}

} // namespace

void RunState::apply(const Event &event)
{
    ++events;
    lastEventAt = event.ts;
    const RunFold fold(*this, event.ts);
    foldAny<RunCreated, RunPaused, RunInterrupted, RunResumed, CancelRequested, RunWarned, RunFinished, RunDiscarded,
            StepEntered>(fold, event);
    if (!rounds.isEmpty()) {
        foldAny<SessionStarted, SessionLaunched, SessionEnded, PlanSubmitted, ExplorersSent, ReviewSubmitted,
                RoundJudged, MergeStarted, MergeEnded, CheckStarted, CheckEnded, BaseStarted, BaseEnded, BaseDecided,
                WaitOpened, WaitResolved, MessageSent, MessageTaken, NotePublished, BackgroundEnded, Reminded,
                TaskSteered, CommentsSent, LandStarted, LandPrepared, StepReported, StepOverdue, LandEnded, LandUndone,
                ReplySent, EditsJoined, TerminalEnded>(fold, event);
    }
    if (status == RunStatus::Running || status == RunStatus::Waiting)
        status = waitsForPerson(*this) ? RunStatus::Waiting : RunStatus::Running;
}

void RunFold::on(const RunCreated &created)
{
    if (!m_run.rounds.isEmpty()) // what has happened since names the first one's steps
        return;
    m_run.spec = static_cast<const RunSpec &>(created);
    m_run.createdAt = m_now;
    m_run.lastRound = created.rules.maxRounds;
    m_run.checkCommand = created.check;
    m_run.warnings = created.warnings;
}

void RunFold::on(const RunPaused &)
{
    m_run.paused = true;
}

void RunFold::on(const RunInterrupted &)
{
    m_run.status = RunStatus::Interrupted;
    abandonBaseCheck();
    m_run.merging.clear(); // a merge writes only to the mirror, so it is simply made again
}

void RunFold::on(const RunResumed &)
{
    if (isFinal(m_run.status)) {
        renewVisit();
        for (Assignment &assignment : m_run.assignments) {
            const bool ofThisStep =
                (assignment.id + u'/').startsWith(assignmentId(currentRound().number, m_run.step) + u'/');
            const bool stands = assignment.state == WorkState::Skipped || assignment.phase == Phase::Explore
                                || (assignment.phase == Phase::Execute && assignment.state == WorkState::Done);
            if (ofThisStep && !stands) {
                assignment.state = WorkState::Pending;
                assignment.heldFor.clear();
                assignment.problem.clear();
            }
        }
    }
    m_run.paused = false;
    m_run.landingError.reset();
    goOn();
}

void RunFold::on(const CancelRequested &)
{
    m_run.cancelling = true;
    m_run.status = RunStatus::Running;
}

void RunFold::on(const RunFinished &finished)
{
    m_run.status = finished.status;
    m_run.stopReason = finished.reason;
    m_run.endedAt = m_now;
    m_run.paused = m_run.cancelling = false;
    abandonBaseCheck();
    if (!m_run.landedWork.isNull() && !m_run.hasWorkToLand()) // it went on, but added nothing
        m_run.landed = true;
    if (!finished.error.isEmpty())
        m_run.errors.append({finished.reason, finished.error});
    if (finished.status == RunStatus::Succeeded) // whatever went wrong on the way was overcome
        m_run.warnings += std::exchange(m_run.errors, {});
    withdrawWaits([](const Wait &wait) { return holdsUpWork(wait.kind); });
    for (Message &message : m_run.messages) {
        if (message.delivery == Delivery::Queued)
            message.delivery = Delivery::Undeliverable;
    }
    for (Assignment &assignment : m_run.assignments) {
        if (finished.status == RunStatus::Cancelled && !isSettled(assignment.state))
            assignment.state = WorkState::Cancelled;
    }
}

void RunFold::on(const RunDiscarded &)
{
    m_run.status = RunStatus::Discarded;
    withdrawWaits([](const Wait &) { return true; });
}

void RunFold::on(const StepEntered &entered)
{
    const Step *step = m_run.spec.workflow.step(entered.step);
    if (!step)
        return;
    leaveStep(entered.after);
    if (m_run.rounds.isEmpty() || entered.round > m_run.rounds.size())
        beginRound();
    m_run.step = entered.step;
    beginVisit();
    assign(*step);
    assignReply(*step);
    if (step->kind == StepKind::Gate && m_run.spec.autoApprove)
        approvePlan();
}

void RunFold::beginRound()
{
    Round round{.number = static_cast<int>(m_run.rounds.size()) + 1, .from = m_run.spec.base};
    if (!m_run.rounds.isEmpty()) {
        // A run that had ended goes on from the result that the user was shown.
        const Round &previous = m_run.step.isEmpty() ? *m_run.bestRound() : currentRound();
        round.from = previous.head;
        round.filesChanged = previous.filesChanged;
    } else if (m_run.spec.origin) {
        round.from = m_run.spec.origin->revision;
        round.filesChanged = m_run.spec.origin->filesChanged;
    }
    round.head = round.from;
    if (userAskedForMore(m_run)) {
        m_run.firstCandidate = round.number;
        m_run.lastRound = round.number + m_run.spec.rules.maxRounds - 1;
    }
    round.comments = std::exchange(m_run.comments, {});
    round.followUp = std::exchange(m_run.followUp, {});
    round.request = m_run.firstCandidate;
    if (round.followUp)
        m_run.lastRound = round.number;
    m_run.rounds.append(round);
}

void RunFold::assign(const Step &step)
{
    const Round &round = currentRound();
    if (step.kind == StepKind::Agent) {
        const QString id = assignmentId(round.number, step.id);
        if (Assignment *again = withId(m_run.assignments, id))
            again->state = WorkState::Pending;
        else
            m_run.assignments.append({.id = id, .round = round.number, .phase = step.phase, .agent = step.agent});
    } else if (step.kind == StepKind::TaskGraph && round.plan) {
        for (const Task &task : round.plan->tasks) {
            m_run.assignments.append({.id = assignmentId(round.number, step.id, task.id),
                                      .round = round.number,
                                      .task = task.id,
                                      .agent = task.agent.isEmpty() ? m_run.spec.developer : task.agent,
                                      .model = task.model});
        }
    }
}

// The check is fixed here, so that a later plan, which nobody approves, cannot swap in an easier one.
void RunFold::approvePlan()
{
    const auto &plan = currentRound().plan;
    if (m_run.planApproved || !plan)
        return;
    m_run.planApproved = true;
    if (m_run.checkCommand.isEmpty())
        m_run.checkCommand = plan->verification.trimmed();
    if (m_run.checkCommand.isEmpty())
        warn({u"unchecked"_s, Tr::tr("This run is unchecked: there is no check command, so the score alone decides.")});
}

void RunFold::on(const PlanSubmitted &submitted)
{
    currentRound().plan = submitted.plan;
    if (Wait *approval =
            lastWhere(m_run.waits, [](const Wait &wait) { return wait.kind == WaitKind::Plan && !wait.decision; }))
        approval->text = submitted.plan.summary;
}

void RunFold::on(const ReviewSubmitted &review)
{
    currentRound().review = static_cast<const Review &>(review);
}

void RunFold::on(const RoundJudged &verdict)
{
    currentRound().verdict = static_cast<const Verdict &>(verdict);
}

void RunFold::on(const CheckStarted &started)
{
    m_run.checks.append({.id = started.check,
                         .round = currentRound().number,
                         .command = started.command,
                         .forLanding = started.forLanding,
                         .revision = started.revision,
                         .startedAt = m_now});
}

void RunFold::on(const CheckEnded &ended)
{
    Check *check = withId(m_run.checks, ended.check);
    if (!check)
        return;
    check->endedAt = m_now;
    check->outcome = ended.outcome;
    check->exitCode = ended.exitCode;
    check->output = ended.output;
    if (!ended.revision.isNull()) {
        check->revision = currentRound().head = ended.revision;
        currentRound().filesChanged = ended.filesChanged;
    }
}

void RunFold::on(const CommentsSent &sent)
{
    m_run.comments += sent.comments;
    reopen();
}

void RunFold::on(const LandStarted &options)
{
    m_run.landingNow = static_cast<const LandOptions &>(options);
    m_run.landing.reset();
    m_run.landingError.reset();
}

void RunFold::on(const LandPrepared &landing)
{
    m_run.landing = static_cast<const Landing &>(landing);
}

void RunFold::on(const LandEnded &ended)
{
    m_run.landingNow.reset();
    m_run.landed = !ended.error;
    m_run.landingError = ended.error;
    m_run.pullRequest = ended.pullRequest;
    if (!m_run.landed)
        return;
    m_run.landedWork = m_run.bestRound()->head;
    withdrawWaits([](const Wait &wait) { return wait.kind == WaitKind::Publish; });
}

void RunFold::on(const LandUndone &)
{
    m_run.landedWork = {};
    m_run.landed = false;
}

// What ended the run no longer stands against it.
void RunFold::goOn()
{
    if (isFinal(m_run.status))
        m_run.errors.clear();
    m_run.status = RunStatus::Running;
    m_run.stopReason.clear();
    if (const qint64 ended = std::exchange(m_run.endedAt, 0); ended > 0)
        m_run.rested += m_now - ended;
}

// With no current step, the runner begins a new round.
void RunFold::reopen()
{
    if (!isFinal(m_run.status))
        return;
    goOn();
    m_run.step.clear();
    m_run.landed = false;
    if (m_run.landingError) // it was never written, so it cannot be undone
        m_run.landing.reset();
    m_run.landingError.reset();
}

void RunFold::warn(const Remark &warning)
{
    if (!m_run.warnings.contains(warning))
        m_run.warnings.append(warning);
}

} // namespace cadre
