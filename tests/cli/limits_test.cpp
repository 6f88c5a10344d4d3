#include "cli/user.h"

using namespace cadre;
using namespace cadre::testing;

namespace {

using LimitFiles = QMap<QString, QByteArray>;

// `line` for each number from `count` down to 1, which stands for its @.
QByteArray numbered(int count, const QByteArray &line)
{
    QByteArray lines;
    for (int number = count; number > 0; --number)
        lines += QByteArray(line).replace('@', QByteArray::number(number));
    return lines;
}

// Each has `steps` steps that use the next, and the last uses one that does not exist.
LimitFiles nestedWorkflows(int depth, int steps)
{
    LimitFiles files;
    for (int level = 1; level <= depth; ++level) {
        files.insert(u"company/team/workflows/w%1.yaml"_s.arg(level),
                     "steps:\n"
                         + numbered(steps, "- {id: s@, type: sub_workflow, workflow: w" + QByteArray::number(level + 1)
                                               + "}\n"));
    }
    return files;
}

QByteArray compactLine(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray mcpCall(const char *tool, const QJsonObject &arguments)
{
    const QJsonObject params{{"name", tool}, {"arguments", arguments}};
    return compactLine({{"jsonrpc", "2.0"}, {"id", 1}, {"method", "tools/call"}, {"params", params}});
}

} // namespace

// Inputs that once took minutes or gigabytes, and those on either side of a limit. See docs/limits.md.
class LimitsTest : public QObject
{
    Q_OBJECT

    // Under a cap on CPU time, which a loaded machine does not use up.
    static QString cappedAnswer(const LimitFiles &files, const QStringList &arguments, const QByteArray &input = {})
    {
        const Scratch machine;
        machine.write(u"company/company.yaml"_s, "name: Acme\n");
        machine.write(u"company/team/agents.yaml"_s, "agents:\n- {id: max, role: developer}\n");
        for (const auto &[path, bytes] : files.asKeyValueRange())
            machine.write(path, bytes);
        const ProgramResult result =
            must(runProgram({.command = QStringList{"prlimit", "--cpu=30", cadreProgram()} + arguments,
                             .environment = currentEnvironment(),
                             .folder = machine.path(u"company"_s),
                             .input = input}));
        return QString::fromUtf8(result.output) + result.errorOutput;
    }

private Q_SLOTS:
    void companyFiles_data()
    {
        QTest::addColumn<LimitFiles>("files");
        QTest::addColumn<QString>("answer");
        const auto sides = [](const char *name, int limit, const QString &file, const QByteArray &head,
                              const QByteArray &line, const char *refusal) {
            QTest::addRow("%s: at the limit", name)
                << LimitFiles{{"company/" + file, head + numbered(limit, line)}} << "is valid";
            QTest::addRow("%s: past it", name)
                << LimitFiles{{"company/" + file, head + numbered(limit + 1, line)}} << refusal;
        };
        sides("keys", 5000, u"company.yaml"_s, "name: a\nother:\n", " k@: 1\n",
              "company.yaml:3:2: This map has more than 5000 keys");
        sides("patterns", 1000, u"team/agents.yaml"_s, "agents:\n- id: a\n  role: developer\n  fs_scope:\n   read:\n",
              "   - /a/@\n", "fs_scope.read has more than 1000 entries");
        sides("schedules", 1000, u"team/schedules.yaml"_s, "schedules:\n",
              "- {id: s@, cron: 0 0 * * *, agent: max, prompt: p}\n", "schedules.yaml:1002:3: A company may have 1000");
        sides("transitions", 200, u"team/workflows/a.yaml"_s,
              "steps:\n- {id: y, assigned_to: max, transitions: {done: a, early: z}}\n- {id: z, type: terminal}\n"
              "- id: a\n  assigned_to: max\n  transitions:\n",
              "   o@: z\n", "transitions has more than 200 entries");
        QTest::newRow("nesting") << nestedWorkflows(10, 1) << "nested more than 10 deep";
        QTest::newRow("sub-workflows that add no step") << nestedWorkflows(8, 30) << "has more than 200 steps";
    }

    void companyFiles()
    {
        QFETCH(LimitFiles, files);
        QFETCH(QString, answer);
        VERIFY_CONTAINS(cappedAnswer(files, {"check"}), answer);
    }

    void messagesOfMcp()
    {
        const QByteArray ping = R"({"jsonrpc":"2.0","id":7,"method":"ping"})";
        const QList<QJsonValue> answers = jsonLines(
            cappedAnswer({}, {"mcp"},
                         '[' + QByteArray(ping + ',').repeated(99) + ping + "]\n[" + "0,"_ba.repeated(100) + "0]\n"
                             + mcpCall("compare", {{"ids", toJson(QList<int>(10001))}})
                             + mcpCall("compare", {{"ids", toJson(QList<int>(10000))}}) + QByteArray(33 << 20, 'x')
                             + '\n' + ping + '\n' + mcpCall("search", {{"text", QString(2001, u'a')}})));
        const auto toolAnswer = [&](int index) { return answers[index]["result"]["content"][0]["text"].toString(); };
        QCOMPARE(answers.size(), 7);
        QCOMPARE(answers[0].toArray().size(), 100);
        VERIFY_CONTAINS(answers[1]["error"]["message"].toString(), "A batch may have 100 messages");
        VERIFY_CONTAINS(toolAnswer(2), "ids has more than 10000 items");
        VERIFY_CONTAINS(toolAnswer(3), "ids[29] must be a string. There are more faults.");
        VERIFY_CONTAINS(toolAnswer(6), "longer than 2000 characters");
        VERIFY_CONTAINS(answers[4]["error"]["message"].toString(), "larger than the limit of 16 MiB");
        QCOMPARE(answers[5]["id"].toInt(), 7);
    }

    void importedFiles()
    {
        const QByteArray subagent = "---\nname: a\ndescription: Lisps\ntools: " + "a("_ba.repeated(1000000) + "\n---\n";
        VERIFY_CONTAINS(cappedAnswer({{"a.md", subagent}}, {"import", "../a.md"}), "do not carry over: a.");

        const auto record = [](const char *type, const QJsonValue &content) {
            return compactLine(
                {{"type", type}, {"sessionId", "s"}, {"uuid", type}, {"message", QJsonObject{{"content", content}}}});
        };
        const QJsonObject call{{"type", "tool_use"}, {"id", "t"}, {"input", QJsonObject{{"last", 1}}}};
        const QByteArray transcript =
            record("user", "Hi")
            + record("assistant", QJsonArray{call}).replace("\"last", numbered(100000, "\"k@\":1,") + "\"last");
        const QString imported = cappedAnswer({{"t.jsonl", transcript}}, {"import", "../t.jsonl"});
        VERIFY_CONTAINS(imported, "(imported)");
        QVERIFY(!imported.contains(u"Warning"));

        VERIFY_CONTAINS(cappedAnswer({{"t.json", '{' + QByteArray(5000000, '\n')}}, {"import", "../t.json"}),
                        "is not a transcript");

        const Scratch machine;
        machine.shell({}, "echo { > t.json; truncate -s 268435457 t.json");
        VERIFY_CONTAINS(cappedAnswer({}, {"import", machine.path("t.json")}), "larger than the limit of 256 MiB");
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
