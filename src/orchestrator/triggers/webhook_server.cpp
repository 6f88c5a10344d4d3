#include "orchestrator/triggers/webhook_server.h"

#include "orchestrator/triggers/webhook_request.h"

#include <QDateTime>
#include <QLocale>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <http_parser.h>

namespace cadre {

namespace {

constexpr qsizetype mostWebhookCallers = 128;
constexpr std::chrono::seconds webhookPatience(10);

} // namespace

WebhookServer::WebhookServer(Handler handler) : m_handler(std::move(handler)), m_server(new QTcpServer)
{
    m_server->setProxy(QNetworkProxy::NoProxy);
    m_server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_server, &QObject::deleteLater);
    QObject::connect(m_server, &QTcpServer::newConnection, m_server, [this] {
        while (QTcpSocket *socket = m_server->nextPendingConnection())
            accept(socket);
    });
    m_thread.start();
}

WebhookServer::~WebhookServer()
{
    m_thread.quit();
    m_thread.wait();
}

Result<> WebhookServer::listen(const QString &address, int port)
{
    Result<> result;
    const auto open = [&] {
        m_server->close();
        if (!m_server->listen(QHostAddress(address), static_cast<quint16>(port)))
            result = fail(Tr::tr("Cannot receive webhooks on port %1 of %2: %3.")
                              .arg(QString::number(port), address, m_server->errorString()),
                          Tr::tr("Choose another place with: cadre trigger listen --address IP --port N"));
    };
    QMetaObject::invokeMethod(m_server, open, Qt::BlockingQueuedConnection);
    return result;
}

void WebhookServer::close()
{
    QMetaObject::invokeMethod(m_server, &QTcpServer::close, Qt::BlockingQueuedConnection);
}

// Where there is no room, the oldest that is only being waited for makes way, so that idle callers lock nobody out.
void WebhookServer::accept(QTcpSocket *socket)
{
    const qint64 id = ++m_lastCaller;
    m_callers.insert(id, {socket});
    socket->setReadBufferSize(maxWebhookBody);
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, id] { read(id); });
    QObject::connect(socket, &QTcpSocket::disconnected, socket, [this, id] { drop(id); }, Qt::QueuedConnection);
    QTimer::singleShot(webhookPatience, socket, [this, id] { drop(id); });
    if (m_callers.size() > mostWebhookCallers)
        drop(std::find_if(m_callers.begin(), m_callers.end(), [](const Caller &caller) {
                 return !caller.isHandled;
             }).key());
}

void WebhookServer::read(qint64 id)
{
    Caller &caller = m_callers[id];
    const QByteArray more = caller.socket->readAll();
    if (caller.isRead)
        return;
    const ParsedRequest parsed = parseWebhookRequest(caller.bytes += more);
    if (parsed.awaitsContinue && !std::exchange(caller.wasToldToGoOn, true))
        caller.socket->write("HTTP/1.1 100 Continue\r\n\r\n");
    if (!parsed.request && parsed.refusal == 0)
        return;
    caller.isRead = caller.isHandled = true;
    caller.wantsHeadOnly = caller.bytes.startsWith("HEAD ");
    caller.bytes.clear();
    if (!parsed.request)
        return reply(id, {parsed.refusal});
    m_handler(*parsed.request, [this, id](const WebhookReply &made) {
        QMetaObject::invokeMethod(m_server, [this, id, made] { reply(id, made); }, Qt::QueuedConnection);
    });
}

// The sender gets a moment to hang up first. Closing on bytes that it is still sending would lose it the reply.
void WebhookServer::reply(qint64 id, const WebhookReply &reply)
{
    Caller &caller = m_callers[id];
    caller.isHandled = false;
    if (caller.socket->state() != QAbstractSocket::ConnectedState)
        return drop(id);
    const QByteArray phrase = http_status_str(static_cast<http_status>(reply.status));
    const QByteArray body = (reply.text.isEmpty() ? phrase : reply.text.toUtf8()) + '\n';
    const QString date = QLocale::c().toString(QDateTime::currentDateTimeUtc(), u"ddd, dd MMM yyyy HH:mm:ss 'GMT'");
    caller.socket->write(
        "HTTP/1.1 " + QByteArray::number(reply.status) + ' ' + phrase + "\r\nDate: " + date.toLatin1() + "\r\n"
        + (reply.status == HTTP_STATUS_UNAUTHORIZED ? "WWW-Authenticate: Bearer realm=\"Cadre\"\r\n" : "")
        + (reply.status == HTTP_STATUS_TOO_MANY_REQUESTS ? "Retry-After: 60\r\n" : "")
        + (reply.status == HTTP_STATUS_METHOD_NOT_ALLOWED ? "Allow: POST\r\n" : "")
        + "Content-Type: text/plain; charset=utf-8\r\nConnection: close\r\nContent-Length: "
        + QByteArray::number(body.size()) + "\r\n\r\n" + (caller.wantsHeadOnly ? QByteArray() : body));
    QTimer::singleShot(std::chrono::seconds(1), caller.socket, [this, id] { drop(id); });
}

void WebhookServer::drop(qint64 id)
{
    if (!m_callers.contains(id) || m_callers[id].isHandled)
        return;
    QTcpSocket *socket = m_callers.take(id).socket;
    socket->abort();
    socket->deleteLater();
}

} // namespace cadre
