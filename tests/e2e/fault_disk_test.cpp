#include "e2e/fault_fixture.h"
#include "e2e/small_disk.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace cadre::testing {

// Disks that are full or read-only, and caches that are damaged.
class FaultDiskTest : public QObject
{
    Q_OBJECT

    // What the commands that only read have to say.
    static QString readings(const FaultFixture &team, const QString &id)
    {
        return team.ok({"list"}).output + team.ok({"status", id}).output + team.ok({"search", "price"}).output;
    }

public:
    static void initMain() { SmallDisk::makeMountsPrivate(); }

private Q_SLOTS:
    void aDiskThatFillsAtAnyPointLosesNothing_data()
    {
        QTest::addColumn<int>("event");
        QTest::addColumn<int>("delay");
        QRandomGenerator random(12);
        for (int point = 0; point < faultPoints(1); ++point) {
            const int event = 1 + random.bounded(32);
            const int delay = random.bounded(40);
            QTest::addRow("%d: %d ms after event %d", point, delay, event) << event << delay;
        }
    }

    void aDiskThatFillsAtAnyPointLosesNothing()
    {
        QFETCH(int, event);
        QFETCH(int, delay);
        FaultFixture team;
        const SmallDisk disk(team, dataFolder());
        const QString id = team.startLoop();
        team.awaitPoint(id, event);
        QTest::qSleep(delay);
        disk.fill();
        const Answer told = team.cadre({"wait", id});
        QVERIFY2(told["landed"].toBool() || told.all().contains(QRegularExpression("is full|No space left")),
                 qPrintable(told.all()));
        team.noteRecords();

        disk.makeRoom();
        qInfo("then: %s", qPrintable(team.seeThrough(id).join(u' ')));
        VERIFY_UNHARMED(team);
        QCOMPARE(team.landed(), FaultFixture::landedFiles);
    }

    void workThatFailsForWantOfRoomIsDoneAgainByItself()
    {
        FaultFixture team;
        const SmallDisk disk(team, dataFolder());
        team.script("echo turn >> draft.txt; echo At work; await go; seq 99999 > numbers.txt");
        const QString id = team.start("dispatch", {{"prompt", "Count"}, {"agent", "max"}});
        QTRY_VERIFY_WITH_TIMEOUT(team.hasSpoken(id, "s1"), faultPatience);
        disk.fill();
        team.signal("go");
        VERIFY_CONTAINS(team.cadre({"wait", id}).all(), "goes on by itself");
        VERIFY_CONTAINS(team.ok({"status", id}).output, "is full");
        QCOMPARE(team.ok({"search", "Count"}).json[0]["id"], id);
        team.noteRecords();

        disk.makeRoom();
        const RunState run = team.waitUntil(id, [](const RunState &now) { return isFinal(now.status); });
        QCOMPARE(nameOf(run.status), "succeeded");
        team.ok({"land", id});
        QCOMPARE(team.shell("shop", "cat draft.txt; wc -l < numbers.txt"), "turn\nturn\n99999");
        VERIFY_UNHARMED(team);
    }

    void aLandingThatRunsOutOfRoomChangesNothing_data()
    {
        QTest::addColumn<QString>("method");
        QTest::newRow("a merge") << "merge";
        QTest::newRow("edits") << "edits";
    }

    void aLandingThatRunsOutOfRoomChangesNothing()
    {
        QFETCH(QString, method);
        const FaultFixture team;
        const SmallDisk disk(team, team.path("shop"));
        const QString id = team.dispatch(
            "mkdir doc; echo new > doc/new.txt; rm old.txt; echo 3 > price.txt; yes | head -c 999999 > z");
        for (const qint64 spared : {0, 64 << 10}) { // for nothing; for all but the last file
            disk.fill(spared);
            const Answer refusal = team.cadre({"land", id, "--method", method});
            QCOMPARE(refusal.exitCode, 1);
            QVERIFY2(refusal.all().contains(QRegularExpression("No space left|diskspace|unable to write")),
                     qPrintable(refusal.all()));
            VERIFY_UNHARMED(team);
            disk.makeRoom();
        }
        team.ok({"land", id, "--method", method});
        QCOMPARE(team.landed(), FaultFixture::landedFiles);
    }

    void aFullDiskLeavesTheCompanysFilesWhole()
    {
        const FaultFixture team;
        const SmallDisk disk(team, team.path("company"));
        const QByteArray roster = team.read("company/team/agents.yaml");
        disk.fill();
        VERIFY_CONTAINS(team.cadre({"agent", "set", "max", "name=Maxim"}).all(), "No space left");
        QCOMPARE(team.read("company/team/agents.yaml"), roster);
    }

    void recordsThatCannotBeWrittenCanBeRead()
    {
        FaultFixture team;
        const SmallDisk disk(team, dataFolder());
        const QString id = team.dispatch("echo 3 > price.txt");
        team.killOrchestrator();
        const QString before = readings(team, id);
        team.noteRecords();

        disk.setReadOnly(true);
        QCOMPARE(readings(team, id), before);
        VERIFY_CONTAINS(team.cadre({"land", id}).all(), "cannot write its records");
        disk.setReadOnly(false);
        team.ok({"land", id});
        VERIFY_UNHARMED(team);
    }

    void cleaningMakesRoomOnAFullDisk()
    {
        FaultFixture team;
        const SmallDisk disk(team, dataFolder());
        const QString id = team.dispatch("echo 3 > price.txt; yes | head -c 9999999 > .env");
        team.killOrchestrator();
        team.noteRecords();
        disk.fill();
        QVERIFY(team.ok({"clean"})["bytes"].toInteger() > 9'999'999);
        team.ok({"land", id});
        VERIFY_UNHARMED(team);
    }

    void aWorktreeThatCannotBeRemovedIsNamedAndNotForced()
    {
        const FaultFixture team;
        const QString id = team.dispatch("echo 3 > price.txt");
        const QString files = team.shell(team.paths().data(), "realpath projects/shop/worktrees/max-*/code/files");
        {
            const SmallDisk disk(team, files);
            disk.setReadOnly(true);
            team.shell(files, "touch ../../idle"); // the move is no edit by hand
            const Answer cleaned = team.ok({"clean"});
            QCOMPARE(cleaned["removed"].toInt(), 0);
            VERIFY_CONTAINS(cleaned["kept"][0].toString(), "Cannot remove");
            QCOMPARE(team.read(files + "/price.txt"), "3\n");
        }
        QCOMPARE(team.cadre({"exec", "--agent=max", "--", "cat", "README.md"}).output.trimmed(),
                 team.shell("shop", "git show HEAD:README.md"));
        team.ok({"land", id});
        QCOMPARE(team.read("shop/price.txt"), "3\n");
        VERIFY_UNHARMED(team);
    }

    void recordsThatTurnReadOnlyInMidRunHoldItUp()
    {
        FaultFixture team;
        const SmallDisk disk(team, dataFolder());
        team.scriptLoop(
            "echo At work; await go; mkdir -p doc; echo new > doc/new.txt; rm -f old.txt; echo 3 > price.txt");
        const QString id = team.startLoop();
        QTRY_VERIFY_WITH_TIMEOUT(team.hasSpoken(id, "s2"), faultPatience);
        disk.coverReadOnly(team);
        team.signal("go");
        VERIFY_CONTAINS(team.cadre({"wait", id}).all(), "cannot write its records");
        VERIFY_CONTAINS(team.ok({"status", id}).output, "cannot write its records");
        team.noteRecords();

        disk.uncover();
        QCOMPARE(team.seeThrough(id), QStringList());
        VERIFY_UNHARMED(team);
        QCOMPARE(team.landed(), FaultFixture::landedFiles);
    }

    void anOrchestratorThatHasNoRoomToStartSaysSo()
    {
        FaultFixture team;
        const SmallDisk disk(team, dataFolder());
        team.script("echo At work; await go");
        const QString id = team.start("dispatch", {{"prompt", "Wait"}});
        QTRY_VERIFY_WITH_TIMEOUT(team.hasSpoken(id, "s1"), faultPatience);
        team.killOrchestrator();
        team.noteRecords();
        team.shell({}, "truncate -s +1M " + team.paths().controlLog(id)); // a torn line, to be set aside
        disk.fill();
        VERIFY_CONTAINS(team.cadre({"resume", id}).all(), "is full");
        disk.makeRoom();
        team.signal("go");
        team.ok({"resume", id});
        team.ok({"wait", id});
        VERIFY_UNHARMED(team);
    }

    void aDamagedCacheChangesNoAnswer()
    {
        FaultFixture team;
        const QString id = team.dispatch("seq 1100; echo 3 > price.txt"); // enough for a checkpoint
        team.write("company/context/memory/max/memory.yaml", "memories: [{content: A price is in euros}]\n");
        team.killOrchestrator();
        const auto answers = [&] { return readings(team, id) + team.ok({"context", "max", "price"}).output; };
        const QString before = answers();
        team.noteRecords();
        QMap<QString, QByteArray> caches;
        for (const QString &file : team.shell({}, "find $PWD -name '*.sqlite' -o -name '*.checkpoint'").split(u'\n'))
            caches.insert(file, team.read(file));
        QVERIFY2(caches.size() >= 4, qPrintable(caches.keys().join(u' ')));

        QRandomGenerator random(12);
        const auto garbage = [&](qsizetype size) {
            QByteArray bytes(size, 0);
            std::ranges::generate(bytes, [&] { return static_cast<char>(random.generate()); });
            return bytes;
        };
        for (int point = 0; point < m_damages; ++point) {
            for (auto cache = caches.cbegin(); cache != caches.cend(); ++cache) {
                const qsizetype size = cache->size();
                const qsizetype block = std::min<qsizetype>(4096, size / 2);
                const qsizetype middle = block * random.bounded(size / block);
                const QByteArrayList damaged{{},
                                             garbage(size),
                                             cache->left(random.bounded(size)),
                                             QByteArray(*cache).replace(middle, block, garbage(block)),
                                             QByteArray(*cache).replace(middle, block, QByteArray(block, 0))};
                must(writeFile(cache.key(), damaged.at(point < 3 ? point : 3 + (point % 2))));
            }
            QCOMPARE(answers(), before);
        }
        team.ok({"land", id});
        VERIFY_UNHARMED(team);
    }

private:
    int m_damages = faultPoints(5);
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::FaultDiskTest)
#include "fault_disk_test.moc"
