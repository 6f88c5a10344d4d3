#include "domain/run_state.h"

#include "domain/lookup.h"

namespace cadre {

namespace {

struct Checkpoint : RunState {
    static void fields(auto &self, auto &&field)
    {
        field("spec", self.spec);
        field("status", self.status);
        field("stop_reason", self.stopReason);
        field("created_at", self.createdAt);
        field("ended_at", self.endedAt);
        field("rested", self.rested);
        field("events", self.events);
        field("step", self.step);
        field("last_round", self.lastRound);
        field("first_candidate", self.firstCandidate);
        field("paused", self.paused);
        field("cancelling", self.cancelling);
        field("plan_approved", self.planApproved);
        field("check_command", self.checkCommand);
        field("merging", self.merging);
        field("rounds", self.rounds);
        field("visits", self.visits);
        field("assignments", self.assignments);
        field("sessions", self.sessions);
        field("checks", self.checks);
        field("base", self.base);
        field("waits", self.waits);
        field("messages", self.messages);
        field("notes", self.notes);
        field("comments", self.comments);
        field("follow_up", self.followUp);
        field("landed_work", self.landedWork);
        field("landing_now", self.landingNow);
        field("landing", self.landing);
        field("landed", self.landed);
        field("landing_error", self.landingError);
        field("pull_request", self.pullRequest);
        field("errors", self.errors);
        field("warnings", self.warnings);
        field("paid_engines", self.paidEngines);
        field("last_event_at", self.lastEventAt);
        field("background", self.background);
        field("summary", self.summary);
    }
};

} // namespace

QStringList textsOf(const QList<Remark> &remarks)
{
    QStringList texts;
    for (const Remark &remark : remarks)
        texts.append(remark.text);
    return texts;
}

const Round *RunState::round(int number) const
{
    return number >= 1 && number <= rounds.size() ? &rounds.at(number - 1) : nullptr;
}

const Round *RunState::roundBuiltOn(int number) const
{
    const Revision from = round(number)->from;
    const auto ledHere = [&](const Round &earlier) { return earlier.number < number && earlier.head == from; };
    // A round that changed nothing leaves the verdict before it standing.
    const Round *judged = lastWhere(rounds, [&](const Round &earlier) { return ledHere(earlier) && earlier.verdict; });
    return judged ? judged : lastWhere(rounds, ledHere);
}

const Assignment *RunState::assignment(const QString &id) const
{
    return withId(assignments, id);
}

const Session *RunState::session(const QString &id) const
{
    return withId(sessions, id);
}

const Session *RunState::sessionBefore(const Session &later) const
{
    const Assignment &work = *assignment(later.assignment);
    return session(work.sessions.value(work.sessions.indexOf(later.id) - 1, work.continues));
}

const Check *RunState::lastCheck(int roundNumber) const
{
    return lastWhere(checks, [&](const Check &check) { return check.round == roundNumber && !check.forLanding; });
}

const Wait *RunState::wait(const QString &id) const
{
    return withId(waits, id);
}

QList<Wait> RunState::openWaits() const
{
    QList<Wait> open = waits;
    open.removeIf([](const Wait &candidate) { return candidate.decision.has_value(); });
    return open;
}

const Step *RunState::currentStep() const
{
    return spec.workflow.step(step);
}

Revision RunState::head() const
{
    return rounds.isEmpty() ? spec.base : rounds.last().head;
}

const Round *RunState::bestRound() const
{
    if (spec.workflow.isFromFile()) // its rounds are stages of one piece of work, not tries at it
        return round(static_cast<int>(rounds.size()));
    const auto rank = [](const Round &candidate) {
        const Verdict verdict = candidate.verdict.value_or(Verdict());
        return std::tuple(candidate.verdict.has_value(), candidate.request, verdict.passed, verdict.checkPassed,
                          verdict.score, candidate.number);
    };
    return rounds.isEmpty() ? nullptr : &*std::ranges::max_element(rounds, {}, rank);
}

bool RunState::busy() const
{
    const auto goesOn = [](const auto &work) { return !work.outcome; };
    return !merging.isEmpty() || landingNow || lastWhere(sessions, goesOn) || lastWhere(checks, goesOn);
}

bool RunState::canLand() const
{
    return (status == RunStatus::Succeeded || status == RunStatus::BestEffort) && !landed && !landingNow
           && hasWorkToLand();
}

bool RunState::hasWorkToLand() const
{
    const Round *best = bestRound();
    return best && !best->head.sameFiles(landedWork.isNull() ? spec.base : landedWork);
}

PlanContext RunState::planContext(const QList<Agent> &agents) const
{
    PlanContext context{.project = spec.project, .agents = agents, .developer = spec.developer};
    for (const Assignment &earlier : assignments) {
        if (!earlier.task.isEmpty() && (earlier.state == WorkState::Done || earlier.state == WorkState::Unchanged))
            context.doneEarlier.append(earlier.task);
    }
    return context;
}

QJsonObject RunState::toCheckpoint() const
{
    return toJson(Checkpoint{*this}).toObject();
}

RunState RunState::fromCheckpoint(const QJsonObject &checkpoint)
{
    return fromJson<Checkpoint>(checkpoint);
}

} // namespace cadre
