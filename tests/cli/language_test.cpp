#include "memory/layers.h"
#include "user.h"

using namespace cadre;
using namespace cadre::testing;

namespace {

constexpr QChar pseudoMark = u'⟦';

QStringList keysWithin(const QJsonValue &value)
{
    QStringList keys = value.toObject().keys();
    for (const auto &inner : value.toArray())
        keys += keysWithin(inner);
    for (const auto &inner : value.toObject())
        keys += keysWithin(inner);
    return keys;
}

} // namespace

class LanguageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theVariableOverrulesTheSettingAndThatTheSystem()
    {
        const Scratch machine;
        const auto language = [&](const QStringList &words = {}) {
            return jsonLines(typedIn(machine.path(), QStringList{"language", "--json"} + words).output)[0]["language"];
        };
        QCOMPARE(language(), "en");
        for (const auto &[system, found] :
             {std::pair{"zh_TW", "en"}, {"de:en:zh_CN", "en"}, {"zh_SG", "zh_CN"}, {"de:zh_CN", "zh_CN"}}) {
            qputenv("LANGUAGE", system);
            QCOMPARE(language(), found);
        }
        QCOMPARE(language({"en"}), "en");
        QCOMPARE(typedIn(machine.path(), {"language", "klingon"}).exitCode, 2);
        QCOMPARE(language(), "en");
        qputenv("CADRE_LANGUAGE", "zh_CN");
        QCOMPARE(language(), "zh_CN");
    }

    void chineseComesFromCadresCatalogueAndQts()
    {
        const Scratch machine;
        QCOMPARE(typedIn(machine.path(), {"language", "zh_CN"}).exitCode, 0);
        const QString help = typedIn(machine.path(), {"init", "--help"}).output;
        VERIFY_CONTAINS(help, "公司");
        QVERIFY(!help.contains(u"Make a company"));
        VERIFY_CONTAINS(typedIn(machine.path(), {"list", "--xylophone"}).errors, "未知");
    }

    void englishHasASingular()
    {
        QCOMPARE(QCoreApplication::translate("Cadre", "%n tasks", nullptr, 1), "1 task");
        QCOMPARE(QCoreApplication::translate("Cadre", "%n tasks", nullptr, 2), "2 tasks");
    }

    void agentsAndProgramsReadEnglish()
    {
        const TeamFixture team(TeamFixture::shopFiles(), u"sh check.sh"_s);
        team.write("company/team/agents.yaml",
                   team.read("company/team/agents.yaml")
                       .replace("name: Riley", "name: Riley\n    fs_scope: {read: ['/projects/**/price.txt']}"));
        team.killOrchestrator();
        qputenv("CADRE_LANGUAGE", "pseudo");
        team.scriptLoop(
            uR"sh(echo '{}' | cadre tool ask_user 2>&1 || true; cadre tool
                              case $brief in *"Carry out task bad"*) exit 1 ;; esac; echo more >> price.txt)sh"_s,
            uR"sh(case $brief in *"without an accepted call"*) plan "$(task work)" "$(task bad)" ;; esac)sh"_s);
        const Answer summary =
            team.cadre({"summary", team.cadre({"run", "Raise the price", "--yes", "-r2"}).text("id")});
        const RunState run = team.run(summary.text("id"));
        QCOMPARE(run.rounds.size(), 2);
        QVERIFY(run.rounds.first().verdict->reasons.first().startsWith(pseudoMark));
        QString read;
        for (const Session &session : run.sessions)
            read += team.brief(run.spec.id, session.id) + session.reply + session.problem;
        VERIFY_CONTAINS(read, "The check failed.");
        VERIFY_CONTAINS(read, "Task bad failed: ");
        QCOMPARE(read.split(u'\n').filter(pseudoMark), QStringList());
        QString parts; // of a prompt, as the inspector names them
        for (const Event &event : team.transcript(run.spec.id, run.sessions.last().id)) {
            for (const PromptLayer &layer : layersOf(event.as<PromptGiven>())) {
                for (const LayerItem &item : layer.given + layer.leftOut)
                    parts += item.title + item.reason;
            }
        }
        VERIFY_CONTAINS(parts, "⟦Scoópeé⟧");
        VERIFY_CONTAINS(parts, "⟦Whaát toó reéviíeéw⟧");
        VERIFY_CONTAINS(parts, "⟦IÍt iís oóuútsiídeé theé reéaád scoópeé");
        QCOMPARE(keysWithin(summary.json).filter(pseudoMark), QStringList());
        const QString prompt = typedIn(team.path(u"shop"_s), {"context", "max", "Look"}).output;
        VERIFY_CONTAINS(prompt, "ask_user");
        QCOMPARE(prompt.split(u'\n').filter(pseudoMark), QStringList());

        // One orchestrator answers a person and an outside agent.
        QVERIFY(team.cadre({"pause", run.spec.id}).errors.contains(pseudoMark));
        const Answer refused = team.cadre({"tool", "pause"}, "{\"id\": \"" + run.spec.id.toUtf8() + "\"}");
        QCOMPARE(refused.exitCode, 1);
        QVERIFY(!refused.all().contains(pseudoMark));
        QVERIFY(!team.ok({"tool"}).output.contains(pseudoMark));
    }
};

QTEST_GUILESS_MAIN(LanguageTest)
#include "language_test.moc"
