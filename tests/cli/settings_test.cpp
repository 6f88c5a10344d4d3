#include "support/mock_model.h"
#include "support/private_keyring.h"
#include "user.h"

namespace cadre::testing {

namespace {

QJsonValue modelNamed(const Answer &models, const QString &name)
{
    for (const QJsonValue &model : fromJson<QList<QJsonValue>>(models.json)) {
        if (model["name"] == name)
            return model;
    }
    return {};
}

} // namespace

// Configuration, engines and their keys, the skill and MCP, as users and outside agents meet them.
class SettingsTest : public QObject
{
    Q_OBJECT

    static constexpr auto key = "Zq7-plain-4711-words";

private Q_SLOTS:
    void configShowsWhereEachValueComesFrom()
    {
        const TeamFixture team;
        team.script("echo 3 > price.txt || true");
        QCOMPARE(team.ok({"config", "init"}).text("file"), team.path("shop/.cadre.yaml"));
        QCOMPARE(team.cadre({"config", "init"}).exitCode, 1);
        team.ok({"config", "set", "limits.max_allow", "read-only", "--in", "project"});
        team.ok({"config", "set", "defaults.effort", "low"});
        QCOMPARE(team.cadre({"config", "set", "defaults.effort", "some"}).exitCode, 2);
        QCOMPARE(team.ok({"config"})["values"]["defaults.effort"]["layer"], "user");
        const QString text = typedIn(team.path("shop"), {"config"}).output.simplified();
        VERIFY_CONTAINS(QString(text), "defaults.allow read-only limit " + team.path("shop/.cadre.yaml:"));
        VERIFY_CONTAINS(QString(text), "Warning: allow is lowered from yolo to read-only");

        const Answer status = team.ok({"dispatch", "Write", "--allow", "yolo", "--wait"});
        QCOMPARE(status["warning_details"][0]["category"], "clamped");
        QVERIFY(status["files_changed"].toArray().isEmpty());
        team.ok({"config", "unset", "limits.max_allow", "--in", "project"});
        QCOMPARE(team.ok({"dispatch", "Write", "--allow", "yolo", "--wait"})["files_changed"][0], "price.txt");
    }

    void pricesAndAnEnginesSwitchesAreSetByName()
    {
        const TeamFixture team;
        team.ok({"config", "set", "prices.gpt-6.3-astra", "2, 0.2, 12"});
        QCOMPARE(team.ok({"config"})["prices"]["gpt-6.3-astra"]["cached_input"], 0.2);
        team.ok({"config", "unset", "prices.gpt-6.3-astra"});
        QVERIFY(team.ok({"config"})["prices"]["gpt-6.3-astra"].isUndefined());

        const QString file = "config/cadre/config.yaml";
        team.write(file, "engines:\n");
        team.ok({"config", "set", "engines.codex.withhold_key", "yes"});
        VERIFY_CONTAINS(QString::fromUtf8(team.read(file)), "withhold_key: true");
        team.ok({"config", "unset", "engines.codex.withhold_key"});
        for (const char *wrong : {"prices.m 1,5", "prices.m 1,x,5", "prices.m 1,nan,5", "prices.m 1,1,1 --in project",
                                  "engines.codex.command x", "engines.codx.enabled no", "engines.codex.enabled never",
                                  "engines.codex.enabled no --in company", "defaults.cli codx"})
            QVERIFY2(team.cadre(u"config set %1"_s.arg(QLatin1String(wrong)).split(u' ')).exitCode > 0, wrong);
        QCOMPARE(team.read(file), "engines:\n");
    }

    void anEngineThatIsOffStartsNothing()
    {
        const TeamFixture team;
        team.script("true");
        QCOMPARE(modelNamed(team.ok({"models", "off", "script"}), "script")["state"], "off");
        QCOMPARE(team.cadre({"dispatch", "Hi", "--cli", "script"})["error"]["kind"], "no_engine");
        QCOMPARE(modelNamed(team.ok({"models", "on", "script"}), "script")["state"], "ready");
        QCOMPARE(team.cadre({"models", "off", "scrip"}).exitCode, 1);
    }

    void aKeyGoesFromTheKeyringToItsOwnEngineAlone()
    {
        const TeamFixture team;
        const PrivateKeyring keyring(team);
        const QString show = "echo \"has ${CADRE_API_KEY:+its key }$(env | grep -c Zq7)\"; env";
        const QJsonObject engine{{"protocol", "command"}, {"command", QJsonArray{"/bin/sh", "-c", show}}};
        team.write("config/cadre/config.yaml",
                   QJsonDocument(QJsonObject{{"engines", QJsonObject{{"paid", engine}, {"other", engine}}}}).toJson());
        QCOMPARE(team.cadre({"models", "key", "paid"}, QByteArray(key) + '\n').errors, "");

        const QString own = team.ok({"dispatch", "Show", "--cli", "paid", "--wait"}).text("reply");
        VERIFY_CONTAINS(QString(own), "has its key 1");
        VERIFY_CONTAINS(QString(own), "CADRE_API_KEY=[secret]");
        VERIFY_CONTAINS(team.ok({"dispatch", "Show", "--cli", "other", "--wait"}).text("reply"), "has 0");
        QCOMPARE(team.shell({}, u"grep -rlaD skip %1 . || true"_s.arg(key)), "");

        const QByteArray config = team.read("config/cadre/config.yaml");
        QVERIFY(modelNamed(team.ok({"models", "remove", "paid"}), "paid").isNull());
        team.write("config/cadre/config.yaml", config);
        VERIFY_CONTAINS(team.cadre({"dispatch", "Show", "--cli", "paid"}).errors, "Set CADRE_PAID_KEY");
    }

    void withNoKeyringAModelTakesItsKeyFromAVariable()
    {
        const TeamFixture team;
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + team.path("no-bus").toUtf8());
        qunsetenv("DISPLAY");
        team.shell({}, u"mkdir bin; ln -s '%1' bin/claude"_s.arg(claudeProgram()));
        qputenv("PATH", team.path("bin").toUtf8() + ":/usr/bin:/bin");
        const MockModel provider({{"hi", QJsonArray{QJsonObject{{"text", "Hello."}}}}}, "/company/projects/shop/code");
        const QStringList add{"models", "add", "deep", "--url", provider.url(), "--model", "deep-v4"};
        const Answer refused = team.cadre(add, key);
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(QString(refused.errors), "--key-env CADRE_DEEP_KEY");
        QVERIFY(modelNamed(team.ok({"models"}), "deep").isNull());

        qputenv("ANTHROPIC_API_KEY", "meant-for-anthropic");
        QCOMPARE(modelNamed(team.ok(add + QStringList{"--key-env", "DEEP"}), "deep")["state"], "no_login");
        VERIFY_CONTAINS(team.cadre(add + QStringList{"--no-key"}).errors, "is taken");
        qputenv("DEEP", key);
        QCOMPARE(team.ok({"dispatch", "[mock:hi]", "--cli", "deep", "--wait"}).text("reply"), "Hello.");
        const QString requests = QString::fromUtf8(QJsonDocument(toJson(provider.requests()).toArray()).toJson());
        QVERIFY(requests.contains(key));
        QVERIFY(requests.contains("\"model\": \"deep-v4\""));
        QVERIFY(!requests.contains("meant-for-anthropic"));
    }

    void theSkillIsInstalledWithoutReplacingTheUsersOwn()
    {
        const TeamFixture team;
        const QString claudes = "home/.claude/skills/cadre/SKILL.md";
        const QString shared = "home/.agents/skills/cadre/SKILL.md";
        team.write(shared, "mine");
        QCOMPARE(team.ok({"skill", "register", "--dry-run"}).json[0]["action"], "create");
        QVERIFY(!QFileInfo::exists(team.path("home/.claude")));
        QCOMPARE(team.ok({"skill", "register"}).json[1]["action"], "keep");
        QCOMPARE(team.read(shared), "mine");
        const QByteArray skill = team.read(claudes);
        QVERIFY(skill.startsWith("---\nname: cadre\n"));
        team.write(claudes, skill + "from an older version");
        QCOMPARE(team.ok({"skill", "register"}).json[0]["action"], "update");
        QCOMPARE(team.read(claudes), skill);
    }

    void theOfficialMcpClientDrivesAWholeRun()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "seq 20000; sh check.sh");
        team.scriptLoop(
            "case $brief in *Linger*) await never;; esac; echo 3 > price.txt; touch $(seq -f 'file%g' 300)");
        const ProgramResult client =
            must(runProgram({.command = {nodeProgram(), sourceFolder() + "/tests/cli/mcp_client.mjs",
                                         sourceFolder() + "/.deps/clis", cadreProgram()},
                             .environment = currentEnvironment(),
                             .folder = team.path("shop")}));
        QVERIFY2(client.exitCode == 0, qPrintable(client.errorOutput));
        const QJsonValue seen = QJsonDocument::fromJson(client.output).object();
        QVERIFY(!seen["tools"].toArray().contains("config_set"));
        QCOMPARE(seen["config"]["values"]["defaults.max_iterations"]["value"], 3);
        QCOMPARE(seen["waiting"]["state"], "waiting");
        QCOMPARE(seen["inbox"][0]["kind"], "plan");
        VERIFY_CONTAINS(seen["summary"]["digest"].toString(), "Tasks: 1 done. The last check passed. Best score: 90");
        QCOMPARE(seen["summary"]["files_changed_left_out"], 281);
        QCOMPARE(seen["improved"]["stop_reason"], "gate_passed");
        QCOMPARE(team.read("shop/price.txt"), "3\n");
        QCOMPARE(seen["running"]["state"], "running");
        QCOMPARE(seen["cancelled"]["state"], "cancelled");
        QCOMPARE(seen["wrongCall"]["isError"], true);
        QVERIFY2(seen["longest"].toInt() < 5000, qPrintable(QString::number(seen["longest"].toInt())));
    }
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::SettingsTest)
#include "settings_test.moc"
