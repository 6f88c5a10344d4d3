// Measures the peers that ./dev installs. Each gets a sandbox of its own, with a fresh home, an empty environment and
// no network but its own loopback. This program goes in with it, since only from there can its server be reached.
#include "bench/measure.h"
#include "bench/peers/browser.h"
#include "bench/report.h"
#include "bench/samples.h"
#include "support/testing.h"

#include <QDir>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QThread>

using namespace cadre;
using namespace cadre::bench;
using namespace cadre::testing;

namespace {

constexpr auto peerPort = "3100";
constexpr auto peerConversation = "00000000-0000-4000-8000-000000000000";

QString peersFolder()
{
    return sourceFolder() + "/.deps/peers";
}

QString peerAddress(const QString &path = u"/"_s)
{
    return u"http://127.0.0.1:%1%2"_s.arg(QLatin1String(peerPort), path);
}

// Empty unless it succeeds. With a body, it posts.
std::optional<QByteArray> askPeer(const QString &path, const QJsonObject &body = {}, const QString &token = {})
{
    static auto *const network = new QNetworkAccessManager(QCoreApplication::instance());
    QNetworkRequest request{QUrl(peerAddress(path))};
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    if (!token.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + token.toUtf8());
    const std::unique_ptr<QNetworkReply> reply(body.isEmpty() ? network->get(request)
                                                              : network->post(request, QJsonDocument(body).toJson()));
    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
    return reply->error() == QNetworkReply::NoError ? std::optional(reply->readAll()) : std::nullopt;
}

QByteArray mustAskPeer(const QString &path, const QJsonObject &body = {}, const QString &token = {})
{
    const std::optional<QByteArray> answer = askPeer(path, body, token);
    return must(answer ? Result<QByteArray>(*answer) : fail("The peer refused " + path));
}

// A peer's server, from its first page until it is asked to stop.
class PeerServer
{
public:
    explicit PeerServer(const QStringList &command)
    {
        m_process.setStandardOutputFile(QProcess::nullDevice());
        m_process.setStandardInputFile(QProcess::nullDevice());
        const QDeadlineTimer deadline(std::chrono::minutes(3));
        startup = millisecondsOf([&] {
            m_process.start(command.first(), command.mid(1));
            while (!askPeer(u"/"_s)) {
                if (m_process.waitForFinished(10) || m_process.state() == QProcess::NotRunning || deadline.hasExpired())
                    must<void>(fail(command.first() + " did not start: " + m_process.readAllStandardError()));
            }
        });
    }

    ~PeerServer()
    {
        m_process.terminate();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(PeerServer)

    double peakMiB() const { return peakMiBOf(m_process.processId()); }

    double startup = 0;

private:
    QProcess m_process;
};

// Of every process in the sandbox but this one and the first, which is bubblewrap.
double peerMiB()
{
    double sum = 0;
    for (const QString &name : QDir(u"/proc"_s).entryList(QDir::Dirs)) {
        if (name.toInt() > 1 && name.toInt() != QCoreApplication::applicationPid())
            sum += proportionalMiBOf(name.toInt());
    }
    return sum;
}

// The browser is open already, and only what the page adds to it counts. So does the quickest start.
void measureServer(const QString &name, const QStringList &command, int starts)
{
    Browser browser;
    QThread::sleep(settlingSeconds);
    const double blank = peerMiB();
    QList<double> times;
    while (times.size() < starts) {
        const PeerServer server(command);
        times << server.startup + millisecondsOf([&] { browser.open(peerAddress()); });
        if (times.size() == 1) {
            QThread::sleep(settlingSeconds);
            report({.what = idleRow, .peers = {mib(peerMiB() - blank, name)}});
        }
        browser.goBlank();
    }
    report({.what = launchRow, .peers = {ms(std::ranges::min(times), name)}});
}

QString writePeerTranscript()
{
    const QString path = QDir::homePath() + "/.claude/projects/-shop/" + peerConversation + ".jsonl";
    writeClaudeTranscript(path, 100'000);
    return path;
}

void measureSrt(const QString &name)
{
    QDir::setCurrent(QDir::homePath());
    report({.what = execRow, .peers = {ms(medianTimeOf(QStringList{"srt", "true"}, 7), name)}});
}

void measureClaudeReplay(const QString &name)
{
    const QStringList command{"claude-replay", "editor", "--port", peerPort};
    measureServer(name, command, 4);
    const QJsonObject transcript{{"path", writePeerTranscript()}};
    const PeerServer server(command);
    for (const QString row : {importRow, reopenRow})
        report({.what = row, .peers = {ms(millisecondsOf([&] { mustAskPeer(u"/api/load"_s, transcript); }), name)}});
    report({.what = transcriptMemoryRow, .peers = {mib(server.peakMiB(), name)}});
}

void measureClaudeCodeUi(const QString &name)
{
    // Its command would first wait for npm to look for an update.
    const QStringList command{"env", "HOST=127.0.0.1", u"SERVER_PORT="_s + peerPort, "node",
                              peersFolder()
                                  + "/cloudcli/node_modules/@cloudcli-ai/cloudcli/dist-server/server/index.js"};
    measureServer(name, command, 3);
    writePeerTranscript();
    const PeerServer server(command);
    const QJsonObject account{{"username", "bench"}, {"password", "benchmark"}};
    const QString token = QJsonDocument::fromJson(mustAskPeer(u"/api/auth/register"_s, account))["token"].toString();
    mustAskPeer(u"/api/projects"_s, {}, token); // it finds the transcript, which is not counted
    mustAskPeer(u"/api/user/complete-onboarding"_s, account, token);
    Browser browser;
    browser.open(peerAddress());             // so that its scripts are cached
    browser.open(peerAddress(u"/health"_s)); // the sign-in page would throw the token away
    browser.evaluate(u"localStorage.setItem('auth-token', '%1')"_s.arg(token));
    const auto open = [&] { browser.open(peerAddress(u"/session/"_s + peerConversation), u"add up now"_s); };
    for (const QString row : {importRow, reopenRow})
        report({.what = row, .peers = {ms(millisecondsOf(open), name)}});
    report({.what = transcriptMemoryRow, .peers = {mib(server.peakMiB(), name)}});
}

void measurePaperclip(const QString &name)
{
    std::ignore = PeerServer({"paperclipai", "onboard", "--yes", "--no-install-service"}).startup;
    measureServer(name, {"paperclipai", "run"}, 1);
}

struct Peer {
    QString name;
    QString folder;
    void (*measure)(const QString &name);
};

QList<Peer> knownPeers()
{
    return {{u"srt"_s, u"sandbox-runtime"_s, measureSrt},
            {u"claude-replay"_s, u"claude-replay"_s, measureClaudeReplay},
            {u"claude-code-ui"_s, u"cloudcli"_s, measureClaudeCodeUi},
            {u"Paperclip"_s, u"paperclipai"_s, measurePaperclip}};
}

bool measureInSandbox(const Peer &peer)
{
    const QString peers = peersFolder();
    const QString self = QCoreApplication::applicationFilePath();
    const Scratch machine;
    const QString nobody = u"65534"_s; // PostgreSQL refuses to run as root
    QStringList command{"bwrap", "--unshare-user", "--unshare-net", "--unshare-ipc", "--die-with-parent",
                        "--uid", nobody,           "--gid",         nobody};
    const bool isServer = peer.measure != measureSrt;
    // srt makes a /proc of its own, which it cannot do below another.
    command << (isServer ? QStringList{"--unshare-pid", "--proc", "/proc"} : QStringList{"--bind", "/proc", "/proc"});
    command << "--dev" << "/dev" << "--tmpfs" << "/tmp";
    for (const char *folder : {"/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc"})
        command << "--ro-bind-try" << folder << folder;
    command << "--ro-bind" << peers << peers << "--ro-bind" << self << self << "--bind" << machine.path(u"home"_s)
            << "/home/peer" << "--clearenv" << "--setenv" << "HOME" << "/home/peer" << "--setenv" << "LANG" << "C.UTF-8"
            << "--setenv" << "PATH" << u"%1/%2/node_modules/.bin:%1/node/bin:/usr/bin:/bin"_s.arg(peers, peer.folder);
    const Ended ended = runToEnd(command << self << "--inside" << peer.name);
    printLine(QString::fromUtf8(ended.output).trimmed());
    if (!ended.succeeded)
        qWarning("%s could not be measured in full: %s", qPrintable(peer.name), ended.errors.constData());
    else if (isServer)
        report({.what = packageRow, .peers = {mib(diskMiBOf(peers + u'/' + peer.folder), peer.name)}});
    return ended.succeeded;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    bool succeeded = true;
    for (const Peer &peer : knownPeers()) {
        if (!arguments.contains("--inside"_L1))
            succeeded &= measureInSandbox(peer);
        else if (arguments.last() == peer.name)
            peer.measure(peer.name);
    }
    return succeeded ? 0 : 1;
}
