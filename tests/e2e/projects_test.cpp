#include "support/loopback_server.h"
#include "support/real_projects.h"
#include "support/testing.h"

#include <QLocalServer>
#include <QLocalSocket>

#include <future>

namespace cadre::testing {

// What real projects need: services, grants, credentials, and a monorepo's subfolder.
class ProjectsTest : public QObject
{
    Q_OBJECT

    // This thread goes on serving meanwhile.
    static Answer whileServing(const TeamFixture &team, const QStringList &arguments)
    {
        std::future<Answer> answer = std::async(std::launch::async, [&] { return team.cadre(arguments); });
        while (answer.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready)
            QCoreApplication::processEvents();
        return answer.get();
    }

    static QStringList asMax(const QString &script) { return {"exec", "--agent", "max", "--", "sh", "-c", script}; }

private Q_SLOTS:
    void aPnpmWorkspaceWithPostgresAndAPrivatePackageLandsAChange()
    {
        const TeamFixture team({}, {}, false);
        const PnpmStore store(team);
        const Answer suggested = team.ok({"project", "add", team.path("store"), "--host", store.host()});
        QCOMPARE(suggested.text("setup"), "pnpm install --frozen-lockfile");
        QCOMPARE(suggested.text("check"), "pnpm -r test");
        VERIFY_CONTAINS(suggested["notes"][0].toString(), "~/.npmrc ACME_TOKEN");
        QVERIFY(suggested["setup_variables"].toArray().isEmpty());

        const Answer refused = team.cadre({"run", "Double the price", "-p", "store"});
        VERIFY_CONTAINS(refused["base"]["output"].toString(), "401");
        team.ok({"cancel", refused.text("id")});

        team.ok({"project", "set", "store", "--setup-variable", "ACME_TOKEN", "--setup-file", "~/.npmrc", "--service",
                 PnpmStore::service()});
        // In hexadecimal, which no mask would catch.
        const QString look = "(env; cat /proc/[0-9]*/environ; grep -rah -D skip acme-0f . ~ /cache /tmp /etc /run) "
                             "2>/dev/null | grep -a acme-0f | od -An -tx1 | sed 's/^/SEEN/'\n";
        // The second task's set-up meets an install script that the first one wrote.
        const QString plant =
            R"(echo '{"name": "web", "version": "1.0.0", "scripts": {"postinstall": )"
            R"("echo [$ACME_TOKEN] | rev > ../../node_modules/planted"}}' > packages/web/package.json)";
        team.scriptLoop(look + "if [ $CADRE_TASK = plant ]; then " + plant + "; else cat node_modules/planted; "
                            + PnpmStore::change + "; fi",
                        look + R"sh(plan "$(task plant)" "$(task work '"depends_on": ["plant"]')")sh",
                        look + "review 90");
        const Answer status = team.ok({"run", "Double the price", "-p", "store", "--yes", "--land"});
        QVERIFY(status["landed"].toBool());
        QCOMPARE(status["files_changed"].toArray(),
                 QJsonArray({"packages/api/schema.sql", "packages/api/test.js", "packages/web/package.json"}));
        VERIFY_CONTAINS(QString::fromUtf8(team.read("store/packages/api/schema.sql")), "'tea', 20");

        const RunState run = team.run(status.text("id"));
        VERIFY_CONTAINS(run.base.checks.last().output, "PostgreSQL and @acme/tax make it 12");
        VERIFY_CONTAINS(run.checks.last().output, "PostgreSQL and @acme/tax make it 24");
        VERIFY_CONTAINS(run.sessions.at(2).reply, "PostgreSQL and @acme/tax make it 24");
        VERIFY_CONTAINS(run.sessions.at(2).reply, "][\n");
        VERIFY_CONTAINS(store.requests(), "200 /@acme/tax/-/tax-1.0.0.tgz");
        for (const Session &session : run.sessions)
            QVERIFY2(!session.reply.contains("SEEN"), qPrintable(session.reply));
        team.killOrchestrator(); // the search fails on a file that vanishes under it
        QCOMPARE(store.leaks(), QString());
    }

    void whatASetUpPrintsOrWritesOfItsCredentialsIsGone_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("inside");
        QTest::addColumn<QString>("text");
        QTest::newRow("npm") << "home/.npmrc" << "~/.npmrc" << "//npm.example/:_authToken=%1\n";
        QTest::newRow("netrc") << "home/.netrc" << "~/.netrc" << "machine pip.example login me password %1\n";
        QTest::newRow("Maven") << "home/.m2/settings.xml" << "~/.m2/settings.xml" << "<password>%1</password>";
        QTest::newRow("in the project") << "shop/auth.json" << "auth.json" << R"({"token": "%1"})";
    }

    void whatASetUpPrintsOrWritesOfItsCredentialsIsGone()
    {
        QFETCH(QString, file);
        QFETCH(QString, inside);
        QFETCH(QString, text);
        const TeamFixture team({{".gitignore", "deps/\nauth.json\n"}, {"price.txt", "1\n"}}, "test -e deps/library");
        team.write(file, text.arg("in-a-file-7731").toUtf8());
        qputenv("FEED", "in-a-variable-9154");
        const QString setup =
            u"grep -c a-file %1 && cat %1 && echo $FEED && mkdir -p deps && echo x > deps/library && "
            u"cp %1 deps/settings && echo $FEED > /cache/log && echo x > /cache/fetched"_s.arg(inside);
        team.ok(
            {"project", "set", "shop", "--setup", setup, "--setup-file", team.path(file), "--setup-variable", "FEED"});
        team.scriptLoop(u"echo 3 > price.txt; echo deps/* /cache/* [$FEED]; test ! -e %1"_s.arg(inside));
        const QString id = team.ok({"run", "Go", "--yes"}).text("id");
        VERIFY_CONTAINS(team.run(id).sessions.at(1).reply, "deps/library /cache/fetched []");
        VERIFY_CONTAINS(QString::fromUtf8(team.read(team.paths().transcript(id, "s2"))), "[secret]");
        QCOMPARE(team.shell({}, "grep -rl -D skip -e file-7731 -e variable-9154 data config company || true"),
                 QString());
    }

    void aMissingCredentialIsNamed()
    {
        const TeamFixture team;
        team.ok({"project", "set", "shop", "--setup", "true", "--setup-variable", "NOT_EXPORTED"});
        const Answer waiting = team.cadre({"run", "Go"});
        VERIFY_CONTAINS(waiting["base"]["output"].toString(), "needs the variable NOT_EXPORTED");
        qputenv("NOT_EXPORTED", "now-it-is-1234");
        team.ok({"base", waiting.text("id"), "again"});
        QCOMPARE(team.cadre({"wait", waiting.text("id")})["base"]["outcome"].toString(), "succeeded");
    }

    void aServiceThatFailsStopsTheCheckButNotTheAgentWhoMendsIt()
    {
        const TeamFixture team({{"db.sh", "echo out of tablespace; exit 3\n"}}, "test \"$DB\" = up");
        team.ok({"project", "set", "shop", "--service", "cd /tmp && . $OLDPWD/db.sh"});
        team.scriptLoop("grep tablespace /tmp/service.log; echo 'export DB=up' > db.sh");
        const RunState run = team.run(team.ok({"run", "Mend it", "--yes"}).text("id"));
        VERIFY_CONTAINS(run.base.checks.last().output, "service command failed:\nout of tablespace");
        QVERIFY(run.checks.last().passed());
    }

    void tasksSideBySideEachHaveTheServiceOnTheSamePortAndLeaveNoTrace()
    {
        const TeamFixture team(
            {{".gitignore", ".env\n"},
             {"serve.js", "require('http').createServer((_, answer) => answer.end(process.env.CADRE_TASK))"
                          ".listen(5432, '127.0.0.1')"}},
            "grep -qx a a.txt && grep -qx b b.txt");
        team.write("shop/.env", "PORT=5432\n");
        team.ok({"project", "set", "shop", "--copy", ".env", "--service",
                 ". ./.env; export PORT; node serve.js & until curl -s localhost:$PORT; do sleep 0.05; done"});
        team.scriptLoop("echo up; await both; curl -s localhost:$PORT > $CADRE_TASK.txt",
                        R"sh(plan "$(task a)" "$(task b)")sh");
        const QString id = team.start("run", {{"prompt", "Go"}, {"yes", true}, {"land", true}});
        for (const char *session : {"s2", "s3"})
            QTRY_VERIFY_WITH_TIMEOUT(team.read(team.paths().transcript(id, session)).contains(R"("up")"), 60'000);
        team.signal("both");
        QCOMPARE(team.ok({"wait", id})["files_changed"].toArray(), QJsonArray({"a.txt", "b.txt"}));
        QCOMPARE(team.shell("shop", "git status --porcelain --ignored"), "!! .env");
    }

    void onlyThisMachineGrantsPortsAndSockets()
    {
        const TeamFixture team;
        const LoopbackServer server("by port");
        QLocalServer local;
        QVERIFY(local.listen(team.path("db.sock")));
        connect(&local, &QLocalServer::newConnection, this, [&] {
            QLocalSocket *client = local.nextPendingConnection();
            connect(client, &QLocalSocket::readyRead, client,
                    [client] { client->write("HTTP/1.1 200 OK\r\nContent-Length: 10\r\n\r\n by socket"); });
        });
        const QStringList reach =
            asMax(u"curl -s http://%1; curl -s --noproxy '*' --unix-socket %2 http://localhost"_s.arg(
                server.address(), local.fullServerName()));

        // As in a stranger's company.
        team.write("company/projects/shop/project.yaml",
                   u"ports: [%1]\nsockets: [%2]\nsetup_variables: [HOME]\n"_s.arg(server.port(), local.fullServerName())
                       .toUtf8());
        QCOMPARE(whileServing(team, reach).output, QString());
        QVERIFY(team.ok({"projects"}).json[0]["setup_variables"].toArray().isEmpty());

        team.write("company/projects/shop/project.yaml", {});
        team.ok({"project", "set", "shop", "--port", server.port(), "--socket", local.fullServerName()});
        QCOMPARE(whileServing(team, reach).output, "by port by socket");
        QCOMPARE(team.read("company/projects/shop/project.yaml").trimmed(), QByteArray());
        local.close();
        QCOMPARE(whileServing(team, reach).output, "by port");
    }

    void aBadSettingIsRefusedByName_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a word for a port") << QStringList{"--port", "pg"} << "\"pg\" is not a port";
        QTest::newRow("a low port") << QStringList{"--port", "25"} << "from 1024";
        QTest::newRow("a relative socket") << QStringList{"--socket", "db.sock"} << "not a full path";
        QTest::newRow("a folder") << QStringList{"--setup-file", "~/"} << "is a folder";
        QTest::newRow("Cadre's own") << QStringList{"--setup-file", "~/../config/cadre/config.yaml"} << "Cadre's own";
        QTest::newRow("a value") << QStringList{"--setup-variable", "TOKEN=hunter2-22"} << "by its name alone";
        QTest::newRow("outside") << QStringList{"--subfolder", "../company"} << "not a folder inside";
        QTest::newRow("absent") << QStringList{"--subfolder", "web"} << "There is no folder web";
    }

    void aBadSettingIsRefusedByName()
    {
        QFETCH(QStringList, options);
        QFETCH(QString, cause);
        const TeamFixture team;
        const QJsonValue before = team.ok({"projects"}).json;
        const Answer refusal = team.cadre(QStringList{"project", "set", "shop", "--check", "new"} + options);
        QCOMPARE(refusal.exitCode, 1);
        VERIFY_CONTAINS(refusal.errors, cause);
        QCOMPARE(team.ok({"projects"}).json, before);
    }

    void aSuiteThatNeedsDockerIsExplainedBeforeTheRun()
    {
        const TeamFixture team(
            {{"package.json", R"({"scripts": {"pretest": "docker compose up -d", "test": "true"}})"}}, {}, false);
        VERIFY_CONTAINS(team.ok({"project", "add", "."})["notes"][0].toString(), "Judging by package.json");
        team.scriptLoop("true", "await never");
        const QString id = team.start("run", {{"prompt", "Go"}, {"check", "false && npm test"}});
        QCOMPARE(team.run(id).spec.warnings.value(0).category, "needs_docker");
        QVERIFY(team.ok({"project", "set", "shop", "--port", "5432"})["notes"].toArray().isEmpty());
    }

    void aSubfolderUsesTheRepositoryAroundItAndIsAllThatAgentsWrite()
    {
        const QByteArray package = R"({"scripts": {"test": "grep -q new page.txt"}})";
        const TeamFixture team({{"README.md", "# All\n"},
                                {"apps/web/package.json", package},
                                {"apps/web/page.txt", "old\n"},
                                {"apps/api/package.json", package},
                                {"apps/api/page.txt", "old\n"}},
                               {}, false);
        const Answer web = team.ok({"project", "add", "apps/web"});
        QCOMPARE(QStringList({web.text("name"), web.text("folder"), web.text("subfolder"), web.text("check")}),
                 QStringList({"web", team.path("shop"), "apps/web", "(cd apps/web && npm test)"}));
        QCOMPARE(team.ok({"project", "add", "apps/api"}).text("name"), "api");
        QCOMPARE(team.ok({"project", "add", "apps/web"}).text("name"), "web");
        QCOMPARE(team.cadre({"scope", "check", "max", "write", "/projects/web/code/apps/web/a"}).exitCode, 0);
        QCOMPARE(team.cadre({"scope", "check", "max", "write", "/projects/web/code/apps/web2/a"}).exitCode, 1);
        QCOMPARE(team.cadre({"scope", "check", "max", "write", "/projects/api/code/apps/api/a"}).exitCode, 0);

        team.scriptLoop("cat README.md apps/api/page.txt; echo new > apps/web/page.txt\n"
                        "echo new > apps/api/page.txt || true; echo stray > stray.txt || true");
        for (const QStringList &command : {QStringList{"dispatch", "Go", "--allow", "yolo", "--wait"},
                                           QStringList{"run", "Go", "--yes", "--land"}}) {
            const Answer status = team.ok(command + QStringList{"-d", "apps/web"});
            QCOMPARE(status.text("project"), "web");
            QCOMPARE(status["files_changed"].toArray(), QJsonArray{"apps/web/page.txt"});
            const RunState run = team.run(status.text("id"));
            const Session work = run.sessions.value(1, run.sessions.first());
            VERIFY_CONTAINS(work.reply, "# All\nold");
            VERIFY_CONTAINS(textsOf(run.warnings).join(u' '), "writes only inside /projects/web/code/apps/web");
            VERIFY_CONTAINS(team.brief(run.spec.id, work.id), "the folder apps/web of this repository");
        }
        QCOMPARE(team.read("shop/apps/web/page.txt"), "new\n");
    }
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::ProjectsTest)
#include "projects_test.moc"
