#pragma once

#include "sandbox/proxy_request.h"

#include <QTcpSocket>

#include <functional>

namespace cadre {

// One connection to the gate's HTTP proxy, carried to where it may go. It deletes itself when either side is done.
class GateConnection : public QObject
{
public:
    using Judge = std::function<Permission(const Endpoint &)>;

    GateConnection(QTcpSocket *client, Judge judge, Environment host, QObject *parent);
    ~GateConnection() override;

private:
    void readRequest();
    void open(const ProxyRequest &request, Permission permission);
    void beginRelay();
    void relay();
    void markAnswerAsLast();
    void refuse(const char *status, const QString &reason);

    QTcpSocket *m_client;
    QTcpSocket m_server;
    Judge m_judge;
    Environment m_host;
    QMetaObject::Connection m_reading;
    bool m_relaying = false;
    bool m_awaitsStatus = false;
    qint64 m_clientBytesLeft = std::numeric_limits<qint64>::max();
};

} // namespace cadre
