#pragma once

#include "sandbox/descriptor.h"
#include "sandbox/host_rules.h"
#include "sandbox/launch.h"

#include <QObject>
#include <QSet>

class QTcpServer;
class QTcpSocket;

namespace cadre {

// A sandbox's one way out: a proxy that admits the allowed hosts, and the allowed ports of this machine's loopback,
// which appear inside at the same addresses.
class NetworkGate : public QObject
{
    Q_OBJECT

public:
    explicit NetworkGate(const Launch &launch);

    QList<Endpoint> listeners() const { return m_listeners; } // inside; the first is the proxy
    Environment variables() const;                            // they point programs at the proxy

    void serve(int index, Descriptor listener);

Q_SIGNALS:
    void hostRefused(const QString &host);

private:
    Permission judge(const Endpoint &endpoint);
    void accept(QTcpServer &server, int index);
    QObject *connectionFor(QTcpSocket *client, int index);

    QStringList m_hosts;
    std::function<QStringList()> m_laterHosts;
    Environment m_host;
    QList<Endpoint> m_listeners;
    QList<Endpoint> m_forwarded; // where each listener after the first leads
    bool m_proxiesLoopback = false;
    QSet<QString> m_refused;
    int m_connections = 0;
};

} // namespace cadre
