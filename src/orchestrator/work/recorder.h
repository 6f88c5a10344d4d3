#pragma once

#include "domain/secrets.h"
#include "engines/session.h"
#include "orchestrator/orchestrator.h"

#include <QElapsedTimer>
#include <QFile>

namespace cadre {

// Writes the transcript of one session or check, and stops that work when it can no longer be recorded or paid for.
class Recorder
{
public:
    // `session` is null for a check.
    Recorder(Orchestrator &orchestrator, const Job &job, const QString &id, const Session *session);
    Q_DISABLE_COPY_MOVE(Recorder)

    void add(const QList<Event> &batch);
    void note(Notice::Level level, const QString &text) { add({Event::of(Notice{level, text})}); }

    // From now on, usage counts against their budget, and is priced as this model's where the engine names none.
    void chargeTo(const RunSettings &settings, const QString &model);
    // From now on, the keys in its `env` are masked as the environment's are.
    void hideKeysOf(const Engine &engine);

    TurnObserver observer();
    std::stop_token stop() const { return m_stop.get_token(); }

    // Work that fails after this has found the disk full is not to blame.
    void lookAtDisk();

    // How the work ended, given why it was stopped or could not start. That goes into the transcript, which is synced.
    // What failed on a full disk ends as interrupted, once there is room, and so is done again.
    TurnEnd conclude(const Result<TurnEnd> &result);

    Tally tally() const { return m_tally; }
    const SecretMask &mask() const { return m_mask; }

private:
    Result<> write(const QList<Event> &batch);
    void price(Event &event);
    void charge(const Tally &spent);
    void warn(const Remark &warning);
    void warnOfUnpriced();
    void keepRaw(const QByteArray &lines);
    void takeMessage(qint64 place);
    void withdrawQuestion(const QString &request);
    void refuse(const QString &host);
    void halt(const TurnEnd &end);
    bool failedForRoom(const TurnEnd &end);

    Orchestrator &m_orchestrator;
    const Job &m_job;
    const Session *m_session;
    SecretMask m_mask;
    Result<LogWriter> m_log;
    Tally m_tally;
    QElapsedTimer m_sinceSync;
    qint64 m_checkpointed = 0;
    RunSettings m_settings;
    QString m_model;
    QMap<QString, double> m_paidEstimates;    // by model
    QMap<QString, double> m_coveredEstimates; // likewise, of what a subscription covers
    QList<Remark> m_warned;
    QFile m_raw;
    std::optional<TurnEnd> m_halted;
    Result<> m_room;
    std::stop_source m_stop;
    std::stop_callback<std::function<void()>> m_onJobStop;
};

} // namespace cadre
