#include "orchestrator/runs.h"

#include "domain/run_fold.h"
#include "domain/runner.h"
#include "domain/secrets.h"
#include "orchestrator/briefs/teamwork.h"
#include "store/run_store.h"
#include "system/language.h"

#include <QDateTime>

#include <thread>

namespace cadre {

namespace {

constexpr qint64 eventsPerCheckpoint = 200;

// Only what people and models wrote is masked: a path, a name or a command must still work afterwards.
QJsonValue maskProse(const SecretMask &mask, const QJsonValue &value, bool isProse = false)
{
    static const QSet<QString> prose{
        "prompt",   "reply", "problem", "output", "text",      "answer",  "title",   "description",        "summary",
        "blocking", "fixes", "notes",   "quote",  "questions", "reasons", "message", "acceptance_criteria"};
    if (value.isArray()) {
        QJsonArray items = value.toArray();
        for (auto item : items)
            item = maskProse(mask, item, isProse);
        return items;
    }
    if (value.isObject()) {
        QJsonObject fields = value.toObject();
        for (auto field = fields.begin(); field != fields.end(); ++field)
            *field = maskProse(mask, *field, prose.contains(field.key()));
        return fields;
    }
    return isProse && value.isString() ? mask.apply(value.toString()) : value;
}

qsizetype openSessions(const RunState &run)
{
    return std::ranges::count_if(run.sessions, [](const Session &session) { return !session.outcome; });
}

bool isAtRest(const RunState &run)
{
    return !run.busy() && (isFinal(run.status) || run.status == RunStatus::Interrupted);
}

QString workId(const Event &event)
{
    return event.data.value(event.type.section(u'.', 0, 0)).toString(); // session.* and check.* name theirs so
}

} // namespace

Runs::Runs(CompanyPaths paths, Perform perform, Observe observe)
    : m_paths(std::move(paths)), m_perform(std::move(perform)), m_observe(std::move(observe))
{}

void Runs::setAgentSlots(int count)
{
    const std::scoped_lock lock(m_mutex);
    if (std::exchange(m_agentSlots, count) < count)
        fillSlots();
}

Result<RunState> Runs::create(const RunSpec &spec, const Environment &host)
{
    const std::scoped_lock lock(m_mutex);
    Live made{.log = TRY(LogWriter::open(m_paths.controlLog(spec.id))), .host = host};
    TRY(commit(made, Event::of(RunCreated{spec})));
    return commitAll(m_live.emplace(spec.id, std::move(made)).first->second, {});
}

Result<RunState> Runs::update(const QString &id, const Decide &decide, const Environment &host)
{
    const std::scoped_lock lock(m_mutex);
    Live &live = *TRY(open(id));
    const Result<QList<Event>> events = decide(live.run);
    if (!events) {
        retire();
        return tl::unexpected(events.error());
    }
    const auto triesAgain = [&](const Event &event) {
        const Wait *wait = event.is<WaitResolved>() ? live.run.wait(event.as<WaitResolved>().id) : nullptr;
        return event.is<RunResumed>() || event.is<BaseDecided>() || (wait && wait->setback);
    };
    if (live.host.isEmpty() || (!host.isEmpty() && std::ranges::any_of(*events, triesAgain)))
        live.host = host;
    return commitAll(live, *events);
}

RunState Runs::record(const QString &id, const Event &event)
{
    while (true) {
        if (const auto run = update(id, [&](const RunState &) { return QList{event}; }))
            return *run;
        std::this_thread::sleep_for(std::chrono::seconds(1));
    }
}

Result<RunState> Runs::state(const QString &id)
{
    return await(id, [](const RunState &) { return true; });
}

Result<RunState> Runs::await(const QString &id, const std::function<bool(const RunState &)> &condition,
                             const std::stop_token &stop, std::chrono::seconds patience)
{
    std::unique_lock lock(m_mutex);
    Result<RunState> seen;
    m_changed.wait_for(lock, stop, patience, [&] {
        const auto live = m_live.find(id);
        seen = live == m_live.end() ? loadRun(m_paths, id) : live->second.run;
        if (!seen || condition(*seen))
            return true;
        if (live != m_live.end() && live->second.stuck)
            seen = fail(live->second.stuck->text(), Tr::tr("Run %1 then goes on by itself.").arg(id));
        return !seen;
    });
    return stop.stop_requested() ? fail(Tr::tr("The wait was given up.")) : seen;
}

QStringList Runs::liveIds()
{
    const std::scoped_lock lock(m_mutex);
    QStringList ids;
    for (const auto &[id, live] : m_live)
        ids.append(id);
    return ids;
}

qint64 Runs::timeOf(const QString &id)
{
    const std::scoped_lock lock(m_mutex);
    const auto live = m_live.find(id);
    return live == m_live.end() ? QDateTime::currentMSecsSinceEpoch() : live->second.log.now();
}

Result<> Runs::whileAtRest(const QString &id, const std::function<Result<>()> &act)
{
    const std::scoped_lock lock(m_mutex);
    if (m_live.contains(id))
        return fail(Tr::tr("Run %1 has not ended.").arg(id), Tr::tr("Stop it first, with: cadre cancel %1").arg(id));
    return act();
}

void Runs::markStuck(const QString &id, const Error &cause)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto live = m_live.find(id); live != m_live.end())
        live->second.stuck = cause;
    m_changed.notify_all();
}

bool Runs::retryStuck()
{
    const std::scoped_lock lock(m_mutex);
    const auto isStuck = [](const auto &entry) { return entry.second.stuck.has_value(); };
    if (std::ranges::none_of(m_live, isStuck))
        return false;
    for (auto &[id, live] : m_live) {
        live.stuck.reset();
        advance(live);
    }
    fillSlots();
    retire();
    return std::ranges::any_of(m_live, isStuck);
}

Result<Runs::Live *> Runs::open(const QString &id)
{
    if (const auto found = m_live.find(id); found != m_live.end())
        return &found->second;
    RunState run = TRY(loadRun(m_paths, id));
    if (run.spec.workflow.name == importWorkflow)
        return fail(Tr::tr("Run %1 was imported, so it can only be read, exported or deleted.").arg(id));
    Live live{.run = std::move(run), .log = TRY(LogWriter::open(m_paths.controlLog(id)))};
    return &m_live.emplace(id, std::move(live)).first->second;
}

Result<RunState> Runs::commitAll(Live &live, const QList<Event> &events)
{
    for (const Event &event : events)
        TRY(commit(live, event));
    advance(live);
    fillSlots();
    const RunState run = live.run;
    retire();
    return run;
}

Result<> Runs::commit(Live &live, const Event &event)
{
    const WordsFor words(Reader::User);
    const auto written = live.log.commit({event.type, maskProse(SecretMask(live.host), event.data).toObject()});
    m_changed.notify_all();
    live.stuck.reset();
    if (!written) {
        live.stuck = written.error();
        return tl::unexpected(written.error());
    }
    live.run.apply(*written);
    m_observe(live.run, *written);
    if (live.run.events % eventsPerCheckpoint == 0)
        (void)live.log.checkpoint(live.run.toCheckpoint()); // without it, readers only take longer

    if (written->type.endsWith(".started"_L1)) {
        const Work &work = live.work[workId(*written)];
        // Only a plan's reset starts work with no client behind it, and a subscription needs no client's keys.
        m_perform({live.run, *written, live.host.isEmpty() ? currentEnvironment() : live.host, work.stop.get_token(),
                   work.control});
    } else if (written->type.endsWith(".ended"_L1)) {
        live.work.erase(workId(*written));
    }
    passToSession(live, *written);
    return {};
}

void Runs::passToSession(Live &live, const Event &event)
{
    const RunState &run = live.run;
    const auto controlOf = [&](const QString &assignmentId) {
        const Assignment *assignment = run.assignment(assignmentId);
        const auto work = assignment && !assignment->sessions.isEmpty() ? live.work.find(assignment->sessions.last())
                                                                        : live.work.end();
        return work == live.work.end() ? nullptr : work->second.control;
    };
    if (event.is<MessageSent>() && event.as<MessageSent>().sender != QLatin1String(senderCadre)) {
        if (const auto control = controlOf(event.as<MessageSent>().assignment)) {
            const Message &message = run.messages.last();
            Q_EMIT control->messageSent(run.messages.size() - 1,
                                        message.post.isEmpty() ? message.text : brief::onMessage(message));
        }
    } else if (const Wait *wait = event.is<WaitResolved>() ? run.wait(event.as<WaitResolved>().id) : nullptr) {
        if (const auto control = wait->kind == WaitKind::Permission ? controlOf(wait->assignment) : nullptr)
            Q_EMIT control->permissionAnswered(wait->request, wait->decision == Decision::Approved, wait->answer);
    }
}

void Runs::advance(Live &live)
{
    const WordsFor words(Reader::User);
    while (const auto next = nextEvent(live.run, false)) {
        if (!commit(live, *next))
            break;
    }
    for (const QString &id : workToStop(live.run))
        live.work[id].stop.request_stop();
}

// A free slot goes to the run that has the fewest, and among those to the one that has waited longest.
void Runs::fillSlots()
{
    std::multimap<std::pair<qsizetype, qint64>, Live *> queue;
    qsizetype taken = 0;
    for (auto &[id, live] : m_live) {
        const qsizetype held = openSessions(live.run);
        queue.emplace(std::pair(held, live.lastTurn), &live);
        taken += held;
    }
    while (taken < m_agentSlots && !queue.empty()) {
        Live &live = *queue.extract(queue.begin()).mapped();
        const auto start = live.stuck ? std::nullopt : nextEvent(live.run, true);
        if (start && commit(live, *start)) {
            ++taken;
            live.lastTurn = ++m_turns;
            queue.emplace(std::pair(openSessions(live.run), live.lastTurn), &live);
        }
    }
}

// Forgets runs that are at rest, and with them their clients' keys.
void Runs::retire()
{
    std::erase_if(m_live, [](const auto &entry) { return isAtRest(entry.second.run); });
}

} // namespace cadre
