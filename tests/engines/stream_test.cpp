#include "engines/claude_reducer.h"
#include "engines/line_splitter.h"
#include "engines/output_reducer.h"
#include "engines/transcripts.h"
#include "support/testing.h"
#include "system/files.h"

#include <QDir>
#include <QRandomGenerator>

using namespace cadre;
using namespace cadre::testing;

namespace {

struct Recording {
    QString name;
    int exitCode;
    Outcome outcome;
    int toolCalls;
    QString spending;
    QString words; // in the reply after a success, else in the problem
};

QList<Recording> recordings()
{
    return {
        {"success-with-tools", 0, Outcome::Succeeded, 4, "500 / 200 / 100, $0.00202", "All done."},
        {"permission-denied", 0, Outcome::Succeeded, 4, "500 / 200 / 100, $0.00202", "All done."},
        {"rate-limit-recovered", 0, Outcome::Succeeded, 0, "100 / 40 / 20, $0.000404", "Recovered."},
        {"resumed", 0, Outcome::Succeeded, 0, "100 / 40 / 20, $0.000404", "Hello from the mock."},
        {"structured-output", 0, Outcome::Succeeded, 1, "100 / 40 / 20, $0.000404", "pass"},
        {"budget-exhausted", 1, Outcome::Failed, 2, "200 / 80 / 40, $0.000808", "budget"},
        {"auth-failure", 1, Outcome::Failed, 0, "0 / 0 / 0, $?", "cadre login"},
        {"not-logged-in", 1, Outcome::Failed, 0, "0 / 0 / 0, $?", "cadre login"},
        {"rate-limit", 1, Outcome::Failed, 0, "0 / 0 / 0, $?", "429"},
        {"server-error", 1, Outcome::Failed, 0, "0 / 0 / 0, $?", "500"},
        {"plan-limit", 1, Outcome::Failed, 0, "0 / 0 / 0, $?", "resets 5:51pm"},
        {"interrupted", 0, Outcome::Interrupted, 1, "100 / 40 / 20, $0.000404", "interrupted"},
        {"terminated", 143, Outcome::Failed, 1, "100 / 40 / 1, $?", "exit 143"},
    };
}

QDir recordingsFolder()
{
    return {sourceFolder() + "/tests/support/streams/claude"};
}

QByteArray recorded(const QString &name)
{
    return must(readFile(recordingsFolder().filePath(name + ".ndjson")));
}

struct Reading {
    QList<Event> events;
    TurnEnd end;
};

// Reads the stream in pieces of random lengths, up to `longestRead`.
Reading readClaude(const QByteArray &stream, int exitCode = 0, int longestRead = 65536, bool resumed = false)
{
    Reading reading;
    ClaudeReducer reducer(resumed);
    LineSplitter lines([&](const QByteArray &line) { reducer.read(line, reading.events); });
    QRandomGenerator random(1);
    for (qsizetype start = 0, length = 0; start < stream.size(); start += length) {
        length = random.bounded(longestRead) + 1;
        lines.add(stream.mid(start, length));
    }
    lines.finish();
    const ProcessEnd process{exitCode == 0 ? Outcome::Succeeded : Outcome::Failed, exitCode,
                             u"exit %1"_s.arg(exitCode)};
    reading.end = reducer.conclude(process, {});
    return reading;
}

QByteArray said(const QByteArray &text)
{
    return R"({"type":"assistant","message":{"content":[{"type":"text","text":")" + text + "\"}]}}\n";
}

QByteArray resultWith(const QByteArray &fields)
{
    return R"({"type":"result","subtype":"success",)" + fields + "}\n";
}

} // namespace

class StreamTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsRecordings_data()
    {
        QTest::addColumn<QString>("name");
        const QFileInfoList files = recordingsFolder().entryInfoList(QDir::Files);
        QCOMPARE(files.size(), recordings().size());
        for (const QFileInfo &file : files)
            QTest::newRow(qPrintable(file.baseName())) << file.baseName();
    }

    void readsRecordings()
    {
        QFETCH(QString, name);
        const QList<Recording> all = recordings();
        const auto expected = std::ranges::find(all, name, &Recording::name);
        QVERIFY(expected != all.end());
        for (const int longestRead : {1, 100, 65536}) {
            const auto [events, end] = readClaude(recorded(name), expected->exitCode, longestRead, name == u"resumed");
            QCOMPARE(nameOf(end.outcome), nameOf(expected->outcome));
            QCOMPARE(tallyOf(events).toolCalls, expected->toolCalls);
            QCOMPARE(spendingIn(events), expected->spending);
            VERIFY_CONTAINS(end.outcome == Outcome::Succeeded ? end.reply : end.problem, expected->words);
            QCOMPARE(end.conversation.size(), 36);
            QVERIFY(!end.conversationLost);
        }
    }

    void keepsWhatWasSaidAndDone()
    {
        const QList<Event> events = readClaude(recorded(u"success-with-tools"_s)).events;
        QCOMPARE(textsIn<AgentThinking>(events), QStringList{"I should read the input first."});
        QCOMPARE(textsIn<AgentText>(events), (QStringList{"Reading the input.", "All done."}));
        const ToolCalled call = payloadsIn<ToolCalled>(events).at(2);
        QCOMPARE(call.name, u"Bash"_s);
        QCOMPARE(call.input["command"].toString(), u"echo shell-ok | tee shell.txt"_s);
        QCOMPARE(payloadsIn<ToolAnswered>(events).at(2).call, call.call);
        QCOMPARE(textsIn<ToolAnswered>(events).mid(2), (QStringList{"shell-ok", "posted: hello team"}));
        QCOMPARE(tallyOf(events).modelCost.keys(), QStringList{"claude-sonnet-5-6"});
    }

    void readsATextThatWasCutInsideACharacter()
    {
        const auto [events, end] =
            readClaude(said(R"(cut \ud83d)") + resultWith(R"("is_error":false,"result":"Done \ud83d")"));
        QCOMPARE(textsIn<AgentText>(events), QStringList{u"cut \ufffd"_s});
        QCOMPARE(end.outcome, Outcome::Succeeded);
    }

    void reportsEachRefusedToolOnce()
    {
        const auto notices = payloadsIn<Notice>(readClaude(recorded(u"permission-denied"_s)).events);
        QCOMPARE(notices.size(), 3);
        QCOMPARE(notices.first().level, Notice::Level::Refusal);
        VERIFY_CONTAINS(notices.first().text, u"Write"_s);
    }

    void reportsRetries()
    {
        VERIFY_CONTAINS(textsIn<Notice>(readClaude(recorded(u"rate-limit-recovered"_s)).events).join(u'\n'), u"429"_s);
    }

    void noExitCodeOrProseIsSuccess_data()
    {
        QTest::addColumn<QByteArray>("stream");
        QTest::newRow("nothing") << QByteArray();
        QTest::newRow("prose") << said("All done, success.");
        QTest::newRow("success that is an error") << resultWith(R"("is_error":true)");
        QTest::newRow("no word on errors") << resultWith(R"("result":"fine")");
        QTest::newRow("another subtype") << QByteArray(
            R"({"type":"result","subtype":"error_max_turns","is_error":false})");
        QTest::newRow("torn result") << resultWith(R"("is_error":false)").chopped(2);
    }

    void noExitCodeOrProseIsSuccess()
    {
        QFETCH(QByteArray, stream);
        const TurnEnd end = readClaude(stream).end;
        QCOMPARE(end.outcome, Outcome::Failed);
        VERIFY_CONTAINS(end.problem, u"Claude Code"_s);
    }

    void oddLinesCostNoLaterEvent()
    {
        const QByteArray huge(20 << 20, 'x');
        const QByteArray stream = said(huge) + "npm warn: no JSON\r\n\n[1]\n{\"type\":\"novel\"}\n"
                                  + "{\"type\":\"assistant\",\"message\":7}\n" + said("naïve 日本 🙂")
                                  + resultWith(R"("is_error":false)").trimmed();
        const auto [events, end] = readClaude(stream);
        QCOMPARE(end.outcome, Outcome::Succeeded);
        QCOMPARE(end.reply, u"naïve 日本 🙂"_s);
        QVERIFY(textsIn<AgentText>(events).first() == QLatin1String(huge));
        QCOMPARE(textsIn<ProgramOutput>(events), (QStringList{"npm warn: no JSON", "[1]"}));
        QCOMPARE(readClaude(said("日本 🙂"), 0, 1).end.reply, u"日本 🙂"_s);
    }

    void cutsAnEndlessLineBetweenCharacters()
    {
        const QString text = u"aé日🙂"_s.repeated(50);
        for (qsizetype limit = 4; limit < 16; ++limit) {
            QStringList pieces;
            LineSplitter lines([&](const QByteArray &piece) { pieces.append(QString::fromUtf8(piece)); }, limit);
            lines.add(text.toUtf8());
            QVERIFY(text.toUtf8().size() - pieces.join(QString()).toUtf8().size() <= limit);
            lines.finish();
            QCOMPARE(pieces.join(QString()), text);
        }
    }

    void keepsOnlyTheTailOfLongOutput()
    {
        OutputTail tail;
        for (int line = 0; line < 50'000; ++line)
            tail.add("日本語\n");
        tail.add("the end");
        QVERIFY(tail.text().size() <= 16'000);
        QVERIFY(tail.text().endsWith(u"日本語\nthe end"));
        QVERIFY(!tail.text().contains(QChar::ReplacementCharacter));
    }

    void neverTakesAnUnknownPriceForZero_data()
    {
        QTest::addColumn<QByteArray>("usage");
        QTest::addColumn<bool>("resumed");
        const QByteArray model = R"("model_usage_since_last_result":{"local":{"inputTokens":7,"outputTokens":3)";
        QTest::newRow("none given") << model + "}}" << false;
        QTest::newRow("unknown model") << model + R"(,"costUSD":0,"costBasis":"unknown"}})" << false;
        QTest::newRow("only a running total")
            << QByteArray(R"("usage":{"input_tokens":7,"output_tokens":3},"total_cost_usd":5)") << true;
    }

    void neverTakesAnUnknownPriceForZero()
    {
        QFETCH(QByteArray, usage);
        QFETCH(bool, resumed);
        QCOMPARE(spendingIn(readClaude(resultWith(usage), 0, 100, resumed).events), u"7 / 0 / 3, $?"_s);
    }

    void noReportTakesFromWhatWasSpentOrOverflowsIt()
    {
        const auto spent = [](const QByteArray &number) {
            const QByteArray result =
                resultWith(R"("total_cost_usd":@,"usage":{"input_tokens":@,"cache_creation_input_tokens":@})");
            const QByteArray limit =
                R"({"type":"rate_limit_event","rate_limit_info":{"status":"rejected","resetsAt":@}})";
            return tallyOf(readClaude(QByteArray(limit + '\n' + result).replace('@', number)).events);
        };
        QCOMPARE(spent("-5").usage.inputTokens, 0);
        QCOMPARE(spent("-5").costUsd.value(), 0.0);
        QCOMPARE(spent("9223372036854775807").usage.inputTokens, 200'000'000'000);
        QCOMPARE(spent("1e308").costUsd.value(), 1e9);
    }

    void countsEveryModelOfATurnOnce()
    {
        const QByteArray stream =
            R"({"type":"system","subtype":"init","model":"main"})"
            "\n"
            R"({"type":"assistant","message":{"id":"a","usage":{"input_tokens":10,"cache_creation_input_tokens":5}}})"
            "\n"
            + resultWith(R"("model_usage_since_last_result":{"helper":{"inputTokens":2,"costUSD":0.25},)"
                         R"("main":{"inputTokens":10,"cacheCreationInputTokens":5,"outputTokens":4,"costUSD":1}})");
        const QList<Event> events = readClaude(stream).events;
        QCOMPARE(spendingIn(events), u"17 / 0 / 4, $1.25"_s);
        QCOMPARE(tallyOf(events).modelCost, (QMap<QString, double>{{"helper", 0.25}, {"main", 1}}));
    }
};

QTEST_GUILESS_MAIN(StreamTest)
#include "stream_test.moc"
