#include "sandbox/gate_connection.h"

#include "domain/result.h"

#include <QNetworkProxy>

namespace cadre {

namespace {

constexpr qint64 relayBufferBytes = 256 << 10;
constexpr qint64 maxHeadBytes = 64 << 10;

bool isClosed(const QTcpSocket &socket)
{
    return socket.state() == QAbstractSocket::UnconnectedState;
}

// Moves no more than the receiver has room for, so a slow side holds the fast one back. Returns how much it moved.
qint64 carry(QTcpSocket &from, QTcpSocket &to, qint64 most)
{
    if (to.state() != QAbstractSocket::ConnectedState)
        return 0;
    qint64 moved = 0;
    if (from.bytesAvailable() > 0 && (to.bytesToWrite() < relayBufferBytes || isClosed(from)))
        moved = to.write(from.read(std::min(most, from.bytesAvailable())));
    if (isClosed(from))
        to.disconnectFromHost();
    return moved;
}

bool isThisMachine(const QTcpSocket &socket)
{
    const QHostAddress peer = socket.peerAddress();
    return peer.isLoopback() || peer.isLinkLocal() || peer.isEqual(socket.localAddress());
}

} // namespace

GateConnection::GateConnection(QTcpSocket *client, Judge judge, Environment host, QObject *parent)
    : QObject(parent), m_client(client), m_judge(std::move(judge)), m_host(std::move(host))
{
    m_client->setParent(this);
    m_server.setProxy(QNetworkProxy::NoProxy);
    for (QTcpSocket *socket : {m_client, &m_server}) {
        socket->setReadBufferSize(relayBufferBytes);
        connect(socket, &QTcpSocket::readyRead, this, &GateConnection::relay);
        connect(socket, &QTcpSocket::bytesWritten, this, &GateConnection::relay);
        connect(socket, &QTcpSocket::disconnected, this, &GateConnection::relay, Qt::QueuedConnection);
    }
    connect(&m_server, &QTcpSocket::errorOccurred, this, [this] {
        if (!m_relaying)
            refuse("502 Bad Gateway", Tr::tr("Cadre could not connect: %1.").arg(m_server.errorString()));
    });
    m_reading = connect(m_client, &QTcpSocket::readyRead, this, &GateConnection::readRequest);
}

GateConnection::~GateConnection()
{
    m_server.disconnect(this);
    m_client->disconnect(this);
}

void GateConnection::readRequest()
{
    const qsizetype size = m_client->peek(maxHeadBytes).indexOf("\r\n\r\n");
    if (size < 0 && m_client->bytesAvailable() < maxHeadBytes)
        return;
    disconnect(m_reading);
    if (size < 0) {
        return refuse("431 Request Header Fields Too Large",
                      Tr::tr("Cadre's proxy takes headers of up to %1 KiB.").arg(maxHeadBytes >> 10));
    }
    const auto request = ProxyRequest::parse(m_client->read(size + 4).first(size));
    if (!request) {
        refuse("400 Bad Request", Tr::tr("This is Cadre's proxy. It takes CONNECT, and requests for http:// URLs."));
    } else if (const Permission permission = m_judge(request->endpoint); permission == Permission::None) {
        refuse("403 Forbidden",
               Tr::tr("Cadre does not let this agent reach %1. The user has been told, and can allow it.")
                   .arg(request->endpoint.rule()));
    } else {
        open(*request, permission);
    }
}

void GateConnection::open(const ProxyRequest &request, Permission permission)
{
    const QUrl proxy = upstreamProxy(request.endpoint, request.tunnel, m_host);
    const bool socks = proxy.scheme().startsWith(u"socks5");
    const auto proxyPort = static_cast<quint16>(proxy.port(socks ? 1080 : 80));
    const bool asksProxy = !proxy.isEmpty() && !socks && !request.tunnel;
    if (!proxy.isEmpty() && !socks && proxy.scheme() != u"http")
        return refuse("502 Bad Gateway", Tr::tr("The user's proxy must be an http:// or a socks5:// one."));
    if (asksProxy && request.chunked)
        return refuse("411 Length Required", Tr::tr("Through the user's proxy, a request must state its length."));
    // What comes after the body is a request that was not judged, and may be for any other host.
    if (!request.tunnel && !request.chunked)
        m_clientBytesLeft = request.bodySize;
    m_awaitsStatus = !request.tunnel;
    if (!proxy.isEmpty() && !asksProxy)
        m_server.setProxy({socks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, proxy.host(), proxyPort,
                           proxy.userName(), proxy.password()});

    connect(&m_server, &QTcpSocket::connected, this, [=, this] {
        if (proxy.isEmpty() && permission == Permission::Remote && isThisMachine(m_server)) {
            refuse("403 Forbidden", Tr::tr("%1 leads to the user's own machine. It must be allowed with its port.")
                                        .arg(request.endpoint.authority()));
            return;
        }
        if (request.tunnel)
            m_client->write("HTTP/1.1 200 Connection established\r\n\r\n");
        else
            m_server.write(request.head(asksProxy ? proxy : QUrl()));
        beginRelay();
    });
    m_server.connectToHost(asksProxy ? proxy.host() : request.endpoint.host,
                           asksProxy ? proxyPort : request.endpoint.port);
}

void GateConnection::beginRelay()
{
    m_relaying = true;
    for (QTcpSocket *socket : {m_client, &m_server})
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    relay();
}

void GateConnection::relay()
{
    if (m_relaying) {
        m_clientBytesLeft -= carry(*m_client, m_server, m_clientBytesLeft);
        markAnswerAsLast();
        if (!m_awaitsStatus)
            carry(m_server, *m_client, std::numeric_limits<qint64>::max());
    }
    if (isClosed(*m_client) && (!m_relaying || isClosed(m_server)))
        deleteLater();
}

// A server need not say that it closes (RFC 9112, 9.6), and the client would then send its next request here.
void GateConnection::markAnswerAsLast()
{
    const auto hasRoom = [this] {
        return m_client->state() == QAbstractSocket::ConnectedState && m_client->bytesToWrite() < relayBufferBytes;
    };
    while (m_awaitsStatus && m_server.canReadLine() && hasRoom()) {
        const QByteArray line = m_server.readLine();
        m_awaitsStatus = !line.startsWith("HTTP/") || line.split(' ').value(1).startsWith('1'); // 100 Continue
        m_client->write(m_awaitsStatus ? line : QByteArray(line + "Connection: close\r\n"));
    }
    if (isClosed(m_server) || m_server.bytesAvailable() >= relayBufferBytes) // it does not speak HTTP
        m_awaitsStatus = false;
}

void GateConnection::refuse(const char *status, const QString &reason)
{
    if (!isClosed(*m_client)) {
        const QByteArray body = reason.toUtf8() + '\n';
        m_client->write("HTTP/1.1 "_ba + status + "\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Length: "
                        + QByteArray::number(body.size()) + "\r\nConnection: close\r\n\r\n" + body);
    }
    m_client->disconnectFromHost();
}

} // namespace cadre
