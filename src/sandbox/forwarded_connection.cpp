#include "sandbox/forwarded_connection.h"

#include <QNetworkProxy>
#include <QTcpSocket>

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

namespace cadre {

namespace {

Descriptor takeDescriptorOf(QTcpSocket *socket)
{
    Descriptor copy(fcntl(static_cast<int>(socket->socketDescriptor()), F_DUPFD_CLOEXEC, 0));
    socket->abort();
    socket->deleteLater();
    return copy;
}

} // namespace

ForwardedConnection::Direction::Direction(const Descriptor &from, const Descriptor &to, ForwardedConnection &owner)
    : m_readable(from.number(), QSocketNotifier::Read), m_writable(to.number(), QSocketNotifier::Write)
{
    const int on = 1;
    setsockopt(to.number(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    m_writable.setEnabled(false);
    const auto goOn = [this, &owner] {
        const bool isOpen = carry();
        // It reads no more until the receiver has taken all, so a slow side holds the fast one back.
        m_readable.setEnabled(isOpen && m_unsent.isEmpty());
        m_writable.setEnabled(isOpen && !m_unsent.isEmpty());
        if (!isOpen)
            shutdown(static_cast<int>(m_writable.socket()), SHUT_WR);
        if (owner.m_asking->hasEnded() && owner.m_answering->hasEnded())
            owner.deleteLater();
    };
    for (QSocketNotifier *notifier : {&m_readable, &m_writable})
        connect(notifier, &QSocketNotifier::activated, &owner, goOn);
}

// False once the sender has finished, or either side is gone.
bool ForwardedConnection::Direction::carry()
{
    if (m_unsent.isEmpty()) {
        std::array<char, 64 << 10> bytes; // NOLINT(*-member-init)
        const ssize_t received = recv(static_cast<int>(m_readable.socket()), bytes.data(), bytes.size(), MSG_DONTWAIT);
        if (received <= 0)
            return received < 0 && errno == EAGAIN;
        m_unsent = QByteArray(bytes.data(), received);
    }
    const ssize_t sent =
        send(static_cast<int>(m_writable.socket()), m_unsent.constData(), m_unsent.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent < 0)
        return errno == EAGAIN;
    m_unsent = m_unsent.sliced(sent);
    return true;
}

ForwardedConnection::ForwardedConnection(QTcpSocket *client, QObject *parent)
    : QObject(parent), m_client(takeDescriptorOf(client))
{}

void ForwardedConnection::forwardTo(const Endpoint &endpoint)
{
    auto *server = new QTcpSocket(this);
    server->setProxy(QNetworkProxy::NoProxy);
    connect(server, &QTcpSocket::connected, this, [this, server] { forwardTo(takeDescriptorOf(server)); });
    connect(server, &QTcpSocket::errorOccurred, this, &QObject::deleteLater);
    server->connectToHost(endpoint.host, endpoint.port);
}

void ForwardedConnection::forwardTo(Descriptor connected)
{
    m_server = std::move(connected);
    if (m_client.number() < 0 || m_server.number() < 0)
        return deleteLater();
    m_asking.emplace(m_client, m_server, *this);
    m_answering.emplace(m_server, m_client, *this);
}

} // namespace cadre
