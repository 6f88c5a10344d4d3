#include "sandbox/network_gate.h"

#include "sandbox/forwarded_connection.h"
#include "sandbox/gate_connection.h"

#include <QNetworkProxy>
#include <QTcpServer>

#include <sys/resource.h>

namespace cadre {

namespace {

constexpr quint16 usualProxyPort = 61080; // above those that the kernel hands out
constexpr quint16 firstUnprivilegedPort = 1024;
constexpr int maxGateConnections = 512;
constexpr int maxRefusedHosts = 100;

// Each connection takes two descriptors, and the usual allowance is 1,024 for everything.
void allowManyDescriptors()
{
    rlimit descriptors{};
    getrlimit(RLIMIT_NOFILE, &descriptors);
    descriptors.rlim_cur = std::clamp<rlim_t>(65536, descriptors.rlim_cur, descriptors.rlim_max);
    setrlimit(RLIMIT_NOFILE, &descriptors);
}

} // namespace

NetworkGate::NetworkGate(const Launch &launch)
    : m_hosts(launch.hosts), m_laterHosts(launch.laterHosts), m_host(launch.host)
{
    allowManyDescriptors();
    const QString loopback = u"127.0.0.1"_s;
    for (const QString &rule : launch.hosts) {
        const std::optional<Endpoint> endpoint = Endpoint::parse(rule);
        if (!endpoint || !endpoint->isLoopback())
            continue;
        const Endpoint inside{endpoint->host == u"localhost" ? loopback : endpoint->host, endpoint->port};
        // Nothing inside may listen on a low port.
        if (inside.port < firstUnprivilegedPort) {
            m_proxiesLoopback = true;
        } else if (!m_listeners.contains(inside)) {
            m_listeners.append(inside);
            m_forwarded.append(*endpoint);
        }
    }
    Endpoint proxy{loopback, usualProxyPort};
    while (m_listeners.contains(proxy))
        ++proxy.port;
    m_listeners.prepend(proxy);
}

Environment NetworkGate::variables() const
{
    const Endpoint &proxy = m_listeners.first();
    const QString url = "http://" + proxy.authority();
    const QString direct = m_proxiesLoopback ? QString() : u"localhost,127.0.0.1,::1"_s;
    const QString java = u"-Dhttp.proxyHost=%1 -Dhttp.proxyPort=%2 -Dhttps.proxyHost=%1 -Dhttps.proxyPort=%2"_s.arg(
        proxy.host, QString::number(proxy.port));
    return {{"HTTP_PROXY", url},
            {"http_proxy", url},
            {"HTTPS_PROXY", url},
            {"https_proxy", url},
            {"NO_PROXY", direct},
            {"no_proxy", direct},
            {"YARN_HTTP_PROXY", url},
            {"YARN_HTTPS_PROXY", url},
            {"NODE_USE_ENV_PROXY", "1"},
            {"GRADLE_OPTS", java},
            {"MAVEN_OPTS", java + " -Daether.connector.http.useSystemProperties=true"}};
}

void NetworkGate::serve(int index, Descriptor listener)
{
    auto *server = new QTcpServer(this);
    server->setProxy(QNetworkProxy::NoProxy);
    if (server->setSocketDescriptor(listener.number()))
        listener.release();
    connect(server, &QTcpServer::newConnection, this, [this, server, index] { accept(*server, index); });
}

void NetworkGate::accept(QTcpServer &server, int index)
{
    while (QTcpSocket *client = server.nextPendingConnection()) {
        // One agent must not use up the descriptors of all.
        if (m_connections == maxGateConnections) {
            delete client;
            continue;
        }
        ++m_connections;
        connect(connectionFor(client, index), &QObject::destroyed, this, [this] { --m_connections; });
    }
}

QObject *NetworkGate::connectionFor(QTcpSocket *client, int index)
{
    if (index == 0)
        return new GateConnection(client, std::bind_front(&NetworkGate::judge, this), m_host, this);
    auto *connection = new ForwardedConnection(client, this);
    connection->forwardTo(m_forwarded.at(index - 1));
    return connection;
}

Permission NetworkGate::judge(const Endpoint &endpoint)
{
    Permission permission = permissionFor(endpoint, m_hosts);
    if (permission == Permission::None && m_laterHosts)
        permission = permissionFor(endpoint, m_laterHosts());
    if (permission == Permission::None && m_refused.size() < maxRefusedHosts && !m_refused.contains(endpoint.rule())) {
        m_refused.insert(endpoint.rule());
        Q_EMIT hostRefused(endpoint.rule());
    }
    return permission;
}

} // namespace cadre
