#include "orchestrator/work/recorder.h"

#include "domain/run_fold.h"
#include "orchestrator/work/disk_room.h"
#include "system/language.h"

namespace cadre {

namespace {

constexpr qint64 syncMilliseconds = 1000;
constexpr qint64 linesPerCheckpoint = 1000;
constexpr qint64 linesPerSlowCheckpoint = 20; // each list of runs reads the tail of every open session
constexpr qsizetype maxHostsAsked = 20;

} // namespace

Recorder::Recorder(Orchestrator &orchestrator, const Job &job, const QString &id, const Session *session)
    : m_orchestrator(orchestrator), m_job(job), m_session(session), m_mask(job.host),
      m_log(LogWriter::open(orchestrator.paths.transcript(job.run.spec.id, id))),
      m_raw(orchestrator.paths.rawStream(job.run.spec.id, id)), m_onJobStop(job.stop, [this] { m_stop.request_stop(); })
{
    m_sinceSync.start();
    if (m_log)
        m_log->beginAfter(job.run.lastEventAt);
    else
        halt({.outcome = Outcome::NotStarted, .problem = m_log.error().text()});
}

void Recorder::add(const QList<Event> &batch)
{
    QList<Event> events = batch;
    Tally spent;
    for (Event &event : events) {
        if (event.is<UsageReported>()) {
            price(event);
            spent.add(event);
        }
    }
    if (const auto written = m_log ? write(events) : Result<>(); !written)
        halt({.outcome = Outcome::Failed, .problem = written.error().text()});
    if (spent.events > 0)
        charge(spent);
}

// An estimate stands until the CLI names its own price for that model, which covers the same tokens.
void Recorder::price(Event &event)
{
    auto report = event.as<UsageReported>();
    if (report.model.isEmpty())
        report.model = m_model;
    QMap<QString, double> &estimates = report.subscription ? m_coveredEstimates : m_paidEstimates;
    if (report.costUsd) {
        *report.costUsd -= estimates.take(report.model);
    } else if (const auto estimate = m_settings.estimateCost(report.model, report.usage)) {
        report.costUsd = estimate;
        estimates[report.model] += *estimate;
    }
    event.data.insert("model"_L1, report.model);
    event.data.insert("cost_usd"_L1, toJson(report.costUsd));
    event.data.insert("estimated"_L1, !estimates.isEmpty());
}

Result<> Recorder::write(const QList<Event> &batch)
{
    for (const Event &event : batch) {
        m_tally.add(event);
        TRY(m_log->append({event.type, m_mask.apply(event.data)}));
    }
    const bool syncIsDue = m_sinceSync.hasExpired(syncMilliseconds);
    if (syncIsDue) {
        m_sinceSync.restart();
        TRY(m_log->sync());
    }
    if (m_tally.events - m_checkpointed < (syncIsDue ? linesPerSlowCheckpoint : linesPerCheckpoint))
        return m_log->flush();
    m_checkpointed = m_tally.events;
    return m_log->checkpoint(toJson(m_tally).toObject());
}

void Recorder::chargeTo(const RunSettings &settings, const QString &model)
{
    m_settings = settings;
    m_model = model;
    charge({});
}

void Recorder::hideKeysOf(const Engine &engine)
{
    Environment secrets = m_job.host;
    for (auto variable = engine.env.begin(); variable != engine.env.end(); ++variable)
        secrets.insert("ENGINE_" + variable.key(), variable.value()); // beside the environment's of that name
    m_mask = SecretMask(secrets);
}

void Recorder::charge(const Tally &spent)
{
    const Budget &budget = m_settings.budget;
    const Result<QStringList> warnings = m_orchestrator.spending.charge(m_job.run.spec.id, spent, m_tally, budget);
    if (!warnings)
        halt({.outcome = Outcome::OverLimit,
              .problem = warnings.error().text(),
              .setback = Setback{Setback::Kind::Budget}});
    for (const QString &warning : warnings.value_or(QStringList()))
        warn({u"budget"_s, warning});
    if (budget.dailyUsd > 0 || budget.runUsd > 0 || budget.sessionUsd > 0)
        warnOfUnpriced();
}

void Recorder::warnOfUnpriced()
{
    const WordsFor words(Reader::User);
    for (const QString &model : m_tally.unpriced.keys()) {
        warn(
            {u"unpriced"_s,
             model.isEmpty()
                 ? Tr::tr("The engine names no model, so its cost is unknown, and only a budget in tokens can stop it.")
                 : Tr::tr("The price of %1 is unknown, so no cost includes it, and only a budget in tokens can stop "
                          "it. Add it under Settings, or with: cadre config set prices.%1 IN,CACHED,OUT")
                       .arg(model)});
    }
}

void Recorder::warn(const Remark &warning)
{
    if (m_warned.contains(warning))
        return;
    m_warned.append(warning);
    note(Notice::Level::Warning, warning.text);
    (void)m_orchestrator.runs.update(m_job.run.spec.id, [&](const RunState &run) {
        return run.warnings.contains(warning) ? QList<Event>() : QList{Event::of(RunWarned{warning})};
    });
}

// For audits only, so a failure to write it stops nothing.
void Recorder::keepRaw(const QByteArray &lines)
{
    if (m_raw.isOpen() || m_raw.open(QIODevice::Append | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner))
        m_raw.write(m_mask.apply(QString::fromUtf8(lines)).toUtf8());
}

TurnObserver Recorder::observer()
{
    const auto record = [this](const auto &payload) {
        m_orchestrator.runs.record(m_job.run.spec.id, Event::of(payload));
    };
    return {.transcript = [this](const QList<Event> &batch) { add(batch); },
            .hostRefused = [this](const QString &host) { refuse(host); },
            .raw = [this](const QByteArray &lines) { keepRaw(lines); },
            .warned = [this](const QString &category, const QString &text) { warn({category, text}); },
            .messageTaken = [this](qint64 message) { takeMessage(message); },
            .permissionAsked =
                [this, record](const QString &request, const QString &text) {
                    record(WaitOpened{{.kind = WaitKind::Permission,
                                       .text = m_mask.apply(text),
                                       .assignment = m_session->assignment,
                                       .agent = m_session->agent,
                                       .request = request}});
                },
            .permissionWithdrawn = [this](const QString &request) { withdrawQuestion(request); }};
}

void Recorder::withdrawQuestion(const QString &request)
{
    (void)m_orchestrator.runs.update(m_job.run.spec.id, [&](const RunState &run) {
        QList<Event> events;
        for (const Wait &wait : run.openWaits()) {
            if (wait.request == request && wait.assignment == m_session->assignment)
                events << Event::of(WaitResolved{.id = wait.id, .decision = Decision::Withdrawn});
        }
        return events;
    });
}

void Recorder::takeMessage(qint64 place)
{
    const RunState run = m_orchestrator.runs.record(m_job.run.spec.id, Event::of(MessageTaken{m_session->id, place}));
    const Message message = run.messages.value(place);
    const bool isUsers = message.sender == QLatin1String(senderUser);
    add({Event::of(PromptGiven{.text = isUsers ? message.text : u"%1: %2"_s.arg(message.sender, message.text)})});
}

void Recorder::refuse(const QString &host)
{
    const WordsFor words(Reader::User);
    Wait wait{.kind = WaitKind::Host, .host = host};
    if (m_session) {
        wait.assignment = m_session->assignment;
        wait.agent = m_session->agent;
    }
    wait.text = m_session
                    ? Tr::tr("%1 tried to reach %2, which is not on its list of hosts.").arg(wait.agent, host)
                    : Tr::tr("The check tried to reach %1, which is not on the project's list of hosts.").arg(host);
    note(Notice::Level::Refusal, wait.text);
    (void)m_orchestrator.runs.update(m_job.run.spec.id, [&](const RunState &run) {
        const bool askedBefore = std::ranges::any_of(
            run.waits, [&](const Wait &earlier) { return earlier.host == host && earlier.agent == wait.agent; });
        const bool inboxIsFull = std::ranges::count(run.openWaits(), WaitKind::Host, &Wait::kind) >= maxHostsAsked;
        return askedBefore || inboxIsFull ? QList<Event>() : QList{Event::of(WaitOpened{wait})};
    });
}

void Recorder::halt(const TurnEnd &end)
{
    if (!m_halted)
        m_halted = end;
    lookAtDisk();
    m_stop.request_stop();
}

void Recorder::lookAtDisk()
{
    if (m_room)
        m_room = checkRoomIn(m_orchestrator.paths.data());
}

// Work that fills the disk itself, time after time, is left to fail.
bool Recorder::failedForRoom(const TurnEnd &end)
{
    constexpr qsizetype mostTries = 3;
    const RunState &run = m_job.run;
    const auto wasCutShort = [this](const Session &session) {
        return session.assignment == m_session->assignment && session.outcome == Outcome::Interrupted;
    };
    const qsizetype tries =
        m_session ? std::ranges::count_if(run.sessions, wasCutShort)
                  : std::ranges::count(run.checks + run.base.checks, Outcome::Interrupted, &Check::outcome);
    lookAtDisk();
    return !m_room && end.outcome != Outcome::Succeeded && !end.setback && tries < mostTries;
}

TurnEnd Recorder::conclude(const Result<TurnEnd> &result)
{
    TurnEnd end = result ? *result : TurnEnd{.outcome = Outcome::NotStarted, .problem = result.error().text()};
    if (m_halted) {
        end.outcome = m_halted->outcome;
        end.problem = m_halted->problem;
        end.setback = m_halted->setback;
    }
    if (failedForRoom(end)) {
        awaitRoom(m_orchestrator, m_job);
        end.outcome = Outcome::Interrupted;
        end.problem = m_room.error().message;
    }
    if (m_job.stop.stop_requested()) {
        end.outcome = Outcome::Cancelled;
        end.problem = Tr::tr("It was stopped.");
        end.setback.reset();
    }
    end.reply = m_mask.apply(end.reply);
    end.problem = m_mask.apply(end.problem);
    if (m_tally.costUsd) // one model makes the whole cost unknown, so it is named
        warnOfUnpriced();
    if (end.outcome != Outcome::Succeeded)
        note(end.outcome == Outcome::Cancelled ? Notice::Level::Info : Notice::Level::Error, end.problem);
    if (m_log)
        (void)m_log->sync(); // on a full disk, the control log says so next
    return end;
}

} // namespace cadre
