#include "support/mock_model.h"
#include "support/private_keyring.h"
#include "tool_fixture.h"

#include <QSslKey>
#include <QSslServer>
#include <QTcpSocket>

namespace cadre::testing {

// What an agent's tools let it do, and what they do not.
class ToolsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theListAndFurtherServersDecideWhatARealCliOffers_data();
    void theListAndFurtherServersDecideWhatARealCliOffers();
    void anAgentCannotCallAToolThatItLacksOrTheUsersCommands();
    void anAgentCannotWidenItsOwnScopeToolsOrHooks();
    void searchFindsOnlyWhatTheAgentMayRead();
    void fetchKeepsToTheListOfHostsAcrossRedirects();
    void aSecretGoesToItsOwnHostAndNeverToTheAgent();
    void aSecretGoesOnlyToAServerThatProvesItsName();
    void hooksRunInTheSessionsSandbox();
    void theBridgeLeavesNoProcessGroupToWaitFor();
};

#ifndef Q_MOC_RUN // which cannot read these raw strings

namespace {

// /to/URL redirects there, /loop to itself, /big is endless, and any other path answers with the request.
class EchoServer
{
public:
    explicit EchoServer(QTcpServer *server = new QTcpServer) : m_server(server)
    {
        m_server->listen(QHostAddress::LocalHost);
        QObject::connect(server, &QTcpServer::pendingConnectionAvailable, [this] {
            QTcpSocket *socket = m_server->nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] { answer(*socket); });
        });
    }

    QString address() const { return "127.0.0.1:" + QString::number(m_server->serverPort()); }
    QString url() const { return "http://" + address(); }

    QString received;

private:
    void answer(QTcpSocket &socket)
    {
        const QByteArray request = socket.peek(1 << 16);
        if (!request.contains("\r\n\r\n") || (request.startsWith("POST") && !request.endsWith('}')))
            return;
        received += QString::fromUtf8(socket.readAll());
        const QByteArray path = request.split(' ').value(1);
        if (path.startsWith("/to/") || path == "/loop")
            socket.write("HTTP/1.1 302 Found\r\nLocation: " + (path == "/loop" ? path : path.mid(4)) + "\r\n\r\n");
        else
            socket.write("HTTP/1.1 200 OK\r\n\r\n" + (path == "/big" ? QByteArray(8 << 20, 'x') : request));
        socket.disconnectFromHost();
    }

    std::unique_ptr<QTcpServer> m_server;
};

// An MCP server that writes down where it runs.
constexpr auto furtherServer = R"(echo "$CADRE_AGENT $HOME $1" > served
            while read -r line; do
                id=$(printf %s "$line" | sed -n 's/.*"id": *\("[^"]*"\|[0-9]*\).*/\1/p')
                case $line in
                *'"initialize"'*) answer='"result": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "x", "version": "1"}}' ;;
                *'"tools/list"'*) answer='"result": {"tools": [{"name": "look_up", "description": "x", "inputSchema": {"type": "object", "properties": {}}}]}' ;;
                *) answer='"error": {"code": -32601, "message": "No"}' ;;
                esac
                [ -z "$id" ] || echo "{\"jsonrpc\": \"2.0\", \"id\": $id, $answer}"
            done)";

void useCli(const TeamFixture &team, const MockModel &model, const QString &name)
{
    team.useEngine(name == "claude"   ? model.claudeEngine()
                   : name == "codex"  ? model.codexEngine()
                   : name == "gemini" ? model.geminiEngine()
                                      : model.opencodeEngine());
    team.ok({"agent", "set", "max", "model=" + QString(name == "gemini" ? "gemini-2.5-pro" : "some-model")});
}

// The names of the tools in the latest request that offered any.
QString toolsOffered(const MockModel &model)
{
    QStringList names;
    const auto collect = [&](const auto &self, const QJsonArray &tools) -> void {
        for (const QJsonValue tool : tools) {
            names << tool["name"].toString(tool["function"]["name"].toString(tool["type"].toString()));
            self(self, tool["tools"].toArray(tool["functionDeclarations"].toArray()));
        }
    };
    for (const QJsonObject &request : model.requests()) {
        if (const QJsonArray tools = request["body"]["tools"].toArray(); !tools.isEmpty()) {
            names.clear();
            collect(collect, tools);
        }
    }
    return names.join(' ');
}

} // namespace

void ToolsTest::theListAndFurtherServersDecideWhatARealCliOffers_data()
{
    QTest::addColumn<QString>("engine");
    for (const char *engine : {"claude", "codex", "gemini", "opencode"})
        QTest::newRow(engine) << engine;
}

void ToolsTest::theListAndFurtherServersDecideWhatARealCliOffers()
{
    QFETCH(QString, engine);
    const QRegularExpression shell(R"(\b(Bash|bash|exec_command|run_shell_command)\b)");
    const QRegularExpression files(R"(\b(Read|read|Write|write|Edit|edit|view_image|read_file|write_file)\b)");
    const QRegularExpression web("web_?(search|fetch)", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpression pin(R"((\b|_)pin\b)");
    const QRegularExpression message(R"((\b|_)message\b)");
    TeamFixture::Files project = TeamFixture::shopFiles();
    project["server.sh"] = furtherServer;
    const TeamFixture team(project);
    const MockModel model({{"try", QJsonArray{QJsonObject{{"shell", "touch ran"}}}}}, "/company/projects/shop/code");
    useCli(team, model, engine);

    team.ok({"agent", "set", "max", "tools=[message]"});
    const Answer narrow = team.cadre({"dispatch", "[mock:try]", "--agent", "max", "--wait"});
    QString offered = toolsOffered(model);
    QVERIFY2(offered.contains(message), qPrintable(offered + narrow.all()));
    for (const QRegularExpression &lacked : {shell, files, web, pin})
        QVERIFY2(!offered.contains(lacked), qPrintable(offered));
    QCOMPARE(narrow["files_changed"], QJsonArray());
    QCOMPARE(narrow.output.contains("cannot withhold"), engine == "codex");

    team.ok(
        {"agent", "set", "max", "tools=[fs, terminal, search_web, board]", R"(mcps=["docs=sh server.sh '${as is}'"])"});
    const Answer wide = team.ok({"dispatch", "[mock:try]", "--agent", "max", "--wait"});
    QCOMPARE(wide["files_changed"], (QJsonArray{"ran", "served"}));
    offered = toolsOffered(model);
    for (const QRegularExpression &given : {shell, files, pin})
        QVERIFY2(offered.contains(given), qPrintable(offered));
    QCOMPARE(offered.contains(web), engine != "opencode");
    QVERIFY(!offered.contains(message));
    VERIFY_CONTAINS(offered, "look_up");
    team.ok({"land", wide.text("id")});
    QCOMPARE(team.read("shop/served"), "max /home/agent ${as is}\n");
}

void ToolsTest::anAgentCannotCallAToolThatItLacksOrTheUsersCommands()
{
    ToolFixture team;
    team.ok({"agent", "set", "max", "tools=[fs, pin]"});
    const QString said = team.as("max", R"(
            use pin '{"action": "create", "title": "Half way", "metadata": {"progress": 50}}'
            use task '{"action": "create", "title": "Mine"}'
            use message '{"channel": "general", "content": "Hi"}'
            use search_index '{"query": "shop"}'
            use fetch '{"url": "none"}'
            use submit_plan '{"summary": "x", "tasks": [{"id": "a", "title": "a", "description": "a"}]}'
            use agent_set '{"id": "max", "values": ["tools=[fetch]"]}'
            use approve '{"id": "x"}'
            use task_add '{"title": "Mine"}')");
    QCOMPARE(said.count("may not call"), 5);
    QCOMPARE(said.count("There is no tool"), 3);
    QCOMPARE(team.ok({"pin", "list"}).json[0]["progress"], 50);
    QCOMPARE(team.ok({"pin", "list"}).json[0]["created_by"], "max");
    QCOMPARE(team.ok({"task", "list"}).json, QJsonArray());
    VERIFY_CONTAINS(team.ok({"status", team.lastRun}).output, "cannot withhold the tool \\\"terminal");
}

void ToolsTest::theBridgeLeavesNoProcessGroupToWaitFor()
{
    ToolFixture team;
    const QString said = team.as("max", R"(perl -MIPC::Open2 -e '
            $bridge = open2($out, $in, "perl", "-e", "setpgrp; exec qw[cadre mcp]");
            print $in qq({"jsonrpc": "2.0", "id": 1, "method": "ping"}\n); <$out>;
            print kill(0, $bridge), " alive, ", kill(0, -$bridge), " in its group"')");
    QCOMPARE(said, "1 alive, 0 in its group");
}

void ToolsTest::anAgentCannotWidenItsOwnScopeToolsOrHooks()
{
    ToolFixture team;
    team.ok({"agent", "set", "ceo", R"(fs_scope.read=["/**", "!/knowledge/legal/**"])"});
    team.write("company/knowledge/legal/case.md", "The lawsuit");
    const QByteArray roster = team.read("company/team/agents.yaml");
    const QString said = team.as("ceo", R"(cd /company
            sed -i 's|!/knowledge/legal/\*\*|/secrets/**|; s|^\( *\)role: meta|&\n\1on_session_start: touch /tmp/x|' team/agents.yaml
            sed -i 's/web_search/fetch/' team/roles/meta.md
            cadre agent set ceo 'fs_scope.read=["/**"]' || true
            use search_index '{"query": "lawsuit"}')");
    QVERIFY2(said.trimmed().endsWith("[]"), qPrintable(said));
    QCOMPARE(team.ok({"inbox"}).json[0]["kind"], "team_change");
    team.cadre({"land", team.lastRun});
    QCOMPARE(team.read("company/team/agents.yaml"), roster);
    VERIFY_CONTAINS(team.as("ceo", R"(use fetch '{"url": "none"}')"), "may not call");
    VERIFY_CONTAINS(team.cadre({"agent", "add", "--name", "User", "--role", "meta"}).errors, "stands for you");
}

void ToolsTest::searchFindsOnlyWhatTheAgentMayRead()
{
    ToolFixture team;
    team.ok({"agent", "set", "max",
             R"(fs_scope.read=["/knowledge/technical/**", "/skills/**", "/context/**", "!**/vault.md"])"});
    for (const char *file : {"knowledge/technical/open.md", "knowledge/technical/vault.md", "knowledge/brand/voice.md",
                             "skills/zoo/SKILL.md", "secrets/zoo.yaml", "context/memory/riley/notes.md",
                             "knowledge/technical/ignored.env"})
        team.write("company/" + QString(file), "About the Zebra");
    team.write("company/.gitignore", "*.env\n");
    team.shell("company", "ln -s ../brand/voice.md knowledge/technical/link.md");
    team.ok({"task", "add", "Feed the zebra", "--assigned-to", "max"});
    team.ok({"task", "add", "Sell the zebra", "--assigned-to", "morgan"});
    for (const char *channel : {"general", "dm-max", "dm-riley", "dm-morgan+riley", "task-T-1", "task-T-2"})
        team.ok({"message", "send", channel, "A zebra"});
    team.ok({"pin", "add", "Zebra day"});
    team.ok({"pin", "add", "Zebra sold", "--task-id", "T-2"});

    const auto found = [&](const QString &agent, const QString &more = {}) {
        const QString said = team.as(agent, R"(use search_index '{"query": "zebra", "limit": 50)" + more + "}'");
        QStringList ids;
        for (const QJsonValue hit : QJsonDocument::fromJson(said.toUtf8()).array())
            ids << hit["id"].toString().remove("/company/");
        ids.sort();
        return ids.isEmpty() ? said : ids.join(' ');
    };
    QCOMPARE(found("max"), "M-1 M-2 M-5 P-1 T-1 knowledge/technical/open.md skills/zoo/SKILL.md");
    QCOMPARE(found("ceo"), "M-1 M-5 M-6 P-1 P-2 T-1 T-2 knowledge/brand/voice.md knowledge/technical/open.md "
                           "knowledge/technical/vault.md skills/zoo/SKILL.md");
    QCOMPARE(found("ceo", R"(, "scope": "knowledge/brand")"), "knowledge/brand/voice.md");
    const QString said = team.as("max", R"(use task '{"action": "list"}'; use task '{"action": "get", "task_id": "T-2"}'
                                               use message '{"channel": "dm-morgan+riley"}')");
    VERIFY_CONTAINS(said, "Feed the zebra");
    QVERIFY2(!said.contains("Sell") && !said.contains("A zebra"), qPrintable(said));
}

void ToolsTest::fetchKeepsToTheListOfHostsAcrossRedirects()
{
    ToolFixture team;
    const EchoServer allowed;
    const EchoServer other;
    team.ok({"project", "set", "shop", "--host", allowed.address()});
    team.ok({"agent", "set", "max", "tools=[fs, terminal, http]"});
    const QString said = team.as("max", uR"(
            use fetch '{"url": "%1/to/%1/orders", "method": "POST", "body": "{}", "headers": {"X-Trace": "7"}}'
            use fetch '{"url": "%1/to/%2/"}'
            use fetch '{"url": "%2/"}'
            use fetch '{"url": "%1/to/file:///company/company.yaml"}'
            use fetch '{"url": "%1/loop"}'
            use fetch '{"url": "%1/", "headers": {"Host": "other"}}'
            use fetch '{"url": "%1/", "headers": {"X": "a\r\nY: b"}}'
            use fetch '{"url": "%1/big"}' | tail -c 200)"_s.arg(allowed.url(), other.url()));
    for (const char *part : {"GET /orders", "not a web address", "more than 5 times", "cannot set the header",
                             "string of one line", "\"truncated\":true"})
        VERIFY_CONTAINS(said, part);
    QVERIFY(allowed.received.contains("x-trace: 7", Qt::CaseInsensitive));
    QCOMPARE(said.count("does not let this agent reach " + other.address()), 2);
    QCOMPARE(other.received, "");

    const QJsonArray inbox = team.ok({"inbox"}).json.toArray();
    QCOMPARE(inbox.size(), 1);
    team.ok({"approve", inbox.first()["id"].toString()});
    VERIFY_CONTAINS(team.as("max", uR"(use fetch '{"url": "%1/now"}')"_s.arg(other.url())), "GET /now");
}

void ToolsTest::aSecretGoesToItsOwnHostAndNeverToTheAgent()
{
    ToolFixture team;
    const PrivateKeyring keyring(team);
    const EchoServer own;
    const EchoServer other;
    team.ok({"project", "set", "shop", "--host", own.address(), "--host", other.address()});
    team.ok({"agent", "set", "max", "tools=[fs, terminal, fetch]"});
    team.ok({"secret", "set", "billing", "--host", own.address(), "--agent", "max"}, "stale\n");
    team.ok({"secret", "set", "billing"}, "open/sesame+42\n");
    team.ok({"secret", "set", "webhook"}, "for-no-agent");
    const QString calls = uR"(
            use fetch '{"url": "%1/", "secret_ref": "billing"}'
            use fetch '{"url": "%1/to/%2/onward", "secret_ref": "billing"}'
            use fetch '{"url": "%2/", "secret_ref": "billing"}'
            use fetch '{"url": "%1/", "secret_ref": "webhook"}')"_s.arg(own.url(), other.url());
    const QString said = team.as("max", calls + "; env > seen");
    QCOMPARE(own.received.count("Bearer open/sesame+42"), 2);
    VERIFY_CONTAINS(other.received, "/onward");
    QVERIFY(!other.received.contains("sesame"));
    for (const char *part : {"Bearer [secret]", "goes only to", "You have no secret \"webhook\""})
        VERIFY_CONTAINS(said, part);
    VERIFY_CONTAINS(team.brief(team.lastRun, "s1"), "billing, for " + own.address());
    QCOMPARE(team.as("ops", calls).count("You have no secret"), 4);
    QVERIFY(!team.ok({"secret", "list"}).output.contains("sesame"));
    QCOMPARE(team.shell({}, "grep -rl sesame . || true"), "");

    team.ok({"secret", "remove", "billing"});
    QCOMPARE(team.cadre({"secret", "set", "billing", "--keep"}).exitCode, 2);
    qputenv("BILLING_THING", "from-the-shell");
    team.ok({"secret", "set", "billing", "--env", "BILLING_THING", "--host", own.address(), "--header", "X-Key: {}"});
    QVERIFY(!team.as("max", calls + "; env | grep BILLING || true").contains("from-the-shell"));
    VERIFY_CONTAINS(own.received, ": from-the-shell");
}

void ToolsTest::aSecretGoesOnlyToAServerThatProvesItsName()
{
    ToolFixture team;
    team.shell({}, "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=shop "
                   "-addext subjectAltName=IP:127.0.0.1 2>&1");
    QSslConfiguration identity = QSslConfiguration::defaultConfiguration();
    identity.setLocalCertificate(QSslCertificate(team.read("cert.pem")));
    identity.setPrivateKey(QSslKey(team.read("key.pem"), QSsl::Rsa));
    identity.setPeerVerifyMode(QSslSocket::VerifyNone);
    auto *tls = new QSslServer;
    tls->setSslConfiguration(identity);
    const EchoServer server(tls);
    qputenv("BILLING_THING", "from-the-shell");
    team.ok({"project", "set", "shop", "--host", server.address()});
    team.ok({"secret", "set", "billing", "--env", "BILLING_THING", "--host", server.address()});
    const QString call = uR"(use fetch '{"url": "https://%1/", "secret_ref": "billing"}')"_s.arg(server.address());

    VERIFY_CONTAINS(team.as("ops", call), "self-signed");
    QCOMPARE(server.received, "");
    qputenv("SSL_CERT_FILE", team.path("cert.pem").toUtf8());
    VERIFY_CONTAINS(team.as("ops", call), "Bearer [secret]");
    VERIFY_CONTAINS(server.received, "Bearer from-the-shell");
}

void ToolsTest::hooksRunInTheSessionsSandbox()
{
    ToolFixture team;
    team.ok({"agent", "set", "max", "on_session_start=echo \"price $(cat price.txt) in $HOME\"",
             "on_session_end=echo \"$CADRE_OUTCOME $(cat price.txt)\" > ended; ! touch /company/company.yaml; exit 3"});
    team.as("max", "echo 3 > price.txt");
    VERIFY_CONTAINS(team.brief(team.lastRun, "s1"), "price 1 in /home/agent");
    const Answer landed = team.ok({"land", team.lastRun});
    VERIFY_CONTAINS(landed.output, "on_session_end of max failed");
    QCOMPARE(team.read("shop/ended"), "succeeded 3\n");

    team.ok({"agent", "set", "max", "on_session_start=exit 5"});
    VERIFY_CONTAINS(team.as("max", "touch ran"), "on_session_start of max failed");
    QCOMPARE(team.cadre({"status", team.lastRun})["files_changed"], QJsonArray());
}

#endif

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::ToolsTest)
#include "tools_test.moc"
