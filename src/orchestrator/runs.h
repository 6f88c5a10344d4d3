#pragma once

#include "domain/run_events.h"
#include "engines/turn_control.h"
#include "store/event_log.h"
#include "system/environment.h"
#include "system/paths.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <stop_token>

namespace cadre {

// An intent that is on record, and what it takes to carry it out.
struct Job {
    RunState run; // just after the intent
    Event intent;
    Environment host;
    std::stop_token stop;
    std::shared_ptr<TurnControl> control;
};

// The one writer of every run's control log. After each event it records whatever the runner says comes next, and
// shares the company's agent slots between runs. Safe to call from any thread.
class Runs
{
public:
    // Looks at the run, under the lock, and says what happens to it.
    using Decide = std::function<Result<QList<Event>>(const RunState &)>;
    // Called under the lock, so it must only hand the job to another thread.
    using Perform = std::function<void(const Job &)>;
    // Sees each event, with the run after it. It is called under the lock, so it must not call Runs.
    using Observe = std::function<void(const RunState &, const Event &)>;

    Runs(CompanyPaths paths, Perform perform, Observe observe);

    void setAgentSlots(int count);

    Result<RunState> create(const RunSpec &spec, const Environment &host);

    // A run takes `host` if it has no client's PATH and keys yet, or tries again after a stop.
    Result<RunState> update(const QString &id, const Decide &decide, const Environment &host = {});

    // For an outcome, which has happened whether or not the disk is full: it tries until it is written.
    RunState record(const QString &id, const Event &event);

    Result<RunState> state(const QString &id);
    // When `patience` runs out, it returns the run as it is.
    Result<RunState> await(const QString &id, const std::function<bool(const RunState &)> &condition,
                           const std::stop_token &stop = {}, std::chrono::seconds patience = std::chrono::years(100));

    // Those that are at work, or wait for a person.
    QStringList liveIds();
    // The time in a run's log, which is ahead of the clock once that has been set back.
    qint64 timeOf(const QString &id);

    // For what takes a run's files away: `act` is called under the lock, and only if the run has ended.
    Result<> whileAtRest(const QString &id, const std::function<Result<>()> &act);

    // Tells those who wait for a run that it cannot go on for now.
    void markStuck(const QString &id, const Error &cause);
    // Goes on with runs whose log could not be written. Returns whether any is still stuck.
    bool retryStuck();

private:
    struct Work {
        std::stop_source stop;
        std::shared_ptr<TurnControl> control = std::make_shared<TurnControl>();
    };

    struct Live {
        RunState run;
        LogWriter log;
        Environment host;
        std::map<QString, Work> work; // by the id of a session or a check
        std::optional<Error> stuck;
        qint64 lastTurn = 0; // when it was last given a slot
    };

    Result<Live *> open(const QString &id);
    Result<RunState> commitAll(Live &live, const QList<Event> &events);
    Result<> commit(Live &live, const Event &event);
    void advance(Live &live);
    static void passToSession(Live &live, const Event &event);
    void fillSlots();
    void retire();

    CompanyPaths m_paths;
    Perform m_perform;
    Observe m_observe;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::map<QString, Live> m_live;
    int m_agentSlots = 1;
    qint64 m_turns = 0;
};

} // namespace cadre
