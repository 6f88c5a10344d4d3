#include "support/team_fixture.h"
#include "support/testing.h"

namespace cadre::testing {

// Budgets and background calls, with a program that prints Claude Code's stream.
class MoneyTest : public QObject
{
    Q_OBJECT

    // Each session runs `script`, and then reports 100 tokens at ten cents, beside those of `models`.
    static void scriptSpending(const TeamFixture &team, const QString &script, QJsonObject models = {})
    {
        models.insert("some-model", QJsonObject{{"inputTokens", 80}, {"outputTokens", 20}, {"costUSD", 0.1}});
        const QJsonObject result{{"type", "result"},
                                 {"subtype", "success"},
                                 {"is_error", false},
                                 {"result", "Spent."},
                                 {"model_usage_since_last_result", models}};
        team.useEngine({.name = "spender",
                        .protocol = "claude",
                        .command = {"/bin/sh", "-ec", "read -r prompt; { " + script + "; } >&2; echo \"$RESULT\""},
                        .env = {{"ANTHROPIC_API_KEY", "dummy"},
                                {"RESULT", QJsonDocument(result).toJson(QJsonDocument::Compact)}}});
    }

    static constexpr auto raise = "echo $(($(cat price.txt) + 1)) > price.txt";

private Q_SLOTS:
    void aBudgetWarnsAndThenStopsTheWorkUntilItIsRaised_data()
    {
        QTest::addColumn<QString>("budget");
        QTest::addColumn<int>("sessions");
        QTest::newRow("a run's tokens") << "run_tokens: 250" << 3;
        QTest::newRow("a run's money") << "run_usd: 0.25" << 3;
        QTest::newRow("a day's tokens") << "daily_token_limit: 250" << 3;
        QTest::newRow("a day's money") << "daily_usd: 0.25" << 3;
        QTest::newRow("a session's tokens") << "session_tokens: 90" << 1;
        QTest::newRow("a session's money") << "session_usd: 0.09" << 1;
    }

    void aBudgetWarnsAndThenStopsTheWorkUntilItIsRaised()
    {
        QFETCH(QString, budget);
        QFETCH(int, sessions);
        const TeamFixture team;
        team.set("budget", '{' + budget + '}');
        scriptSpending(team, raise);
        const Answer status = team.cadre({"improve", "Go", "--check", "grep -x 6 price.txt", "--max-iterations", "9"});
        const QString id = status.text("id");
        QCOMPARE(status["error_details"][0]["category"], "over_budget");
        QCOMPARE(team.run(id).sessions.size(), sessions);
        QCOMPARE(status["cost_usd"].toDouble(), 0.1 * sessions);
        if (sessions > 1)
            VERIFY_CONTAINS(status["warnings"][0].toString(), "80% of the");

        team.set("budget", "{}");
        team.ok({"resume", id});
        QCOMPARE(team.ok({"wait", id})["usage"]["output_tokens"], 5 * 20);
    }

    void aCostThatLeavesAModelOutIsUnknown()
    {
        const TeamFixture team;
        scriptSpending(team, "true", {{"unlisted", QJsonObject{{"inputTokens", 7}}}});
        const Answer status = team.ok({"dispatch", "Go", "--wait"});
        QCOMPARE(status["cost_usd"], QJsonValue());
        VERIFY_CONTAINS(status["warnings"][0].toString(), "The price of unlisted is unknown");
        const QJsonValue total = team.ok({"usage"})["total"];
        QCOMPARE(total["cost"], "$0.10 + unknown");
        QCOMPARE(total["unpriced_tokens"], 7);
    }

    void usageCreditsAreMoneyThoughAPlanIsSignedIn_data()
    {
        QTest::addColumn<bool>("fromTheStart");
        QTest::addColumn<double>("cost");
        QTest::newRow("the whole turn has the CLI's price") << true << 2.5;
        QTest::newRow("a part has an estimate") << false << 1.0;
    }

    void usageCreditsAreMoneyThoughAPlanIsSignedIn()
    {
        QFETCH(bool, fromTheStart);
        QFETCH(double, cost);
        const QString reply = uR"({"type":"assistant","parent_tool_use_id":"call","message":)"
                              uR"({"id":"%1","model":"m","usage":{"input_tokens":1000}}})"_s;
        const QString limit = uR"({"type":"rate_limit_event","rate_limit_info":{"isUsingOverage":%1}})"_s;
        const QString result = uR"({"type":"result","subtype":"success","is_error":false,)"
                               uR"("model_usage_since_last_result":{"m":{"inputTokens":2000,"costUSD":2.5}}})"_s;
        const QStringList stream{reply.arg(u'a'), limit.arg(fromTheStart ? "true" : "false"), limit.arg("true"),
                                 reply.arg(u'b'), result};
        const TeamFixture team;
        team.useEngine({.name = "spender",
                        .protocol = "claude",
                        .command = {"/bin/sh", "-c", "read -r prompt; printenv STREAM"},
                        .env = {{"CLAUDE_CODE_OAUTH_TOKEN", "dummy"}, {"STREAM", stream.join(u'\n')}}});
        team.ok({"config", "set", "prices.m", "1000,0,0"});
        const Answer status = team.ok({"dispatch", "Go", "--wait"});
        QCOMPARE(status["cost_usd"].toDouble(), cost);
        QCOMPARE(status["subscription_tokens"].toInt(), 1000);
        QCOMPARE(status["warning_details"][0]["category"], "usage_credits");
        const QList<Event> events = team.transcript(status.text("id"), u"s1"_s);
        QCOMPARE(std::ranges::count_if(events, [](const Event &event) { return event.data.contains("parent"); }), 2);
    }

    void aFailedRunCountsAndItsReplayGivesTheSameTotal()
    {
        const TeamFixture team;
        scriptSpending(team, "true");
        const Answer status = team.cadre({"run", "Go", "--yes"});
        QCOMPARE(status.text("stop_reason"), "no_plan");
        QCOMPARE(status["cost_usd"], 0.2);
        Tally replayed;
        for (const QString &line : team.ok({"replay", status.text("id")}).output.split('\n', Qt::SkipEmptyParts)) {
            const QJsonObject event = QJsonDocument::fromJson(line.toUtf8()).object();
            replayed.add({.type = event["type"].toString(), .data = event});
        }
        QCOMPARE(toJson(replayed.usage), status["usage"]);
        QCOMPARE(toJson(replayed.costUsd), status["cost_usd"]);
        QCOMPARE(team.ok({"usage"})["total"]["cost_usd"], status["cost_usd"]);
    }

    void aRunsBudgetStartsAfreshForTheNextRun()
    {
        const TeamFixture team;
        team.set("budget", "{run_tokens: 150}");
        scriptSpending(team, "true");
        for (int run = 0; run < 2; ++run)
            QCOMPARE(team.cadre({"dispatch", "Go", "--wait"}).text("state"), "succeeded");
    }

    void theSummariserIsCountedApartAndDelaysNothing()
    {
        const TeamFixture team;
        scriptSpending(team, "while [ $CADRE_PHASE = summary ] && [ ! -e " + team.path("signals/go")
                                 + " ]; do sleep 0.05; done");
        team.write("config/cadre/config.yaml",
                   team.read("config/cadre/config.yaml").replace(0, 1, "{\"summariser\": {\"enabled\": true},"));
        const QString id = team.ok({"dispatch", "Go", "--wait"}).text("id");
        team.signal("go");
        team.waitUntil(id, [](const RunState &run) { return !run.summary.isEmpty(); });
        const Answer status = team.ok({"summary", id});
        QCOMPARE(status["cost_usd"], 0.1);
        QCOMPARE(status["background_usage"]["cost_usd"], 0.1);
        VERIFY_CONTAINS(status.text("digest"), "Spent.");
    }
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::MoneyTest)
#include "money_test.moc"
