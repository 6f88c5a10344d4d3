#pragma once

#include "desktop/common/background.h"
#include "desktop/common/file_watch.h"
#include "desktop/replay/player.h"

namespace cadre {

class CompanySession;

// One run's state, kept up to date, and the way to send it commands.
class RunFeed : public QObject
{
    Q_OBJECT

public:
    explicit RunFeed(CompanySession &session, QObject *parent = nullptr);

    void follow(const QString &id);
    QString id() const { return m_id; }
    CompanySession &session() const { return m_session; }
    // At the moment that is shown. Empty until it has loaded.
    const RunState &run() const;
    const RunState &live() const { return m_run; }

    // Whether run() is an earlier moment. Nothing may then offer to act on the run.
    bool isRewound() const { return m_player.frame().has_value(); }
    // The time of that moment; 0 when it is live.
    qint64 now() const;
    // How many events of a session's or a check's transcript there were by then; empty for all.
    std::optional<qint64> rowsShown(const QString &log) const;
    Player &player() { return m_player; }

    // Null unless a plan can be approved now.
    const Wait *planWait() const;

    // The id is the run's, unless the arguments give one. Emits answered(), then calls `done` if it succeeded.
    void send(const QString &command, QJsonObject arguments = {}, const std::function<void()> &done = {});

    bool awaitsAnswer() const { return m_unanswered > 0; }

Q_SIGNALS:
    void changed();
    void unreadable(const cadre::Error &error);
    void answered(const cadre::Result<QJsonValue> &reply);
    // Even if another run is shown by now.
    void carriedOut(const QString &command, const QString &run);

private:
    void reload();

    CompanySession &m_session;
    QString m_id;
    RunState m_run;
    int m_unanswered = 0;
    Player m_player;
    FileWatch m_watch;
    QTimer m_tick;
    Background m_loader;
};

} // namespace cadre
