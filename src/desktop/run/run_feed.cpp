#include "desktop/run/run_feed.h"

#include "desktop/common/company_session.h"
#include "desktop/common/run_list.h"
#include "domain/lookup.h"

#include <QDateTime>
#include <QFileInfo>

namespace cadre {

namespace {

// After a crash the log still has work going on, until the next orchestrator closes it. It ended when it last wrote.
Result<RunState> runToShow(const CompanyPaths &paths, const QString &id)
{
    RunState run = TRY(currentRun(paths, id));
    if (run.status != RunStatus::Interrupted)
        return run;
    const auto endOpenWork = [&](auto &list) {
        for (auto &work : list) {
            if (!work.outcome) {
                work.outcome = Outcome::Interrupted;
                const QDateTime written = QFileInfo(paths.transcript(id, work.id)).lastModified();
                work.endedAt = std::max(work.startedAt, written.toMSecsSinceEpoch());
            }
        }
    };
    endOpenWork(run.sessions);
    endOpenWork(run.checks);
    endOpenWork(run.base.checks);
    for (Assignment &assignment : run.assignments) {
        if (assignment.state == WorkState::Running)
            assignment.state = WorkState::Pending;
    }
    return run;
}

} // namespace

RunFeed::RunFeed(CompanySession &session, QObject *parent)
    : QObject(parent), m_session(session), m_player(session.paths())
{
    // Costs grow in the transcripts, which change far too often to follow each change.
    m_tick.setInterval(1000);
    m_tick.setSingleShot(true);
    connect(&m_tick, &QTimer::timeout, this, &RunFeed::reload);
    connect(&m_watch, &FileWatch::changed, this, &RunFeed::reload);
    connect(&m_player, &Player::moved, this, [this] {
        if (!run().spec.id.isEmpty())
            Q_EMIT changed();
    });
}

const RunState &RunFeed::run() const
{
    const auto &frame = m_player.frame();
    return frame ? frame->run : m_run;
}

qint64 RunFeed::now() const
{
    const auto &frame = m_player.frame();
    return frame ? frame->time : 0;
}

std::optional<qint64> RunFeed::rowsShown(const QString &log) const
{
    const auto &frame = m_player.frame();
    if (frame && frame->run.session(log))
        return frame->place.rowsOf(log);
    return frame && frame->checkRows.contains(log) ? std::optional(frame->checkRows.value(log)) : std::nullopt;
}

void RunFeed::follow(const QString &id)
{
    m_id = id;
    m_run = {};
    m_unanswered = 0;
    m_loader.cancel();
    m_player.open(id);
    m_watch.watch({m_session.paths().controlLog(id)});
    reload();
}

void RunFeed::reload()
{
    m_player.catchUp();
    m_loader.refresh([paths = m_session.paths(), id = m_id] { return runToShow(paths, id); },
                     [this](const Result<RunState> &run) {
                         if (!run) {
                             Q_EMIT unreadable(run.error());
                             return;
                         }
                         m_run = *run;
                         if (m_run.status == RunStatus::Running)
                             m_tick.start();
                         Q_EMIT changed();
                     });
}

const Wait *RunFeed::planWait() const
{
    if (isRewound())
        return nullptr;
    return lastWhere(m_run.waits, [](const Wait &wait) { return wait.kind == WaitKind::Plan && !wait.decision; });
}

void RunFeed::send(const QString &command, QJsonObject arguments, const std::function<void()> &done)
{
    arguments.insert("id", arguments.value("id").toString(m_id));
    ++m_unanswered;
    m_session.connection().call(command, arguments, this, [=, this, id = m_id](const Result<QJsonValue> &reply) {
        m_session.runs().reload(); // it does not watch old runs
        if (reply)
            Q_EMIT carriedOut(command, id);
        if (id != m_id)
            return;
        m_unanswered = std::max(m_unanswered - 1, 0);
        m_loader.cancel(); // what it is reading may be older than the command
        reload();
        Q_EMIT answered(reply);
        if (reply && done)
            done();
    });
}

} // namespace cadre
