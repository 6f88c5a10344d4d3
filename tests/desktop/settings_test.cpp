#include "company/config/options.h"
#include "desktop/window_desk.h"
#include "support/mock_model.h"
#include "support/past_runs.h"
#include "support/team_fixture.h"

#include <QMenu>

using namespace cadre;
using namespace cadre::testing;

// The Settings and Engines pages, which both edit the user's config.yaml.
class SettingsTest : public QObject
{
    Q_OBJECT

    static constexpr auto configFile = "config/cadre/config.yaml";
    static constexpr auto twoPrograms =
        "# Mine\n"
        "engines:\n"
        "  quick: {protocol: command, command: [/bin/echo, ready]}\n"
        "  slow: {protocol: command, command: [/bin/sh, -c, 'echo No ink >&2; exit 3']}\n";

    static QString config(const Scratch &machine) { return QString::fromUtf8(machine.read(configFile)); }

    static void pickFromMenu(QWidget *card, const QString &text)
    {
        click(card, u"engineMenu"_s);
        auto *menu = find<QMenu>(card);
        for (QAction *action : menu->actions()) {
            if (action->text() == text)
                menu->setActiveAction(action);
        }
        QTest::keyClick(menu, Qt::Key_Return);
    }

private Q_SLOTS:
    void everyValueNamesItsLayer()
    {
        const TeamFixture team;
        team.write(configFile, "defaults: {model: mine, threshold: 60}\nlimits: {max_rounds: 4}\nprofiles:\n  deep: "
                               "{effort: max, rounds: 9}\n");
        team.write(u"shop/.cadre.yaml"_s, "defaults: {max_iterations: 5}\n");
        team.set(u"threshold"_s, u"85"_s);
        qputenv("CADRE_TIMEOUT", "77");
        const WindowDesk desk;
        desk.goTo(u"Settings"_s);
        const auto row = [&](const char *name) { return find(desk, u"option-defaults."_s + name); };
        VERIFY_SHOWS(row("model"), u"mine\nYours · config.yaml:1");
        VERIFY_SHOWS(row("threshold"), u"85\nCompany · company.yaml:");
        VERIFY_SHOWS(row("threshold"), u"It overrules your value.");
        QVERIFY(!visibleText(row("model")).contains(u"overrules"));
        VERIFY_SHOWS(row("timeout"), u"77 seconds\nEnvironment · CADRE_TIMEOUT");
        VERIFY_SHOWS(row("max_iterations"), u"3\nBuilt in");
        desk.choose(u"settingsProject"_s, u"shop"_s);
        VERIFY_SHOWS(row("max_iterations"), u"5\nProject · .cadre.yaml:1");
        desk.choose(u"settingsProfile"_s, u"deep"_s);
        VERIFY_SHOWS(row("effort"), u"max\nProfile");
        VERIFY_SHOWS(row("rounds"), u"4\nLimit");
        screenshot(desk, u"settings"_s);
        team.write(u"shop/.cadre.yaml"_s, "defaults: {max_iterations: 6}\n");
        VERIFY_SHOWS(row("max_iterations"), u"6\nProject");

        desk.openTab(u"Budgets"_s);
        VERIFY_SHOWS(find(desk, u"option-limits.max_rounds"_s), u"4\nYours");
        screenshot(desk, u"settings-budgets"_s);
        for (const ConfigOption &option : configOptions())
            QVERIFY2(desk.window()->findChild<QWidget *>(option.key), qPrintable(option.key));
    }

    void editsKeepTheRestOfTheFileAndBadOnesChangeNothing()
    {
        const TeamFixture team;
        team.write(configFile, twoPrograms);
        const WindowDesk desk;
        desk.goTo(u"Settings"_s);
        VERIFY_SHOWS(desk, u"Built in");
        screenshot(desk, u"settings-empty"_s);
        desk.send(u"defaults.max_iterations"_s, u"many"_s);
        VERIFY_SHOWS(desk, u"Use a whole number from 1 to 100.");
        QCOMPARE(config(team), twoPrograms);

        desk.send(u"defaults.max_iterations"_s, u"8"_s);
        desk.send(u"defaults.model"_s, u"a: #b"_s);
        desk.choose(u"defaults.cli"_s, u"slow"_s);
        desk.choose(u"routing.learn"_s, u"Off"_s);
        VERIFY_SHOWS(find(desk, u"option-defaults.model"_s), u"a: #b\nYours");
        for (const char *part : {"max_iterations: 8", "cli: slow", "learn: false", twoPrograms})
            TRY_CONTAINS(config(team), QLatin1String(part));
        desk.send(u"defaults.max_iterations"_s, {});
        QTRY_VERIFY_WITH_TIMEOUT(!config(team).contains(u"max_iterations"), patience);

        team.write(configFile, "defaults: {rounds: [}\n");
        QTRY_VERIFY_WITH_TIMEOUT(!visible(desk, u"defaults.model"_s), patience);
        VERIFY_SHOWS(desk, u"config.yaml:1");
        team.write(configFile, "defaults: {model: back}\n");
        QTRY_COMPARE_WITH_TIMEOUT(find<QLineEdit>(desk, u"defaults.model"_s)->text(), "back", patience);
    }

    void routingFollowsTheTableUntilHistoryKnowsBetter()
    {
        const TeamFixture team;
        team.write(configFile, twoPrograms);
        const WindowDesk desk;
        desk.goTo(u"Settings"_s);
        desk.openTab(u"Routing"_s);
        screenshot(desk, u"routing-empty"_s);
        click(desk, u"addRoute"_s);
        desk.fillIn(u"routeType"_s, u"port"_s);
        click(desk, u"confirm"_s);
        VERIFY_SHOWS(desk, u"at least one choice");
        screenshot(find<QDialog>(desk), u"routing-dialog"_s);
        desk.send(u"routeChoices"_s, u"slow/big, quick/small"_s);
        VERIFY_SHOWS(desk, u"port  →  slow/big, then quick/small if it fails");

        for (int run = 0; run < 5; ++run) {
            const bool quick = run < 3;
            writePastRun(team.paths(), QString::number(run), u"shop"_s,
                         {{.at = noonDaysAgo(1),
                           .agent = u"max"_s,
                           .route = quick ? Route{"quick", "small"} : Route{"slow", "big"},
                           .type = u"port"_s,
                           .outcome = run < 4 ? Outcome::Succeeded : Outcome::Failed,
                           .tally = {.usage = {10}, .costUsd = quick ? 0.1 : 0.5}}});
        }
        desk.choose(u"settingsProject"_s, u"shop"_s);
        VERIFY_SHOWS(desk, u"port  →  quick/small");
        // An earlier report may have read only some of the runs.
        QTRY_COMPARE_WITH_TIMEOUT(desk.table(u"routeHistory"_s), "quick/small|3|3|$0.10\nslow/big|2|1|$0.50", patience);
        VERIFY_SHOWS(desk, team.ok({"route", "port"}).text("reason"));
        screenshot(desk, u"routing"_s);
        click(find(desk, u"route-port"_s), u"editRoute"_s);
        click(desk, u"removeOwn"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!config(team).contains(u"slow/big"), patience);
    }

    void pricesAndMountsAreAddedAndRemoved()
    {
        const TeamFixture team;
        team.write(configFile, twoPrograms);
        const WindowDesk desk;
        desk.goTo(u"Settings"_s);
        desk.openTab(u"Prices"_s);
        click(desk, u"addPrice"_s);
        desk.fillIn(u"priceModel"_s, u"a-local.1"_s);
        desk.fillIn(u"priceInput"_s, u"$0.125"_s);
        desk.send(u"priceOutput"_s, u"-2"_s);
        VERIFY_SHOWS(desk, u"is not a price");
        desk.send(u"priceOutput"_s, u"2"_s);
        TRY_CONTAINS(desk.table(u"prices"_s), u"a-local.1|0.125|0.125|2.00|Yours");
        screenshot(desk, u"prices"_s);
        auto *prices = find<QTreeWidget>(desk, u"prices"_s);
        const auto opensTheFirst = [&] { // the columns may still be moving
            QTest::mouseClick(prices->viewport(), Qt::LeftButton, {},
                              prices->visualItemRect(prices->topLevelItem(0)).center());
            return visible(desk, u"removeOwn"_s) != nullptr;
        };
        QVERIFY(QTest::qWaitFor(opensTheFirst, patience));
        click(desk, u"removeOwn"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!desk.table(u"prices"_s).contains(u"a-local"), patience);

        desk.openTab(u"Mounts"_s);
        VERIFY_SHOWS(desk, u"No further mounts");
        screenshot(desk, u"mounts-empty"_s);
        click(desk, u"addMount"_s);
        desk.send(u"mountPath"_s, u"sdk"_s);
        VERIFY_SHOWS(find<QDialog>(desk), u"sdk");
        QVERIFY(!config(team).contains(u"sdk"));
        desk.send(u"mountPath"_s, u"~/sdk"_s);
        find(desk, u"removeMount"_s);
        VERIFY_CONTAINS(config(team), "~/sdk");
        screenshot(desk, u"mounts"_s);
        click(desk, u"removeMount"_s);
        VERIFY_SHOWS(desk, u"No further mounts");
        QVERIFY(!config(team).contains(u"sdk"));
    }

    void enginesAreTestedAndSwitchedOff()
    {
        const TeamFixture team;
        team.write(configFile, twoPrograms);
        const WindowDesk desk;
        desk.goTo(u"Engines"_s);
        VERIFY_SHOWS(find(desk, u"engine-cursor"_s), u"unverified");
        QWidget *quick = find(desk, u"engine-quick"_s);
        QWidget *slow = find(desk, u"engine-slow"_s);
        click(quick, u"testEngine"_s);
        click(slow, u"testEngine"_s);
        VERIFY_SHOWS(quick, u"“ready”");
        VERIFY_SHOWS(slow, u"No ink");
        screenshot(desk, u"engines-programs"_s);

        click(quick, u"engineEnabled"_s);
        VERIFY_SHOWS(quick, u"switched off");
        VERIFY_CONTAINS(team.cadre({"dispatch", "Go", "--cli", "quick"}).all(), "switched off");
        click(quick, u"engineEnabled"_s);
        find(quick, u"testEngine"_s);
        QCOMPARE(team.ok({"dispatch", "Go", "--cli", "quick", "--wait"}).text("reply").trimmed(), "ready");
    }

    void aModelIsAddedByItsAddressAndRemoved()
    {
        const TeamFixture team;
        const MockModel model({}, u"/company"_s);
        team.write(configFile, {});
        team.write(u"bin/.keep"_s, {});
        QFile::link(claudeProgram(), team.path(u"bin/claude"_s));
        qputenv("PATH", team.path(u"bin:"_s).toUtf8() + qgetenv("PATH"));
        qputenv("NEAR_KEY", "sk-from-a-variable");
        const WindowDesk desk;
        desk.goTo(u"Engines"_s);
        find(find(desk, u"engine-claude"_s), u"signIn"_s);
        screenshot(desk, u"engines-empty"_s);
        click(desk, u"addModel"_s);
        desk.fillIn(u"modelName"_s, u"near"_s);
        desk.fillIn(u"modelUrl"_s, model.url());
        desk.fillIn(u"modelId"_s, u"near-7b"_s);
        desk.send(u"apiKey"_s, u"sk-typed-in"_s);
        VERIFY_SHOWS(desk, u"keyring cannot be used");
        screenshot(find<QDialog>(desk), u"engines-dialog"_s);
        QCOMPARE(config(team), "");

        desk.fillIn(u"apiKey"_s, {});
        desk.send(u"keyVariable"_s, u"NEAR_KEY"_s);
        QWidget *near = find(desk, u"engine-near"_s);
        click(near, u"testEngine"_s);
        VERIFY_SHOWS(near, u"It answered in");
        screenshot(desk, u"engines"_s);
        const QJsonValue request = model.requests().constLast();
        QCOMPARE(request["body"]["model"], "near-7b");
        VERIFY_CONTAINS(QString::fromUtf8(QJsonDocument(request["headers"].toObject()).toJson()), "sk-from-a-variable");
        QVERIFY(!config(team).contains(u"sk-"));

        pickFromMenu(near, u"Use my own hooks"_s);
        TRY_CONTAINS(config(team), u"user_hooks: true");
        pickFromMenu(near, u"Remove…"_s);
        click(desk, u"confirm"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!visible(desk, u"engine-near"_s), patience);
        QVERIFY(!config(team).contains(u"near"));
    }
};

QTEST_MAIN(SettingsTest)
#include "settings_test.moc"
