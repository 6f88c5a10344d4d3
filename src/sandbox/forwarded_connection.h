#pragma once

#include "sandbox/descriptor.h"
#include "sandbox/host_rules.h"

#include <QSocketNotifier>

class QTcpSocket;

namespace cadre {

// One connection to a port that is carried out of a sandbox or into it, whatever its protocol. Each direction ends by
// itself, which QTcpSocket cannot do, so a client that has stopped sending still gets its answer. It deletes itself
// when both have ended.
class ForwardedConnection : public QObject
{
public:
    // It takes over `client`, of which nothing has been read.
    ForwardedConnection(QTcpSocket *client, QObject *parent);

    void forwardTo(const Endpoint &endpoint);
    void forwardTo(Descriptor connected);

private:
    class Direction
    {
    public:
        Direction(const Descriptor &from, const Descriptor &to, ForwardedConnection &owner);
        bool hasEnded() const { return !m_readable.isEnabled() && !m_writable.isEnabled(); }

    private:
        bool carry();

        QSocketNotifier m_readable;
        QSocketNotifier m_writable;
        QByteArray m_unsent;
    };

    Descriptor m_client;
    Descriptor m_server;
    std::optional<Direction> m_asking;
    std::optional<Direction> m_answering;
};

} // namespace cadre
