#include "sandbox/confinement.h"
#include "sandbox/gated_request.h"
#include "sandbox/port_forwarder.h"
#include "sandbox/proxy_request.h"
#include "support/loopback_server.h"
#include "support/other_user.h"

#include <QLocalServer>
#include <QProcess>

using namespace cadre;
using namespace cadre::testing;

namespace {

// `direct` goes past the proxy, `plain` asks it for a URL, and `tunnel` asks it to CONNECT.
Launch networkLaunch(const QString &script, const QStringList &hosts)
{
    Launch launch = shellLaunch("direct() { curl -s --noproxy '*' \"$@\" || echo -n failed; echo; };"
                                "plain() { curl -s --noproxy '' \"$@\" || echo -n failed; echo; };"
                                "tunnel() { plain --proxytunnel \"$@\"; };"
                                "raw() { exec 3<>/dev/tcp/127.0.0.1/${http_proxy##*:}; printf \"$1\" >/tmp/request;"
                                "        cat /tmp/request >&3; head -1 <&3 | tr -d '\\r'; };"
                                + script);
    launch.hosts = hosts;
    return launch;
}

// It keeps each connection open. Returns its address.
QString answerAlways(QTcpServer &server, const QByteArray &answer)
{
    server.listen(QHostAddress::LocalHost);
    QObject::connect(&server, &QTcpServer::newConnection,
                     [&server, answer] { server.nextPendingConnection()->write(answer); });
    return u"127.0.0.1:%1"_s.arg(server.serverPort());
}

} // namespace

class NetworkTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void rules_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("asked");
        QTest::addColumn<Permission>("expected");
        const auto row = [](const char *rule, const char *asked, Permission expected) {
            QTest::addRow("%s for %s", rule, asked) << rule << asked << expected;
        };
        row("a.test", "a.test:443", Permission::Remote);
        row("A.test", "a.TEST.:80", Permission::Remote);
        row("bücher.test", "xn--bcher-kva.test:443", Permission::Remote);
        row("a.test", "a.test:22", Permission::None);
        row("a.test", "b.a.test:443", Permission::None);
        row("a.test", "a.test.b.test:443", Permission::None);
        row("a.test:8443", "a.test:8443", Permission::Anywhere);
        row("a.test:8443", "a.test:443", Permission::None);
        row("*.a.test", "c.b.a.test:443", Permission::Remote);
        row("*.a.test:22", "b.a.test:22", Permission::Remote);
        row("*.a.test", "a.test:443", Permission::None);
        row("*.a.test", "ba.test:443", Permission::None);
        row("*", "a.test:443", Permission::None);
        row("", "a.test:443", Permission::None);
        row("[::1]:8080", "[0:0::1]:8080", Permission::Anywhere);
        row("192.0.0.2:81", "192.0.2.:81", Permission::Anywhere);
        row("127.0.0.1:8080", "127.0.0.1:8081", Permission::None);
    }

    void rules()
    {
        QFETCH(QString, rule);
        QFETCH(QString, asked);
        const Endpoint endpoint = Endpoint::parse(asked).value();
        QTEST(permissionFor(endpoint, {rule}), "expected");
        QVERIFY(permissionFor(endpoint, {endpoint.rule()}) != Permission::None);
    }

    void aRequestThatCouldBeReadTwoWaysIsRefused()
    {
        QVERIFY(ProxyRequest::parse("GET http://a.test?x HTTP/1.1\r\nAccept: */*"));
        for (const char *head :
             {"", "GET / HTTP/1.1", "GET ftp://a.test/ HTTP/1.1", "GET http://a.test@b.test/ HTTP/1.1",
              "CONNECT a.test:0 HTTP/1.1", "CONNECT a.test:99999 HTTP/1.1", "CONNECT <b>:443 HTTP/1.1",
              "CONNECT http://a.test/ HTTP/1.1", "GET http://a.test/ HTTP/1.1\r\nA: b\n\nGET http://b.test/ HTTP/1.1",
              "POST http://a.test/ HTTP/1.1\r\nContent-Length: -1", "CONNECT a.test HTTP/1.1",
              "POST http://a.test/ HTTP/1.1\r\nContent-Length: +1", "POST http://a.test/ HTTP/1.1\r\nContent-Length:",
              "POST http://a.test/ HTTP/1.1\r\nContent-Length: 1\r\nContent-Length: 2",
              "POST http://a.test/ HTTP/1.1\r\nContent-Length: 1\r\nTransfer-Encoding: chunked",
              "POST http://a.test/ HTTP/1.1\r\nTransfer-Encoding: chunked, gzip",
              "POST http://a.test/ HTTP/1.0\r\nTransfer-Encoding: chunked",
              "POST http://a.test/ HTTP/1.1\r\nContent-Length : 1"})
            QVERIFY2(!ProxyRequest::parse(head), head);
    }

    void whatIsMeantForTheGateIsNotSentOn()
    {
        const auto request = ProxyRequest::parse("M-SEARCH HTTP://a.test HTTP/1.0\r\nX-Hop: 1\r\nUpgrade: h2c\r\n"
                                                 "Connection: Upgrade, x-hop\r\nAccept: */*\r\nContent-Length: 2, 2");
        QCOMPARE(
            request.value_or(ProxyRequest()).head({}),
            "M-SEARCH / HTTP/1.0\r\nHost: a.test\r\nConnection: close\r\nAccept: */*\r\nContent-Length: 2\r\n\r\n");
    }

    void theClientIsToldThatAnAnswerIsTheLast()
    {
        QTcpServer server;
        const QString address =
            answerAlways(server, "HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\nContent-Length: 1\r\n\r\nx");
        const QString answer = "HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\nConnection: close\r\n"
                               "Content-Length: 1\r\n\r\nx";
        QCOMPARE(said(networkLaunch(u"plain -i %1 %1"_s.arg(address), {address})), answer + answer);
    }

    void aBodyThatCannotBeUnpackedIsNoEmptyPage()
    {
        QTcpServer server;
        const QString address =
            answerAlways(server, "HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\nContent-Length: 7\r\n\r\nnot zip");
        VERIFY_CONTAINS(errorOf(sendThroughGate({.method = "GET", .url = QUrl("http://" + address)},
                                                Permission::Anywhere, {}, QDeadlineTimer(60'000), {})),
                        address + " failed");
    }

    void theGateHasItsLimits()
    {
        // A head of 64 KiB is read, and found to be no request.
        QCOMPARE(said(networkLaunch("for size in 65532 65533; do raw \"%${size}s\\r\\n\\r\\n\"; done", {})),
                 "HTTP/1.1 400 Bad Request\nHTTP/1.1 431 Request Header Fields Too Large");
        const QString crowd =
            "for n in {1..513}; do before=$last; exec {last}<>/dev/tcp/127.0.0.1/${http_proxy##*:}; done;"
            "cat <&$last; printf 'hello\\r\\n\\r\\n' >&$before; head -1 <&$before";
        QCOMPARE(said(networkLaunch(crowd, {})), "HTTP/1.1 400 Bad Request");
    }

    void forwardedPortsHaveTheirLimits()
    {
        ConfinedProcess process(shellLaunch(R"(read; exec perl -MIO::Socket::INET -MIO::Select -e '
            $ports = IO::Select->new(map { IO::Socket::INET->new(Listen => 512, LocalAddr => "127.0.0.1:$_") } 1101..1117);
            while (1) { for ($ports->can_read) { push @kept, scalar $_->accept; print {$kept[-1]} "x" } }')"));
        PortForwarder forwarder(process, 0);
        QList<quint16> ports;
        connect(&forwarder, &PortForwarder::watching, [&] { process.write("\n"); });
        connect(&forwarder, &PortForwarder::forwarded, [&](quint16, quint16 outside) { ports << outside; });
        process.open();
        forwarder.watch();
        QTRY_VERIFY_WITH_TIMEOUT(ports.size() >= 16, 60'000);

        std::array<QTcpSocket, 257> clients;
        QEventLoop loop;
        qsizetype served = 0;
        for (QTcpSocket &client : clients) {
            for (const auto signal : {&QTcpSocket::readyRead, &QTcpSocket::readChannelFinished})
                connect(&client, signal, &loop, &QEventLoop::quit);
            connect(&client, &QTcpSocket::errorOccurred, &loop, &QEventLoop::quit);
            client.connectToHost(QHostAddress::LocalHost, ports.at(served % 16));
            loop.exec();
            served += client.bytesAvailable();
            client.disconnect(&loop);
        }
        QCOMPARE(served, 256);
        QCOMPARE(ports.size(), 16);
    }

    void theUsersProxyHasItsExceptions()
    {
        const Environment host{{"HTTPS_PROXY", "proxy.test:3128"},
                               {"no_proxy", ".inner.test, other.test:8443,10.0.0.0/8"}};
        const auto proxyFor = [&](const char *asked) {
            return upstreamProxy(*Endpoint::parse(asked), true, host).toString();
        };
        QCOMPARE(proxyFor("other.test:443"), "http://proxy.test:3128");
        QCOMPARE(proxyFor("winner.test:443"), "http://proxy.test:3128");
        for (const char *asked :
             {"inner.test:443", "a.inner.test:443", "other.test:8443", "10.1.2.3:443", "localhost:1"})
            QCOMPARE(proxyFor(asked), "");
    }

    void thisMachinesServicesAreOutOfReach()
    {
        LoopbackServer server;
        QLocalServer display;
        display.setSocketOptions(QLocalServer::AbstractNamespaceOption);
        QVERIFY(display.listen("cadre-test-" + server.port()));
        const Watched seen = watch(networkLaunch(
            u"direct %1; plain %1; tunnel %1; grep -c cadre-test /proc/net/unix"_s.arg(server.address()), {}));
        VERIFY_CONTAINS(seen.output, "failed\nCadre does not let this agent reach " + server.address());
        VERIFY_CONTAINS(seen.output, "\nfailed\n0\n");
        QCOMPARE(seen.refused, {server.address()});
        QCOMPARE(server.received, "");
    }

    void anAllowedPortIsReachedInEveryWay()
    {
        LoopbackServer server;
        LoopbackServer other;
        for (const QString &address : QStringList{server.address(), "localhost:" + server.port()}) {
            const QString script =
                u"curl -s %1; direct %1; plain %1; tunnel %1; tunnel %2"_s.arg(address, other.address());
            QCOMPARE(said(networkLaunch(script, {address})), "servedserved\nserved\nserved\nfailed");
        }
        QCOMPARE(other.received, "");
        QVERIFY(!server.received.contains("Proxy-"));
    }

    void aClientThatHasStoppedSendingGetsItsAnswer()
    {
        QProcess counter;
        counter.start(u"perl"_s, {u"-MIO::Socket::INET"_s, u"-e"_s, uR"($| = 1; undef $/;
            $port = IO::Socket::INET->new(Listen => 1, LocalAddr => "127.0.0.1"); print $port->sockport;
            $client = $port->accept; $heard = <$client>; print $client length $heard)"_s});
        QVERIFY(counter.waitForReadyRead(60'000));
        const QString address = "127.0.0.1:" + QString::fromLatin1(counter.readAll());
        const QString script = uR"(perl -MIO::Socket::INET -e '$server = IO::Socket::INET->new(shift);
            print $server "x" x 9000000; $server->shutdown(1); print <$server>' )"_s;
        QCOMPARE(said(networkLaunch(script + address, {address})), "9000000");
        counter.waitForFinished();
    }

    void plumbingHasNoNetwork()
    {
        LoopbackServer server;
        const Launch launch = networkLaunch("direct -m 20 " + server.address(), {server.address()});
        QCOMPARE(must(runConfined(launch)).output, "failed\n");
        QCoreApplication::processEvents();
        QCOMPARE(server.received, "");
    }

    void aServerInsideIsItsOwn()
    {
        LoopbackServer outside;
        const QString script =
            "node -e \"require('http').createServer((q, a) => a.end('inner')).listen(%1, '127.0.0.1')\" &"
            "until curl -s localhost:%1; do sleep 0.1; done";
        QCOMPARE(said(networkLaunch(script.arg(outside.port()), {})), "inner");
    }

    void largeAndManyTransfersArriveWhole()
    {
        QByteArray body;
        for (int number = 0; body.size() < 8 << 20; ++number)
            body += QByteArray::number(number) + '\n';
        LoopbackServer large(body);
        const QString script =
            "curl -s %1 >/tmp/a; curl -s --noproxy '' -H Expect: --data-binary @/tmp/a %1 | (sleep 0.3; cmp - /tmp/a);"
            "md5sum </tmp/a";
        QCOMPARE(said(networkLaunch(script.arg(large.address()), {large.address()})),
                 QCryptographicHash::hash(body, QCryptographicHash::Md5).toHex() + "  -");
        QVERIFY(large.received.endsWith(body));

        LoopbackServer small("x");
        const QString many =
            "curl --no-progress-meter -p --noproxy '' -Z --parallel-immediate --parallel-max 200 '%1/[1-400]' | wc -c";
        QCOMPARE(said(networkLaunch(many.arg(small.address()), {small.address()})), "400");
    }

    void aHostCanBeAllowedWhileItRuns()
    {
        LoopbackServer server;
        QStringList allowed;
        Launch launch =
            networkLaunch(u"tunnel %1; until curl -sp --noproxy '' %1; do sleep 0.1; done"_s.arg(server.address()), {});
        launch.laterHosts = [&] { return allowed; };
        const Watched seen = watch(launch, [&](auto &) { allowed = {server.address()}; });
        QCOMPARE(seen.output, "failed\nserved");
        QCOMPARE(seen.refused, {server.address()});
    }

    void aClosedPortIsAnErrorAndNoHang()
    {
        QTcpSocket holder; // so that no other program listens there meanwhile
        QVERIFY(holder.bind(QHostAddress(QHostAddress::LocalHost)));
        const QString address = u"127.0.0.1:%1"_s.arg(holder.localPort());
        const QString seen = said(networkLaunch(u"direct %1; plain %1"_s.arg(address), {address}));
        VERIFY_CONTAINS(seen, "failed\nCadre could not connect");
    }

    void goesThroughTheUsersOwnProxy()
    {
        LoopbackServer proxy;
        Launch launch =
            networkLaunch("tunnel a.test:443; plain -d body b.a.test/x; tunnel c.test:443; env | grep -c pa55",
                          {"a.test", "*.a.test"});
        launch.host["HTTPS_PROXY"] = launch.host["HTTP_PROXY"] = "http://me:pa55@" + proxy.address();
        const Watched seen = watch(launch);
        QCOMPARE(seen.output, "served\nserved\nfailed\n0\n");
        QCOMPARE(seen.refused, {"c.test"});
        const QString received = QString::fromUtf8(proxy.received);
        VERIFY_CONTAINS(received, "CONNECT a.test:443 HTTP/1.1");
        VERIFY_CONTAINS(received, "POST http://b.a.test/x HTTP/1.1");
        QCOMPARE(proxy.received.count("Basic " + "me:pa55"_ba.toBase64()), 2);
        QVERIFY(received.endsWith("\r\n\r\nbody") && !received.contains("c.test"));
    }

    void aSecondRequestDoesNotRideOnAnAllowedOne()
    {
        LoopbackServer proxy;
        Launch launch = networkLaunch(
            "next='GET http://c.test/ HTTP/1.1\\r\\n\\r\\n';"
            "raw \"GET http://a.test/ HTTP/1.1\\r\\nHost: c.test\\r\\n\\r\\n$next\";"
            "raw \"POST http://a.test/ HTTP/1.1\\r\\nTransfer-Encoding: chunked\\r\\n\\r\\n0\\r\\n\\r\\n$next\"",
            {"a.test"});
        launch.host["HTTP_PROXY"] = proxy.address();
        QCOMPARE(said(launch), "HTTP/1.1 200 OK\nHTTP/1.1 411 Length Required");
        QVERIFY(!proxy.received.contains("c.test"));
    }

    void allHoldsForTheOtherUser() { QCOMPARE(rerunAsOtherUser(*this, m_scratch), ""); }
};

QTEST_GUILESS_MAIN(NetworkTest)

#include "network_test.moc"
