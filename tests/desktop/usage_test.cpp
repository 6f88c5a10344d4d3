#include "desktop/usage/day_chart.h"
#include "desktop/window_desk.h"
#include "store/run_store.h"
#include "support/mock_model.h"
#include "support/past_runs.h"
#include "support/team_fixture.h"
#include "system/format.h"

#include <QFileDialog>
#include <QRandomGenerator>

using namespace cadre;
using namespace cadre::testing;

// What work costs, the ways to start it, and the accounts and permissions that hold it up.
class UsageTest : public QObject
{
    Q_OBJECT

    static constexpr auto code = "/company/projects/shop/code";

    static QString figure(const WindowDesk &desk, const char *name)
    {
        return find<QLabel>(desk, QLatin1String(name))->text();
    }

    static RunState finishedRun(const TeamFixture &team, qsizetype count)
    {
        if (!QTest::qWaitFor(
                [&] {
                    return runIds(team.paths()).size() == count && loadRun(team.paths(), runIds(team.paths()).first());
                },
                patience))
            must<void>(fail(u"No run began."_s));
        return team.waitUntil(runIds(team.paths()).first(), [](const RunState &run) { return isFinal(run.status); });
    }

    static int pixelsOf(QWidget *widget, theme::Tone tone)
    {
        const QImage image = widget->grab().toImage().convertToFormat(QImage::Format_RGB32);
        const auto *pixels = reinterpret_cast<const QRgb *>(image.constBits());
        return static_cast<int>(std::count(pixels, pixels + image.sizeInBytes() / 4, theme::color(tone).rgb()));
    }

private Q_SLOTS:
    // What counts as today must not change during a test.
    void init()
    {
        QVERIFY(QTest::qWaitFor([] { return QTime::currentTime() < QTime(23, 59); }, 2 * patience));
    }

    void eachKindOfCostIsShownForWhatItIs()
    {
        const TeamFixture team;
        team.set(u"budget"_s, u"{daily_usd: 2.5, daily_token_limit: 10000}"_s);
        const WindowDesk desk;
        desk.goTo(u"Usage"_s);
        VERIFY_SHOWS(desk, u"Nothing was spent");
        screenshot(desk, u"usage-empty"_s);

        writeMixedSpending(team.paths());
        TRY_CONTAINS(desk.table(u"breakdown"_s),
                     u"shop|~$3.25|3.1k|2|50%\nsite|subscription|7.0k|1|100%\nblog|unknown|500|1|–");
        QCOMPARE(figure(desk, "spent"), "~$3.25 + unknown");
        QCOMPARE(figure(desk, "success"), "66%");
        QCOMPARE(figure(desk, "background"), "100");
        for (const char *part : {"$1.00 is estimated", "500 tokens have no price", "7.0k tokens on subscription",
                                 "$2.25 of $2.50", "1.1k of 10.0k tokens"})
            VERIFY_SHOWS(desk, QLatin1String(part));
        QVERIFY(!visibleText(desk).contains(u"No daily limit"));
        screenshot(desk, u"usage-kinds"_s);
        desk.openTab(u"By agent"_s);
        TRY_CONTAINS(desk.table(u"breakdown"_s), u"Max|~$3.25");
        desk.openTab(u"By model"_s);
        TRY_CONTAINS(desk.table(u"breakdown"_s), u"claude/opus|$2.00|1.0k|1|100%\ncodex/gpt|~$1.00|2.0k|1|0%");

        auto *chart = find<DayChart>(desk);
        const int greenInMoney = pixelsOf(chart, theme::Tone::Good);
        desk.choose(u"measure"_s, u"Tokens"_s);
        QTRY_VERIFY_WITH_TIMEOUT(pixelsOf(chart, theme::Tone::Good) > greenInMoney + 1000, patience);
        desk.choose(u"period"_s, u"Last 7 days"_s);
        QTRY_COMPARE_WITH_TIMEOUT(figure(desk, "tokens"), "3.6k", patience);
        click(desk, u"changeBudget"_s);
        find(desk, u"budget.daily_usd"_s);
    }

    void theExportAndTheCommandAgreeAndKeepNamesAsText()
    {
        const TeamFixture team;
        writeMixedSpending(team.paths(), u"=1+\"2\",é"_s);
        const WindowDesk desk;
        desk.goTo(u"Usage"_s);
        TRY_CONTAINS(desk.table(u"breakdown"_s), u"shop");
        click(desk, u"exportUsage"_s);
        find<QFileDialog>(desk);
        auto *name = find<QLineEdit>(desk, u"fileNameEdit"_s);
        name->setText(team.path(u"out.csv"_s)); // typing would open a list of completions, which takes Enter
        QTest::keyClick(name, Qt::Key_Return);
        VERIFY_SHOWS(desk, u"Saved as");
        const QString printed = team.shell(u"company"_s, binFolder() + "/cadre usage --by project --csv");
        QCOMPARE(team.read(u"out.csv"_s), "\xef\xbb\xbf" + printed.toUtf8() + '\n');
        QCOMPARE(printed.split(u'\n'),
                 QStringList(
                     {"project,sessions,succeeded,failed,success_rate,input_tokens,cached_input_tokens,output_tokens,"
                      "cost_usd,priced_usd,estimated_usd,unpriced_tokens,subscription_tokens,background_calls,"
                      "background_tokens,background_usd",
                      "\"shop\",2,1,1,0.5,3040,120,60,3.25,3.25,1,0,0,1,100,0.25",
                      "\"site\",1,1,0,1,6980,40,20,0,0,0,0,7000,0,0,0",
                      "\"'=1+\"\"2\"\",é\",1,0,0,,480,40,20,,0,0,500,0,0,0,0"}));

        const Answer today = team.ok({"usage", "--days", "1"});
        QCOMPARE(today["rows"][0]["name"], QDate::currentDate().toString(Qt::ISODate));
        QCOMPARE(today["total"]["cost_usd"], 2.25);
        QVERIFY(team.ok({"usage"})["total"]["cost_usd"].isNull());
        VERIFY_CONTAINS(team.shell(u"company"_s, binFolder() + "/cadre usage"), "~$3.25 + unknown");
        QCOMPARE(team.cadre({"usage", "--by", "colour"}).exitCode, 2);
    }

    void aBusyQuarterAddsUpInEveryTable()
    {
        const TeamFixture team;
        QRandomGenerator random(6);
        const QList<Route> routes{
            {"claude", "opus"}, {"claude", "sonnet"}, {"codex", "gpt-5.4"}, {"gemini", "gemini-2.5-pro"}};
        qint64 cents = 0;
        for (int run = 0; run < 150; ++run) {
            const int price = random.bounded(5, 160);
            const int route = random.bounded(4);
            cents += price;
            writePastRun(team.paths(), QString::number(run),
                         QStringList{"shop", "shop", "site", "billing-service"}.at(random.bounded(4)),
                         {{.at = noonDaysAgo(random.bounded(80)),
                           .agent = QStringList{"max", "ana", "bo"}.at(random.bounded(3)),
                           .route = routes.at(route),
                           .outcome = random.bounded(6) ? Outcome::Succeeded : Outcome::Failed,
                           .tally = {.usage = {price * 1500LL, price * 9000LL, price * 210LL},
                                     .costUsd = price / 100.0,
                                     .estimated = route > 1}}});
        }
        const WindowDesk desk;
        desk.goTo(u"Usage"_s);
        find(desk, u"breakdown"_s);
        desk.openTab(u"By model"_s);
        screenshot(desk, u"usage"_s);
        desk.choose(u"period"_s, u"All time"_s);
        QTRY_COMPARE_WITH_TIMEOUT(figure(desk, "spent"), u'~' + formatCost(static_cast<double>(cents) / 100), patience);
        desk.window()->resize(900, 640);
        screenshot(desk, u"usage-narrow"_s);
        for (const char *by : {"day", "project", "agent", "model"}) {
            double sum = 0;
            for (const QJsonObject &row : fromJson<QList<QJsonObject>>(team.ok({"usage", "--by", by})["rows"]))
                sum += row["cost_usd"].toDouble();
            QCOMPARE(std::llround(sum * 100), cents);
        }
    }

    void thePromptBoxStartsADispatchAndAnImproveLoop()
    {
        const TeamFixture team;
        team.scriptLoop(u"echo $(($(cat price.txt) + 1)) > price.txt || echo refused"_s, {}, u"review 50"_s);
        team.write(u"config/cadre/config.yaml"_s,
                   team.read(u"config/cadre/config.yaml"_s)
                       .replace(0, 1, R"({"profiles": {"patient": {"max_iterations": 7}},)"));
        const WindowDesk desk;
        desk.choose(u"worker"_s, u"A guest"_s);
        desk.fillIn(u"prompt"_s, u"Look around"_s);
        click(desk, u"start"_s);
        const RunState look = finishedRun(team, 1);
        QCOMPARE(look.spec.workflow.name, "dispatch");
        QCOMPARE(look.spec.allow, Allow::ReadOnly);
        find(desk, u"nextStep"_s);

        desk.goTo(u"shop"_s);
        desk.choose(u"worker"_s, u"Only Max"_s);
        desk.choose(u"way"_s, u"Improve until it passes"_s);
        click(desk, u"critic"_s);
        click(desk, u"runOptions"_s);
        desk.choose(u"runProfile"_s, u"patient"_s);
        QTRY_COMPARE_WITH_TIMEOUT(find(desk, u"tries"_s)->property("value").toInt(), 7, patience);
        desk.choose(u"runEngine"_s, u"script"_s);
        desk.choose(u"runEffort"_s, u"high"_s);
        desk.choose(u"runAllow"_s, u"yolo"_s);
        desk.fillIn(u"runModel"_s, u"small"_s);
        desk.fillIn(u"runCheck"_s, u"sh check.sh"_s);
        desk.fillIn(u"prompt"_s, u"Raise the price"_s);
        VERIFY_SHOWS(desk, u"Options (6)");
        screenshot(desk, u"prompt-improve"_s);
        click(desk, u"start"_s);
        const RunState improved = finishedRun(team, 2);
        const RunSpec &spec = improved.spec;
        QCOMPARE(QStringList({spec.workflow.name, spec.developer, spec.engine, spec.model, spec.effort, spec.profile,
                              spec.check}),
                 QStringList({"improve", "max", "script", "small", "high", "patient", "sh check.sh"}));
        QCOMPARE(spec.rules.maxRounds, 7);
        QCOMPARE(improved.status, RunStatus::Succeeded);
        QCOMPARE(std::ranges::count(improved.sessions, Phase::Review, &Session::phase), 1);
    }

    void aPermissionQuestionIsSettledInTheInbox()
    {
        const TeamFixture team;
        const MockModel model(
            {{"work", QJsonArray{QJsonObject{{"shell", "touch yes.txt"}}, QJsonObject{{"shell", "touch no.txt"}}}}},
            code);
        team.useEngine(model.claudeEngine());
        const QString id = team.ok({"dispatch", "[mock:work]", "--agent", "max", "--allow", "ask"}).text("id");
        const WindowDesk desk;
        desk.goTo(u"Inbox"_s);
        VERIFY_SHOWS(desk, u"touch yes.txt");
        VERIFY_SHOWS(desk, u"Max asks for permission");
        screenshot(desk, u"inbox-permission"_s);
        click(desk, u"approveWait"_s);
        VERIFY_SHOWS(desk, u"touch no.txt");
        click(desk, u"rejectWait"_s);
        VERIFY_SHOWS(desk, u"A result is ready to land");
        QTRY_VERIFY_WITH_TIMEOUT(!visibleText(desk).contains(u"asks for permission"), patience);
        QCOMPARE(team.ok({"wait", id})["files_changed"], QJsonArray{"yes.txt"});
    }

    void aHeldAccountIsOneCardForAllItsRuns()
    {
        const TeamFixture team;
        const qint64 reset = QDateTime::currentSecsSinceEpoch() + 3600;
        const QJsonObject headers{{"anthropic-ratelimit-unified-status", "rejected"},
                                  {"anthropic-ratelimit-unified-representative-claim", "five_hour"},
                                  {"anthropic-ratelimit-unified-reset", QString::number(reset)}};
        const MockModel model({{"work", QJsonArray{QJsonObject{{"status", 429}, {"headers", headers}}}}}, code);
        Engine engine = model.claudeEngine();
        engine.env = {{"CLAUDE_CODE_OAUTH_TOKEN", "dummy"}};
        team.useEngine(engine);
        for (int run = 0; run < 3; ++run)
            QCOMPARE(team.cadre({"dispatch", "[mock:work]", "--wait"})["state"], "waiting");
        const WindowDesk desk;
        desk.goTo(u"Inbox"_s);
        VERIFY_SHOWS(desk, u"3 runs wait");
        VERIFY_SHOWS(desk, "at its plan's limit until " + formatTime(reset * 1000));
        QCOMPARE(visibleText(desk).count(u"Try again now"), 1);
        screenshot(desk, u"inbox-account"_s);
        click(desk, u"rejectWait"_s);
        VERIFY_SHOWS(desk, u"Nothing waits for you");
        for (const QString &id : runIds(team.paths()))
            QCOMPARE(team.cadre({"wait", id})["state"], "failed");
    }
};

QTEST_MAIN(UsageTest)
#include "usage_test.moc"
