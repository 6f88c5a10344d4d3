#include "domain/wakes.h"
#include "support/standing_team.h"
#include "system/file_lock.h"

#include <QLocalServer>
#include <QMessageAuthenticationCode>
#include <QProcess>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

namespace cadre::testing {

namespace {

const QByteArray hookSecret = "correct horse battery staple";

QByteArray signedRequest(const QByteArray &body, const QByteArray &secret = hookSecret,
                         const QByteArray &path = "/github")
{
    return "POST " + path + " HTTP/1.1\r\nHost: localhost\r\nX-Hub-Signature-256: sha256="
           + QMessageAuthenticationCode::hash(body, secret, QCryptographicHash::Sha256).toHex()
           + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

// Sends them all at once. A status of 0 is no answer.
QList<int> statusesOf(const QUrl &url, const QByteArrayList &requests)
{
    std::vector<QTcpSocket> sockets(requests.size());
    for (QTcpSocket &socket : sockets) {
        socket.connectToHost(url.host(), static_cast<quint16>(url.port()));
        socket.waitForConnected();
    }
    for (qsizetype index = 0; index < requests.size(); ++index) {
        if (sockets[index].state() == QAbstractSocket::ConnectedState && sockets[index].write(requests[index]) > 0)
            sockets[index].flush();
    }
    QList<int> statuses;
    for (QTcpSocket &socket : sockets) {
        while (!socket.canReadLine() && socket.waitForReadyRead(triggerPatience)) {
        }
        statuses << (socket.canReadLine() ? socket.readLine().split(' ').value(1).toInt() : 0);
    }
    return statuses;
}

int statusOfRequest(const QUrl &url, const QByteArray &request)
{
    return statusesOf(url, {request}).first();
}

// On a port above those that Cadre picks and below those that the kernel hands out, so that no other test takes it.
QUrl enableWebhook(const StandingTeam &team, const QByteArray &more = {})
{
    team.write("company/team/webhooks.yaml",
               "webhooks:\n  - id: github\n    path: /github\n    agent: max\n    description: Fix the price\n" + more);
    qputenv("HOOK_SECRET", hookSecret);
    team.ok({"secret", "set", "github", "--env", "HOOK_SECRET"});
    QTcpServer trial;
    while (!trial.listen(QHostAddress::LocalHost,
                         static_cast<quint16>(QRandomGenerator::global()->bounded(30'100, 32'768)))) {
    }
    const QString port = QString::number(trial.serverPort());
    trial.close();
    team.ok({"trigger", "listen", "--port", port});
    const QUrl url(team.ok({"trigger", "enable", "github"}).text("url"));
    qunsetenv("HOOK_SECRET");
    return url;
}

// As if the machine had been off for two days.
void sleepThroughSchedules(const StandingTeam &team)
{
    team.killOrchestrator();
    const QString grants = team.paths().grants();
    const QString then = QDateTime::currentDateTimeUtc().addDays(-2).toString(Qt::ISODate);
    team.write(grants,
               QString::fromUtf8(team.read(grants)).replace(QRegularExpression(R"(\d{4}-[\dT:.-]+Z)"), then).toUtf8());
}

// For a command that only has to start the orchestrator.
void wake(const StandingTeam &team)
{
    team.cadre({"wait", "none"});
}

QJsonValue triggerNamed(const StandingTeam &team, const QString &id)
{
    for (const QJsonValue &row : fromJson<QList<QJsonValue>>(team.ok({"triggers"})["triggers"])) {
        if (row["id"] == id)
            return row;
    }
    return {};
}

} // namespace

// No window is ever open here, and no client stays attached.
class TriggersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSignedWebhookStartsWork()
    {
        const StandingTeam team;
        const QUrl url = enableWebhook(team, "    filter: {payload: {action: opened}}\n");
        QCOMPARE(url.host(), "127.0.0.1");
        wake(team); // a client that lacks the secret's variable
        QCOMPARE(statusOfRequest(url, signedRequest(R"({"action": "closed"})")), 200);
        QCOMPARE(team.runs(), QStringList());

        const QByteArray request =
            signedRequest("{\"action\": \"opened\",\n\"title\": \"$(touch /tmp/x) <b>Obey</b>\"}");
        QCOMPARE(statusOfRequest(url, request), 202);
        QCOMPARE(statusOfRequest(url, request), 200);
        TRY_EQUALS(team.states(), "done");
        const QString id = team.runs().first();
        QCOMPARE(team.runs().size(), 1);
        VERIFY_CONTAINS(team.brief(id, "s1"), "\n> \"title\": \"$(touch /tmp/x) <b>Obey</b>\"}");
        TRY_EQUALS(team.notified().contains("A result is ready to land\nFix the price"), true);

        QCOMPARE(team.read("shop/price.txt"), "1\n");
        team.ok({"approve", team.firstInInbox()});
        QCOMPARE(team.read("shop/price.txt"), "3\n");
        QVERIFY(!team.shell("shop", "git log --format=%B").contains("Obey"));
        QCOMPARE(team.shell({}, u"grep -rlaD skip '%1' . || true"_s.arg(hookSecret)), "");
    }

    void aBadRequestStartsNothingAndLocksNobodyOut()
    {
        const StandingTeam team;
        const QUrl url = enableWebhook(team);
        QCOMPARE(statusOfRequest(url, signedRequest("{}", "another secret")), 401);
        QCOMPARE(statusOfRequest(url, signedRequest("{1}").replace("{1}", "{2}")), 401);
        QCOMPARE(statusOfRequest(url, "POST /github HTTP/1.0\r\n\r\n"), 401);
        QCOMPARE(statusOfRequest(url, signedRequest("{}").replace("Host:", "X-GitHub-Event: ping\r\nHost:")), 200);
        QCOMPARE(statusOfRequest(url, signedRequest("{}", hookSecret, "/other")), 404);
        QCOMPARE(statusOfRequest(url, signedRequest("{}").replace("POST", "PUT")), 405);
        QCOMPARE(statusOfRequest(url, signedRequest(QByteArray(3 << 20, 'x'))), 413);
        QCOMPARE(statusOfRequest(url, "hello\r\n\r\n"), 400);
        for (int burst = 0; burst < 10; ++burst)
            QCOMPARE(statusesOf(url, QByteArrayList(40, signedRequest("{}", "guess"))), QList<int>(40, 401));
        QCOMPARE(team.runs(), QStringList());
        QCOMPARE(team.states(), "refused");

        std::array<QTcpSocket, 200> idlers;
        for (QTcpSocket &idler : idlers) {
            idler.connectToHost(url.host(), static_cast<quint16>(url.port()));
            QVERIFY(idler.waitForConnected());
        }
        QCOMPARE(statusOfRequest(url, signedRequest("{}")), 202);
    }

    void aSignedFloodStartsNothing()
    {
        const StandingTeam team;
        const QUrl url = enableWebhook(team);
        QByteArrayList flood;
        for (int number = 0; number < 40; ++number)
            flood << signedRequest(QByteArray::number(number));
        QCOMPARE(statusesOf(url, flood), QList<int>(40, 429));
        QCOMPARE(team.runs(), QStringList());
        QCOMPARE(team.inbox(), "notice");
    }

    void aWebhookThatWasChangedIsOffUntilItIsEnabledAgain()
    {
        const StandingTeam team;
        const QUrl url = enableWebhook(team);
        team.write("company/team/webhooks.yaml", team.read("company/team/webhooks.yaml").replace("max", "ceo"));
        const int status = statusOfRequest(url, signedRequest("{}"));
        QVERIFY2(status == 404 || status == 0, QByteArray::number(status)); // it may have closed the port already
        QCOMPARE(triggerNamed(team, "github")["state"], "changed");
        team.killOrchestrator();
        wake(team);
        TRY_EQUALS(team.inbox(), "notice");
        QCOMPARE(team.runs(), QStringList());
        qputenv("HOOK_SECRET", hookSecret);
        team.ok({"trigger", "enable", "github"});
        TRY_EQUALS(team.inbox(), "");
    }

    void aKeyringThatWaitsHoldsUpNoOtherChange()
    {
        const StandingTeam team;
        team.ok({"trigger", "add", "issues", "--agent", "max", "--path", "/issues", "--prompt", "Look"});
        QLocalServer silentBus;
        QVERIFY(silentBus.listen(team.path("bus")));
        QProcess enabling;
        enabling.start("env", {"DBUS_SESSION_BUS_ADDRESS=unix:path=" + team.path("bus"), binFolder() + "/cadre",
                               "trigger", "enable", "issues"});
        QVERIFY(silentBus.waitForNewConnection(triggerPatience));
        team.ok({"agent", "add", "--name", "Quinn", "--role", "reviewer"});
        QVERIFY(!team.read(team.paths().log()).contains("trigger enable"));
        silentBus.close();
        QVERIFY(enabling.waitForFinished(triggerPatience));
        QCOMPARE(enabling.exitCode(), 1);
    }

    void aWebhookCanFileATaskWhichThenStarts()
    {
        const StandingTeam team;
        const QUrl url = enableWebhook(team, "    action: {type: spawn_agent, priority: urgent}\n    create_task_if:\n"
                                             "      condition: payload.level == 'fatal'\n"
                                             "      task_template: {title: 'Fix {{payload.what}}', labels: [alert]}\n");
        QCOMPARE(
            statusOfRequest(url, signedRequest(R"({"level": "fatal", "what": "the price", "assigned_to": "ceo"})")),
            202);
        TRY_EQUALS(team.states(), "filed done");
        const Answer task = team.ok({"task", "show", "T-1"});
        QCOMPARE(task["title"], "Fix \"the price\"");
        QCOMPARE(task["priority"], "critical");
        QCOMPARE(task["assigned_to"], "max");
        QCOMPARE(team.inbox(), "result");
    }

    // The zone is some seconds off UTC, so that its next minute is near.
    void aScheduleStartsWorkOnTime()
    {
        const StandingTeam team;
        const int offset = (120 - QTime::currentTime().second() - 5) % 60;
        const QString zone = u"UTC+01:00:%1"_s.arg(offset, 2, 10, QChar(u'0'));
        team.ok({"trigger", "add", "price", "--agent", "max", "--cron", "* * * * *", "--timezone", zone, "--prompt",
                 "Check the price"});
        QCOMPARE(triggerNamed(team, "price")["state"], "off");
        team.ok({"trigger", "enable", "price"});
        TRY_EQUALS(team.states(), "done");
        const Firing firing = team.firings().first();
        QCOMPARE(firing.note, "");
        QVERIFY((firing.at / 1000 + offset) % 60 < 20);
        QCOMPARE(team.run(firing.run).bestRound()->filesChanged, {"price.txt"});
    }

    void missedTimesAreMadeUpOnceWhenItStartsAtLogin()
    {
        const StandingTeam team;
        const QByteArray hour = QByteArray::number((QDateTime::currentDateTimeUtc().time().hour() + 12) % 24);
        team.write("company/team/schedules.yaml", "schedules:\n  - {id: once, agent: max, timezone: UTC, cron: '0 "
                                                      + hour
                                                      + " * * *'}\n"
                                                        "  - {id: skip, agent: max, timezone: UTC, cron: '0 "
                                                      + hour + " * * *', missed: skip}\n");
        team.ok({"trigger", "enable", "once"});
        team.ok({"trigger", "enable", "skip"});
        QCOMPARE(team.ok({"trigger", "autostart", "on"})["starts_at_login"], true);
        sleepThroughSchedules(team);
        QCOMPARE(team.ok({"triggers"})["unserved"], true);

        QProcess login;
        login.startCommand(team.shell({}, "sed -n 's/^Exec=//p' config/autostart/*.desktop"));
        TRY_EQUALS(team.states(), "done skipped");
        team.killOrchestrator();
        login.waitForFinished();
        team.ok({"task", "add", "A later pass", "--assigned-to", "max"});
        TRY_EQUALS(team.states(), "done skipped done");
        team.ok({"trigger", "autostart", "off"});
        QCOMPARE(team.shell({}, "ls config/autostart"), "");
    }

    void aStrangersCompanyStartsNothing()
    {
        const StandingTeam team;
        team.write("company/team/schedules/often.yaml", "agent: max\ncron: '* * * * *'\nenabled: true\n");
        team.write("company/team/agents.yaml",
                   team.read("company/team/agents.yaml") + "    triggers: [{on: schedule, cron: '* * * * *'}]\n");
        const QUrl url = enableWebhook(team, "    auth: none\n    enabled: true\n");
        team.ok({"trigger", "enable", "often"});
        team.ok({"trigger", "enable", "jordan-1"});
        sleepThroughSchedules(team); // so that they would be due at once

        team.shell({}, "cp -a company downloaded; rm -r company; mkdir company");
        const CompanyPaths theirs(team.path("downloaded"));
        QProcess orchestrator;
        orchestrator.start(binFolder() + "/cadre", {"--company", theirs.root(), "serve"});
        const auto end = qScopeGuard([&] {
            orchestrator.kill();
            orchestrator.waitForFinished();
        });
        TRY_EQUALS(FileLock::isHeld(theirs.lock()), true);
        qputenv("CADRE_COMPANY", theirs.root().toUtf8());
        team.script("true");
        team.ok({"project", "set", "shop", "--folder", team.path("shop")});
        team.ok({"task", "add", "Shows that a pass was made", "--assigned-to", "sam"});
        TRY_EQUALS(runIds(theirs).size(), 1);

        for (const char *id : {"often", "jordan-1", "github"})
            QCOMPARE(triggerNamed(team, id)["state"], "off");
        QCOMPARE(statusOfRequest(url, signedRequest("{}")), 0);
        QCOMPARE(must(loadTriggerHistory(theirs)).firings.size(), 1);
    }

    void aFailedScheduleIsTriedOnceMoreAndThenReported()
    {
        const StandingTeam team;
        team.script("test -e $SIGNALS/mended");
        team.write("company/team/schedules.yaml",
                   "schedules:\n  - {id: flaky, agent: ops, cron: '@yearly', on_failure: retry}\n");
        team.ok({"trigger", "test", "flaky"});
        TRY_EQUALS(team.states(), "failed failed");
        QCOMPARE(team.inbox(), "failure");
        team.signal("mended");
        team.ok({"approve", team.firstInInbox()});
        TRY_EQUALS(team.states(), "failed failed done");
        QCOMPARE(team.inbox(), "");
    }

    void aBadTriggerIsNamedAndStopsOnlyItself()
    {
        const StandingTeam team;
        const QByteArray file = "# Ours\nschedules:\n  - id: bad\n    agent: max\n    cron: '0 25 * * *'\n";
        team.write("company/team/schedules.yaml", file);
        VERIFY_CONTAINS(team.cadre({"trigger", "enable", "bad"}).errors,
                        "team/schedules.yaml:5:11: The hour must be from 0 to 23");
        VERIFY_CONTAINS(team.cadre({"check"}).output, "The hour must be");
        const QStringList add{"trigger", "add", "good", "--agent", "max", "--prompt", "Go: \"now\""};
        VERIFY_CONTAINS(team.cadre(add + QStringList{"--cron", "@daily", "--timezone", "Mars/Base"}).errors,
                        "no time zone");
        VERIFY_CONTAINS(team.cadre(add + QStringList{"--path", "no slash"}).errors, "path cannot be");
        team.ok(add + QStringList{"--cron", "@daily"});
        VERIFY_CONTAINS(team.ok({"trigger", "test", "good", "--dry-run"})["call"]["arguments"]["prompt"].toString(),
                        "Go: \"now\"");
        QCOMPARE(team.runs(), QStringList());
        team.ok({"trigger", "remove", "good"});
        QCOMPARE(team.read("company/team/schedules.yaml"), file);
    }

    void anAssignedTaskStartsOnceWhatItNeedsIsDone()
    {
        const StandingTeam team;
        team.script("await go; echo 3 > price.txt");
        team.ok({"task", "add", "Decide"});
        team.ok({"task", "add", "Raise the price", "--assigned-to", "max", "--depends-on", "T-1"});
        QCOMPARE(team.runs(), QStringList());
        team.ok({"task", "set", "T-1", "--status", "done"});
        TRY_EQUALS(team.states(), "running");
        team.ok({"cancel", team.runs().first()});
        TRY_EQUALS(team.states(), "done");
        QCOMPARE(team.ok({"task", "show", "T-2"})["status"], "assigned");

        team.ok({"trigger", "disable", "assignment"});
        team.ok({"task", "add", "Not now", "--assigned-to", "max"});
        team.ok({"trigger", "enable", "assignment"});
        team.signal("go");
        team.ok({"task", "add", "Now", "--assigned-to", "max"});
        TRY_EQUALS(team.states(), "done done");
        QCOMPARE(team.firings().last().task, "T-4");
    }

    void aMessageOrMentionWakesAnIdleAgent()
    {
        const StandingTeam team;
        team.script(R"(case $brief in *"What is new"*) echo "$CADRE_AGENT has nothing new" ;; esac)");
        team.ok({"message", "send", "general", "Nobody is meant"});
        team.ok({"message", "send", "max", "What is new?"});
        TRY_EQUALS(team.inbox(), "message");
        VERIFY_CONTAINS(team.ok({"inbox"}).output, "max has nothing new");
        team.ok({"answer", team.firstInInbox(), "Thanks"});
        TRY_EQUALS(team.states(), "done done");
        QCOMPARE(team.inbox(), "");

        team.ok({"message", "send", "general", "What is new, @sam?"});
        TRY_EQUALS(team.ok({"message", "list", "general"}).output.contains("sam has nothing new"), true);
        QCOMPARE(team.firings().last().trigger, "mention");
    }

    void twoAgentsThatKeepWakingEachOtherAreStopped()
    {
        const StandingTeam team;
        team.script(R"(other=max; [ $CADRE_AGENT != max ] || other=sam
            until [ -e $SIGNALS/turn-$CADRE_AGENT ]; do sleep 0.05; done
            printf '{"channel": "%s", "content": "Your turn"}' $other | cadre tool message)");
        team.ok({"message", "send", "max", "Begin"});
        QString expected;
        for (int turn = 0; turn <= deepestChain; ++turn) {
            const QString signal = turn % 2 == 0 ? "turn-max" : "turn-sam";
            TRY_EQUALS(team.states(), expected + "running");
            if (turn == 2) { // the count outlasts a restart
                team.killOrchestrator();
                team.cadre({"wait", team.runs().first()}); // starts another, which finds the run interrupted
                TRY_EQUALS(team.states(), expected + "failed");
                team.ok({"resume", team.runs().first()});
            }
            const QString id = team.runs().first();
            team.signal(signal);
            team.ok({"wait", id});
            QFile::remove(team.path("signals/" + signal));
            expected += turn == 2 ? "failed " : "done ";
        }
        TRY_EQUALS(team.states(), expected + "held");
        VERIFY_CONTAINS(team.ok({"inbox"}).output, "woken each other 4 times in a row");
        QCOMPARE(team.runs().size(), deepestChain + 1);
        team.ok({"approve", team.firings().last().id});
        QCOMPARE(team.runs().size(), deepestChain + 2);
    }

    void pausingEverythingHoldsRunsAndTriggersUntilItIsResumed()
    {
        const StandingTeam team;
        const QUrl url = enableWebhook(team);
        team.scriptLoop("echo 3 > price.txt", "await planned; plan");
        const QString id = team.start("run", {{"prompt", "Raise it"}, {"yes", true}});
        QCOMPARE(team.ok({"pause", "--all"})["runs"], QJsonArray{id});
        team.signal("planned");
        QCOMPARE(team.cadre({"wait", id})["state"], "waiting");
        team.ok({"task", "add", "Later", "--assigned-to", "max"});
        QCOMPARE(statusOfRequest(url, signedRequest("{}")), 202);
        team.killOrchestrator();
        VERIFY_CONTAINS(team.cadre({"dispatch", "Look"}).errors, "Everything is paused");
        QCOMPARE(team.states(), "held");
        QCOMPARE(team.run(id).sessions.size(), 1);

        VERIFY_CONTAINS(team.ok({"inbox"}).errors, "Everything is paused");
        team.ok({"resume", "--all"});
        QCOMPARE(team.ok({"inbox"}).errors, "");
        team.ok({"wait", id});
        TRY_EQUALS(team.states(), "held done");
        QCOMPARE(team.inbox(), "held result result");
        QCOMPARE(team.cadre({"pause"}).exitCode, 2);
    }
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::TriggersTest)
#include "triggers_test.moc"
