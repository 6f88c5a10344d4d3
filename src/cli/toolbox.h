#pragma once

#include "cli/backend.h"

namespace cadre::cli {

// The tools of `cadre mcp` and `cadre tool`: inside a session those that its own socket grants, and anywhere else the
// user's commands.
class Toolbox
{
public:
    explicit Toolbox(Backend &backend);
    virtual ~Toolbox() = default;

    bool isInSession() const { return m_session != nullptr; }
    QString instructions() const;

    // Null for a name that is no tool here.
    const Command *find(const QString &name) const;

    // As MCP describes tools: [{name, description, inputSchema}].
    void list(const Connection::Callback &done);

    virtual void call(const Command &tool, const QJsonObject &arguments, const Connection::Callback &done);

    // A call that waits for a run answers with its status as it is, now and from now on.
    void stopWaiting();

private:
    struct WaitingCall {
        QJsonObject arguments;
        Connection::Callback done;
    };

    QList<const Command *> candidates() const;
    void awaitRun(const QJsonObject &arguments, const Connection::Callback &done);
    void askAbout(qint64 wait);

    Backend &m_backend;
    std::unique_ptr<Connection> m_session;
    QMap<qint64, WaitingCall> m_waits;
    qint64 m_lastWait = 0;
    bool m_patient = true;
};

// A string as it is, and anything else as JSON.
QString toolText(const QJsonValue &result);

} // namespace cadre::cli
