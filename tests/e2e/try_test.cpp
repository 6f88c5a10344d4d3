#include "cli/user.h"
#include "support/everyday_projects.h"

#include <QRegularExpression>
#include <QTcpServer>

namespace cadre::testing {

// `cadre try`: a run's result, served from the sandbox.
class TryTest : public QObject
{
    Q_OBJECT

    static QUrl addressOn(TerminalSession &terminal)
    {
        terminal.expect("until you press");
        return QRegularExpression(R"(is at (\S+))").match(terminal.screen()).captured(1);
    }

    static QString quickly(const TeamFixture &team)
    {
        return team.ok({"run", "Rename the shop", "--quick"}).text("id");
    }

private Q_SLOTS:
    void itServesTheChangedPageUntilItIsClosed_data()
    {
        QTest::addColumn<QString>("how");
        for (const char *how : {"Ctrl+C", "hang-up", "kill"})
            QTest::newRow(how) << how;
    }

    void itServesTheChangedPageUntilItIsClosed()
    {
        QFETCH(const QString, how);
        const PageProject project;
        project.team.ok({"project", "set", "shop", "--start-port", "3471"}); // a test beside this one takes the usual
        std::optional<TerminalSession> terminal(std::in_place, project.team.path("shop"),
                                                QStringList{"try", quickly(project.team)});
        const QUrl url = addressOn(*terminal);
        QCOMPARE(url.host(), "127.0.0.1");
        VERIFY_CONTAINS(pageAt(url), "<h1>New shop</h1>");
        QCOMPARE(project.team.read("shop/index.html"), "<h1>Old shop</h1>\n");
        QVERIFY(project.runs());

        if (how == "kill") {
            terminal.reset();
        } else {
            how == "Ctrl+C" ? terminal->type("\x03") : terminal->hangUp();
            QCOMPARE(terminal->exitCode(), 0);
        }
        QTRY_VERIFY_WITH_TIMEOUT(!project.runs(), 60'000);
        QVERIFY(QTcpServer().listen(QHostAddress::LocalHost, static_cast<quint16>(url.port())));
    }

    void aPortThatIsTakenHereMovesAndTheServiceStaysInside()
    {
        const PageProject project;
        const TeamFixture &team = project.team;
        const QString id = quickly(team);
        QTcpServer taken;
        QVERIFY(taken.listen(QHostAddress::LocalHost));
        const QString port = QString::number(taken.serverPort());
        team.ok(
            {"project", "set", "shop", "--service",
             "python3 -m http.server 5544 > /tmp/log 2>&1 & until grep -q :15A8 /proc/net/tcp*; do sleep 0.05; done"});
        TerminalSession terminal(
            team.path("shop"),
            {"try", id, "--start", "seq 600000 > large; python3 -m http.server --bind 127.0.0.2 " + port});
        const QUrl url = addressOn(terminal);
        VERIFY_CONTAINS(terminal.screen(), "Port " + port + " is at");
        QVERIFY(url.port() != taken.serverPort());
        QVERIFY(pageAt(url.resolved(QUrl("large"))).endsWith("599999\n600000\n"));
        QCOMPARE(terminal.screen().count(" is at "), 1);
        QCOMPARE(fromJson<QStringList>(team.ok({"status", id})["files_changed"]), QStringList{"index.html"});
    }

    void itSaysWhyNothingIsServed()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "true");
        const QString id = quickly(team);
        VERIFY_CONTAINS(team.cadre({"try", id}).all(), "cadre project set shop --start COMMAND");
        const Answer failed = team.cadre({"try", id, "--start", "echo port $PORT; exit 7", "--port", "8123"});
        QCOMPARE(failed.exitCode, 1);
        VERIFY_CONTAINS(failed.output, R"({"output":"port 8123"})");
        VERIFY_CONTAINS(failed.errors, "exited with code 7");
    }
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::TryTest)
#include "try_test.moc"
