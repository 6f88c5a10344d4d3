#include "git/mirror.h"
#include "git/revision_files.h"
#include "queries/authorship.h"
#include "store/search/word_index.h"
#include "support/native_transcripts.h"
#include "support/team_fixture.h"

#include <QProcess>
#include <QRegularExpression>

using namespace cadre;
using namespace cadre::testing;

// The commands on history, on real runs.
class HistoryTest : public QObject
{
    Q_OBJECT

    // Its sessions: s1 plans, s2 does the task a, s3 the task b, and s4 reviews.
    static QString runTwoTasks(const TeamFixture &team)
    {
        team.scriptLoop("echo \"line of $CADRE_TASK\" >> notes.txt; [ $CADRE_TASK = a ] || echo 3 > price.txt; "
                        "echo \"<script>alert(1)</script><img src=//x.invalid> quokka l4ter-s3cret\"",
                        "plan \"$(task a)\" \"$(task b '\"depends_on\": [\"a\"]')\"",
                        "review 90 '\"notes\": \"Tidy\"'");
        return team.ok({"run", "Write the notes", "--yes"}).text("id");
    }

    static QString collectGarbage(const TeamFixture &team)
    {
        team.ok({"clean"});
        team.shell("shop", "git reflog expire --expire=now --all; git gc -q --prune=now");
        const git::Mirror mirror = git::Mirror::ofProject(team.paths(), "shop", {});
        for (const QString &folder : {mirror.folder(), git::Mirror::ofCompany(team.paths(), {}).folder()})
            team.shell({}, "git --git-dir=" + folder + " gc -q --prune=now");
        return team.shell({}, "git --git-dir=" + mirror.folder() + " for-each-ref");
    }

private Q_SLOTS:
    void searchFindsARunThatJustEnded()
    {
        const TeamFixture team;
        const QString id = runTwoTasks(team);
        const QJsonArray hits =
            team.ok({"search", "quokka", "--project", "shop", "--since", "2020-01-01"}).json.toArray();
        QVERIFY(hits.size() >= 2);
        for (const QJsonValue hit : hits) {
            QCOMPARE(hit["id"], id);
            const QString seq = QString::number(hit["seq"].toInteger());
            VERIFY_CONTAINS(team.ok({"replay", id, "--from", seq, "--count", "1"}).output, "quokka");
        }
        QCOMPARE(team.ok({"search", "tidy"}).json[0]["type"], "review.submitted");
        QCOMPARE(team.ok({"search", "quokka", "--until", "2020-01-01"}).json, QJsonArray());
        QCOMPARE(team.cadre({"search", "quokka", "--since", "May"}).exitCode, 2);
        team.ok({"land", id, "--message", "Feed the numbat"});
        QCOMPARE(team.ok({"search", "numbat"}).json.toArray().size(), 1);

        QVERIFY(QFile::remove(WordIndex::pathOf(team.paths())));
        team.ok({"wait", id});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(WordIndex::pathOf(team.paths())).size() > 0, 60'000); // in the background
    }

    void snapshotsOutliveCleaningAndStayOutOfTheUsersRepository()
    {
        const TeamFixture team;
        const QString refs = team.shell("shop", "git for-each-ref");
        const RunState run = team.run(runTwoTasks(team));
        QCOMPARE(team.shell("shop", "git for-each-ref"), refs);
        team.shell("shop", "echo 9 > price.txt; git commit -qa --amend -m Rewritten");
        collectGarbage(team);

        const CompanyPaths paths = team.paths();
        QCOMPARE(must(readFileAt(paths, "shop", run.spec.base, "price.txt")).trimmed(), "1");
        QCOMPARE(must(readFileAt(paths, "shop", run.session("s2")->to, "notes.txt")), "line of a\n");
        QVERIFY(must(listFiles(paths, "shop", run.head())).contains("notes.txt"));
        VERIFY_CONTAINS(errorOf(readFileAt(paths, "shop", run.spec.base, "notes.txt")), "no file notes.txt");
        QStringList authors;
        for (const FileDiff &file : must(readDiff(paths, "shop", run.spec.base, run.head()))) {
            for (const DiffLine &line : file.lines) {
                if (const QString id = must(sessionThatWrote(paths, run, run.head(), file.path, line)); !id.isEmpty())
                    authors << line.text + ": " + id;
            }
        }
        QCOMPARE(authors, (QStringList{"line of a: s2", "line of b: s3", "1: s3", "3: s3"}));
    }

    void deleteKeepsWhatABranchNeeds()
    {
        const TeamFixture team;
        const QString id = runTwoTasks(team);
        team.scriptLoop("true", "await go; plan");
        const QString branch = team.ok({"branch", id, "--yes"}).json[0]["id"].toString();
        VERIFY_CONTAINS(team.cadre({"delete", branch, "--force"}).all(), "has not ended");
        team.ok({"cancel", branch});
        VERIFY_CONTAINS(team.cadre({"delete", id}).all(), "--force");
        QVERIFY(team.ok({"disk"})["runs"][id].toInteger() > 0);
        QVERIFY(!team.ok({"search", "quokka"}).json.toArray().isEmpty());
        QVERIFY(QFile::exists(team.paths().homes() + '/' + id));

        team.ok({"delete", id, "--force"});
        QCOMPARE(team.ok({"list"}).json.toArray().size(), 1);
        QCOMPARE(team.ok({"search", "quokka"}).json, QJsonArray());
        QVERIFY(!QFile::exists(team.paths().run(id)) && !QFile::exists(team.paths().homes() + '/' + id));
        QVERIFY(!collectGarbage(team).contains(id));
        QCOMPARE(must(readFileAt(team.paths(), "shop", team.run(branch).spec.origin->revision, "notes.txt")),
                 "line of a\nline of b\n");
        for (const QString &unknown : {id, u".."_s})
            VERIFY_CONTAINS(team.cadre({"delete", unknown}).all(), "There is no run");
    }

    void exportsTextAsTextWithoutSecrets()
    {
        const TeamFixture team;
        const QString id = runTwoTasks(team);
        qputenv("SHOP_TOKEN", "l4ter-s3cret"); // it was not known when the run was logged
        team.ok({"export", id, team.path("run.html")});
        const QString page = QString::fromUtf8(team.read("run.html"));
        for (const char *part : {"&lt;script&gt;alert(1)&lt;/script&gt;", "quokka [secret]", "default-src 'none'",
                                 "<ins>+line of b</ins>", "<del>-1</del>", "Score 90"})
            VERIFY_CONTAINS(page, QLatin1String(part));
        QVERIFY(!page.contains(QRegularExpression("<(script|img|link|a|iframe)\\b|url\\(|s3cret")));
        VERIFY_CONTAINS(team.cadre({"export", id, team.path("run.html")}).all(), "exists already");

        team.ok({"export", id, team.path("out")});
        QCOMPARE(team.shell("out", "echo */*/*.result.md; grep -rl s3cret . || true"),
                 "round_1/executor/s2.result.md round_1/executor/s3.result.md round_1/planner/s1.result.md "
                 "round_1/reviewer/s4.result.md");
        VERIFY_CONTAINS(team.read("out/round_1/planner/s1.task.md"), "Write the notes");
        VERIFY_CONTAINS(team.read("out/round_1/planner/s1.result.md"), "### Step 2");
        VERIFY_CONTAINS(team.read("out/round_1/executor/s3.result.md"), R"(files_changed: ["notes.txt","price.txt"])");
        VERIFY_CONTAINS(team.read("out/round_1/reviewer/s4.result.md"), "score: 90");
        VERIFY_CONTAINS(team.cadre({"export", id, team.path("out")}).all(), "exists already");
    }

    void anImportedRunIsOnlyReadOrDeleted()
    {
        const TeamFixture team;
        must(writeFile(qEnvironmentVariable("HOME") + "/.codex/sessions/a.jsonl",
                       nativeTranscript("codex", team.path("shop"))));
        QCOMPARE(team.ok({"transcripts"}).json[0]["cli"], "codex");
        QCOMPARE(team.ok({"list"}).json, QJsonArray());
        QCOMPARE(team.ok({"transcripts", "--yes"}).json[0]["project"], "shop");

        team.write("old/talk.jsonl", nativeTranscript("claude"));
        const Answer status = team.ok({"import", team.path("old/talk.jsonl")});
        const QString id = status.text("id");
        QCOMPARE(status["counters"]["tool_calls"], 4);
        QVERIFY(!QString(team.shell({}, binFolder() + "/cadre --company company status " + id))
                     .contains(QRegularExpression("Project|Changed")));
        QCOMPARE(team.ok({"import", team.path("old")}).json, QJsonArray{status.json});
        VERIFY_CONTAINS(team.cadre({"import", team.path("shop/price.txt")}).all(), "is not a transcript");
        for (const QStringList &call : {QStringList{"discard", id}, {"comment", id, "More"}, {"branch", id}})
            VERIFY_CONTAINS(team.cadre(call).all(), "was imported");
        QCOMPARE(team.ok({"search", "done", "--agent", "claude"}).json[0]["id"], id);
        team.ok({"delete", id});
        QCOMPARE(team.read("old/talk.jsonl"), nativeTranscript("claude"));
    }

    void attachFollowsARunUntilItEnds()
    {
        const TeamFixture team;
        team.script("echo first-words; await go; echo last-words");
        const QString id = team.ok({"dispatch", "Talk"}).text("id");
        QProcess terminal;
        terminal.setProcessChannelMode(QProcess::MergedChannels);
        terminal.start(binFolder() + "/cadre", {"--company", team.path("company"), "attach", id});
        QByteArray shown;
        QTRY_VERIFY_WITH_TIMEOUT((shown += terminal.readAll()).contains("first-words"), 60'000);
        team.signal("go");
        QVERIFY(terminal.waitForFinished(60'000));
        VERIFY_CONTAINS(terminal.readAll(), "| last-words");
        QCOMPARE(terminal.exitCode(), 0);
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"
