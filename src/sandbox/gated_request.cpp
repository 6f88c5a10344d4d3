#include "sandbox/gated_request.h"

#include "sandbox/gate_connection.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QTcpServer>
#include <QTimer>

namespace cadre {

namespace {

constexpr qsizetype maxResponseBytes = 1 << 20;

QNetworkRequest networkRequestOf(const HttpRequest &request, const Environment &host)
{
    QNetworkRequest made(request.url);
    if (const QString authorities = host.value(u"SSL_CERT_FILE"_s);
        !authorities.isEmpty() && request.url.scheme() == u"https") {
        QSslConfiguration trust = QSslConfiguration::defaultConfiguration();
        trust.addCaCertificates(authorities);
        made.setSslConfiguration(trust);
    }
    made.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    made.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    made.setRawHeader("User-Agent", "Cadre/" CADRE_VERSION);
    for (auto header = request.headers.begin(); header != request.headers.end(); ++header)
        made.setRawHeader(header.key(), header.value());
    return made;
}

} // namespace

Result<Endpoint> HttpRequest::endpoint() const
{
    const bool secure = url.scheme() == u"https";
    const auto parsed = Endpoint::parse(url.authority(QUrl::FullyEncoded), secure ? 443 : 80);
    if (parsed && url.isValid() && (secure || url.scheme() == u"http"))
        return *parsed;
    return fail(Tr::tr("That is not a web address, or it holds a password."),
                Tr::tr("Start it with http:// or https://."), ErrorKind::WrongCall);
}

Result<HttpResponse> sendThroughGate(const HttpRequest &request, Permission permission, const Environment &host,
                                     QDeadlineTimer deadline, const std::stop_token &stop)
{
    const Endpoint endpoint = TRY(request.endpoint());
    QEventLoop loop;
    QTcpServer gate;
    gate.setProxy(QNetworkProxy::NoProxy);
    if (!gate.listen(QHostAddress::LocalHost))
        return fail(Tr::tr("Cannot open the network gate: %1.").arg(gate.errorString()));
    QObject::connect(&gate, &QTcpServer::newConnection, &loop, [&] {
        const auto judge = [=](const Endpoint &asked) { return asked == endpoint ? permission : Permission::None; };
        while (QTcpSocket *client = gate.nextPendingConnection())
            new GateConnection(client, judge, host, &gate);
    });

    HttpResponse response;
    QNetworkAccessManager network;
    network.setProxy({QNetworkProxy::HttpProxy, gate.serverAddress().toString(), gate.serverPort()});
    const std::unique_ptr<QNetworkReply> reply(
        request.method == "HEAD"
            ? network.head(networkRequestOf(request, host))
            : network.sendCustomRequest(networkRequestOf(request, host), request.method, request.body));
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
        response.body += reply->read(maxResponseBytes);
        if (response.body.size() >= maxResponseBytes)
            loop.quit();
    });
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(static_cast<int>(deadline.remainingTime()), &loop, &QEventLoop::quit);
    const std::stop_callback onStop(stop, [&] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
    loop.exec();

    if (!reply->isFinished() && response.body.size() < maxResponseBytes)
        return fail(Tr::tr("%1 did not finish its answer in time.").arg(endpoint.rule()));
    response.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    // Higher codes stand for an HTTP status, or else for a body that cannot be unpacked.
    const bool isOnlyStatus = response.status >= 400 && reply->error() > QNetworkReply::UnknownNetworkError;
    if (response.status == 0 || (reply->error() != QNetworkReply::NoError && !isOnlyStatus))
        return fail(Tr::tr("The request to %1 failed: %2").arg(endpoint.rule(), reply->errorString()));
    response.body += reply->read(maxResponseBytes);
    for (const auto &[name, value] : reply->rawHeaderPairs())
        response.headers.insert(name.toLower(), value);
    return response;
}

} // namespace cadre
