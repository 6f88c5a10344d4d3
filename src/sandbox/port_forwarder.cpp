#include "sandbox/port_forwarder.h"

#include "sandbox/bubblewrap.h"
#include "sandbox/forwarded_connection.h"

#include <QFile>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QtEndian>

namespace cadre {

namespace {

constexpr int maxForwardedPorts = 16;
constexpr qsizetype maxForwardedConnections = 256;

QByteArray contentOf(const Descriptor &descriptor)
{
    QFile file;
    return descriptor.number() >= 0 && file.open(descriptor.number(), QIODevice::ReadOnly) ? file.readAll()
                                                                                           : QByteArray();
}

// The kernel prints an address as 32-bit words in the machine's own byte order. Any of IPv6's means its loopback.
QHostAddress reachableAt(const QByteArray &hex)
{
    const quint32 lastWord = qFromBigEndian(hex.right(8).toUInt(nullptr, 16));
    if (hex.size() > 8 && lastWord <= 1)
        return QHostAddress::LocalHostIPv6;
    return lastWord == 0 ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(lastWord);
}

} // namespace

PortForwarder::PortForwarder(ConfinedProcess &process, quint16 port) : m_process(process), m_only(port)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &PortForwarder::watch);
}

void PortForwarder::watch()
{
    m_process.borrow(init::Loan::Table6, this, [this](Descriptor table) { notice(contentOf(table)); });
    m_process.borrow(init::Loan::Table4, this, [this](Descriptor table) {
        notice(contentOf(table));
        if (!std::exchange(m_watching, true))
            Q_EMIT watching();
        m_pause.start();
    });
}

// A line of /proc/net/tcp: "0: 0100007F:0BB8 00000000:0000 0A ...", where 0A is listening.
void PortForwarder::notice(const QByteArray &table)
{
    for (const QByteArray &line : table.split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        if (words.value(3) != "0A")
            continue;
        const QByteArrayList local = words.at(1).split(':');
        const quint16 port = local.last().toUShort(nullptr, 16);
        m_listening.insert(port, reachableAt(local.first()));
        const bool isNew = !m_known.contains(port);
        m_known.insert(port);
        if (isNew && (m_only == 0 ? m_watching : port == m_only) && m_forwarded < maxForwardedPorts)
            forward(port);
    }
}

void PortForwarder::forward(quint16 port)
{
    auto *server = new QTcpServer(this);
    server->setProxy(QNetworkProxy::NoProxy);
    if (!server->listen(QHostAddress::LocalHost, port) && !server->listen(QHostAddress::LocalHost)) {
        delete server;
        m_known.remove(port); // to be tried again
        return;
    }
    ++m_forwarded;
    connect(server, &QTcpServer::newConnection, this, [this, server, port] { accept(*server, port); });
    Q_EMIT forwarded(port, server->serverPort());
}

void PortForwarder::accept(QTcpServer &server, quint16 port)
{
    while (QTcpSocket *client = server.nextPendingConnection()) {
        if (children().size() - m_forwarded >= maxForwardedConnections) { // the other children are servers
            delete client;
            continue;
        }
        auto *connection = new ForwardedConnection(client, this);
        const QHostAddress host = m_listening.value(port);
        const init::Address address = addressOf({host.toString(), port});
        m_process.borrow(address.any.sa_family == AF_INET6 ? init::Loan::Socket6 : init::Loan::Socket4, connection,
                         [connection, address](Descriptor socket) {
                             // The socket does not block. On loopback it has connected or failed by the time that this
                             // returns.
                             std::ignore = ::connect(socket.number(), &address.any, sizeof address);
                             connection->forwardTo(std::move(socket));
                         });
    }
}

} // namespace cadre
