#pragma once

#include "domain/webhook.h"

#include <QThread>

#include <functional>

class QTcpServer;
class QTcpSocket;

namespace cadre {

struct WebhookReply {
    int status = 0;
    QString text;
};

// Takes one HTTP request on each connection. It has a thread of its own, so that no sender can slow a command.
class WebhookServer
{
public:
    using Respond = std::function<void(const WebhookReply &)>; // from any thread, once
    using Handler = std::function<void(const WebhookRequest &, const Respond &)>;

    explicit WebhookServer(Handler handler);
    ~WebhookServer();
    Q_DISABLE_COPY_MOVE(WebhookServer)

    // In place of where it listened before.
    Result<> listen(const QString &address, int port);
    void close();

private:
    struct Caller {
        QTcpSocket *socket = nullptr;
        QByteArray bytes;
        bool wasToldToGoOn = false;
        bool wantsHeadOnly = false;
        bool isRead = false;    // what it sends from now on is dropped
        bool isHandled = false; // its reply is being made, and it keeps its place until then
    };

    void accept(QTcpSocket *socket);
    void read(qint64 id);
    void reply(qint64 id, const WebhookReply &reply);
    void drop(qint64 id);

    Handler m_handler;
    QThread m_thread;
    QTcpServer *m_server;
    QMap<qint64, Caller> m_callers; // oldest first
    qint64 m_lastCaller = 0;
};

} // namespace cadre
