#include "queries/history/housekeeping.h"
#include "queries/replay.h"
#include "store/search/search.h"
#include "store/search/word_index.h"
#include "support/past_run.h"
#include "support/scratch.h"

#include <QRandomGenerator>

using namespace cadre;
using namespace cadre::testing;

namespace {

struct Archive : Scratch {
    CompanyPaths paths{path()};

    void addRun(const QString &id, const QStringList &texts, const QString &project = u"shop"_s,
                const QString &agent = u"max"_s, qint64 start = 1000, RunStatus status = RunStatus::Succeeded) const
    {
        PastRun run(paths, id, project, start);
        run.begin("s1", agent);
        for (const QString &text : texts) {
            run.time += 10;
            run.say("s1", text);
        }
        run.end("s1", status);
    }

    QString found(const QString &query, const SearchFilter &filter = {}, int limit = 50) const
    {
        QStringList texts;
        for (const SearchHit &hit : must(searchHistory(paths, query, filter, limit)))
            texts << hit.text;
        return texts.join('|');
    }
};

} // namespace

class SearchTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void matches_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("expected");
        QTest::newRow("any order and case") << "CSV export" << "export the csv file";
        QTest::newRow("phrase") << "\"the csv\"" << "export the csv file";
        QTest::newRow("broken phrase") << "\"csv the\"" << "";
        QTest::newRow("start of a word") << "expo" << "export the csv file";
        QTest::newRow("accents") << "cafe" << "Café menu";
        QTest::newRow("no spaces") << "导出" << "请导出数据";
        QTest::newRow("after a long vowel") << "ユーザー" << "ユーザーID";
        QTest::newRow("before a particle") << "파일" << "파일을";
        QTest::newRow("beside an emoji") << "passed" << "🧪passed";
        QTest::newRow("path") << "cart_total.ts" << "see src/cart_total.ts:12";
        QTest::newRow("operators are words") << "NOT (a* OR \"b" << "not a or b";
        QTest::newRow("only signs") << "\" * -" << "";
        QTest::newRow("the request") << "request" << "Request r1";
    }
    void matches()
    {
        QFETCH(QString, query);
        const Archive archive;
        archive.addRun("r1", {"export the csv file", "Café menu", "请导出数据", "see src/cart_total.ts:12",
                              "not a or b", "ユーザーID", "파일을", "🧪passed"});
        QTEST(archive.found(query), "expected");
    }

    void theExcerptHoldsAMatchThatIsSpeltWithOtherSigns()
    {
        const Archive archive;
        archive.addRun("r1", {u"padding "_s.repeated(100) + "Off by one."});
        QVERIFY(archive.found("off-by-one").endsWith("Off by one."));
    }

    void findsTheEndOfALargePayload()
    {
        const Archive archive;
        archive.addRun("r1", {QString("filler ").repeated(30'000) + "needle"});
        const QString excerpt = archive.found("needle");
        QVERIFY2(excerpt.startsWith("…filler") && excerpt.endsWith("needle") && excerpt.size() < 300,
                 qPrintable(excerpt));
    }

    void filters()
    {
        const Archive archive;
        archive.addRun("r1", {"word a", "word b", "word c"}, "shop", "max", 1000);
        archive.addRun("r2", QStringList(600, "word d"), "blog", "max", 2000);
        archive.addRun("r3", {"word e"}, "shop", "ada", 9000, RunStatus::Failed);
        QCOMPARE(archive.found("word", {}, 2), "word e|word d");
        QCOMPARE(archive.found("word", {.project = "shop"}), "word e|word c|word b|word a");
        QCOMPARE(archive.found("word", {.agent = "ada"}), "word e");
        QCOMPARE(archive.found("word", {.state = RunStatus::Failed}), "word e");
        QCOMPARE(archive.found("word", {.since = 1020, .until = 1030}), "word b");
        QCOMPARE(archive.found("word", {.since = 8000}), "word e|word d");
        QCOMPARE(archive.found("word", {.project = "none"}), "");
    }

    // Many events share a millisecond, where the order is easiest to get wrong.
    void aHitHasTheNumberThatReplayGivesIt()
    {
        const Archive archive;
        for (int seed = 0; seed < 20; ++seed) {
            QRandomGenerator random(seed);
            const QString id = u"r%1"_s.arg(seed);
            {
                PastRun run(archive.paths, id, "shop", 1000);
                for (int step = 0, sessions = 0; step < 80; ++step) {
                    const QString text = u"seed%1x step %2"_s.arg(seed).arg(step);
                    run.time += random.bounded(3) / 2;
                    if (const int roll = random.bounded(10); roll == 0 || sessions == 0)
                        run.begin(u"s%1"_s.arg(++sessions), "max");
                    else if (roll == 1)
                        run.log(MessageSent{.text = text});
                    else
                        run.say(u"s%1"_s.arg(1 + random.bounded(sessions)), text);
                }
            }
            QMap<qint64, QString> replayed;
            must(replayRun(archive.paths, id, 0, 1000, [&](const Event &event) {
                if (event.data.contains("text"))
                    replayed[event.seq] = event.data["text"].toString();
            }));
            QMap<qint64, QString> hits;
            for (const SearchHit &hit : must(searchHistory(archive.paths, u"seed%1x"_s.arg(seed), {}, 1000)))
                hits[hit.seq] = hit.text;
            QVERIFY(replayed.size() > 40);
            QCOMPARE(hits, replayed);
        }
    }

    void followsARunThatGoesOn()
    {
        const Archive archive;
        PastRun(archive.paths, "r1", "shop", 1000).begin("s1", "max");
        LogWriter log = must(LogWriter::open(archive.paths.transcript("r1", "s1")));
        must(log.commit(Event::of(AgentText{{"news one"}})));
        must(updateSearchIndex(archive.paths, {}));
        must(log.commit(Event::of(AgentText{{"news two"}})));
        QCOMPARE(archive.found("news"), "news two|news one");
    }

    void theIndexIsOnlyACache()
    {
        const Archive archive;
        archive.addRun("r1", {"word a"});
        archive.addRun("r2", {"word b"}, "shop", "max", 2000);
        const QString index = WordIndex::pathOf(archive.paths);
        for (const QString &damage : {u"true"_s, u"rm %1"_s, u"echo junk > %1"_s, u"truncate -s 5000 %1"_s}) {
            archive.shell({}, QString(damage).replace("%1", index));
            QCOMPARE(archive.found("word"), "word b|word a");
        }
        archive.shell({}, "rm -r " + archive.paths.run("r2"));
        QCOMPARE(archive.found("word"), "word a");
    }

    void damageThatSqliteCannotSeeHidesNothing()
    {
        const Archive archive;
        archive.addRun("r1", {"zanzibar"});
        QCOMPARE(archive.found("zanzibar"), "zanzibar");
        // Its time is set, since a coarse clock may not have moved yet.
        archive.shell(
            {}, u"perl -pi -e s/anzibar/anzibaz/g %1; touch -d '1 second' %1"_s.arg(WordIndex::pathOf(archive.paths)));
        QCOMPARE(archive.found("zanzibar"), "zanzibar");
    }

    void aDeletedRunLeavesNoWords()
    {
        const Archive archive;
        archive.addRun("r1", {"word zanzibar"});
        archive.addRun("r2", {"word b"});
        QCOMPARE(archive.found("zanzibar"), "word zanzibar");
        const QString holders = "grep -rl anzibar " + archive.paths.data() + " || true";
        VERIFY_CONTAINS(archive.shell({}, holders), "search.sqlite");
        must(deleteRun(archive.paths, "r1", [](const auto &remove) { return remove(); }));
        QCOMPARE(archive.shell({}, holders), "");
        QVERIFY(QFile::exists(WordIndex::pathOf(archive.paths)));
        QCOMPARE(archive.found("word"), "word b");
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "search_test.moc"
