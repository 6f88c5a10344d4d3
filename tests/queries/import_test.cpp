#include "domain/status.h"
#include "queries/history/import_run.h"
#include "queries/replay.h"
#include "store/run_store.h"
#include "support/native_transcripts.h"
#include "support/scratch.h"

#include <QCryptographicHash>

using namespace cadre;
using namespace cadre::testing;

namespace {

struct Importer : Scratch {
    CompanyPaths paths{path()};

    RunState take(const QByteArray &bytes, const QString &name = u"talk.jsonl"_s) const
    {
        write(name, bytes);
        return must(loadRun(paths, must(importTranscript(paths, must(identifyTranscript(path(name))), {}))));
    }

    // A line for each event of its transcripts but the token counts.
    QStringList told(const RunState &run) const
    {
        QStringList lines;
        must(replayRun(paths, run.spec.id, 0, 1000, [&](const Event &event) {
            const QString text = event.data["text"].toString(event.data["name"].toString());
            const QString parent = event.data["parent"].toString();
            if (event.data["log"] != "control"_L1 && !event.is<UsageReported>())
                lines << (parent.isEmpty() ? "" : parent + " > ") + event.type + ": " + text.trimmed();
        }));
        return lines;
    }
};

QJsonArray blockOf(const char *json)
{
    return {QJsonDocument::fromJson(json).object()};
}

QByteArray rolloutOfTools()
{
    QByteArray rollout = R"({"type":"session_meta","payload":{"id":"c"}})";
    for (const char *item :
         {R"("custom_tool_call","name":"apply_patch","input":"*** Add File: a.py\n+1")",
          R"("function_call","name":"shell","arguments":"{\"command\":[\"bash\",\"-lc\",\"make\"]}")",
          R"("function_call_output","output":"Exit code: 2\nOutput:\n")",
          R"("function_call","name":"exec_command","arguments":"{\"cmd\":\"ls\"}")",
          R"("function_call_output","output":"Wall time: 1\nProcess exited with code 0\nOutput:\nExit code: 1")",
          R"("function_call_output","output":"Chunk ID: a\nWall time: 1\nProcess exited with code 1\n")"})
        rollout += "\n{\"type\":\"response_item\",\"payload\":{\"type\":"_ba + item + "}}";
    return rollout;
}

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

    static void addClis()
    {
        QTest::addColumn<QString>("cli");
        for (const char *cli : {"claude", "codex", "gemini"})
            QTest::newRow(cli) << cli;
    }

private Q_SLOTS:
    void readsWhatEachCliSaved_data() { addClis(); }
    void readsWhatEachCliSaved()
    {
        QFETCH(QString, cli);
        const Importer importer;
        const RunState run = importer.take(nativeTranscript(cli));
        QCOMPARE(run.status, RunStatus::Succeeded);
        QVERIFY(run.spec.base.isNull() && !run.canLand() && !run.busy());
        QCOMPARE(textsOf(run.warnings), QStringList());
        QCOMPARE(totalOf(run).usage, (Usage{500, 200, 100}));
        QCOMPARE(totalOf(run).toolCalls, 4);
        QCOMPARE(totalOf(run).costUsd, cli == "claude" ? std::optional(0.00202) : std::nullopt);
        QCOMPARE(run.sessions.first().engine, cli);
        QCOMPARE(QDateTime::fromMSecsSinceEpoch(run.createdAt).toUTC().toString("yyyy-MM-dd hh:mm"),
                 "2027-01-02 16:39");
        const QStringList told = importer.told(run);
        QCOMPARE(told.filter("prompt:"), QStringList{"prompt: Do the task. [mock:tools]"});
        QCOMPARE(told.filter("text:"), (QStringList{"text: Reading the input.", "text: All done."}));
        QCOMPARE(told.filter("thinking:").size(), 1);
        QCOMPARE(told.filter("tool_result:").size(), 4);
        VERIFY_CONTAINS(told.filter("tool_result:").last(), "posted: hello team");

        QCOMPARE(importer.read("talk.jsonl"), nativeTranscript(cli));
        QCOMPARE(importer.take(nativeTranscript(cli), "copy.jsonl").events, run.events);
        const Importer elsewhere;
        QCOMPARE(elsewhere.told(elsewhere.take("\xef\xbb\xbf" + nativeTranscript(cli).replace("\n", "\r\n").trimmed())),
                 told);
    }

    void aGrownTranscriptIsContinued_data() { addClis(); }
    void aGrownTranscriptIsContinued()
    {
        QFETCH(QString, cli);
        const QByteArray whole = nativeTranscript(cli);
        const QStringList expected = [&] {
            const Importer atOnce;
            return atOnce.told(atOnce.take(whole));
        }();
        const Importer importer;
        for (qsizetype size = whole.size() * 6 / 10; size < whole.size(); size += 1500)
            importer.take(whole.left(size));
        const RunState run = importer.take(whole);
        QVERIFY(run.sessions.size() > 1);
        QCOMPARE(importer.told(run), expected);
        QCOMPARE(totalOf(run).usage, (Usage{500, 200, 100}));
        QCOMPARE(run.status, RunStatus::Succeeded);
        QCOMPARE(importer.told(importer.take(whole.left(whole.size() * 7 / 10))), expected);
        QCOMPARE(runIds(importer.paths).size(), 1);
    }

    void showsAllThatIsWholeAndNamesTheRest()
    {
        const Importer importer;
        const QString huge(20 << 20, u'x');
        const RunState run = importer.take(claudeLine(1, "user", "Begin") + "{\"type\": \"assi\0\xff\n"_ba
                                           + claudeLine(2, "assistant", huge) + QByteArray(33 << 20, 'z') + '\n'
                                           + "{\"type\":\"novel\"}\n\n[1]\n" + claudeLine(3, "assistant", "End")
                                           + claudeLine(4, "user", "Cut").left(40));
        QVERIFY(importer.told(run) == (QStringList{"prompt: Begin", "text: " + huge, "text: End"}));
        const QString warnings = textsOf(run.warnings).join('\n');
        for (const char *part : {"left out: 3 (line 2, 4, 7)", "half-written", "1 × novel"})
            VERIFY_CONTAINS(warnings, QString::fromUtf8(part));
    }

    void readsAllThatJavaScriptWrites()
    {
        const Importer importer;
        QByteArray line = claudeLine(0, "user", "cut HALF, typed \\ud83d", {{"size", 7}});
        line.replace("HALF", "\\ud83d").replace(":7,", ":100000000000000000000,");
        const RunState run = importer.take("\xef\xbb\xbf" + line);
        QCOMPARE(importer.told(run), QStringList{u"prompt: cut \ufffd, typed \\ud83d"_s});
        QCOMPARE(textsOf(run.warnings), QStringList());
    }

    void refusesFilesOfOtherKinds()
    {
        const Importer importer;
        const QByteArray stream = must(readFile(sourceFolder() + "/tests/support/streams/claude/resumed.ndjson"));
        for (const QByteArray &bytes : {""_ba, "\x89PNG\r\n\0"_ba, "{\n\"name\": \"shop\"\n}\n"_ba, stream}) {
            importer.write("other.jsonl", bytes);
            VERIFY_CONTAINS(errorOf(identifyTranscript(importer.path("other.jsonl"))),
                            "other.jsonl is not a transcript");
        }
    }

    void masksSecrets()
    {
        const Importer importer;
        qputenv("SHOP_TOKEN", "t0ps3cret-value");
        const QString text = "Use t0ps3cret-value and sk-ant-" + QString(30, u'a');
        const RunState run = importer.take(claudeLine(1, "user", text) + claudeLine(2, "assistant", text));
        QCOMPARE(run.spec.prompt, "Use [secret] and [secret]");
        QCOMPARE(importer.shell({}, "grep -rl 't0ps3cret\\|sk-ant' " + importer.paths.data() + " || true"), "");
    }

    void nestsSubagents_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("in a folder") << "talk/subagents/agent-a1.jsonl";
        QTest::newRow("beside it") << "agent-a1.jsonl";
        QTest::newRow("in the same file") << "";
    }
    void nestsSubagents()
    {
        QFETCH(QString, file);
        const Importer importer;
        const auto side = [&](const char *parent) {
            return QJsonObject{{"isSidechain", true}, {"parentUuid", parent}, {"agentId", file.isEmpty() ? "" : "a1"}};
        };
        const QByteArray helper =
            claudeLine(3, "user", "Look", side("")) + claudeLine(4, "assistant", "Seen", side("u3"));
        if (!file.isEmpty())
            importer.write(file, helper);
        const RunState run = importer.take(
            claudeLine(1, "user", "Go")
            + claudeLine(2, "assistant",
                         blockOf(R"({"type":"tool_use","id":"t1","name":"Task","input":{"prompt":"Look"}})"))
            + (file.isEmpty() ? helper : "")
            + claudeLine(5, "user", blockOf(R"({"type":"tool_result","tool_use_id":"t1","content":"Report"})")));
        QCOMPARE(importer.told(run), (QStringList{"prompt: Go", "tool_call: Task", "t1 > prompt: Look",
                                                  "t1 > text: Seen", "tool_result: Report"}));
        QCOMPARE(totalOf(run).usage, (Usage{20, 0, 4}));
        QCOMPARE(transcriptsIn(importer.path()).size(), 1);
    }

    void nestsASkillThatRunsAsASubagent()
    {
        const Importer importer;
        const QJsonObject side{{"isSidechain", true}, {"agentId", "a1"}};
        importer.write(u"talk/subagents/agent-a1.jsonl"_s,
                       claudeLine(3, "user", "The skill", side) + claudeLine(4, "assistant", "Seen", side));
        const RunState run =
            importer.take(claudeLine(1, "user", "Go")
                          + claudeLine(2, "assistant", blockOf(R"({"type":"tool_use","id":"t1","name":"Skill"})")));
        QVERIFY(importer.told(run).contains("t1 > text: Seen"));
    }

    void findsTheTranscriptsOfAFolderWithAnEmoji()
    {
        const Scratch machine;
        const QString folder = u"/né😀/shop"_s;
        machine.write(u".claude/projects/-n----shop/talk.jsonl"_s, claudeLine(1, "user", "Go", {{"cwd", folder}}));
        QCOMPARE(findTranscripts({folder}, {{u"HOME"_s, machine.path()}}).size(), 1);
    }

    void readsOlderVersions()
    {
        const Importer importer;
        const RunState codex = importer.take(nativeTranscript("older-codex"));
        QCOMPARE(importer.told(codex), (QStringList{"prompt: List", "tool_call: shell", "tool_result: a.txt"}));
        QCOMPARE(totalOf(codex).usage, (Usage{20, 10, 5}));

        const RunState bare = importer.take(nativeTranscript("oldest-codex"));
        QCOMPARE(importer.told(bare), (QStringList{"prompt: List", "text: Nothing here"}));

        const RunState gemini = importer.take(nativeTranscript("older-gemini"));
        QCOMPARE(importer.told(gemini), (QStringList{"prompt: Hi", "text: Hello"}));
        QCOMPARE(totalOf(gemini).usage, (Usage{7, 2, 1}));
    }

    void codexEditsAndCommandsReadAsInALiveSession()
    {
        const Importer importer;
        const auto toolsOf = [&](const QByteArray &rollout) {
            QStringList lines;
            must(replayRun(importer.paths, importer.take(rollout).spec.id, 0, 1000, [&](const Event &event) {
                if (const QJsonValue input = event.data["input"]; event.is<ToolCalled>())
                    lines << input["command"].toString(input["path"].toString() + ": " + input["diff"].toString());
                else if (event.data["is_error"].toBool())
                    lines << "failed";
            }));
            return lines;
        };
        QVERIFY(toolsOf(nativeTranscript("codex")).contains("/home/user/project/output.txt: +written by the agent"));

        QCOMPARE(toolsOf(rolloutOfTools()),
                 (QStringList{"a.py: *** Add File: a.py\n+1", "make", "failed", "ls", "failed"}));
    }

    void aDamagedDocumentKeepsItsWholeMessages()
    {
        const Importer importer;
        QByteArray document = nativeTranscript("older-gemini");
        document.replace("\"Hi\"},\n", "\"Hi\"},\n    {\n      \"id\": ???\n    },\n");
        document.replace("}\n  ]\n}", "},\n    {\n      \"id\": \"3\",\n      \"cont");
        const RunState run = importer.take(document);
        QCOMPARE(importer.told(run), (QStringList{"prompt: Hi", "text: Hello"}));
        VERIFY_CONTAINS(textsOf(run.warnings).join('\n'), "left out: 2 (line 6, 10)");
    }

    void offersWhatBelongsToAProject()
    {
        const Importer importer;
        const QList<Project> projects{{.name = "shop", .folder = "/srv/my.shop"}};
        const auto keep = [&](const QString &name, const QByteArray &bytes) {
            must(writeFile(qEnvironmentVariable("HOME") + '/' + name, bytes));
        };
        const QByteArray hash = QCryptographicHash::hash("/srv/my.shop", QCryptographicHash::Sha256).toHex();
        const QByteArray gemini = nativeTranscript("gemini");
        keep(".claude/projects/-srv-my-shop/a.jsonl", nativeTranscript("claude", "/srv/my.shop"));
        keep(".claude/projects/-srv-my-shop2/b.jsonl", nativeTranscript("claude", "/srv/my.shop2"));
        keep(".codex/sessions/2027/01/02/rollout-a.jsonl", nativeTranscript("codex", "/srv/my.shop/web"));
        keep(".gemini/tmp/other/chats/session-b.jsonl", gemini);
        keep(".gemini/tmp/shop/chats/session-a.jsonl",
             QByteArray(gemini).replace(gemini.indexOf("projectHash") + 14, hash.size(), hash));

        const QList<NativeTranscript> found = transcriptsToOffer(importer.paths, projects);
        QCOMPARE(found.size(), 3);
        for (const NativeTranscript &transcript : found) {
            const QString id = must(importTranscript(importer.paths, transcript, projects));
            QCOMPARE(must(loadRun(importer.paths, id)).spec.project, "shop");
        }
        QCOMPARE(transcriptsToOffer(importer.paths, projects).size(), 0);
        keep(".claude/projects/-srv-my-shop/a.jsonl",
             nativeTranscript("claude", "/srv/my.shop") + claudeLine(1, "user", "More"));
        QCOMPARE(transcriptsToOffer(importer.paths, projects).size(), 1);
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
