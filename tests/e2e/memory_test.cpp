#include "memory/memory.h"
#include "support/mock_model.h"
#include "support/team_fixture.h"
#include "support/testing.h"

#include <QDir>

namespace cadre::testing {

class MemoryTest : public QObject
{
    Q_OBJECT

    static constexpr auto code = "/company/projects/shop/code";
    static constexpr auto maxFile = "company/context/memory/max/memory.yaml";
    static constexpr int patience = 120'000;

    // The agent runs its request as a script. `keep TEXT [JSON]` remembers.
    static void obey(const TeamFixture &team, const QString &extractor = u":"_s)
    {
        team.script(uR"(keep() { printf '{"type": "fact", "content": "%s"%s}' "$1" "${2:+, $2}" | cadre tool remember; }
                        if [ $CADRE_PHASE = memory ]; then )"_s
                    + extractor + "; else request=$(printf %s \"$brief\" | tail -n 1); eval \"$request\"; fi");
    }

    static QString dispatch(const TeamFixture &team, const QString &agent, const QString &request,
                            const QStringList &more = {})
    {
        return team.ok(QStringList{"dispatch", request, "--agent", agent, "--wait"} + more).text("id");
    }

    static QString nextBrief(const TeamFixture &team, const QString &agent, const QStringList &more = {})
    {
        return team.brief(dispatch(team, agent, "true", more), "s1");
    }

    static QString whyLeftOut(const TeamFixture &team, const QString &run)
    {
        const QJsonObject layers = team.transcript(run, "s1").first().as<PromptGiven>().layers;
        return layers["list"][4]["left_out"][0]["reason"].toString();
    }

    static QList<Memory> memories(const TeamFixture &team, const QString &owner = u"max"_s)
    {
        return fromJson<QList<Memory>>(team.ok({"memory", "list", owner}).json);
    }

    static void addAgent(const TeamFixture &team, const QString &id, const QString &scope = {})
    {
        team.ok({"agent", "add", "--name", id, "--role", "developer"});
        if (!scope.isEmpty())
            team.ok({"agent", "set", id, "fs_scope=" + scope});
    }

    static QString requestsWith(const MockModel &model, const QString &text)
    {
        QString bodies;
        for (const QJsonObject &request : model.requests()) {
            if (const QString body = QJsonDocument(request["body"].toObject()).toJson(); body.contains(text))
                bodies += body;
        }
        return bodies;
    }

private Q_SLOTS:
    void whatClaudeLearnsReachesOnlyThatAgentUntilItIsDeleted()
    {
        const TeamFixture team;
        const QString lesson = "Prices are rounded by the till";
        const QJsonObject note{{"type", "lesson"}, {"content", lesson}};
        const MockModel model(
            {{"extract", QJsonObject{{"when", QJsonArray{"# Phase: memory", "first request"}},
                                     {"steps", QJsonArray{QJsonObject{{"mcp", "remember"}, {"args", note}},
                                                          QJsonObject{{"text", "Looked at the prices."}}}}}}},
            code);
        team.useEngine(model.claudeEngine());
        addAgent(team, "nia", "{read: [/**]}");
        team.setExtractor(true);
        const QString first = dispatch(team, "max", "The first request");
        QTRY_COMPARE_WITH_TIMEOUT(team.ok({"activity"}).json[0]["summary"], "max: Looked at the prices.", patience);
        const Answer status = team.ok({"status", first});
        QCOMPARE(status["usage"]["output_tokens"], 20);
        QCOMPARE(status["background_usage"]["output_tokens"], 40);
        const Memory learned = memories(team).value(0);
        QCOMPARE(learned.source->session, "s1");
        QCOMPARE(learned.sourceTask, first);

        team.setExtractor(false);
        dispatch(team, "max", "The second request");
        VERIFY_CONTAINS(requestsWith(model, "The second request"), lesson);
        dispatch(team, "nia", "The third request");
        VERIFY_CONTAINS(requestsWith(model, "The third request"), "You are the agent `nia`");
        QVERIFY(!requestsWith(model, "The third request").contains(lesson));
        team.ok({"memory", "remove", "max", learned.id});
        dispatch(team, "max", "The fourth request");
        VERIFY_CONTAINS(requestsWith(model, "The fourth request"), "You are the agent `max`");
        QVERIFY(!requestsWith(model, "The fourth request").contains(lesson));
    }

    void eightSessionsRememberDuringAHandEdit_data()
    {
        QTest::addColumn<QByteArray>("meanwhile");
        QTest::newRow("the editor holds the old text") << QByteArray();
        QTest::newRow("it was saved half-typed") << QByteArray("patterns: [\"Half a");
    }

    void eightSessionsRememberDuringAHandEdit()
    {
        QFETCH(QByteArray, meanwhile);
        const TeamFixture team;
        obey(team);
        team.set("max_concurrent_agents", "8");
        const QByteArray opened = "# Mine\npatterns:\n  - Format first  # always\n";
        team.write(maxFile, opened);
        QStringList runs;
        for (int session = 0; session < 8; ++session) {
            const QString script = u"echo ready; await go; for n in 1 2 3; do keep \"Note %1.$n\"; done"_s.arg(session);
            runs << team.start("dispatch", {{"prompt", script}, {"agent", "max"}});
        }
        for (const QString &run : runs)
            QTRY_VERIFY_WITH_TIMEOUT(team.transcript(run, "s1").value(1).is<ProgramOutput>(), patience);
        if (!meanwhile.isEmpty())
            team.write(maxFile, meanwhile);
        team.signal("go");
        team.ok({"wait", runs.first()});
        if (meanwhile.isEmpty())
            team.write(maxFile, opened + "  - Typed early\n");
        for (const QString &run : runs)
            team.ok({"wait", run});
        const QByteArray saved = opened + "  - Typed early\n  - Typed late\n";
        team.write(maxFile, saved);

        QCOMPARE(memories(team).size(), 3 + 8 * 3);
        QVERIFY(team.read(maxFile).startsWith(saved));
        QCOMPARE(team.read(maxFile).count("content: Note"), 8 * 3);
    }

    void noAgentReachesAnothersMemory()
    {
        const TeamFixture team;
        obey(team);
        addAgent(team, "nia", "{read: [/**], write: [/**]}");
        dispatch(team, "max", "keep Kumquat");
        const QString id = memories(team).first().id;
        const QString run = dispatch(team, "nia",
                                     "keep Mine; keep Other '\"replaces\": \"" + id
                                         + "\"' || echo refused; cadre memory list max || :; "
                                         + "cadre context max x || :; grep -rs 'Kum[q]uat' /company $HOME /run || :; "
                                         + "for d in /company $PWD; do git -C $d cat-file --batch-all-objects --batch "
                                           "| grep -a 'Kum[q]uat' || :; done");
        const QString transcript = team.ok({"replay", run}).output;
        VERIFY_CONTAINS(transcript, "There is no memory");
        QVERIFY(!transcript.contains("Kumquat"));
        QCOMPARE(memories(team).first().content, "Kumquat");
        VERIFY_CONTAINS(
            team.ok({"exec", "--agent", "nia", "--", "cat", "/company/context/memory/nia/memory.yaml"}).output, "Mine");
    }

    void norThroughAProjectThatHoldsTheCompany()
    {
        const TeamFixture team;
        obey(team);
        team.ok({"init", team.path("shop/crew")});
        qputenv("CADRE_COMPANY", team.path("shop/crew").toUtf8());
        team.ok({"memory", "add", "max", "Kumquat"});
        addAgent(team, "nia");
        team.shell("shop", "git add -A; git commit -qm Crew");
        const Answer seen = team.cadre({"exec", "--agent", "nia", "-d", team.path("shop"), "--", "sh", "-c",
                                        "ls crew; grep -r Kumquat .; git log -p"});
        VERIFY_CONTAINS(seen.all(), "company.yaml");
        QVERIFY(!seen.all().contains("Kumquat"));
    }

    void rememberingDoesNotGetInTheWayOfLanding()
    {
        const TeamFixture team;
        obey(team);
        addAgent(team, "nia", "{read: [/**], write: [/**]}");
        team.ok({"memory", "add", "nia", "Before"});
        const QString run = dispatch(team, "nia",
                                     "cd /company; mkdir -p knowledge; echo new > knowledge/a.md; keep During; "
                                     "echo 'bio: Mine' | tee -a context/memory/nia/memory.yaml || :");
        team.ok({"memory", "add", "nia", "After"});
        team.ok({"land", run});
        QCOMPARE(team.read("company/knowledge/a.md"), "new\n");
        QCOMPARE(memories(team, "nia").size(), 3);
    }

    void aMemoryStaysInItsProjectUnlessItIsGeneral()
    {
        const TeamFixture team;
        obey(team);
        team.ok({"project", "add", team.repository("blog", {{"a.txt", "a"}})});
        dispatch(team, "max", "keep Local; keep Everywhere '\"general\": true'; keep Ours '\"shared\": true'");
        const QString here = nextBrief(team, "max");
        const QString there = nextBrief(team, "max", {"-p", "blog"});
        for (const char *note : {"] Local", "] Everywhere", "] Ours"}) {
            VERIFY_CONTAINS(here, note);
            QCOMPARE(there.contains(note), note == "] Everywhere"_L1);
        }
    }

    void aSharedMemoryReachesOnlyThoseWhoMayReadAsMuch()
    {
        const TeamFixture team;
        obey(team);
        addAgent(team, "nia");
        addAgent(team, "kim", "{read: [/**, '!**/price.txt']}");
        dispatch(team, "max", "keep \"The price is $(cat price.txt)\" '\"shared\": true'");
        VERIFY_CONTAINS(nextBrief(team, "nia"), "The price is 1");
        const QString run = dispatch(team, "kim", "true");
        QVERIFY(!team.brief(run, "s1").contains("The price is 1"));
        VERIFY_CONTAINS(whyLeftOut(team, run), "hidden from this agent");
    }

    void secretsAreMaskedAndDiscardedWorkIsMarked()
    {
        const TeamFixture team;
        qputenv("SHOP_API_KEY", "k3y-0f-the-5hop-9000");
        obey(team, "await late; keep Late; echo Summed up");
        team.setExtractor(true);
        const QString run = dispatch(team, "max", "echo 2 > price.txt; keep 'Use k3y-0f-the-5hop-9000'");
        team.ok({"discard", run});
        QVERIFY(memories(team).first().discarded);
        team.signal("late");
        QTRY_COMPARE_WITH_TIMEOUT(team.read(maxFile).count("discarded: true"), 2, patience);
        QVERIFY(!team.read(maxFile).contains("k3y-0f"));
        VERIFY_CONTAINS(team.ok({"context", "max", "Go on"}).text("prompt"), "from work that the user discarded] Late");
    }

    void aSecretReachesNoNoteSummaryProposalOrExport()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh || { cat key.txt; exit 1; }");
        const QString secret = "k3y-0f-the-5hop-9000";
        qputenv("SHOP_API_KEY", secret.toUtf8());
        team.scriptLoop(uR"(key=$(echo k3y-0f-the-5hop-9001 | tr 1 0)
                            printf '{"type": "fact", "content": "%s has %s"}' $CADRE_PHASE $key | cadre tool remember
                            if [ $CADRE_PHASE = memory ]; then echo "Saw $key"
                            else echo $key > key.txt; echo $((CADRE_ROUND + 1)) > price.txt; fi)"_s);
        team.setExtractor(true);
        const QString run = team.ok({"run", "Put the price right with " + secret, "--yes"}).text("id");
        QTRY_COMPARE_WITH_TIMEOUT(memories(team, "shop").size(), 1, patience);
        QTRY_VERIFY_WITH_TIMEOUT(team.ok({"activity"}).output.contains("Saw [secret]"), patience);
        team.ok({"comment", run, "Always send " + secret});
        team.cadre({"cancel", run});
        const QString exported = team.ok({"memory", "export", "shop"}).text("file");
        // The later sessions' extractors may still be writing, through files that vanish.
        const QString kept =
            team.shell({}, "grep -rh '' company/context || true; grep -h '' config/cadre/profile.yaml " + exported)
            + team.ok({"activity"}).output;
        for (const char *masked : {"execute has [secret]", "memory has [secret]", "Always send [secret]"})
            VERIFY_CONTAINS(kept, masked);
        QVERIFY2(!kept.contains(secret), qPrintable(kept));
    }

    void notesFromTwoWorktreesOutliveTheirRunsAndTheBudgetShowsWhatItLeftOut()
    {
        const TeamFixture team;
        obey(team);
        QStringList runs;
        for (const char *note : {"Apples", "Pears"}) {
            const QString script = u"echo ready; await go; keep \"%1 $(seq -s ' ' 150)\""_s.arg(note);
            runs << team.start("dispatch", {{"prompt", script}, {"agent", "max"}});
        }
        for (const QString &run : runs)
            QTRY_VERIFY_WITH_TIMEOUT(team.transcript(run, "s1").value(1).is<ProgramOutput>(), patience);
        team.signal("go");
        for (const QString &run : runs) {
            team.ok({"wait", run});
            team.ok({"delete", run, "--force"});
        }
        team.ok({"clean"});
        QCOMPARE(memories(team).size(), 2);

        team.set("context", "{memory: 300}");
        const QString run = dispatch(team, "max", ": pears");
        VERIFY_CONTAINS(team.brief(run, "s1"), "] Pears");
        QVERIFY(!team.brief(run, "s1").contains("Apples"));
        VERIFY_CONTAINS(whyLeftOut(team, run), "budget of 300");
    }

    void aFailingExtractorOrABrokenFileStopsNoRun()
    {
        const TeamFixture team;
        obey(team, "echo Oops; exit 7");
        team.setExtractor(true);
        team.write(maxFile, "memories:\n\t- broken\n");
        const QString run = dispatch(team, "max", "true");
        const RunState ended = team.waitUntil(run, [](const RunState &now) { return now.background.events > 0; });
        QCOMPARE(ended.status, RunStatus::Succeeded);
        QVERIFY(ended.errors.isEmpty());
        QCOMPARE(ended.warnings.size(), 1);
        VERIFY_CONTAINS(ended.warnings.first().text, "memory.yaml:2");
        VERIFY_CONTAINS(whyLeftOut(team, run), "memory.yaml:2");
        VERIFY_CONTAINS(team.cadre({"memory", "add", "max", "Mine"}).errors, "memory.yaml:2");
        QCOMPARE(team.read(maxFile), "memories:\n\t- broken\n");
    }

    void theProjectRemembersAFailureWithItsFixAndClaudeReadsTheExport()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh");
        team.scriptLoop("[ $CADRE_PHASE = memory ] || echo $((CADRE_ROUND + 1)) > price.txt");
        team.setExtractor(true);
        team.ok({"run", "Put the price right", "--yes"});
        QTRY_COMPARE_WITH_TIMEOUT(memories(team, "project:shop").size(), 1, patience);
        const QString prompt = team.ok({"context", "max", "Change the price"}).text("prompt");
        VERIFY_CONTAINS(prompt, "the price is 2, not 3");
        VERIFY_CONTAINS(prompt, "  -2\n  +3");

        const QString file = team.ok({"memory", "export", "shop"}).text("file");
        team.ok({"memory", "export", "shop"});
        VERIFY_CONTAINS(team.shell({}, "cat " + file), "the price is 2, not 3");
        QCOMPARE(team.shell({}, "wc -l < " + QFileInfo(file).dir().filePath("MEMORY.md")), "1");
        const MockModel model({}, team.path("shop"));
        team.shell("shop", u"ANTHROPIC_API_KEY=dummy ANTHROPIC_BASE_URL=%1 CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 "
                           u"%2 -p Hello < /dev/null"_s.arg(model.url(), claudeProgram()));
        VERIFY_CONTAINS(requestsWith(model, "Hello"), "[Cadre](cadre.md)");
    }

    void aCommentIsProposedAndCountsOnceAccepted()
    {
        const TeamFixture team;
        const QString run = team.ok({"run", "Put the price right", "--yes"}).text("id");
        team.ok({"comment", run, "That is too dear. Always end prices in 9."});
        team.cadre({"wait", run});
        const auto profile = fromJson<QList<Memory>>(team.ok({"profile"}).json);
        QCOMPARE(profile.size(), 1);
        QCOMPARE(profile.first().content, "Always end prices in 9.");
        QVERIFY(!team.ok({"context", "max", "Hello"}).text("prompt").contains("end prices"));
        team.ok({"profile", "--accept", profile.first().id});
        VERIFY_CONTAINS(team.ok({"context", "max", "Hello"}).text("prompt"), "Always end prices in 9.");
    }

    void thePreviewIsWhatASessionGets()
    {
        const TeamFixture team;
        obey(team);
        team.write("company/skills/tills/SKILL.md", "---\ndescription: Tills\n---\nCount twice.\n");
        const QString id = team.ok({"memory", "add", "max", "Tills are slow", "--type", "lesson"}).text("id");
        team.ok({"memory", "edit", "max", id, "Tills are quick", "--pin"});
        QCOMPARE(team.ok({"memory", "search", "max", "till"}).json[0]["pinned"], true);
        QCOMPARE(team.cadre({"memory", "add", "max", "x", "--type", "whim"}).exitCode, 2);
        VERIFY_CONTAINS(team.cadre({"memory", "list", "../max"}).errors, "../max");
        team.ok({"project", "add", team.repository("blog", {{"a.txt", "a"}})});
        QCOMPARE(team.cadre({"memory", "add", "project:shop", "x", "-p", "blog"}).exitCode, 2);

        const QString preview = team.ok({"context", "max", ": the till"}).text("prompt");
        for (const char *part : {"Prices are whole euros.", "Count twice.", "Tills are quick", "`remember {"})
            VERIFY_CONTAINS(preview, part);
        QCOMPARE(team.brief(dispatch(team, "max", ": the till"), "s1"), preview);
    }
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::MemoryTest)
#include "memory_test.moc"
