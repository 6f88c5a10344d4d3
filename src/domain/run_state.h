#pragma once

#include "domain/run_rounds.h"
#include "domain/run_spec.h"
#include "domain/run_waits.h"
#include "domain/run_work.h"

// All that is known of a run: the fold over its control log. Times are milliseconds since the epoch, or 0.
namespace cadre {

enum class RunStatus { Running, Waiting, Interrupted, Succeeded, BestEffort, Failed, Cancelled, Discarded };
constexpr auto enumNames(RunStatus)
{
    return std::array{"running",     "waiting", "interrupted", "succeeded",
                      "best_effort", "failed",  "cancelled",   "discarded"};
}
constexpr bool isFinal(RunStatus status)
{
    return status >= RunStatus::Succeeded;
}

struct RunState {
    RunSpec spec;
    RunStatus status = RunStatus::Running;
    QString stopReason;
    qint64 createdAt = 0;
    qint64 endedAt = 0;
    qint64 rested = 0;      // milliseconds between its earlier ends and its going on
    qint64 events = 0;      // in the control log
    QString step;           // the id of the current one
    int lastRound = 0;      // the limit, which the user's comments push back
    int firstCandidate = 1; // earlier rounds lack something that the user has since asked for
    bool paused = false;
    bool cancelling = false;
    bool planApproved = false;
    QString checkCommand; // the project's, else the approved plan's verification; empty marks the run unchecked
    QString merging;      // the assignment at the head of the merge queue
    QList<Round> rounds;
    QList<Visit> visits;
    QList<Assignment> assignments;
    QList<Session> sessions;
    QList<Check> checks;
    QList<Wait> waits;
    BaseState base;
    QList<Message> messages;
    QList<Note> notes;
    QList<LineComment> comments;      // not yet given to a round
    std::optional<FollowUp> followUp; // likewise
    Revision landedWork;              // the result as it last landed
    std::optional<LandOptions> landingNow;
    std::optional<Landing> landing; // the latest that was prepared
    bool landed = false;
    std::optional<Error> landingError;
    QString pullRequest; // its address
    QList<Remark> errors;
    QList<Remark> warnings;
    QStringList paidEngines; // where the user has agreed that a key takes over from the subscription
    qint64 lastEventAt = 0;
    Tally background; // memory extraction and summaries
    QString summary;  // the summariser's latest

    // Unknown events change nothing but the count.
    void apply(const Event &event);

    const Round *round(int number) const;
    // The one whose result this round started from; null for the first.
    const Round *roundBuiltOn(int number) const;
    const Assignment *assignment(const QString &id) const;
    const Session *session(const QString &id) const;
    // The previous turn on the same assignment, or the session that the assignment continues.
    const Session *sessionBefore(const Session &later) const;
    const Check *lastCheck(int roundNumber) const;
    const Wait *wait(const QString &id) const;
    QList<Wait> openWaits() const;
    const Step *currentStep() const;
    Revision head() const;
    // What would land: the round that passed, else one whose check passed, then the highest score, then the latest.
    const Round *bestRound() const;
    // Whether a session, check, merge or landing has begun and not ended.
    bool busy() const;
    bool onlyReads(const Session &session) const
    {
        return spec.allow == Allow::ReadOnly || !writesFiles(session.phase);
    }
    qint64 durationUntil(qint64 now) const { return (endedAt ? endedAt : now) - createdAt - rested; }
    bool canLand() const;
    // Whether the best round differs from what has landed, or else from the base.
    bool hasWorkToLand() const;
    PlanContext planContext(const QList<Agent> &agents) const;

    QJsonObject toCheckpoint() const;
    static RunState fromCheckpoint(const QJsonObject &checkpoint);
};

} // namespace cadre
